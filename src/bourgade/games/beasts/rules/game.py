"""The rules of the Wild Beasts, hooked on to the core."""

from __future__ import annotations

from bourgade.core.dice import TRAMPLE
from bourgade.core.game import ARG, Json
from bourgade.games.beasts.rules import scoring
from bourgade.games.beasts.rules.actions import (
    BURN,
    CRUSH,
    EAT_GROVE,
    HERD_ORDER,
    INTO_STABLE,
    SWAP,
    THE_ANIMALS,
)
from bourgade.games.beasts.rules.groves import EAT, TORCH, add_burnings, burners
from bourgade.games.beasts.rules.herds import AIM_AT_HERD, add_herd_orders, herd_facts, order_herd
from bourgade.games.beasts.rules.monsters import (
    CONVERT,
    GIGANTIC_DICE,
    TRAMPLE_PIECE,
    add_crushes,
    crush,
    describe_crush,
    is_fragile,
)
from bourgade.games.beasts.rules.stable import GO_INSIDE, at_the_door
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.tables import SIDES, VILLAGERS, BeastsTables
from bourgade.games.beasts.rules.things import BY_ELIMINATION, GROVE, WELL
from bourgade.games.beasts.rules.well import CALL
from bourgade.village.rules.actions import PIECE, family_of, index_of
from bourgade.village.rules.casualties import exposed
from bourgade.village.rules.combat_state import CRUSHING
from bourgade.village.rules.events import place_name, slot_of
from bourgade.village.rules.groups import NO_LIMIT, gather
from bourgade.village.rules.hooks import GOES_ON, Hooks, Reason
from bourgade.village.rules.infirmary import bury
from bourgade.village.rules.numbering import number_actions
from bourgade.village.rules.rounds import DEAL
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import INFIRMARY, LOST, ORDERS
from bourgade.village.rules.view import common_view
from bourgade.village.script.hooks import attach_script


