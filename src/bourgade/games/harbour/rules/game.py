"""The harbour's rules, hooked on to the core."""

from __future__ import annotations

from copy import deepcopy
from typing import Final

from bourgade.core.dice import BLACK, SHIELD, chance_of
from bourgade.core.game import ARG, Json
from bourgade.games.harbour.rules.ambush import AMBUSH_ROLL, is_wild, threatened
from bourgade.games.harbour.rules.civilians import bonus
from bourgade.games.harbour.rules.gathering import HARVEST
from bourgade.games.harbour.rules.holds import LOAD
from bourgade.games.harbour.rules.morning import FREE_CHARGE, FREE_MOVE, wake
from bourgade.games.harbour.rules.neutrals import populate
from bourgade.games.harbour.rules.opening import OPENING
from bourgade.games.harbour.rules.plunder import plunder
from bourgade.games.harbour.rules.state import BARE, HarbourState
from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.games.harbour.rules.things import PLUNDER, YIELD
from bourgade.games.harbour.rules.view import harbour_view
from bourgade.games.harbour.rules.work import (
    add_work,
    describe_work,
    do_work,
    harbour_actions,
    unavailable_work,
)
from bourgade.village.rules.events import emit
from bourgade.village.rules.hooks import Hooks, Reason
from bourgade.village.rules.numbering import number_actions
from bourgade.village.rules.roster import count
from bourgade.village.rules.state import Side, new_side
from bourgade.village.rules.things import NOBODY, RESERVE, XP
from bourgade.village.script.hooks import attach_script

BOUNTY: Final = 2  # XP for destroying Wolves or Plague-bearers (A3).
PLAGUE_RENOWN: Final = 2
# Ties for first can go on for ever; two hundred in a row are rarer than 1 in 10**100.
SETUP_STEPS: Final = 5000


class HarbourHooks(Hooks[HarbourState]):
    def counted(self, s: HarbourState, side: Side, per: str) -> int:
        if per == "building":
            return s.villages[side.seat].built
        return count(side.fielded & s.tables.soldiers)

    def on_turn(self, s: HarbourState, side: Side) -> None:
        wake(s, side)

    def on_camp(self, s: HarbourState) -> None:
        s.stack.append(LOAD)

    def on_declare(self, s: HarbourState, to: int) -> bool:
        if not is_wild(s, to):
            return False
        s.stack.append(AMBUSH_ROLL + ARG * to)
        return True

    def on_enter(self, s: HarbourState, area: int) -> None:
        for piece in s.pieces[area]:
            if piece in YIELD:
                s.stack.append(HARVEST + ARG * count(s.group))
                return

    def on_reveal(self, s: HarbourState, area: int) -> None:
        populate(s, area)

    def cite(self, s: HarbourState, event: Json) -> list[str]:
        name = event["event"]
        rules = ["A11"] if name == "destroyed" else []
        if "R3" in event.get("also", []):
            rules.append("A18")
        if name in ("move", "attack") and (FREE_CHARGE in s.stack or FREE_MOVE in s.stack):
            rules.append("A29")
        return rules

    def add_actions(self, s: HarbourState, side: Side, legal: list[int]) -> None:
        if s.ready & s.tables.workers:
            add_work(s, side, s.ready & s.tables.workers, legal)

    def perform(self, s: HarbourState, side: Side, action: int) -> None:
        do_work(s, side, action)

    def describe(self, s: HarbourState, action: int) -> Json:
        return describe_work(s, action)

    def unavailable(self, s: HarbourState, side: Side) -> list[Json]:
        return unavailable_work(s, side)

    def why_barred(self, s: HarbourState, side: Side, units: int, to: int) -> Reason | None:
        if s.game.safe_homes and any(rival.home == to and rival is not side for rival in s.sides):
            return "home", "A7"
        return None if s.bars(to, side.seat) or units & s.welcome(to) else ("dog", "A26")

    def daring(self, s: HarbourState, units: int, target: int) -> int:
        """Dogs keep Wolves off (A26)."""
        return units & ~s.tables.wolves if s.present[target] & s.tables.dogs else units

    def risk(self, s: HarbourState, to: int) -> Json:
        if not threatened(s, s.actor, to):
            return {}
        return {"risk": "ambush", "chances": {"success": str(chance_of(BLACK, SHIELD))}}

    def fate(self, s: HarbourState, side: Side, slot: int, killed: bool) -> int:
        """There is no infirmary: a unit that falls goes back to its reserve (A11)."""
        return RESERVE

    def on_fall(self, s: HarbourState, by: int, side: Side, slot: int) -> None:
        if by == NOBODY:
            return
        if (s.tables.wolves | s.tables.plague_bearers) >> slot & 1:
            s.sides[by].stock[XP] += BOUNTY
            if s.log is not None:
                emit(s, "gain", "A3", by, {"gain": {"xp": BOUNTY}})
        elif s.tables.levies >> slot & 1:
            s.edit(by).levies_slain += 1
        if s.sides[by].has_effect(PLUNDER):
            plunder(s, s.sides[by], side)

    def points(self, s: HarbourState, side: Side) -> dict[str, int]:
        """Renown comes from the holds, from Wolves and Plague-bearers, and from a civilian (A2)."""
        village = s.villages[side.seat]
        return {
            "holds": village.loaded,
            "devoured": village.devoured,
            "contaminated": PLAGUE_RENOWN * village.contaminated,
            "civilian": bonus(s, side, village.civilian),
        }

    def score(self, s: HarbourState, side: Side) -> int:
        village = s.villages[side.seat]
        raided = village.devoured + PLAGUE_RENOWN * village.contaminated
        return village.loaded + raided + bonus(s, side, village.civilian)

    def view(self, s: HarbourState, seat: int | None) -> Json:
        return harbour_view(s, seat)


class HarbourGame(HarbourTables):
    def new_state(self, log: list[Json] | None = None) -> HarbourState:
        shell = HarbourState(self)
        size = self.roster.size
        seats = list(range(self.players))
        shell.sides = [new_side(self, seat, [RESERVE] * size) for seat in seats]
        shell.villages = [BARE] * self.players
        shell.order = seats
        state = shell.clone()
        state.log = log
        state.begin(OPENING)
        return state

    def layout(self) -> Json:
        keys = ("holds", "holds_to_fill", "civilians", "buildings", "setups", "army", "reserve")
        facts = {key: deepcopy(self.scenario[key]) for key in keys}
        return {**super().layout(), **facts, "fishing": self.fishing.copy()}


def build(scenario: Json, players: int, blank_map: bool) -> HarbourGame:
    game = HarbourGame(scenario, players, blank_map, HarbourHooks())
    gifts = [sum([n for _, n in talk.safe + talk.bold]) for talk in game.discussions.values()]
    game.max_steps = game.step_bound(SETUP_STEPS + 8 * game.board.size, max(gifts))
    number_actions(game, harbour_actions(game) | attach_script(game))
    return game
