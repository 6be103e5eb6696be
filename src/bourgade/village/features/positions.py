"""The features that tell who is winning."""

from __future__ import annotations

from typing import Final

from bourgade.bots.features import Sheet, feature, steps
from bourgade.village.features.command import write_commanders
from bourgade.village.features.field import Contact, ContactColumns, hp_left
from bourgade.village.features.scene import LEAD, Scene, orders_left
from bourgade.village.features.troops import write_troop
from bourgade.village.rules.roster import first
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import INFIRMARY, NOBODY

BIAS: Final = feature("bias")
TURNS_LEFT: Final = steps("turns left in the round", 4)
WAITS: Final = steps("turns before its own", 3)
HAS_PLAYED: Final = feature("has played this round")
ORDERS_TO_COME: Final = feature("orders to come")
PLACE: Final = steps("place in the order", 3)
DECIDES: Final = feature("decides")
OUT: Final = feature("out")
SEATS_OUT: Final = feature("seats out")
STACKS: Final = feature("stacks")
FRESH_STACKS: Final = steps("stacks that can take an order", 3)
WOUNDS: Final = feature("wounds")
WOUNDED: Final = feature("in the infirmary")
FORCE: Final = feature("share of all force")
CONTACT: Final = ContactColumns("side")
FRESH_CONTACT: Final = ContactColumns("fresh")


class Positions:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._army = scene.troops.columns("army")
        self._places = scene.marks.columns("stands")
        self._all = Contact()
        self._fresh = Contact()

    def write(self, s: VillageState, sheet: Sheet) -> None:
        scene = self.scene
        players = s.game.players
        scene.field.muster(s)
        scores = s.scores()
        now = players if s.turn == NOBODY else s.order.index(s.turn)
        sheet.put(BIAS, 1.0)
        sheet.put_step(TURNS_LEFT, players - now, 4)
        for side in s.sides:
            sheet.put_if(SEATS_OUT, side.out)
        scene.write_time(s, sheet)
        sheet.end_row()
        for side in s.sides:
            if side.out:
                sheet.put(OUT, 1.0)
            else:
                place = s.order.index(side.seat)
                later = (s.game.rounds - s.round) * s.game.orders[side.seat]
                sheet.put_step(PLACE, place, 3)
                sheet.put_step(WAITS, (place - now) % players, 3)
                sheet.put_if(HAS_PLAYED, place < now)
                sheet.put_if(DECIDES, side.seat == s.player)
                sheet.put_count(ORDERS_TO_COME, 0.5 * (later + orders_left(side)))
                scene.write_lead(scores, side.seat, LEAD, sheet)
                scene.write_side(s, side, sheet)
                scene.look(s, side)
                self._write_army(s, side, place == now, sheet)
                scene.write_standing(s, side, sheet)
                if scene.objectives is not None:
                    scene.objectives.write_standing(s, side, sheet)
                    scene.objectives.aims.write_standing(scene.field.stacks, side.seat, sheet)
            sheet.end_row()

    def _write_army(self, s: VillageState, side: Side, is_playing: bool, sheet: Sheet) -> None:
        scene, field = self.scene, self.scene.field
        army = scene.troops.of(side.fielded)
        write_troop(sheet, self._army, army)
        sheet.put_count(WOUNDS, army.hp - hp_left(side, army))
        if INFIRMARY in side.where:
            sheet.put_count(WOUNDED, side.where.count(INFIRMARY))
        if side.fielded & s.game.commanders.units:
            write_commanders(s, side, sheet)
        self._all.clear()
        self._fresh.clear()
        stacks = fresh = 0
        ours = everyone = 1e-9
        for stack in field.stacks:
            force = stack.troop.hits + stack.troop.shields + 0.3 * stack.hp
            everyone += force
            if stack.team == scene.teams[side.seat]:
                ours += force
            if stack.seat == side.seat:
                stacks += 1
                scene.marks.write_place(sheet, self._places, stack.troop, scene.survey(stack))
                contact = field.meet(stack)
                self._all.add(contact, stack.worth)
                if is_playing and int(stack.area) not in side.ordered:
                    fresh += 1
                    self._fresh.add(contact, stack.worth)
        if side.fielded & s.game.bystander:
            troop = scene.troops.of(s.game.bystander)
            stack = field.suppose(s, side, troop, side.where[first(troop.units)])
            scene.marks.write_place(sheet, self._places, troop, scene.survey(stack))
        sheet.put_count(STACKS, stacks)
        sheet.put(FORCE, 2.0 * (s.game.players * ours / everyone - 1.0))
        self._all.write(sheet, CONTACT)
        if is_playing and orders_left(side):
            sheet.put_step(FRESH_STACKS, fresh, 3)
            self._fresh.write(sheet, FRESH_CONTACT)