class BeastsHooks(Hooks[BeastsState]):
    def on_council(self, s: BeastsState) -> None:
        for seat in s.order[::-1]:
            if seat != VILLAGERS and not s.sides[seat].out:
                s.stack.append(CONVERT + ARG * seat)

    def on_end(self, s: BeastsState) -> None:
        """Those still in the infirmary count as destroyed (C10)."""
        for side in s.sides:
            while INFIRMARY in side.where:
                bury(s, side, side.where.index(INFIRMARY))

    def on_enter(self, s: BeastsState, area: int) -> None:
        if s.group & s.tables.beasts and GROVE in s.pieces[area]:
            s.stack.append(EAT + ARG * area)
        if s.group & s.tables.peasants and WELL in s.pieces[area]:
            s.stack.append(CALL)

    def cite(self, s: BeastsState, event: Json) -> list[str]:
        name, tables = event["event"], s.tables
        if name not in ("move", "destroyed"):
            return []
        units = sum([1 << slot_of(unit) for unit in event["units"]])
        if name == "move":
            return ["W15"] if units & tables.herds and s.quota < NO_LIMIT // 2 else []
        return ["W18"] if units & tables.herds else ["W9"] if units & tables.beasts else []

    def add_orders(self, s: BeastsState, side: Side, kinds: list[int], legal: list[int]) -> None:
        add_herd_orders(s, side, kinds, legal)

    def play_order(self, s: BeastsState, side: Side, action: int) -> None:
        order_herd(s, side, action)

    def why_idle(self, s: BeastsState) -> Reason:
        return "no_driver", "W15"

    def add_actions(self, s: BeastsState, side: Side, legal: list[int]) -> None:
        if s.ready & s.tables.beasts:
            add_crushes(s, side, legal)
        if s.ready & s.tables.burners:
            add_burnings(s, side, s.ready, legal)

    def add_steps(self, s: BeastsState, units: int, legal: list[int]) -> None:
        if at_the_door(s, units):
            legal.append(INTO_STABLE.action(s))

    def perform(self, s: BeastsState, side: Side, action: int) -> None:
        area = index_of(s, action)
        if family_of(s, action) is INTO_STABLE:
            self.take_step(s, s.ready, action)
        elif family_of(s, action) is BURN:
            gather(s, burners(s, side, s.ready, area), NO_LIMIT, TORCH + ARG * area)
        else:
            crush(s, side, area)

    def take_step(self, s: BeastsState, units: int, action: int) -> None:
        gather(s, at_the_door(s, units), NO_LIMIT, GO_INSIDE)

    def describe(self, s: BeastsState, action: int) -> Json:
        if family_of(s, action) is INTO_STABLE:
            return {"verb": "stable"}
        if family_of(s, action) is HERD_ORDER:
            return {"verb": "herd", **herd_facts(s, action)}
        if family_of(s, action) is BURN:
            return {"verb": "burn", "area": place_name(s, index_of(s, action))}
        return describe_crush(s, index_of(s, action))

    def needs_more(self, s: BeastsState, hits: list[int]) -> bool:
        if s.fight().manner == CRUSHING:
            return hits[TRAMPLE] < GIGANTIC_DICE
        return sum(hits) == 0

    def on_aim(self, s: BeastsState, face: int) -> bool:
        if not exposed(s) & s.tables.herds:
            return False
        s.stack.append(AIM_AT_HERD + ARG * face)
        return True

    def on_wound(self, s: BeastsState, by: int, side: Side, slot: int, wounds: int) -> None:
        scoring.wounded(s, by, slot, wounds)

    def fate(self, s: BeastsState, side: Side, slot: int, killed: bool) -> int:
        """Beasts and animals never see the infirmary (W9, W17)."""
        return LOST if killed or (s.tables.beasts | s.tables.herds) >> slot & 1 else INFIRMARY

    def on_fall(self, s: BeastsState, by: int, side: Side, slot: int) -> None:
        scoring.fallen(s, by, side, slot)

    def on_death(self, s: BeastsState, side: Side, slot: int) -> None:
        scoring.destroyed(s, side, slot)

    def on_trample(self, s: BeastsState, area: int) -> bool:
        if not is_fragile(s, area):
            return False
        s.stack.append(TRAMPLE_PIECE + ARG * area)
        return True

    def ending(self, s: BeastsState) -> int:
        standing = 0
        for side in s.sides:
            if not side.out:
                standing += 1
        return BY_ELIMINATION if standing <= 1 else GOES_ON

    def rally_points(self, s: BeastsState, side: Side) -> list[int]:
        return s.tables.rally_points if side.seat == VILLAGERS else []

    def points(self, s: BeastsState, side: Side) -> dict[str, int]:
        return scoring.points(s, side)

    def score(self, s: BeastsState, side: Side) -> int:
        seat = side.seat
        if seat == VILLAGERS:
            return sum(scoring.points(s, side).values())
        return s.devoured[seat] + s.slain[seat] + s.mauled[seat]

    def view(self, s: BeastsState, seat: int | None) -> Json:
        view = common_view(s, seat)
        for area in s.tables.rally_points:
            for piece in view["areas"][place_name(s, area)]["pieces"]:
                if piece["piece"] == "rally":
                    piece["seat"] = VILLAGERS
        return view


class BeastsGame(BeastsTables):
    def new_state(self, log: list[Json] | None = None) -> BeastsState:
        shell = BeastsState(self)
        shell.devoured = shell.slain = shell.mauled = [0] * len(SIDES)
        shell.felled_by = [0] * self.roster.size
        state = shell.clone()
        state.take_the_field(self.starts)
        state.log = log
        state.begin(DEAL)
        return state


def build(scenario: Json, players: int, blank_map: bool) -> BeastsGame:
    game = BeastsGame(scenario, blank_map, BeastsHooks())
    game.max_steps = game.step_bound(len(SIDES) * 2 * game.start_cards, 0)
    areas = game.board.size
    own = dict.fromkeys([THE_ANIMALS, INTO_STABLE, EAT_GROVE], (1, 1)) | {
        PIECE: (len(game.kit.pieces), 1),
        HERD_ORDER: (len(game.herd_kinds), ORDERS),
        SWAP: (ORDERS, ORDERS),
        BURN: (areas, 1),
        CRUSH: (areas, 1),
    }
    number_actions(game, own | attach_script(game))
    return game
