"""The record of a game as a file: JSON that holds the scenario and every step as text."""

import json
from typing import Any, Final, NoReturn

from bourgade.core.game import Json
from bourgade.errors import BourgadeError
from bourgade.locale import Domain

_ = Domain("server").gettext

FORMAT: Final = 1
RULES_REVISION: Final = 1  # Raised by any fix that changes how a stored game plays.

MAX_RECORD_BYTES: Final = 4 * 1024 * 1024
MAX_STEPS: Final = 100_000
MAX_TEXT: Final = 200  # Characters in a step or a name
MAX_DEPTH: Final = 16

REQUIRED: Final = ("format", "rules_revision", "scenario", "options", "steps")
OPTIONAL: Final = ("names", "scores")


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
    text = data if isinstance(data, str) else _decode(data)
    text = text.strip("\ufeff\x1a\x00 \t\r\n")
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
    # A newer record may have any shape, so the versions are read first.
    for key, known in (("format", FORMAT), ("rules_revision", RULES_REVISION)):
        if type(record.get(key)) is not int or record[key] < 1:
            raise _bad_field(key, record)
        if record[key] > known:
            raise RecordError(
                _(
                    "The record comes from a newer version of Bourgade ({field} {found}; this "
                    "version reads up to {known}). Upgrade to open it."
                ).format(field=key, found=min(record[key], 10**9), known=known)
            )
    for key in record:
        if key not in REQUIRED + OPTIONAL:
            raise RecordError(
                _("The record is damaged: {field} is not one of its fields.").format(
                    field=repr(key)[:40]
                )
            )
    valid = {
        "scenario": isinstance(record.get("scenario"), dict),
        "options": _valid_options(record.get("options")),
        "steps": _list_of(record.get("steps"), str),
        "names": _list_of(record.get("names", []), str),
        "scores": _list_of(record.get("scores", []), int),
    }
    for key, is_valid in valid.items():
        if not is_valid:
            raise _bad_field(key, record)
    if len(record["steps"]) > MAX_STEPS:
        raise RecordError(_("The record has more than {limit} steps.").format(limit=MAX_STEPS))
    for key in ("steps", "names"):
        if any(len(text) > MAX_TEXT for text in record.get(key, [])):
            raise _bad_field(key, record)
    for key in ("names", "scores"):
        if key in record and len(record[key]) != record["options"]["players"]:
            raise _bad_field(key, record)
    _check_contents(record, MAX_DEPTH)
    return record


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.end == len(data):
            raise _cut_short() from None
        # Text that is UTF-8 elsewhere was damaged; it was not saved by a Windows editor.
        if encoding == "utf-8" and data.decode("utf-8", "ignore").isascii():
            try:
                return data.decode("cp1252")
            except UnicodeDecodeError:
                pass
        raise RecordError(
            _("The record is damaged: byte {position} is not text.").format(position=error.start)
        ) from None


def _object(pairs: list[tuple[str, Any]]) -> Json:
    result: Json = {}
    for key, value in pairs:
        if key in result:
            raise RecordError(
                _("The record is damaged: {field} appears twice.").format(field=repr(key)[:40])
            )
        result[key] = value
    return result


def _valid_options(options: object) -> bool:
    return (
        isinstance(options, dict)
        and set(options) <= {"players", "blank_map"}
        and type(options.get("players")) is int
        and 0 < options["players"] < 100
        and type(options.get("blank_map", False)) is bool
    )


def _list_of(value: object, kind: type) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


def _check_contents(value: object, depth: int) -> None:
    if depth == 0:
        raise _too_deep()
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, which no terminal or database will take.
        if not value.isascii() and any("\ud800" <= letter <= "\udfff" for letter in value):
            raise RecordError(_("The record is damaged: it holds a broken character."))
    elif isinstance(value, list | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_contents(item, depth - 1)


def _bad_field(key: str, record: Json) -> RecordError:
    if key not in record:
        return RecordError(_("The record is damaged: '{field}' is missing.").format(field=key))
    return RecordError(_("The record is damaged: '{field}' is not valid.").format(field=key))


def _not_a_number(_text: str) -> NoReturn:
    raise RecordError(_("The record is damaged: it holds a number that cannot be read.")) from None


def _cut_short() -> RecordError:
    return RecordError(_("The record is truncated: the file ends in the middle."))


def _too_deep() -> RecordError:
    return RecordError(
        _("The record is damaged: it is nested more than {limit} deep.").format(limit=MAX_DEPTH)
    )
