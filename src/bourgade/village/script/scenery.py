"""The effects on one area at a time: its pieces and its terrain."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.board import BRIDGE, FORD, RIVER
from bourgade.core.game import ARG, Json
from bourgade.core.sharing import patched
from bourgade.village.rules.actions import PLACE, index_of
from bourgade.village.rules.events import place_name, slot_of
from bourgade.village.rules.selector import STAKES
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import FLIERS_ONLY, HIDDEN, NOBODY, SHUT, TERRAINS
from bourgade.village.rules.tokens import NO_TOKEN
from bourgade.village.script.filters import NO_PIECE, NO_UNIT, Pieces, Place
from bourgade.village.script.firing import come_about
from bourgade.village.script.frames import unit_of, you_of
from bourgade.village.script.ledger import write
from bourgade.village.script.ops import ACTS, ASK_SITE, Op, Question, go_to, program_of
from bourgade.village.script.rules import Rule
from bourgade.village.script.tallies import damage_of, set_damage, take_piece

if TYPE_CHECKING:
    from bourgade.village.script.program import Program

MOST_PIECES: Final = 12  # In one area.


class Site(Op):
    """The player picks the area; if there is none, chance does."""

    def __init__(self, program: Program, rule: Rule, entry: Json, verb: str) -> None:
        super().__init__(program, rule, entry)
        self.verb = verb

    def fits(self, s: VillageState, area: int, arg: int) -> bool:
        raise NotImplementedError

    def sites(self, s: VillageState, arg: int) -> list[int]:
        return [area for area in self.place.areas(s, arg) if self.fits(s, area, arg)]

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.sites(s, arg) else 0

    def run(self, s: VillageState, arg: int) -> None:
        if self.is_for_all:
            for area in self.sites(s, arg):
                while self.fits(s, area, arg):
                    self.choose(s, arg, PLACE.action(s, area))
        else:
            s.stack.extend([ASK_SITE + ARG * arg] * self.count)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        legal = [PLACE.action(s, area) for area in self.sites(s, arg)]
        if len(legal) > 1 and you_of(arg) == NOBODY:
            s.chance(legal, [1] * len(legal))
        elif legal:
            step.offer(s, arg, you_of(arg), legal)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "target", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": self.verb}


def has_room(s: VillageState, area: int, piece: int) -> bool:
    if s.gates[area] in (SHUT, FLIERS_ONLY) or len(s.pieces[area]) >= MOST_PIECES:
        return False
    return not s.game.capacity or s.room(area) >= s.game.piece_size[piece]


def _name(s: VillageState, piece: int) -> str:
    return STAKES if piece == NO_PIECE else s.game.kit.pieces[piece].name


class Arrange(Site):
    """Places or removes a piece. Stakes stand only where there are units."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry, "put" if "place" in entry else "remove")
        self.adds = "place" in entry
        self.pieces = Pieces(program.game, entry["place" if self.adds else "remove"])

    def piece(self, s: VillageState, area: int) -> int:
        """NO_PIECE stands for stakes."""
        if self.adds:
            return NO_PIECE if self.pieces.has_stakes else self.pieces.numbers[0]
        return self.pieces.first(s, area)

    def fits(self, s: VillageState, area: int, arg: int) -> bool:
        if not self.adds:
            return self.pieces.count(s, area) > 0
        if self.pieces.has_stakes:
            return s.present[area] != 0 and area not in s.staked
        return has_room(s, area, self.pieces.numbers[0])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        area = index_of(s, action)
        piece = self.piece(s, area)
        if s.log is not None:
            facts = self.describe(s, arg, action)
            self.rule.tell(s, facts.pop("verb"), you_of(arg), facts)
        if piece == NO_PIECE:
            s.staked = [*s.staked, area] if self.adds else [at for at in s.staked if at != area]
        elif self.adds:
            s.add_piece(area, piece)
        else:
            take_piece(s, area, piece, unit_of(arg))
            set_damage(s, area, piece, 0)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        area = index_of(s, action)
        piece = _name(s, self.piece(s, area))
        return {"verb": self.verb, "piece": piece, "area": place_name(s, area)}

    def prompt(self, s: VillageState, arg: int) -> Json:
        pieces = {_name(s, self.piece(s, area)) for area in self.sites(s, arg)}
        return {"for": self.verb, "piece": pieces.pop()} if len(pieces) == 1 else {"for": self.verb}


