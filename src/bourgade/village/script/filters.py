"""The places, sides, units and pieces that a script speaks of."""

from __future__ import annotations

from typing import Final

from bourgade.village.rules.events import owner_of, slot_of
from bourgade.village.rules.selector import ANY_UNIT, STAKES, is_this, pieces_in, split
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import NOBODY, NOWHERE, TERRAINS
from bourgade.village.rules.tokens import FACE_DOWN
from bourgade.village.script.frames import about, here_of, rival_of, scene, unit_of, you_of
from bourgade.village.script.grammar import ADJACENT, SIDE_WORDS
from bourgade.village.script.tallies import bearers_at, load_of

NO_PIECE: Final = -1
NO_UNIT: Final = -1
FIXED: Final = 0  # The sorts of Ground.
OF_TERRAIN: Final = 1
HERE: Final = 2
NEXT_DOOR: Final = 3
WITH_PIECE: Final = 4
WITH_TOKEN: Final = 5
YOU: Final = 0  # As in SIDE_WORDS.
TEAM: Final = 1
RIVAL: Final = 2
NAMED: Final = 3


class Pieces:
    """Some kinds of piece. Stakes are no piece to the engine, but are one to a script.

    A piece that is carried is in its bearer's area (K2).
    """

    def __init__(self, game: VillageTables, selector: str) -> None:
        names = pieces_in(game.scenario.get("pieces", {}), selector) if selector else []
        self.has_stakes = STAKES in names
        self.numbers = sorted([game.kit.piece(name) for name in names if name != STAKES])

    def count(self, s: VillageState, area: int) -> int:
        total = 1 if self.has_stakes and area in s.staked else 0
        for piece in s.pieces[area]:
            total += 1 if piece in self.numbers else 0
        return total + len(self._carried(s, area)) if s.game.laden else total

    def first(self, s: VillageState, area: int) -> int:
        """One in an area, stakes aside: a carried one if none lies there, or else NO_PIECE."""
        piece = self.lying(s, area)
        if piece == NO_PIECE and s.game.laden:
            return [*self._carried(s, area), NO_PIECE][0]
        return piece

    def _carried(self, s: VillageState, area: int) -> list[int]:
        return [p for unit in bearers_at(s, area) for p in load_of(s, unit) if p in self.numbers]

    def lying(self, s: VillageState, area: int) -> int:
        for piece in s.pieces[area]:
            if piece in self.numbers:
                return piece
        return NO_PIECE


class Ground:
    """One word of a place. A zone's id comes before any other meaning."""

    def __init__(self, game: VillageTables, word: str) -> None:
        self.word = word
        self.sort = FIXED
        self.fixed = list(range(game.board.size))  # All that it can ever mean.
        self.terrain = 0
        self.pieces = Pieces(game, "")
        self.tokens = [each for each in game.token_sets if each.name == word]
        if word in game.zones:
            self.fixed = game.zones[word]
        elif word in TERRAINS:
            self.sort, self.terrain = OF_TERRAIN, TERRAINS.index(word)
        elif word[0].isupper():
            self.fixed = game.areas_of([word])
        elif word == "here" or word == ADJACENT:
            self.sort = HERE if word == "here" else NEXT_DOOR
        elif self.tokens:
            self.sort = WITH_TOKEN
        elif word != "anywhere" and word != ANY_UNIT:
            self.sort, self.pieces = WITH_PIECE, Pieces(game, word)
        self._inside = bytearray(game.board.size)
        for area in self.fixed:
            self._inside[area] = 1

    def has(self, s: VillageState, area: int, arg: int) -> bool:
        if self.sort == FIXED:
            return self._inside[area] == 1
        if self.sort == OF_TERRAIN:
            return s.terrain[area] == self.terrain
        if self.sort == HERE:
            return area == here_of(arg)
        if self.sort == NEXT_DOOR:
            return here_of(arg) in s.game.adjacent[area]
        if self.sort == WITH_PIECE:
            return self.pieces.count(s, area) > 0
        return area in self.tokens[0].showing(s.ledger, FACE_DOWN)


def _any_has(grounds: list[Ground], s: VillageState, area: int, arg: int) -> bool:
    for ground in grounds:
        if ground.has(s, area, arg):
            return True
    return False


class Place:
    """A selector of areas. Its words "here" and "adjacent" narrow down what the others mean."""

    def __init__(self, game: VillageTables, selector: str) -> None:
        taken, left_out = split(selector)
        words = [Ground(game, word) for word in taken]
        self.is_here = selector == "here"
        self.is_anywhere = selector == "anywhere"
        self.near = [word for word in words if word.sort in (HERE, NEXT_DOOR)]
        self.grounds = [word for word in words if word.sort not in (HERE, NEXT_DOOR)]
        self.left_out = [Ground(game, word) for word in left_out]
        self.fixed = words[0].fixed  # All that it can ever mean.
        if len(words) > 1:
            self.fixed = sorted({area for word in self.grounds or words for area in word.fixed})
        self._is_fixed = not left_out and all([word.sort == FIXED for word in words])
        self._is_one_word = not left_out and len(words) == 1
        self._word = words[0]

    def has(self, s: VillageState, area: int, arg: int) -> bool:
        if self._is_one_word:
            return self._word.has(s, area, arg)
        return (
            (len(self.near) == 0 or _any_has(self.near, s, area, arg))
            and (len(self.grounds) == 0 or _any_has(self.grounds, s, area, arg))
            and not _any_has(self.left_out, s, area, arg)
        )

    def areas(self, s: VillageState, arg: int) -> list[int]:
        if self._is_fixed:
            return self.fixed
        here, among = here_of(arg), self.fixed
        if len(self.near) > 0:
            if here == NOWHERE:
                return []
            if self.is_here:
                return [here]
            among = sorted([here, *s.game.adjacent[here]])
        return [area for area in among if self.has(s, area, arg)]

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


class Units:
    """A selector of units, or "this": the one that the rule is about, whoever's it is."""

    def __init__(self, game: VillageTables, selector: str) -> None:
        self.is_this = is_this(game.roster.cards, selector)
        self.slots = game.roster.everyone if self.is_this else game.roster.select(selector)

    def of(self, seat: int, arg: int) -> int:
        if not self.is_this:
            return self.slots
        unit = unit_of(arg)
        return 1 << slot_of(unit) if unit != NO_UNIT and owner_of(unit) == seat else 0

    def scene(self, arg: int) -> int:
        """The same scene, in which "you" is the side that has these units."""
        unit, you = unit_of(arg), you_of(arg)
        if not self.is_this or unit == NO_UNIT or owner_of(unit) == you:
            return arg
        return about(scene(owner_of(unit), you, here_of(arg)), unit)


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
