"""The rules of a battle: its set-up (B2), and its hooks on the Village game."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.battle.rules.tables import BY_ELIMINATION, BattleState, BattleTables
from bourgade.village.rules.actions import PLACE, index_of
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.hooks import GOES_ON, Hooks
from bourgade.village.rules.movement import may_stand
from bourgade.village.rules.numbering import number_actions
from bourgade.village.rules.rounds import DEAL
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import INFIRMARY, LOST, NOBODY, ORDERS, RESERVE, XP
from bourgade.village.rules.view import common_view
from bourgade.village.script.hooks import attach_script


class Deployment(Step[BattleState]):
    """The forces that have a zone to start in are placed one by one.

    The argument counts the units that have had their turn. One with no room stays in reserve.
    """

    def run(self, s: BattleState, arg: int) -> None:
        if arg == len(s.tables.to_deploy):
            s.stack.append(DEAL)
            return
        s.stack.append(DEPLOYMENT + ARG * (arg + 1))
        seat, slot, areas = s.tables.to_deploy[arg]
        legal = [PLACE.action(s, area) for area in areas if may_stand(s, seat, slot, area)]
        if legal:
            self.offer(s, arg, seat, legal)

    def choose(self, s: BattleState, arg: int, action: int) -> None:
        seat, slot, _ = s.tables.to_deploy[arg]
        s.relocate(s.sides[seat], 1 << slot, index_of(s, action))
        if s.log is not None:
            facts = {**self.prompt(s, arg), "area": place_name(s, index_of(s, action))}
            emit(s, "spread", "B2", seat, facts)

    def describe(self, s: BattleState, arg: int, action: int) -> Json:
        kind = s.game.roster.kind_of[s.tables.to_deploy[arg][1]].name
        return {"verb": "place", "kind": kind, "area": place_name(s, index_of(s, action))}

    def prompt(self, s: BattleState, arg: int) -> Json:
        seat, slot, _ = s.tables.to_deploy[arg]
        return unit_facts(s, seat, 1 << slot)


DEPLOYMENT: Final = register(Deployment("spread", "B2"))


class BattleHooks(Hooks[BattleState]):
    def on_wound(self, s: BattleState, by: int, side: Side, slot: int, wounds: int) -> None:
        if by != NOBODY:
            s.sides[by].stock[XP] += wounds

    def on_fall(self, s: BattleState, by: int, side: Side, slot: int) -> None:
        """A wound and a unit of one hit point each earn 1 XP (B5)."""
        if by != NOBODY and not s.game.roster.sturdy >> slot & 1:
            s.sides[by].stock[XP] += 1

    def fate(self, s: BattleState, side: Side, slot: int, killed: bool) -> int:
        """A side with no rally point has no infirmary (B3)."""
        if s.tables.returning[side.seat]:
            return RESERVE
        bearers = side.fielded & s.game.roster.rallying & ~(1 << slot)
        has_infirmary = bearers != 0 or len(s.game.hooks.rally_points(s, side)) > 0
        return INFIRMARY if not killed and has_infirmary else LOST

    def rally_points(self, s: BattleState, side: Side) -> list[int]:
        return s.tables.rallies[side.seat]

    def ending(self, s: BattleState) -> int:
        """A team with no unit left is out, and the game ends when one at most is not (B4)."""
        teams = s.game.teams
        standing = {teams[side.seat] for side in s.sides if not side.out and _has_units(s, side)}
        for side in s.sides:
            if not side.out and teams[side.seat] not in standing:
                side.out = True
                for order in range(ORDERS):
                    side.stock[order] = 0
                if s.log is not None:
                    emit(s, "eliminated", "B4", side.seat, {})
        return BY_ELIMINATION if len(standing) <= 1 else GOES_ON

    def points(self, s: BattleState, side: Side) -> dict[str, int]:
        return {}

    def score(self, s: BattleState, side: Side) -> int:
        return 0

    def view(self, s: BattleState, seat: int | None) -> Json:
        view = common_view(s, seat)
        for owner, areas in enumerate(s.tables.rallies):
            for area in areas:
                pieces = view["areas"][s.game.board.names[area]]["pieces"]
                pieces.append({"piece": "rally", "seat": owner})
        return view


def _has_units(s: BattleState, side: Side) -> bool:
    """On the map, withdrawn, in the infirmary or in reserve; not a hero's later card."""
    if side.fielded or side.withdrawn:
        return True
    for slot, place in enumerate(side.where):
        if place == INFIRMARY or (place == RESERVE and not s.game.roster.promoted >> slot & 1):
            return True
    return False


class BattleGame(BattleTables):
    def new_state(self, log: list[Json] | None = None) -> BattleState:
        state = BattleState(self).clone()
        state.take_the_field(self.starts)
        state.log = log
        state.begin(DEPLOYMENT)
        return state


def build(scenario: Json, players: int, blank_map: bool) -> BattleGame:
    game = BattleGame(scenario, players, blank_map, BattleHooks())
    game.max_steps = game.step_bound(len(game.to_deploy) + 2 * players * game.start_cards, 0)
    number_actions(game, attach_script(game))
    return game
