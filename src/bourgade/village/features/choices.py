"""The features of a decision and of its actions."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from bourgade.bots.features import Sheet, family, feature, steps
from bourgade.core.dice import DISRUPT, KILL, OUTCOMES, PUSH, SIDES, TRAMPLE
from bourgade.village.features.field import ContactColumns, Stack, hp_left, worth_to
from bourgade.village.features.fights import KILL_BONUS, MANNER, PUSH_WORTH, SURE
from bourgade.village.features.marks import ANY_UNITS
from bourgade.village.features.scene import LEAD, LeadColumns, Scene, orders_left
from bourgade.village.features.troops import Troop, write_troop
from bourgade.village.rules.attack import hits
from bourgade.village.rules.combat_state import HAND_TO_HAND, Combat, Pool
from bourgade.village.rules.effects import SURE_BLOW
from bourgade.village.rules.empowering import ATTACKERS, DEFENDERS, counted, pool_of
from bourgade.village.rules.offers import dice_at_stake, offered_row, standing, standing_with
from bourgade.village.rules.powers import ADD, REROLL
from bourgade.village.rules.roster import first
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import HALTING, NOBODY, TERRAINS

OUT_OF_TURN: Final = feature("out of turn")
WOUNDS: Final = feature("troop wounds")
HP_LEFT: Final = steps("troop hp left", 3)
HERE: Final = ContactColumns("here")
THERE: Final = ContactColumns("there")
THERE_FOR_GOOD: Final = ContactColumns("there with no order left")
THERE_CHARGING: Final = ContactColumns("there on a charge")
TERRAIN: Final = family("enters", TERRAINS)
HALTS: Final = feature("ends a fast move")
ORDERED: Final = feature("enters an area with an order")
GOES_BACK: Final = feature("goes back")
JOINS: Final = feature("joins units")
GUARDS: Final = feature("joins fighters")
ROOM: Final = feature("lacks room")
ATTACK_HITS: Final = feature("attack hits")
ATTACK_LOSSES: Final = feature("attack losses")
ATTACK_PRIZE: Final = feature("attack prize")
ATTACK_SHARE: Final = feature("attack share")
ATTACK_RIPOSTES: Final = feature("attack ripostes")
ATTACK_TERROR: Final = feature("attack terror")
ATTACK_SPARE: Final = feature("attack spare")
TARGET_HP: Final = steps("target hp left", 4)
TARGET_LEAD: Final = LeadColumns("target score")
ROLLED_KILLS_AND_DISRUPTS: Final = feature("rolled kills and disrupts")
ROLLED_PUSHES: Final = feature("rolled pushes")
ROLLED_TRAMPLES: Final = feature("rolled tramples")
ROLLED_SHORT: Final = feature("rolled short")
ROLLED_EXCESS: Final = feature("rolled excess")
REROLL_GAIN: Final = feature("reroll gain")
ATTACK_WORTHS: Final = [1.0 + KILL_BONUS, 1.0, PUSH_WORTH, 0.0, 0.0, PUSH_WORTH]  # By face.
DEFENCE_WORTHS: Final = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
POWER_PRICE: Final = feature("power price")
REROLL_MEAN: Final = feature("reroll mean")
UNIT_HP: Final = steps("unit hp left", 3)


class Choices:
    """Writers of the parts that rows are made of. The scene must be looking for the right side."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._troop = scene.troops.columns("troop")
        self._target = scene.troops.columns("target")
        self._unit = scene.troops.columns("unit")
        self._places = scene.marks.columns("stands")
        self._steps = scene.marks.columns("goes")
        self._spots = scene.marks.plain_columns("area")
        self._origin = -1  # The area of the scene's survey `here`.

    def begin(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        """What every decision depends on."""
        self.scene.write_time(s, sheet)
        self.scene.write_side(s, side, sheet)
        sheet.put_if(OUT_OF_TURN, s.turn != side.seat)

    def look(self, s: VillageState, side: Side) -> None:
        self.scene.field.muster(s)
        self.scene.look(s, side)
        self._origin = -1

    def write_lead(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        self.scene.write_lead(s.scores(), side.seat, LEAD, sheet)

    def write_units(self, s: VillageState, side: Side, units: int, area: int, sheet: Sheet) -> None:
        """Some units, and their place were they in an area."""
        scene = self.scene
        troop = scene.field.troop(side, units)
        write_troop(sheet, self._troop, troop)
        stack = scene.field.suppose(s, side, troop, area)
        if troop.is_sturdy:
            sheet.put_count(WOUNDS, troop.hp - stack.hp)
            sheet.put_step(HP_LEFT, int(stack.hp) - 1, 3)
        scene.marks.write_place(sheet, self._places, troop, scene.survey(stack))
        scene.write_deeds(s, side, units, area, sheet)
        if scene.objectives is not None:
            scene.objectives.aims.write_place(stack, sheet)
        self._origin = area
        scene.field.meet(stack).write(sheet, HERE)

    def write_course(
        self, s: VillageState, side: Side, troop: Troop, to: int, sheet: Sheet
    ) -> None:
        """What a troop nears or leaves by a step, and whom it would then face."""
        scene, field = self.scene, self.scene.field
        origin = side.where[first(troop.units)]
        if origin != self._origin or scene.marks.depends_on_units():
            scene.marks.survey(field.distances(s, troop, origin), origin, troop.units, scene.here)
            self._origin = origin
        stack = field.suppose(s, side, troop, to)
        scene.marks.survey(stack.distances, origin, troop.units, scene.there)
        scene.marks.write_step(sheet, self._steps, troop, scene.here, scene.there)
        if scene.objectives is not None:
            scene.objectives.aims.write_step(stack, field.distances(s, troop, origin), sheet)
        columns = THERE if orders_left(side) and s.turn == side.seat else THERE_FOR_GOOD
        if troop.units & s.chargers and side.seat == s.actor:
            columns = THERE_CHARGING
        field.meet(stack).write(sheet, columns)

    def write_ground(
        self, s: VillageState, side: Side, troop: Troop, to: int, sheet: Sheet
    ) -> None:
        """The area that a troop would enter."""
        terrain = s.terrain[to]
        sheet.put(TERRAIN + terrain, 1.0)
        sheet.put_if(HALTS, troop.pace > 1 and HALTING >> terrain & 1 != 0)
        if to in side.ordered:
            sheet.put(ORDERED, 1.0)
            sheet.put_if(GOES_BACK, not s.present[to])
        if s.present[to]:
            friends = self.scene.field.at(to).troop
            sheet.put_count(JOINS, 1 + friends.size)
            sheet.put_count(GUARDS, 2.0 * friends.hits)
        if s.game.capacity and troop.size > 1:
            sheet.put_count(ROOM, max(0, troop.size - s.room(to)))
        self.scene.write_step(s, side, to, sheet)

    def write_attack(
        self, s: VillageState, side: Side, units: int, area: int, manner: int, sheet: Sheet
    ) -> None:
        """An attack on an area, which may have no units."""
        field = self.scene.field
        troop = field.troop(side, units)
        conditions = MANNER * manner + (SURE if side.has_effect(SURE_BLOW) else 0)
        nobody = self.scene.troops.nobody
        sheet.put_count(ATTACK_HITS, 2.0 * troop.force.against(nobody, conditions).power)
        self._write_spot(area, sheet)
        if s.is_hostile(area, side.seat):
            target = field.at(area)
            outcome = troop.force.against(target.troop.force, conditions + target.ground)
            wounds = outcome.wounds(i64(target.hp))
            self._write_harm(target, wounds, outcome.most, worth_to(troop, target), sheet)
            sheet.put_count(ATTACK_RIPOSTES, 3.0 * outcome.ripostes)
            is_feared = target.troop.units & s.game.roster.terror != 0
            sheet.put_if(ATTACK_TERROR, manner == HAND_TO_HAND and is_feared)
            self._write_target(s, target, sheet)

    def write_aim(self, s: VillageState, side: Side, hits: float, area: int, sheet: Sheet) -> None:
        """An action on an area that is no fight, and may wound so many times."""
        sheet.put_count(ATTACK_HITS, 2.0 * hits)
        self._write_spot(area, sheet)
        if s.is_hostile(area, side.seat):
            target = self.scene.field.at(area)
            self._write_harm(target, min(hits, target.hp), hits, target.worth, sheet)
            self._write_target(s, target, sheet)

    def _write_spot(self, area: int, sheet: Sheet) -> None:
        scene = self.scene
        scene.marks.survey(scene.field.atlas.air.around(area), area, ANY_UNITS, scene.there)
        scene.marks.write_spot(sheet, self._spots, scene.there)

    def _write_harm(
        self, target: Stack, wounds: float, most: float, worth: float, sheet: Sheet
    ) -> None:
        sheet.put_count(ATTACK_LOSSES, 3.0 * wounds)
        sheet.put_count(ATTACK_PRIZE, 3.0 * worth * wounds)
        sheet.put(ATTACK_SHARE, min(1.5, most / target.hp))
        sheet.put_count(ATTACK_SPARE, most - wounds)

    def _write_target(self, s: VillageState, target: Stack, sheet: Sheet) -> None:
        scene = self.scene
        sheet.put_step(TARGET_HP, int(target.hp), 4)
        write_troop(sheet, self._target, target.troop)
        if s.game.players > 2:
            scene.write_lead(s.scores(), target.seat, TARGET_LEAD, sheet)

    def write_unit(self, owner: Side, slot: int, sheet: Sheet) -> None:
        """One unit that is picked."""
        troop = self.scene.troops.of(1 << slot)
        write_troop(sheet, self._unit, troop)
        if troop.is_sturdy:
            sheet.put_step(UNIT_HP, hp_left(owner, troop) - 1, 3)
        if self.scene.objectives is not None:
            self.scene.objectives.write_stake(owner, slot, sheet)

    def write_roll(self, s: VillageState, combat: Combat, sheet: Sheet) -> None:
        """An attack whose dice may be re-rolled."""
        totals = hits(s, combat)
        strong = totals[KILL] + totals[DISRUPT]
        sheet.put_count(ROLLED_KILLS_AND_DISRUPTS, strong)
        sheet.put_count(ROLLED_PUSHES, totals[PUSH])
        sheet.put_count(ROLLED_TRAMPLES, totals[TRAMPLE])
        if combat.defender != NOBODY and s.present[combat.area]:
            troops, units = self.scene.troops, s.present[combat.area]
            troop = troops.granted(units, combat.guards) if combat.guards else troops.of(units)
            hp = hp_left(s.sides[combat.defender], troop)
            short = hp + troop.shields - strong
            sheet.put_count(ROLLED_SHORT if short > 0.0 else ROLLED_EXCESS, 1.0 + abs(short))
            sheet.put_step(TARGET_HP, hp, 4)
            write_troop(sheet, self._target, troop)

    def write_reroll(self, s: VillageState, combat: Combat, index: int, sheet: Sheet) -> None:
        mean = _mean_worth(s, combat.attack, index, ATTACK_WORTHS)
        sheet.put(REROLL_GAIN, 2.0 * (mean - ATTACK_WORTHS[counted(s, combat.attack)[index]]))
        sheet.put(REROLL_MEAN, mean)

    def write_power(self, s: VillageState, combat: Combat, arg: int, sheet: Sheet) -> None:
        """The power on offer: about how many hits it would deal or stop, and its price."""
        row = offered_row(s, arg)
        party = ATTACKERS if s.player == combat.attacker else DEFENDERS
        pool = pool_of(combat, party)
        worths = ATTACK_WORTHS if party == ATTACKERS else DEFENCE_WORTHS
        gain = 0.0
        if row.power.verb == ADD:
            for die in row.power.dice:
                gain += sum([SIDES[die][face] * each for face, each in enumerate(worths)]) / 6.0
        elif row.power.verb == REROLL:
            for index in dice_at_stake(s, arg):
                gain += _mean_worth(s, pool, index, worths) - worths[counted(s, pool)[index]]
        else:
            before, after = standing(s, combat, party), standing_with(s, arg)
            for face, worth in enumerate(ATTACK_WORTHS):
                gain += worth * (after[face] - before[face]) * (1 if party == ATTACKERS else -1)
            gain += sum(after[TRAMPLE + 1 :]) - sum(before[TRAMPLE + 1 :])
        sheet.put(REROLL_GAIN, 2.0 * gain)
        sheet.put_count(POWER_PRICE, row.discards + sum([amount for _, amount in row.price]))


def _mean_worth(s: VillageState, pool: Pool, index: int, worths: list[float]) -> float:
    """Of one die, were it rolled again."""
    pool = pool.copy()
    mean = 0.0
    for face in OUTCOMES[pool.dice[index]]:
        pool.faces[index] = face
        mean += SIDES[pool.dice[index]][face] * worths[counted(s, pool)[index]] / 6.0
    return mean
