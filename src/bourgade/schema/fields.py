"""The kinds of value in a scenario. `x-reads` tells the reader and the editor what a text is.

A field's `title` is its label in the editor. With none, it has the game's own word for its key.
"""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from bourgade.schema import vocabulary
from bourgade.schema.limits import MAX_DICE, MAX_NUMBER, MAX_TEXT
from bourgade.text.locale import N_
from bourgade.village.rules.traits import BOONS

HEX = "[A-Z]{1,2}[1-9][0-9]{0,2}"
ID = "[a-z][a-z0-9_]{0,39}"


class Table(BaseModel):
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


def contents(words: vocabulary.Vocabulary) -> Any:
    """An area: its terrain, then its pieces."""
    terrains, pieces = vocabulary.TERRAINS, words.pieces
    pattern = f"(?:{'|'.join(terrains)})(?: (?:{'|'.join(pieces)}))*"
    return reads("contents", pattern, examples=list(terrains))


_FLAGS = [trait for trait in vocabulary.TRAITS if trait not in vocabulary.RANKED_TRAITS]
_RANKS = [f"{trait} 2" for trait in vocabulary.RANKED_TRAITS]
_TRAIT = f"{'|'.join(_FLAGS)}|(?:{'|'.join(vocabulary.RANKED_TRAITS)}) [1-9][0-9]?"

Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]
HexName = Annotated[str, reads("hex", HEX)]
AreaName = Annotated[str, reads("area", f"{HEX}[abcrx]")]
Dice = Annotated[str, reads("dice", f"[KRYWG]{{0,{MAX_DICE}}}")]
Trait = Annotated[str, reads("trait", _TRAIT, examples=_FLAGS + _RANKS)]
UnitId = Annotated[str, reads("unit", ID)]
NewUnitId = Annotated[str, reads("new_unit", ID)]
NewCardId = Annotated[str, reads("new_card", ID)]
NewCouncilId = Annotated[str, reads("new_council", ID)]
NewId = Annotated[str, reads("new_id", ID)]
Boon = Annotated[str, reads("boon", "|".join(BOONS), examples=BOONS)]
# What a script refers to. The reader knows which ids the file has, and suggests the nearest.
AnyUnit = Annotated[str, reads("any_unit", ID, **labels(any=N_("any")))]
GoodId = Annotated[str, reads("good", ID)]
Had = Annotated[str, reads("had", ID, **labels(points=N_("points")))]
CounterId = Annotated[str, reads("counter", ID)]
PieceId = Annotated[str, reads("piece", ID)]
SideId = Annotated[str, reads("side", ID)]
Sides = Annotated[
    str,
    reads(
        "sides",
        ID,
        **labels(you=N_("you"), team=N_("your team"), rival=N_("a rival"), any=N_("any")),
    ),
]
Spot = Annotated[str, reads("spot", f"{HEX}[abcrx]?")]
Zone = Annotated[str, reads("zone", f"{ID}|{HEX}[abcrx]?")]
Place = Annotated[
    str, reads("place", f"{ID}|{HEX}[abcrx]?", **labels(here=N_("here"), anywhere=N_("anywhere")))
]
OwnContents = Annotated[str, reads("contents", f"{ID}(?: {ID})*", examples=[*vocabulary.TERRAINS])]


def short(key: str) -> Any:
    """A table that may be written as the bare value of this one key."""
    return {"x-short": key}


class Name(Table):
    """A name in English and in French."""

    model_config = ConfigDict(json_schema_extra={"x-reads": "name"})

    en: Text
    fr: Text
