"""The pieces, goods, card effects and endings of one game: the core's, and what a rule set adds."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.effects import EFFECTS, Effect
from bourgade.village.rules.things import (
    BIG_HOUSE,
    BUSH,
    CARD_DRAW,
    CHURCH,
    COTTAGE,
    MILL,
    ORDER_NAMES,
    RALLY_POINT,
    ROCK,
    SMALL_HOUSE,
    STONE_BRIDGE,
    TREE,
    WALL,
    WOODEN_BRIDGE,
    Bundle,
)


class Piece:
    """Something that stands in an area and is not a unit."""

    def __init__(
        self, name: str, size: int = 1, fragile: bool = False, cover: bool = False, sort: str = ""
    ) -> None:
        self.name = name
        self.size = size  # The spaces that it takes (C4).
        self.fragile = fragile  # Whether a Trample can destroy it.
        self.cover = cover  # Whether it shelters the units of its area (C18).
        self.sort = sort  # What a view calls it, if it is one of a family.
        self.hp = 0  # The damage that breaks it, if any does (K1).
        self.blocks = ""  # A selector of the units that it keeps out of its area, if any.


SCENERY: Final = {
    TREE: Piece("tree", fragile=True),
    ROCK: Piece("rock", fragile=True),
    BUSH: Piece("bush", fragile=True),
    WALL: Piece("wall", fragile=True, cover=True),
    CHURCH: Piece("church", size=2, fragile=True),
    COTTAGE: Piece("cottage", fragile=True),
    SMALL_HOUSE: Piece("small_house", fragile=True),
    BIG_HOUSE: Piece("big_house", size=2, fragile=True),
    RALLY_POINT: Piece("rally"),
    # A bridge is its own area, so it takes none of that area's spaces.
    MILL: Piece("mill", size=0),
    WOODEN_BRIDGE: Piece("wooden_bridge", size=0),
    STONE_BRIDGE: Piece("stone_bridge", size=0),
}
NO_PIECE: Final = Piece("")

BY_ROUNDS: Final = 0
OWN_ENDINGS: Final = 1  # The number of a rule set's first ending.


class Kit:
    """Each list is by number. `endings` has each way to end, with its rule."""

    def __init__(
        self,
        pieces: dict[int, Piece],
        goods: list[str],
        effects: list[Effect],
        endings: list[tuple[str, str]],
        aliases: dict[str, str],
        shelter: str = "shelter",
    ) -> None:
        numbered = SCENERY | pieces
        self.pieces = [numbered.get(number, NO_PIECE) for number in range(max(numbered) + 1)]
        self.goods = [*ORDER_NAMES, "xp", "legend", *goods]
        self.effects = [*EFFECTS, *effects]
        self.endings = [("rounds", "C6"), *endings]
        self.aliases = aliases  # What this rule set makes of a word on the map.
        self.places = ["", "reserve", "infirmary", shelter, "lost", "absent"]  # By minus the place.

    def with_own(self, scenario: Json) -> Kit:
        """A copy that also has the pieces and goods that a scenario makes up."""
        kit = Kit({}, [], [], [], self.aliases)
        pieces = scenario.get("pieces", {})
        kit.pieces = self.pieces + [_own_piece(name, pieces[name]) for name in sorted(pieces)]
        kit.goods = self.goods + sorted(scenario.get("goods", {}))
        kit.effects = self.effects
        kit.endings = self.endings.copy()
        kit.places = self.places
        return kit

    def piece(self, word: str) -> int:
        """The number of the piece that a word of a scenario names."""
        return [piece.name for piece in self.pieces].index(self.aliases.get(word, word))

    def bundle(self, amounts: Json | None) -> Bundle:
        """A table of a scenario, such as `{xp = 2}`, as numbers."""
        return sorted(
            [
                (CARD_DRAW if name == "card" else self.goods.index(name), count)
                for name, count in (amounts or {}).items()
                if count
            ]
        )

    def named(self, goods: Bundle) -> dict[str, int]:
        return {"card" if good == CARD_DRAW else self.goods[good]: count for good, count in goods}


def _own_piece(name: str, entry: Json) -> Piece:
    piece = Piece(
        name, entry.get("size", 1), entry.get("fragile", False), entry.get("cover", False)
    )
    piece.hp = entry.get("hp", 0)
    piece.blocks = entry.get("blocks", "")
    return piece
