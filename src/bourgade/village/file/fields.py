"""The kinds of value that only Village games have."""

from typing import Annotated, Any

from bourgade.schema.fields import HEX, ID, labels, reads
from bourgade.schema.limits import MAX_DICE
from bourgade.schema.vocabulary import Vocabulary
from bourgade.text.locale import N_
from bourgade.village import stock
from bourgade.village.file import vocabulary
from bourgade.village.rules.traits import BOONS, FOR_MOVES


def contents(words: Vocabulary) -> Any:
    """An area: its terrain, then its pieces."""
    terrains, pieces = vocabulary.TERRAINS, words.pieces
    pattern = f"(?:{'|'.join(terrains)})(?: (?:{'|'.join(pieces)}))*"
    return reads("contents", pattern, examples=list(terrains))


def _several(word: str) -> str:
    """Words with commas between them, any of which may follow "not"."""
    return f"(?:not )?(?:{word})(?:, ?(?:not )?(?:{word}))*"


SEVERAL = {"x-several": True}  # A file may also write it as a list.
_FLAGS = [trait for trait in vocabulary.TRAITS if trait not in vocabulary.RANKED_TRAITS]
_RANKS = [f"{trait} 2" for trait in vocabulary.RANKED_TRAITS]
_TRAIT = f"{'|'.join(_FLAGS)}|(?:{'|'.join(vocabulary.RANKED_TRAITS)}) [1-9][0-9]?"

AreaName = Annotated[str, reads("area", f"{HEX}[abcrx]")]
Dice = Annotated[str, reads("dice", f"[KRYWG]{{0,{MAX_DICE}}}")]
TraitName = Annotated[str, reads("trait", _TRAIT, examples=_FLAGS + _RANKS)]
UnitId = Annotated[str, reads("unit", ID)]
NewUnitId = Annotated[str, reads("new_unit", ID)]
NewCardId = Annotated[str, reads("new_card", ID)]
NewCouncilId = Annotated[str, reads("new_council", ID)]
NewId = Annotated[str, reads("new_id", ID)]
Boon = Annotated[str, reads("boon", "|".join(BOONS), examples=BOONS)]
Granted = Annotated[str, reads("granted", "|".join([*BOONS, *FOR_MOVES]))]
StockId = Annotated[str, reads("stock", ID, examples=list(stock.cards()))]
# What a script refers to. The reader knows which ids the file has, and suggests the nearest.
_GROUPS = labels(
    this=N_("this unit"),
    any=N_("any"),
    infantry=N_("infantry"),
    cavalry=N_("cavalry"),
    flying=N_("flying units"),
    animal=N_("animals"),
    heroes=N_("heroes"),
    troops=N_("troops"),
    shooters=N_("units that shoot"),
    big=N_("Big units"),
    good=N_("Good units"),
    evil=N_("Evil units"),
)
AnyUnit = Annotated[str, reads("any_unit", _several(ID), **_GROUPS, **SEVERAL)]  # A selector.
SomeUnit = Annotated[str, reads("some_unit", _several(ID), **_GROUPS, **SEVERAL)]  # Or "this".
GoodId = Annotated[str, reads("good", ID)]
Had = Annotated[str, reads("had", ID, **labels(points=N_("points")))]
CounterId = Annotated[str, reads("counter", ID)]
PieceId = Annotated[str, reads("piece", ID)]
SomePieces = Annotated[
    str, reads("pieces", _several(ID), **labels(civilians=N_("civilians")), **SEVERAL)
]
TokensId = Annotated[str, reads("tokens", ID, **labels(any=N_("any")))]
FaceId = Annotated[str, reads("token_face", ID)]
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
_PLACES = labels(
    here=N_("here"),
    adjacent=N_("next to here"),
    anywhere=N_("anywhere"),
    civilians=N_("civilians"),
)
Place = Annotated[str, reads("place", _several(f"{ID}|{HEX}[abcrx]?"), **_PLACES, **SEVERAL)]
OwnContents = Annotated[str, reads("contents", f"{ID}(?: {ID})*", examples=[*vocabulary.TERRAINS])]
