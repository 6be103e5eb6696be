"""The marks and roles of the Wild Beasts, and how each side stands."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.features import Sheet, crossed, family, feature
from bourgade.games.beasts.rules.state import BeastsState
from bourgade.games.beasts.rules.tables import SIDES, VILLAGERS, BeastsTables
from bourgade.games.beasts.rules.things import GROVE, STABLE, WELL
from bourgade.games.beasts.rules.well import unicorn_waits
from bourgade.village.features.field import hp_left
from bourgade.village.features.marks import FRIENDS, OWN_SORTS
from bourgade.village.features.scene import Scene, objectives_of
from bourgade.village.features.troops import Role
from bourgade.village.rules.roster import count
from bourgade.village.rules.state import Side, VillageState

STABLES: Final = OWN_SORTS
WELLS: Final = OWN_SORTS + 1  # While the Unicorn waits.
GROVES: Final = OWN_SORTS + 2
CURES: Final = OWN_SORTS + 3  # Groves, for a wounded beast that can pay.
HERDS: Final = OWN_SORTS + 4
BOWS: Final = OWN_SORTS + 5
PEOPLE: Final = OWN_SORTS + 6
BEASTS: Final = OWN_SORTS + 7
PREY: Final = OWN_SORTS + 8  # Whatever of the villagers' a beast scores for...
STRAYS: Final = OWN_SORTS + 9  # ...and the animals that nobody guards.
SORTS: Final = [
    *["stable", "well", "groves", "cures", "herds", "bows", "people", "beasts"],
    *["prey", "strays"],
]
SUMMED: Final = [HERDS, BOWS, BEASTS, PREY, STRAYS]
SPREAD: Final = 6.0
MOST_HP: Final = 6

SIDE: Final = family("side", SIDES)
HP: Final = family("", crossed(SIDES[1:], [f"has hp {hp}" for hp in range(MOST_HP + 1)]))
OWN_HP: Final = family("own hp", [str(hp) for hp in range(MOST_HP + 1)])
AFIELD_SHEEP: Final = feature("afield sheep")
AFIELD_CATTLE: Final = feature("afield cattle")
AFIELD_DOGS: Final = feature("afield dogs")
AFIELD_PEASANTS: Final = feature("afield peasants")
AFIELD_BOWS: Final = feature("afield bows")
AFIELD_OTHERS: Final = feature("afield others")
AFIELD_UNICORN: Final = feature("afield unicorn")
CAN_CALL: Final = feature("can call the unicorn")
CAN_EAT: Final = feature("can pay for a grove")
SCORE: Final = family("points of", SIDES)


def _roles(game: BeastsTables) -> list[Role]:
    roster = game.roster
    hunt = [HERDS, BOWS, PEOPLE, BEASTS, CURES, STABLES, PREY, STRAYS]
    guard = [BEASTS, HERDS, STABLES, GROVES, FRIENDS]
    return [
        Role("griffin", roster.named("griffin"), hunt, 1.2),
        Role("cockatrice", roster.named("cockatrice"), hunt, 1.2),
        Role("sheep", game.sheep, [STABLES, BEASTS, PEOPLE]),
        Role("cattle", game.cattle, [STABLES, BEASTS, PEOPLE], 2.0),
        Role("dogs", game.herds, [STABLES, HERDS, BEASTS], 0.8),
        Role("peasants", game.peasants, [*guard, WELLS]),
        Role("unicorn", game.unicorn, [BEASTS, HERDS, FRIENDS]),
        Role("bows", roster.shooters, guard, 0.6),
        Role("soldiers", roster.fighters, guard, 0.4),
    ]


class BeastsScene(Scene):
    def __init__(self, game: BeastsTables) -> None:
        super().__init__(game, SPREAD, objectives_of(game, SPREAD), _roles(game), SORTS, SUMMED)
        self.tables = game
        self.wells: list[int] = []
        self.groves: list[int] = []

    def mark_map(self, s: VillageState) -> None:
        self.wells, self.groves = [], []
        for area in range(len(s.pieces)):
            for piece in s.pieces[area]:
                if piece == STABLE:
                    self.marks.add(area, STABLES, 1.0)
                elif piece == WELL:
                    self.wells.append(area)
                elif piece == GROVE:
                    self.groves.append(area)
                    self.marks.add(area, GROVES, 1.0)

    def mark_for(self, s: VillageState, side: Side) -> None:
        tables, marks = self.tables, self.marks
        for stack in self.field.stacks:
            units = stack.troop.units
            if units & tables.beasts:
                if stack.seat != side.seat:
                    marks.add(stack.area, BEASTS, 1.0)
                continue
            if units & tables.herds:
                points = count(units & tables.sheep) + 2 * count(units & tables.cattle)
                if points:
                    marks.add(stack.area, HERDS, 0.5 * points)
            prey = count(units & (tables.herds | tables.peasants)) + count(units & tables.cattle)
            if prey and side.seat != VILLAGERS:
                marks.add(stack.area, PREY, 0.5 * prey)
                if not units & ~tables.herds:
                    marks.add(stack.area, STRAYS, 0.5 * prey)
            if units & tables.roster.shooters:
                marks.add(stack.area, BOWS, stack.troop.shot)
            if units & ~tables.herds:
                marks.add(stack.area, PEOPLE, 1.0)
        if side.seat == VILLAGERS:
            if unicorn_waits(cast(BeastsState, s), side):
                for area in self.wells:
                    marks.add(area, WELLS, 1.0)
        elif side.affords(tables.grove_price):
            beast = self.troops.of(side.fielded)
            if hp_left(side, beast) < beast.hp:
                for area in self.groves:
                    marks.add(area, CURES, 1.0)

    def write_world(self, s: VillageState, sheet: Sheet) -> None:
        tables = self.tables
        scores = s.scores()
        for side in s.sides:
            sheet.put(SCORE + side.seat, scores[side.seat] / 12.0)
            if side.seat != VILLAGERS:
                hp = hp_left(side, self.troops.of(side.fielded))
                sheet.put_step(HP + (side.seat - 1) * (MOST_HP + 1), hp, MOST_HP)
        units = s.sides[VILLAGERS].fielded
        sheet.put_count(AFIELD_SHEEP, count(units & tables.sheep))
        sheet.put_count(AFIELD_CATTLE, count(units & tables.cattle))
        sheet.put_count(AFIELD_DOGS, count(units & tables.herds & ~(tables.sheep | tables.cattle)))
        sheet.put_count(AFIELD_PEASANTS, count(units & tables.peasants))
        sheet.put_count(AFIELD_BOWS, count(units & tables.roster.shooters))
        sheet.put_count(AFIELD_OTHERS, count(units & ~tables.herds))
        sheet.put_count(
            AFIELD_UNICORN, hp_left(s.sides[VILLAGERS], self.troops.of(units & tables.unicorn))
        )

    def write_estate(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        sheet.put(SIDE + side.seat, 1.0)
        if side.seat != VILLAGERS:
            sheet.put_step(OWN_HP, hp_left(side, self.troops.of(side.fielded)), MOST_HP)
            sheet.put_if(CAN_EAT, side.affords(self.tables.grove_price))
        elif unicorn_waits(cast(BeastsState, s), side):
            sheet.put(CAN_CALL, 1.0 if side.affords(self.tables.unicorn_price) else -1.0)
