"""A position as one seat looks at it: the marks, the stacks, and what each rule set adds."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, family, feature, steps
from bourgade.village.features.field import Field, Stack
from bourgade.village.features.marks import (
    FRIENDS,
    OWN_SORTS,
    RIVALS,
    SCRIPTED,
    SORTS,
    Marks,
    Survey,
)
from bourgade.village.features.objectives import Objectives
from bourgade.village.features.paths import Atlas
from bourgade.village.features.troops import Role, Troops
from bourgade.village.rules.cards import Card
from bourgade.village.rules.kit import Kit
from bourgade.village.rules.state import NOTHING, Side, VillageState
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import ORDERS
from bourgade.village.script.hooks import Scripted

ROUNDS_LEFT: Final = steps("rounds left", 6)
ORDERS_LEFT: Final = steps("orders left", 5)
ORDERS_A_ROUND: Final = feature("orders a round")
PLAYERS: Final = steps("players", 4)
HAND: Final = feature("cards in hand")
OTHERS: Final = "others"


class LeadColumns:
    """The features of a score beside the rivals'."""

    def __init__(self, prefix: str) -> None:
        self.ahead: i64 = feature(f"{prefix} ahead")
        self.behind: i64 = feature(f"{prefix} behind")
        self.over_the_mean: i64 = feature(f"{prefix} over the mean")
        self.first: i64 = feature(f"{prefix} first")


LEAD: Final = LeadColumns("score")


class Scene:
    """A rule set's subclass names its roles and its sorts of mark, and fills the hooks."""

    def __init__(
        self,
        game: VillageTables,
        spread: float,
        objectives: Objectives | None,
        roles: list[Role],
        sorts: list[str],
        summed: list[int],
    ) -> None:
        self.game = game
        self.spread = spread
        self.teams = game.teams
        self.objectives = objectives
        others = game.roster.everyone
        for role in roles:
            role.units &= others
            others &= ~role.units
        roles = [*roles, Role(OTHERS, others, [RIVALS, FRIENDS])]
        for role in roles if objectives is not None else []:
            role.sorts = role.sorts + SCRIPTED
        self.roles = roles
        self.troops = Troops(game, roles)
        self.marks = Marks([*SORTS, *sorts], summed + SCRIPTED, roles)
        self.field = Field(
            Atlas(game), self.troops, self.teams, objectives is not None and objectives.has_boons
        )
        if objectives is not None:
            self.field.stakes = objectives.stakes
        self.here = Survey(OWN_SORTS + len(sorts))
        self.there = Survey(OWN_SORTS + len(sorts))
        self._pieces: list[list[int]] = []
        own = game.scenario.get("goods", {})
        goods = ["its own" if good in own else good for good in game.kit.goods]
        self._stock = family("stock", goods)
        self._any = family("has", goods)
        self._effects = family("effect", [effect.name for effect in game.kit.effects])
        self._holds = family("holds", [card_name(card, game.kit) for card in game.cards])

    def mark_map(self, s: VillageState) -> None:
        """Add the marks that hold for every seat until the pieces change."""

    def mark_for(self, s: VillageState, side: Side) -> None:
        """Add the marks that depend on the seat, or on where units stand."""

    def write_world(self, s: VillageState, sheet: Sheet) -> None:
        """What is the same for every seat."""

    def write_estate(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        """What a side has, as far as it bears on each of its decisions."""

    def write_standing(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        """What else bears on a side's chances."""

    def write_own(self, s: VillageState, side: Side, action: int, sheet: Sheet) -> None:
        """What varies about one of the rule set's own actions."""

    def write_deeds(self, s: VillageState, side: Side, units: int, area: int, sheet: Sheet) -> None:
        """What the rule set's own actions would bring some units, were they in an area."""

    def write_step(self, s: VillageState, side: Side, to: int, sheet: Sheet) -> None:
        """What the rule set makes of entering an area."""

    def particulars(self, s: VillageState) -> list[int]:
        """What the rule set adds to the core's state, as far as a position is judged by it."""
        return NOTHING

    def pays_for_cards(self, s: VillageState, side: Side) -> bool:
        """Whether playing a card scores, whatever it does."""
        return False

    def read_map(self, s: VillageState) -> None:
        if s.pieces is not self._pieces:
            self._pieces = s.pieces
            self.marks.size = 0
            self.mark_map(s)
            self.marks.lasting = self.marks.size

    def look(self, s: VillageState, side: Side) -> None:
        """Lay the marks for a side. The field must be mustered."""
        marks = self.marks
        self.read_map(s)
        marks.size = marks.lasting
        team = self.teams[side.seat]
        for stack in self.field.stacks:
            marks.add(stack.area, FRIENDS if stack.team == team else RIVALS, 1.0)
        self.mark_for(s, side)
        if self.objectives is not None:
            self.objectives.mark(s, side, self.field.stacks, marks)

    def survey(self, stack: Stack) -> Survey:
        self.marks.survey(stack.distances, stack.area, stack.troop.units, self.here)
        return self.here

    def write_time(self, s: VillageState, sheet: Sheet) -> None:
        sheet.put_step(ROUNDS_LEFT, s.game.rounds - s.round, 6)
        sheet.put_step(PLAYERS, s.game.players, 4)
        self.write_world(s, sheet)

    def write_side(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        """A side's stock, cards and effects."""
        stock = side.stock
        for good in range(len(stock)):
            amount = stock[good]
            if amount:
                sheet.put(self._any + good, 1.0)
                sheet.put_count(self._stock + good, amount - 1)
        sheet.put_step(ORDERS_LEFT, orders_left(side), 5)
        sheet.put_count(ORDERS_A_ROUND, s.game.orders[side.seat] - 2)
        if side.effects:
            for effect in range(len(s.game.kit.effects)):
                sheet.put_if(self._effects + effect, side.has_effect(effect))
        sheet.put_count(HAND, len(side.hand))
        for card in side.hand:
            sheet.put(self._holds + card, 1.0)
        self.write_estate(s, side, sheet)
        if self.objectives is not None:
            self.objectives.write_overview(side, sheet)

    def write_action(self, s: VillageState, side: Side, action: int, sheet: Sheet) -> None:
        """What varies about an action that names no area."""
        self.write_own(s, side, action, sheet)
        if self.objectives is not None:
            self.objectives.write_action(s, side, action, sheet)

    def write_lead(self, scores: list[int], seat: int, columns: LeadColumns, sheet: Sheet) -> None:
        """A seat's score beside its rivals'."""
        best = -1_000_000
        total = rivals = 0
        for other in range(len(scores)):
            if self.teams[other] != self.teams[seat]:
                best = max(best, scores[other])
                total += scores[other]
                rivals += 1
        if rivals:
            lead = 3.0 * (scores[seat] - best) / self.spread
            sheet.put_count(columns.ahead if lead > 0.0 else columns.behind, abs(lead))
            sheet.put_count(
                columns.over_the_mean, 3.0 * (scores[seat] - total / rivals) / self.spread
            )
            sheet.put_if(columns.first, lead > 0.0)


def objectives_of(game: VillageTables, spread: float) -> Objectives | None:
    hooks = game.hooks
    return Objectives(hooks, spread) if isinstance(hooks, Scripted) else None


def orders_left(side: Side) -> int:
    total = 0
    for order in range(ORDERS):
        total += side.stock[order]
    return total


def card_name(card: Card, kit: Kit) -> str:
    """A card by what it does, since its id is the designer's."""
    parts = [kit.effects[card.effect].name, *kit.named(card.gain), card.per]
    return " ".join([part for part in parts if part]) + (" script" if card.scripted else "")
