"""The kinds of value in a scenario. `x-reads` tells the reader and the editor what a text is.

A field's `title` is its label in the editor. With none, it has the game's own word for its key.
"""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from bourgade.schema.limits import MAX_NUMBER, MAX_ROUNDS, MAX_TEXT
from bourgade.text.locale import N_

HEX = "[A-Z]{1,2}[1-9][0-9]{0,2}"
ID = "[a-z][a-z0-9_]{0,39}"


class TomlTable(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


def reads(kind: str, pattern: str | None = None, **keywords: Any) -> Any:
    """A text of this kind. The reader enforces its pattern, with a better message than a regex."""
    extra = {"x-reads": kind, **keywords}
    if pattern:
        extra["pattern"] = f"^(?:{pattern})$"
    return Field(json_schema_extra=extra)


def labels(**words: str) -> dict[str, Any]:
    """What the editor calls these values of a field, where the game has no word for them."""
    return {"x-labels": words}


Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]
HexName = Annotated[str, reads("hex", HEX)]


def short(key: str) -> Any:
    """A table that may be written as the bare value of this one key."""
    return {"x-short": key}


class Name(TomlTable):
    """A name in English and in French."""

    model_config = ConfigDict(json_schema_extra={"x-reads": "name"})

    en: Text
    fr: Text


class Scenario(TomlTable):
    format: Annotated[int, Field(ge=1, le=1, description="The version of the file format.")]
    rules: str
    name: Name = Field(title=N_("Name"))
    rounds: int = Field(
        title=N_("Rounds"), ge=1, le=MAX_ROUNDS, description="How long the game lasts."
    )
