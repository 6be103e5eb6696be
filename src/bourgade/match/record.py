"""The record of a game as a file: JSON that holds the scenario and every step as text."""

import json
from typing import Annotated, Any, Final, NoReturn

from pydantic import BaseModel, Field, PositiveInt, ValidationError

from bourgade.core.decoding import text_of
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.core.revisions import RULES_REVISION
from bourgade.schema import limits
from bourgade.text.locale import Domain

_ = Domain("server").gettext

FORMAT: Final = 1

MAX_RECORD_BYTES: Final = 256 * 1024 * 1024  # Over ten million steps
MAX_TEXT: Final = 200  # Characters in a step or a name
MAX_DEPTH: Final = limits.MAX_DEPTH + 4  # Room for any scenario

_Text = Annotated[str, Field(max_length=MAX_TEXT)]


class _Versions(BaseModel, strict=True):
    """A newer record may have any shape, so these are read first."""

    format: PositiveInt
    rules_revision: PositiveInt = 1


class _Options(BaseModel, strict=True, extra="forbid"):
    players: int = Field(gt=0, lt=100)
    blank_map: bool = False


class _Record(_Versions, extra="forbid"):
    rules_revision: PositiveInt
    scenario: dict[str, Any]
    options: _Options
    steps: list[_Text] = Field(fail_fast=True)
    names: list[_Text] = Field([], fail_fast=True)
    scores: list[int] = Field([], fail_fast=True)
    resigned: list[int] = Field([], fail_fast=True)
    conceded_to: list[int] = Field([], fail_fast=True)


class RecordError(BourgadeError):
    """A record that is damaged, cut short, too large or from a newer version."""


def write_record(record: Json) -> str:
    """The text of a record's file, with one step to a line."""
    fields = [
        f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in record.items()
        if key != "steps"
    ]
    steps = ",".join(f"\n  {json.dumps(step, ensure_ascii=False)}" for step in record["steps"])
    return "{\n" + ",\n".join([*fields, f' "steps": [{steps}\n ]']) + "\n}\n"


def read_record(data: bytes | str) -> Json:
    """The record in a file's content. `Match.from_record` checks it against the rules."""
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(
            _("The record is larger than {limit} MiB.").format(limit=MAX_RECORD_BYTES >> 20)
        )
    text = text_of(data)
    if text is None:
        raise RecordError(_("The record is damaged or truncated: the file is not plain text."))
    text = text.strip()
    if not text:
        raise RecordError(_("The file is empty."))
    if not text.startswith("{"):
        raise RecordError(_("This is not the record of a game: a record is a JSON object."))
    try:
        record = json.loads(text, object_pairs_hook=_object, parse_constant=_not_a_number)
    except json.JSONDecodeError as error:
        rest = text[error.pos :]  # Of a file that was cut: nothing, or part of a word or escape
        stops_early = len(rest) < 7 and "}" not in rest and error.msg != "Extra data"
        if stops_early or error.msg.startswith("Unterminated string"):
            raise _cut_short() from None
        raise RecordError(
            _(
                "The record is damaged: it is not valid JSON at line {line}, column {column}."
            ).format(line=error.lineno, column=error.colno)
        ) from None
    except RecordError:
        raise
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        _not_a_number("")
    return check_record(record)


def check_record(record: object) -> Json:
    """The record itself if it has the right shape and a version that this program knows."""
    if not isinstance(record, dict) or not any(key in record for key in ("format", "steps")):
        raise RecordError(_("This is not the record of a game: it has no format and no steps."))
    _validate(_Versions, record)
    for key, known in (("format", FORMAT), ("rules_revision", RULES_REVISION)):
        if record.get(key, known) > known:
            raise RecordError(
                _(
                    "The record comes from a newer version of Bourgade ({field} {found}; this "
                    "version reads up to {known}). Upgrade to open it."
                ).format(field=key, found=min(record[key], 10**9), known=known)
            )
    _validate(_Record, record)
    for key in ("names", "scores"):
        if key in record and len(record[key]) != record["options"]["players"]:
            raise _bad_field(key)
    _check_resignations(record)
    _check_depth(record["scenario"], MAX_DEPTH - 1)
    return record


def _check_resignations(record: Json) -> None:
    left = set(range(record["options"]["players"]))
    for key in ("resigned", "conceded_to"):
        for seat in record.get(key, []):
            if seat not in left:
                raise _bad_field(key)
            left.remove(seat)
    if "conceded_to" in record and ("scores" in record or not record.get("resigned")):
        raise _bad_field("conceded_to")


def _validate(model: type[BaseModel], record: Json) -> None:
    try:
        model.model_validate(record)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        if first["type"] == "string_unicode":  # Half of a surrogate pair, which JSON can spell.
            raise RecordError(_("The record is damaged: it holds a broken character.")) from None
        key = str(first["loc"][0])
        if key not in model.model_fields:
            message = _("The record is damaged: {field} is not one of its fields.")
            raise RecordError(message.format(field=repr(key)[:40])) from None
        if key not in record:
            message = _("The record is damaged: '{field}' is missing.")
            raise RecordError(message.format(field=key)) from None
        raise _bad_field(key) from None


def _object(pairs: list[tuple[str, Any]]) -> Json:
    result: Json = {}
    for key, value in pairs:
        if key in result:
            raise RecordError(
                _("The record is damaged: {field} appears twice.").format(field=repr(key)[:40])
            )
        result[key] = value
    return result


def _check_depth(value: object, depth: int) -> None:
    if depth == 0:
        raise _too_deep()
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, depth - 1)


def _bad_field(key: str) -> RecordError:
    return RecordError(_("The record is damaged: '{field}' is not valid.").format(field=key))


def _not_a_number(_text: str) -> NoReturn:
    raise RecordError(_("The record is damaged: it holds a number that cannot be read.")) from None


def _cut_short() -> RecordError:
    return RecordError(_("The record is truncated: the file ends in the middle."))


def _too_deep() -> RecordError:
    return RecordError(
        _("The record is damaged: it is nested more than {limit} deep.").format(limit=MAX_DEPTH)
    )
