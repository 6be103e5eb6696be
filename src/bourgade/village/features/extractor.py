"""The features of a Village game: each step of the core rules, and the rows that it calls for."""

from __future__ import annotations

from typing import Final, cast

from bourgade.bots.extractor import Extractor, Note
from bourgade.bots.features import Sheet, family, feature, steps
from bourgade.core.dice import FACES
from bourgade.core.game import STEP_BITS, STEP_MASK, STEPS, Json, State
from bourgade.village.features.choices import Choices
from bourgade.village.features.command import Commanding
from bourgade.village.features.positions import Positions
from bourgade.village.features.scene import Scene
from bourgade.village.features.sense import Sense
from bourgade.village.features.situations import Situations, fingerprint
from bourgade.village.features.troops import write_troop
from bourgade.village.rules.actions import (
    ALL,
    CARD,
    DONE,
    EXPLORE,
    GIVE_ORDER,
    GO,
    MELEE,
    MOVE,
    SHOOT,
    UNIT,
    family_of,
    index_of,
    option_of,
)
from bourgade.village.rules.activation import Act
from bourgade.village.rules.attack import FEINT, FREE_REROLL, PAID_REROLL, rerollable
from bourgade.village.rules.bonus import COMMAND
from bourgade.village.rules.casualties import PUSH_BACK, RIPOSTE
from bourgade.village.rules.combat import ADVANCE, CLASH, FOLLOW_UP, FREE_VOLLEY, VOLLEY
from bourgade.village.rules.combat_state import HAND_TO_HAND, RANGED
from bourgade.village.rules.events import slot_of
from bourgade.village.rules.groups import WHO
from bourgade.village.rules.legend import PICK_MARCH, PICK_MIST
from bourgade.village.rules.movement import CONTINUE, DECLARE, SCOUT, STEP_IN, movers
from bourgade.village.rules.offers import OFFER
from bourgade.village.rules.orders import INTERRUPT, ORDER, is_order
from bourgade.village.rules.roster import count, first
from bourgade.village.rules.rounds import CAMP
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.targets import fighters, shooters
from bourgade.village.rules.things import ACTIVATION, CHARGE, NOBODY
from bourgade.village.script.frames import unit_of, you_of
from bourgade.village.script.ops import ASK_ARRIVAL, ASK_SITE, ASK_TARGET, ASK_WAY, op_at
from bourgade.village.script.placing import Deploy

ORDERING: Final = 0
ACTING: Final = 1
GROUPING: Final = 2
ANSWERING: Final = 3
TOPICS: Final = ["order", "act", "group", "answer"]

CAN_CHARGE: Final = feature("charge order for a charger")
ORDERED: Final = feature("area has an order")
ACTIVATION_BEGUN: Final = feature("activation begun")
ACTIVATION_CHARGING: Final = feature("activation charging")
ACTIVATION_STEPS_TAKEN: Final = feature("activation steps taken")
ACTIVATION_QUOTA: Final = feature("activation quota")
GROUP_FOR_MOVE: Final = feature("group for a move")
GROUP_FOR_ATTACK: Final = feature("group for an attack")
GROUP_FOR_SOMETHING_ELSE: Final = feature("group for something else")
UNIT_LIKE_SOME_CHOSEN: Final = feature("unit like some chosen")
UNIT_LAST_OF_ITS_KIND: Final = feature("unit last of its kind")
UNIT_FIRST_CHOSEN: Final = feature("unit first chosen")
CHOSEN: Final = steps("chosen", 3)
RESULT: Final = family("result", FACES)
OWN_UNIT: Final = feature("unit is its own")
FRESH: Final = steps("areas that can take an order", 3)


