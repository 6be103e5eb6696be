"""The places, sides and units that a script speaks of."""

from __future__ import annotations

from typing import Final

from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import NOBODY, NOWHERE, TERRAINS
from bourgade.village.script.frames import here_of, rival_of, you_of
from bourgade.village.script.grammar import SIDE_WORDS

NO_TERRAIN: Final = -1
YOU: Final = 0  # As in SIDE_WORDS.
TEAM: Final = 1
RIVAL: Final = 2
NAMED: Final = 3


class Place:
    """A zone, an area, a hex, a terrain, "here" or "anywhere"."""

    def __init__(self, game: VillageTables, word: str) -> None:
        self.is_here = word == "here"
        self.is_anywhere = word == "anywhere"
        self.terrain = NO_TERRAIN
        self.fixed = list(range(game.board.size))
        if word in game.zones:
            self.fixed = game.zones[word]
        elif word in TERRAINS:
            self.terrain = TERRAINS.index(word)
        elif not self.is_here and not self.is_anywhere:
            self.fixed = game.areas_of([word])
        self._inside = bytearray(game.board.size)
        for area in self.fixed:
            self._inside[area] = 1

    def has(self, s: VillageState, area: int, arg: int) -> bool:
        if self.is_here:
            return area == here_of(arg)
        return self._inside[area] == 1 and self.terrain in (NO_TERRAIN, s.terrain[area])

    def areas(self, s: VillageState, arg: int) -> list[int]:
        if self.is_here:
            return [] if here_of(arg) == NOWHERE else [here_of(arg)]
        if self.terrain == NO_TERRAIN:
            return self.fixed
        return [area for area in self.fixed if s.terrain[area] == self.terrain]

    def among(self, s: VillageState, side: Side, units: int, arg: int) -> int:
        """Those of a side's units that stand here."""
        units &= side.fielded
        if self.is_anywhere:
            return units
        found = 0
        while units:
            low = units & -units
            units ^= low
            if self.has(s, side.where[low.bit_length() - 1], arg):
                found |= low
        return found


class Who:
    """Some seats: "you", your "team", your "rival", "any", or a side by its id."""

    def __init__(self, game: VillageTables, word: str) -> None:
        self.everyone = (1 << game.players) - 1
        self.foes = game.foes
        self.sort = SIDE_WORDS.index(word) if word in SIDE_WORDS else NAMED
        self.named = self.everyone if word in SIDE_WORDS else 1 << game.seat_of(word)

    def seats(self, arg: int) -> int:
        """As bits. In a fight the rival is the other party, and otherwise it is every foe."""
        you = you_of(arg)
        if self.sort == NAMED:
            return self.named
        if you == NOBODY:
            return 0
        if self.sort == YOU:
            return 1 << you
        if self.sort == TEAM:
            return self.everyone & ~self.foes[you]
        return self.everyone & self.foes[you] if rival_of(arg) == NOBODY else 1 << rival_of(arg)
