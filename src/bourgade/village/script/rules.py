"""An event, an action or a card, compiled: when it applies, and where its effects begin."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json
from bourgade.village.rules.events import emit, unit_id
from bourgade.village.rules.selector import ANY_UNIT
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import CARD_DRAW, NOBODY, NOWHERE, SHUT
from bourgade.village.script.conditions import Count, all_met, tests_of
from bourgade.village.script.filters import Pieces, Place, Who
from bourgade.village.script.frames import about, here_of, scene, you_of
from bourgade.village.script.grammar import (
    CONDITIONS,
    MOST_USES,
    Statement,
    effects_in,
    is_deed,
    is_price,
    verb_of,
)
from bourgade.village.script.ledger import Ledger
from bourgade.village.script.revisions import Revision

NO_OP: Final = -1


class Target:
    """The areas that an action or a card may be aimed at."""

    def __init__(self, game: VillageTables, entry: Json) -> None:
        self.game = game
        self.place = Place(game, entry.get("in", "anywhere"))
        self.within: int = entry.get("within", 0)
        self.test: Count | None = None
        if verb_of(entry, CONDITIONS):
            self.test = Count(game, {}, {**entry, "in": "here"}, True)
        self._near: dict[int, list[int]] = {}

    def areas(self, s: VillageState, arg: int) -> list[int]:
        """A card is played from nowhere, and so reaches the whole map."""
        origin = here_of(arg)
        if origin != NOWHERE and origin not in self._near:
            self._near[origin] = sorted([origin, *self.game.around(origin, self.within)])
        test = self.test
        return [
            area
            for area in (self.place.fixed if origin == NOWHERE else self._near[origin])
            if s.gates[area] != SHUT
            and self.place.has(s, area, arg)
            and (test is None or test.is_met(s, scene(you_of(arg), NOBODY, area)))
        ]


class Rule:
    def __init__(
        self,
        game: VillageTables,
        ledger: Ledger,
        counters: dict[str, int],
        said: Statement,
        number: int,
    ) -> None:
        entry = said.entry
        self.said = said
        self.number = number
        self.revision = Revision(game.scenario)
        self.seats = Who(game, entry.get("side", "any")).named
        is_event = said.sort == "event"
        self.units = game.roster.select(entry.get("unit" if is_event else "by", ANY_UNIT))
        if said.sort == "level":
            self.units = game.roster.named(said.name)
        elif said.owner:
            self.units = game.roster.named(said.owner)
        self.needs_owner = is_event and said.owner != ""
        self.place = Place(game, entry.get("in", "anywhere"))
        self.rounds: list[int] = entry.get("rounds", [])  # If only some of its span.
        self.first_round: int = entry.get("round") or entry.get("from_round") or 0
        self.last_round: int = entry.get("round") or entry.get("until_round") or game.rounds
        if self.rounds:
            self.first_round = max(self.first_round, min(self.rounds))
            self.last_round = min(self.last_round, max(self.rounds))
        self.fate: str = entry.get("fate", "")
        self.face: str = entry.get("face", "")
        self.pieces = Pieces(game, entry.get("piece", ANY_UNIT))
        self.tests = tests_of(game, counters, entry)
        self.uses: int = entry.get("uses", MOST_USES)
        self.used = ledger.row(entry.get("per", "game") if "uses" in entry else "turn")
        price = game.kit.bundle(None if said.sort == "card" else entry.get("cost"))
        self.price = [(good, amount) for good, amount in price if good != CARD_DRAW]
        self.discards = sum([amount for good, amount in price if good == CARD_DRAW])
        self.is_bonus: bool = entry.get("bonus", False) is True
        self.target = Target(game, entry["target"]) if "target" in entry else None
        self.has_price = "cost" in entry or any([is_price(each) for each in effects_in(entry)])
        self.has_deeds = any([is_deed(each) for each in effects_in(entry)])
        self.first = NO_OP
        self.ending = 0  # Its number among the game's, if it can end the game.
        self.source = 0  # Its row of points, if it can score...
        self.scorers = 0  # ...and the seats that it can give them to, as bits.
        self.takes_units = False

    def concerned(self, game: VillageTables) -> int:
        """Those of its seats for which the units that it needs, theirs or their foes', exist."""
        moment = self.said.moment
        has_units = self.said.sort == "action" or self.needs_owner
        if not has_units and moment not in ("enter", "wound", "defeat", "fall"):
            return self.seats
        owners = sum([1 << seat for seat, army in enumerate(game.armies) if army & self.units])
        if moment in ("wound", "defeat"):
            owners = sum([1 << seat for seat, foes in enumerate(game.foes) if foes & owners])
        return self.seats & owners

    def applies(self, s: VillageState, arg: int) -> bool:
        """Whether the round, the uses left and the conditions allow it."""
        you = you_of(arg)
        return (
            self.first_round <= s.round <= self.last_round
            and (len(self.rounds) == 0 or s.round in self.rounds)
            and (you == NOBODY or (self.seats >> you & 1 == 1 and not s.sides[you].out))
            and (not self.needs_owner or s.sides[you].fielded & self.units != 0)
            and self.uses_left(s, you) > 0
            and self.holds(s, arg)
        )

    def uses_left(self, s: VillageState, seat: int) -> int:
        return self.uses - s.ledger[self.used + seat]

    def holds(self, s: VillageState, arg: int) -> bool:
        return all_met(self.tests, s, arg)

    def taken_by(self, side: Side, slot: int) -> int:
        """The scene in which a unit takes this action."""
        arg = scene(side.seat, NOBODY, side.where[slot])
        is_known = self.said.is_about_a_unit or self.said.needs_this
        return about(arg, unit_id(side.seat, slot)) if is_known else arg

    def is_open(self, s: VillageState, side: Side, arg: int) -> bool:
        """Whether a side can pay for this action or card, and aim it."""
        area, target = here_of(arg), self.target
        return (
            side.affords(self.price)
            and len(side.hand) >= self.discards
            and (area == NOWHERE or self.place.has(s, area, arg))
            and self.applies(s, arg)
            and (target is None or len(target.areas(s, arg)) > 0)
        )

    def stage(self, s: VillageState) -> VillageState:
        """A state to rehearse its effects on. Only those of a rule with a price change it."""
        return s.clone() if self.has_price else s

    def tell(self, s: VillageState, event: str, seat: int, facts: Json) -> None:
        emit(s, event, self.said.label, seat, {**facts, "cause": self.said.name})