class VillageExtractor(Extractor):
    def __init__(self, scene: Scene) -> None:
        game = scene.game
        super().__init__(game, scene.spread)
        self.scene = scene
        self.choices = Choices(scene)
        self.positions = Positions(scene)
        self.situations = Situations(scene.field.atlas, scene.objectives is not None)
        self.commanding = Commanding(scene)
        self.sense = Sense(scene, self.commanding)
        self.topics = [TOPICS] * game.players  # By seat: unlike sides may have their own.
        self._chosen = scene.troops.columns("chosen")
        self._left = scene.troops.columns("left")
        self._army = scene.troops.columns("army")

    def led_units(self, s: VillageState, action: int) -> int:
        """The units of an order that names no area."""
        return 0

    def write_special(self, s: VillageState, side: Side, action: int, sheet: Sheet) -> None:
        """An activated unit's action on an area that is neither a step nor a plain attack."""
        self.choices.write_aim(s, side, 0.0, index_of(s, action), sheet)

    def subject(self, s: VillageState, side: Side) -> int:
        """The units that the step would put in the area that it asks for."""
        if s.asked & STEP_MASK == ASK_ARRIVAL:
            arrival = op_at(s, s.asked >> STEP_BITS)
            assert isinstance(arrival, Deploy)
            return arrival.waiting(side)
        return side.fielded & -side.fielded

    def topic(self, state: State) -> str:
        return self.topics[state.player][_matter(state)]

    def choice(self, state: State, actions: list[int], sheet: Sheet) -> None:
        s = cast(VillageState, state)
        side = s.sides[s.player]
        sheet.put(self.question(s).feature, 1.0)
        self.choices.begin(s, side, sheet)
        matter = _matter(s)
        if matter == ORDERING:
            self._orders(s, side, actions, sheet)
        elif matter == ACTING:
            self._acts(s, side, actions, sheet)
        elif matter == GROUPING:
            self._groups(s, side, actions, sheet)
        else:
            self._answers(s, side, actions, sheet)

    def position(self, state: State, sheet: Sheet) -> None:
        self.positions.write(cast(VillageState, state), sheet)

    def is_settled(self, state: State) -> bool:
        return state.asked & STEP_MASK == ORDER

    def clock(self, state: State) -> int:
        s = cast(VillageState, state)
        if s.turn != NOBODY:
            return s.round * self.players + s.order.index(s.turn)
        return (s.round if CAMP in s.stack else s.round + 1) * self.players - 1

    def gist(self, state: State, actions: list[int]) -> tuple[int, ...]:
        s = cast(VillageState, state)
        deeds = [a for a in actions if a not in (ALL, GO, DONE) and family_of(s, a) is not UNIT]
        gist = [s.asked, s.group, s.ready, s.candidates, s.charging, *s.stack, *sorted(set(deeds))]
        for side in s.sides:
            gist.extend(side.where)
            gist.extend(side.stock)
            gist.extend(side.wounds)
        gist.extend(s.ledger)
        return tuple(gist)

    def is_out(self, state: State, seat: int) -> bool:
        return cast(VillageState, state).sides[seat].out

    def situation(self, state: State) -> int:
        s = cast(VillageState, state)
        return self.situations.of(
            s, _matter(s) != ANSWERING or family_of(s, s.legal[-1]).is_on_area
        )

    def fingerprint(self, state: State, seat: int) -> int:
        s = cast(VillageState, state)
        return fingerprint(s, seat, self.scene.particulars(s))

    def sensible(self, state: State, actions: list[int]) -> list[int]:
        return self.sense.sensible(cast(VillageState, state), actions)

    def wastes(self, state: State, action: int) -> int:
        return self.sense.wastes(cast(VillageState, state), action)

    def is_outlay(self, state: State, action: int) -> bool:
        s = cast(VillageState, state)
        return s.asked & STEP_MASK == ORDER and family_of(s, action) is CARD

    def leaves_unused(self, state: State, seat: int) -> bool:
        s = cast(VillageState, state)
        return self.sense.leaves_unused(s, s.sides[seat])

    def decisive(self, state: State) -> list[int]:
        return self.sense.decisive(cast(VillageState, state))

    def stream(self, state: State) -> int:
        return self.question(state).stream * 4 + (cast(VillageState, state).turn & 3)

    def sort_of(self, action: int) -> int:
        return self.scene.game.actions.sort_of(action)

    def annotate(self, facts: Json, note: Note) -> None:
        game = self.scene.game
        verb = facts["verb"]
        for key in ("piece", "token", "into", "order"):
            if key in facts:
                note.add(f"{verb} {key} {facts[key]}", 1.0)
        if "die" in facts:
            note.add(f"{verb} {facts['die']} {facts['face']}", 1.0)
        elif "kind" in facts and verb in ("recruit", "deploy", "herd"):
            for role in self.scene.troops.of(game.roster.named(facts["kind"])).roles:
                note.add(f"{verb} {self.scene.roles[role].name}", 1.0)
        for card in game.council if verb == "take" else game.cards:
            if card.name == facts.get("card"):
                note.add(f"{verb} {game.kit.effects[card.effect].name or 'gain'}", 1.0)
                note.add(f"{verb} price", 0.5 * card.cost)
                note.add(f"{verb} per {card.per or 'nothing'}", 1.0 if card.per else 0.0)
                for good, amount in game.kit.named(card.gain).items():
                    note.add(f"{verb} {good}", min(2.0, 0.4 + 0.6 * amount))

    def _orders(self, s: VillageState, side: Side, actions: list[int], sheet: Sheet) -> None:
        choices = self.choices
        if is_order(s, actions[-1]) or side.hand:
            choices.look(s, side)
        fresh = 0
        left = side.fielded & ~(s.game.led | s.game.bystander)
        while left:
            area = side.where[first(left)]
            left &= ~s.present[area]
            fresh += 0 if area in side.ordered else 1
        sheet.put_step(FRESH, fresh, 3)
        write_troop(sheet, self._army, self.scene.troops.of(side.fielded))
        choices.write_lead(s, side, sheet)
        sheet.end_row()
        for action in actions:
            self.note(s, action).write(sheet)
            if family_of(s, action).is_on_area:
                area = index_of(s, action)
                units = s.units_at(side, area)
                choices.write_units(s, side, units, area, sheet)
                sheet.put_if(ORDERED, area in side.ordered)
                if option_of(s, action) == CHARGE:
                    sheet.put_if(CAN_CHARGE, units & s.game.roster.charge != 0)
                elif units & s.game.commanders.units and _is_activation(s, action):
                    self.commanding.write_order(s, side, units, sheet)
            elif is_order(s, action):
                units = self.led_units(s, action) & side.fielded
                if units:
                    choices.write_units(s, side, units, side.where[first(units)], sheet)
            else:
                self.scene.write_action(s, side, action, sheet)
            sheet.end_row()

    def _acts(self, s: VillageState, side: Side, actions: list[int], sheet: Sheet) -> None:
        choices, field = self.choices, self.scene.field
        step = s.asked & STEP_MASK
        is_under_way = step == CONTINUE or step == STEP_IN or step == ADVANCE
        ready = s.group if is_under_way else s.ready
        units = ready if is_under_way else (ready | s.charging) or s.active
        choices.look(s, side)
        if units & side.fielded:
            units &= side.fielded
            choices.write_units(s, side, units, side.where[first(units)], sheet)
        sheet.put_if(ACTIVATION_BEGUN, s.has_acted)
        sheet.put_if(ACTIVATION_CHARGING, s.charging != 0)
        sheet.put_if(ACTIVATION_STEPS_TAKEN, is_under_way)
        if ready & s.game.led:
            sheet.put_count(ACTIVATION_QUOTA, min(s.quota, 4))
        sheet.end_row()
        for action in actions:
            self.note(s, action).write(sheet)
            if not family_of(s, action).is_on_area:
                if family_of(s, action) is COMMAND:
                    self.commanding.write_command(s, side, index_of(s, action), sheet)
                self.scene.write_action(s, side, action, sheet)
                sheet.end_row()
                continue
            area, mode = index_of(s, action), family_of(s, action)
            if mode is MOVE or mode is EXPLORE:
                going = ready
                if ready & (ready - 1) and not is_under_way:
                    going = movers(s, side, ready, area) if mode is MOVE else ready
                troop = field.troop(side, going)
                choices.write_course(s, side, troop, area, sheet)
                choices.write_ground(s, side, troop, area, sheet)
            elif mode is MELEE:
                strikers = fighters(s, side, units, area)
                choices.write_attack(s, side, strikers, area, HAND_TO_HAND, sheet)
            elif mode is SHOOT:
                choices.write_attack(s, side, shooters(s, side, ready, area), area, RANGED, sheet)
            else:
                self.write_special(s, side, action, sheet)
            sheet.end_row()

    def _groups(self, s: VillageState, side: Side, actions: list[int], sheet: Sheet) -> None:
        choices, troops = self.choices, self.scene.troops
        deed, area = s.stack[-1] & STEP_MASK, s.stack[-1] >> STEP_BITS
        moves = deed == DECLARE or deed == SCOUT or deed == FOLLOW_UP
        strikes = deed == CLASH or deed == VOLLEY or deed == FREE_VOLLEY
        everyone = troops.of(s.group | s.candidates)
        choices.look(s, side)
        sheet.put(
            GROUP_FOR_MOVE if moves else GROUP_FOR_ATTACK if strikes else GROUP_FOR_SOMETHING_ELSE,
            1.0,
        )
        sheet.put_step(CHOSEN, count(s.group), 3)
        write_troop(sheet, self._chosen, troops.of(s.group))
        write_troop(sheet, self._left, troops.of(s.candidates))
        if moves:
            choices.write_ground(s, side, everyone, area, sheet)
        elif strikes:
            manner = HAND_TO_HAND if deed == CLASH else RANGED
            choices.write_attack(s, side, everyone.units, area, manner, sheet)
        sheet.end_row()
        for action in actions:
            self.note(s, action).write(sheet)
            units = s.candidates
            if family_of(s, action) is UNIT:
                units = 1 << index_of(s, action)
                kin = s.game.roster.kin[index_of(s, action)]
                choices.write_unit(side, index_of(s, action), sheet)
                sheet.put_count(UNIT_LIKE_SOME_CHOSEN, count(kin & s.group))
                sheet.put_if(UNIT_LAST_OF_ITS_KIND, kin & s.candidates == units)
                sheet.put_if(UNIT_FIRST_CHOSEN, not s.group)
            if action == GO:
                choices.write_units(s, side, units, side.where[first(units)], sheet)
            elif moves:
                choices.write_course(s, side, troops.of(units), area, sheet)
            sheet.end_row()

    def _answers(self, s: VillageState, side: Side, actions: list[int], sheet: Sheet) -> None:
        choices, combat = self.choices, s.combat
        step, arg = s.asked & STEP_MASK, s.asked >> STEP_BITS
        owner, subject = side, 0
        dice: dict[int, int] = {}
        if combat is not None:
            if step == OFFER:
                choices.write_roll(s, combat, sheet)
            elif step == FEINT or step == FREE_REROLL or step == PAID_REROLL:
                choices.write_roll(s, combat, sheet)
                dice = rerollable(s, 1 << arg if step == FEINT else combat.units)
            elif step != RIPOSTE and combat.defender != NOBODY and STEPS[step].rule != "S":
                owner = s.sides[combat.defender]
                sheet.put_if(OWN_UNIT, owner is side)
                if STEPS[step].name == "assign":
                    sheet.put(RESULT + arg, 1.0)
        if step == ASK_WAY:
            owner, subject = s.sides[you_of(arg)], 1 << slot_of(unit_of(arg))
            sheet.put_if(OWN_UNIT, owner is side)
            choices.look(s, owner)
        elif family_of(s, actions[-1]).is_on_area:
            subject = 1 << arg if step == PUSH_BACK else self.subject(s, side)
            choices.look(s, owner)
        self.write_question(s, side, sheet)
        sheet.end_row()
        for action in actions:
            self.note(s, action).write(sheet)
            if step == ASK_TARGET or step == ASK_SITE:
                area = index_of(s, action)
                choices.write_aim(s, side, 1.0, area, sheet)
                if s.present[area] and s.holder[area] == side.seat:
                    choices.write_units(s, side, s.present[area], area, sheet)
            elif family_of(s, action).is_on_area:
                if subject:
                    choices.write_units(s, owner, subject, index_of(s, action), sheet)
                    troop = self.scene.troops.of(subject)
                    choices.write_ground(s, owner, troop, index_of(s, action), sheet)
            elif combat is not None and step == OFFER and action == GO:
                choices.write_power(s, combat, arg, sheet)
            elif combat is not None and action in dice:
                choices.write_reroll(s, combat, dice[action], sheet)
            elif family_of(s, action) is UNIT:
                choices.write_unit(owner, index_of(s, action), sheet)
            else:
                self.scene.write_action(s, side, action, sheet)
            sheet.end_row()

    def write_question(self, s: VillageState, side: Side, sheet: Sheet) -> None:
        """What one of the rule set's own questions is about."""


def _is_activation(s: VillageState, action: int) -> bool:
    return family_of(s, action) is GIVE_ORDER and option_of(s, action) == ACTIVATION


def _matter(state: State) -> int:
    step = state.asked & STEP_MASK
    if step == ORDER or step == INTERRUPT or step == PICK_MARCH or step == PICK_MIST:
        return ORDERING
    if step == WHO:
        return GROUPING
    if step == CONTINUE or step == STEP_IN or step == ADVANCE or isinstance(STEPS[step], Act):
        return ACTING
    return ANSWERING