class Damage(Site):
    """Damages or repairs a piece that has hit points (K1)."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry, "damage" if "damage" in entry else "repair")
        self.repairs = "repair" in entry
        self.pieces = Pieces(program.game, entry[self.verb])
        self.pieces.numbers = [n for n in self.pieces.numbers if program.game.kit.pieces[n].hp]
        self.by: int = entry.get("by", 1)
        self.engineers = program.game.roster.engineer if rule.said.sort == "action" else 0

    def piece(self, s: VillageState, area: int) -> int:
        for piece in s.pieces[area] if self.by else []:
            if piece in self.pieces.numbers and (not self.repairs or damage_of(s, area, piece)):
                return piece
        return NO_PIECE

    def fits(self, s: VillageState, area: int, arg: int) -> bool:
        return self.piece(s, area) != NO_PIECE

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        area, unit = index_of(s, action), unit_of(arg)
        piece = self.piece(s, area)
        hp, before = s.game.kit.pieces[piece].hp, damage_of(s, area, piece)
        by = self.by + (0 if unit == NO_UNIT else self.engineers >> slot_of(unit) & 1)
        after = max(0, before - by) if self.repairs else min(hp, before + by)
        set_damage(s, area, piece, after % hp)
        if s.log is not None:
            facts: Json = {"piece": _name(s, piece), "area": place_name(s, area)}
            facts |= {"change": after - before, "left": hp - after}
            self.rule.tell(s, "break" if after == hp else self.verb, you_of(arg), facts)
        if after == hp:
            s.remove_piece(area, piece)
            rules = [
                rule for rule in program_of(s).moments["break"] if piece in rule.pieces.numbers
            ]
            come_about(s, rules, you_of(arg), area)


class Shift(Site):
    """Picks the piece that moves. While its way is asked, a cell has its area."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry, "shift")
        self.way = PieceWay(program, rule, entry)
        self.then = program.keep(self.way)

    def fits(self, s: VillageState, area: int, arg: int) -> bool:
        return self.way.pieces.first(s, area) != NO_PIECE and len(self.way.ends(s, area, arg)) > 0

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        write(s, self.way.origin, index_of(s, action))
        go_to(s, arg, self.then)


class PieceWay(Site):
    """A piece goes over land that nothing blocks, with its damage and its token."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, {}, "put")
        self.pieces = Pieces(program.game, entry["shift"])
        self.into = Place(program.game, entry.get("into", "anywhere"))
        self.steps: int = entry.get("steps", 0)
        self.origin = program.ledger.cell(0)

    def ends(self, s: VillageState, origin: int, arg: int) -> list[int]:
        piece = self.pieces.first(s, origin)
        areas = _around(s, origin, self.steps) if self.steps else self.into.areas(s, arg)
        is_marked = self.token_cell(s, origin, piece) != NO_TOKEN
        return [
            to
            for to in areas
            if to != origin
            and self.into.has(s, to, arg)
            and has_room(s, to, piece)
            and not (s.game.kit.pieces[piece].hp and piece in s.pieces[to])
            and not (is_marked and any([t.at(s.ledger, to) != NO_TOKEN for t in s.game.token_sets]))
        ]

    def token_cell(self, s: VillageState, area: int, piece: int) -> int:
        """The cell that has the area of the token that goes with this piece, or NO_TOKEN."""
        for tokens in s.game.token_sets:
            token = tokens.at(s.ledger, area)
            if token != NO_TOKEN and _name(s, piece) in tokens.bearers:
                return tokens.area_cell(token)
        return NO_TOKEN

    def sites(self, s: VillageState, arg: int) -> list[int]:
        return self.ends(s, s.ledger[self.origin], arg)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        origin, to = s.ledger[self.origin], index_of(s, action)
        piece = self.pieces.first(s, origin)
        cell = self.token_cell(s, origin, piece)
        if cell != NO_TOKEN:
            write(s, cell, to)
        write(s, self.origin, 0)
        take_piece(s, origin, piece, unit_of(arg))
        s.add_piece(to, piece)
        set_damage(s, to, piece, damage_of(s, origin, piece))
        set_damage(s, origin, piece, 0)
        if s.log is not None:
            way = {"from": place_name(s, origin), "to": place_name(s, to)}
            self.rule.tell(s, "shift", you_of(arg), {"piece": _name(s, piece), **way})

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "send", "area": place_name(s, index_of(s, action))}

    def prompt(self, s: VillageState, arg: int) -> Json:
        return {"for": "put", "piece": _name(s, self.pieces.first(s, s.ledger[self.origin]))}


def _around(s: VillageState, origin: int, steps: int) -> list[int]:
    reached = {origin}
    for _ in range(steps):
        near = {to for area in reached for to in s.game.adjacent[area]}
        reached |= {to for to in near if s.welcome(to) & s.game.standing}
    return sorted(reached)


class Reshape(Site):
    """Gives an area of land another terrain."""

    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry, "terrain")
        self.terrain = TERRAINS.index(entry["terrain"])

    def fits(self, s: VillageState, area: int, arg: int) -> bool:
        is_land = s.game.board.part[area] not in (RIVER, BRIDGE, FORD)
        return is_land and s.terrain[area] != HIDDEN and s.terrain[area] != self.terrain

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        s.terrain = patched(s.terrain, index_of(s, action), self.terrain)
        if s.log is not None:
            facts = {"terrain": TERRAINS[self.terrain], "area": place_name(s, index_of(s, action))}
            self.rule.tell(s, "reshape", you_of(arg), facts)
