"""Each game numbers the actions that it needs, by family. A table says what a number means."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from bourgade.village.rules.state import VillageState

# The same in every game. 0 to 8 are the faces of the dice.
PASS: Final = 9
DONE: Final = 10
END_TURN: Final = 11
ALL: Final = 12
GO: Final = 13
DRAW_CARD: Final = 14

# What a family's index stands for. Actions are numbered, and so offered, in this order.
TOPICS: Final = ["word", "good", "piece", "kind", "slot", "card", "other", "area", "script"]
_SERIALS: Final = count()


class Family:
    """The actions of one kind. Each has an index, such as an area, and may have an option."""

    def __init__(self, topic: str) -> None:
        self.rank = TOPICS.index(topic)
        self.is_on_area = topic == "area"
        self.serial = next(_SERIALS)

    def actions(self, s: VillageState, option: int = 0) -> list[Any]:
        """By index. As `Any`, they go into a list without compiled code making each anew."""
        return s.game.actions.numbers[self.serial][option]

    def action(self, s: VillageState, index: int = 0, option: int = 0) -> int:
        """An index or an option that the game has no room for is an IndexError."""
        return s.game.actions.numbers[self.serial][option][index]


Sizes = dict[Family, tuple[int, int]]  # How many indexes and options a game needs of each family.


class ActionTable:
    """Within a topic, families keep the order given. Those on areas are numbered area by area."""

    def __init__(self, sizes: Sizes) -> None:
        families = list(sizes)
        rows = [
            (family.rank, index if family.is_on_area else 0, place, index, option)
            for place, family in enumerate(families)
            for index in range(sizes[family][0])
            for option in range(sizes[family][1])
        ]
        rows.sort()
        self.families = [families[row[2]] for row in rows]  # By action, as are the next two.
        self.indexes = [row[3] for row in rows]
        self.options = [row[4] for row in rows]
        serials = max([family.serial + 1 for family in families], default=0)
        self.numbers: list[list[list[int]]] = [[] for _ in range(serials)]
        for family in families:
            self.numbers[family.serial] = [[] for _ in range(sizes[family][1])]
        for action, family in enumerate(self.families):
            self.numbers[family.serial][self.options[action]].append(action)

    def sort_of(self, action: int) -> int:
        """The same action on the first area, if it is on an area."""
        family = self.families[action]
        return self.numbers[family.serial][self.options[action]][0] if family.is_on_area else action


def family_of(s: VillageState, action: int) -> Family:
    return s.game.actions.families[action]


def index_of(s: VillageState, action: int) -> int:
    return s.game.actions.indexes[action]


def option_of(s: VillageState, action: int) -> int:
    return s.game.actions.options[action]


WORD: Final = Family("word")  # Up to DRAW_CARD.
PIECE: Final = Family("piece")
UNIT: Final = Family("slot")
CARD: Final = Family("card")  # Of the deck that the step deals with.
DIE: Final = Family("other")  # A rank among look-alike dice; the option is the die and its face.
TILE: Final = Family("other")  # What a face-down tile turns out to hold.
GIVE_ORDER: Final = Family("area")  # The option is the kind of order.
MOVE: Final = Family("area")
MELEE: Final = Family("area")
SHOOT: Final = Family("area")
EXPLORE: Final = Family("area")
PLACE: Final = Family("area")
