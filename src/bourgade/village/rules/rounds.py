"""A round: the Council, a turn for each player, then Camp (C6)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Step, register
from bourgade.village.rules.council import TURN_UP
from bourgade.village.rules.empowering import renew
from bourgade.village.rules.ending import end_game
from bourgade.village.rules.events import emit
from bourgade.village.rules.hands import DRAW
from bourgade.village.rules.hooks import GOES_ON
from bourgade.village.rules.infirmary import tend_wounded
from bourgade.village.rules.kit import BY_ROUNDS
from bourgade.village.rules.orders import ORDER
from bourgade.village.rules.roster import count
from bourgade.village.rules.state import NOTHING, VillageState
from bourgade.village.rules.things import LEGEND, NOBODY, ORDERS, seat_in


class Deal(Step[VillageState]):
    """The last of set-up: each player's first Legend tokens and cards (L1)."""

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ROUND)
        s.game.hooks.on_start(s)
        for seat in s.order[::-1]:
            s.sides[seat].stock[LEGEND] += s.game.start_tokens
            s.stack.extend([DRAW + ARG * seat] * s.game.start_cards)


class Round(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        game = s.game
        s.round += 1
        if len(s.uses):
            renew(s, "round")
        if s.log is not None:
            emit(s, "round", "C6", NOBODY, {"round": s.round})
        s.stack.append(CAMP)
        for seat in s.order[::-1]:
            s.stack.append(TURN + ARG * seat)
        s.stack.append(TURN_UP)
        for side in s.sides:
            if side.out:
                continue
            side.spent = 0
            for order, amount in game.order_mix[side.seat]:
                side.stock[order] += amount
            if side.fielded & game.roster.fabled:
                tokens = count(side.fielded & game.roster.fabled)
                side.stock[LEGEND] += tokens
                if s.log is not None:
                    emit(s, "gain", "C6", side.seat, {"gain": {"legend": tokens}})
        game.hooks.on_round(s)


class Turn(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        if s.mists:
            s.mists = [mist for mist in s.mists if seat_in(mist) != arg]
        if s.sides[arg].out:
            return
        s.turn = arg
        if len(s.uses):
            renew(s, "turn")
        s.drawn = False
        s.played = 0
        for side in s.sides:
            side.earned = 0
        if s.log is not None:
            emit(s, "turn", "C8", arg, {})
        s.stack.append(ORDER + ARG * arg)
        s.game.hooks.on_turn(s, s.sides[arg])


class Camp(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        s.turn = NOBODY
        if s.log is not None:
            emit(s, "camp", "C6", NOBODY, {})
        for side in s.sides:
            side.ordered = NOTHING
            side.orders = 0
            if not s.game.orders_kept:
                for order in range(ORDERS):
                    side.stock[order] = 0
        s.stack.append(NIGHTFALL)
        tend_wounded(s)
        s.game.hooks.on_camp(s)


class Nightfall(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        for side in s.sides:
            side.effects = 0
        ending = s.game.hooks.ending(s)
        if ending != GOES_ON:
            end_game(s, ending)
        elif s.round == s.game.rounds:
            end_game(s, BY_ROUNDS)
        else:
            s.stack.append(ROUND)


DEAL: Final = register(Deal("deal", "L1"))
ROUND: Final = register(Round("round", "C6"))
TURN: Final = register(Turn("turn", "C8"))
CAMP: Final = register(Camp("camp", "C6"))
NIGHTFALL: Final = register(Nightfall("nightfall", "C6"))
