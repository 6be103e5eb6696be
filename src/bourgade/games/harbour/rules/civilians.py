"""Recruiting a civilian, the discussion, and the bonus at the end (A31, A32)."""

from __future__ import annotations

from typing import Final

from bourgade.core.dice import BLACK, SHIELD, chance_of
from bourgade.core.game import Json, Step, register
from bourgade.games.harbour.rules.actions import BOLD_ANSWER, SAFE_ANSWER
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.tables import Discussion
from bourgade.games.harbour.rules.things import (
    BLACKSMITH,
    KIT,
    MERCHANT,
    NOBLE_LADY,
    PIECES,
    PRIEST,
    SOOTHSAYER,
    TOWN_BURGHER,
)
from bourgade.village.rules.actions import PASS, family_of
from bourgade.village.rules.events import emit, emit_roll, place_name
from bourgade.village.rules.hands import receive
from bourgade.village.rules.rolls import Roll
from bourgade.village.rules.roster import count
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import CARD_DRAW, MILL, Bundle


def hire(s: HarbourState, side: Side, area: int, civilian: int) -> None:
    s.pay(side, s.tables.fee)
    s.remove_piece(area, civilian)
    s.edit(side.seat).civilian = civilian
    s.stack.append(DISCUSSION)
    if s.log is not None:
        facts = {"civilian": PIECES[civilian], "area": place_name(s, area)}
        emit(s, "hire", "A31", side.seat, {**facts, "cost": KIT.named(s.tables.fee)})


def bonus(s: HarbourState, side: Side, civilian: int) -> int:
    """The renown that a civilian would give this side now."""
    tables = s.tables
    village = s.villages[side.seat]
    if civilian == BLACKSMITH:
        return _in_play(s, tables.armoured)
    if civilian == TOWN_BURGHER:
        return s.holds_full
    if civilian == MERCHANT:
        return s.wheat_loaded // 2
    if civilian == PRIEST:
        return count(side.fielded & tables.peasants)
    if civilian == SOOTHSAYER:
        everyone = tables.soothsayer_counts_all
        played = sum([each.played for each in s.sides]) if everyone else side.played
        return played + village.levies_slain
    if civilian == NOBLE_LADY:
        bridges = 0
        for deck in tables.decks:
            if s.pieces[deck] and (s.pieces[deck][0] != MILL or tables.mill_is_a_bridge):
                bridges += 1
        return bridges + _in_play(s, tables.carts) + village.built
    return 0


def _in_play(s: HarbourState, units: int) -> int:
    total = 0
    for side in s.sides:
        total += count(side.fielded & units)
    return total


def _talk(s: HarbourState) -> Discussion:
    return s.tables.discussions[s.villages[s.actor].civilian]


def _conclude(s: HarbourState, answer: str, gain: Bundle, loss: Bundle) -> None:
    side = s.sides[s.actor]
    lost = [
        (good, min(n, side.stock[good]))
        for good, n in loss
        if good != CARD_DRAW and side.stock[good]
    ]
    for good, amount in lost:
        side.stock[good] -= amount
    if s.log is not None:
        facts = {"civilian": PIECES[s.villages[s.actor].civilian], "answer": answer}
        emit(
            s,
            "discussion",
            "A32",
            s.actor,
            {**facts, "gain": KIT.named(gain), "loss": KIT.named(lost)},
        )
    receive(s, side, gain)


class Discuss(Step[HarbourState]):
    def run(self, s: HarbourState, arg: int) -> None:
        s.ask(s.actor, [PASS, SAFE_ANSWER.action(s), BOLD_ANSWER.action(s)])

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        if family_of(s, action) is SAFE_ANSWER:
            _conclude(s, "safe", _talk(s).safe, [])
        elif family_of(s, action) is BOLD_ANSWER:
            s.stack.append(GAMBLE)

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        if action == PASS:
            return {"verb": "pass"}
        if family_of(s, action) is SAFE_ANSWER:
            return {"verb": "safe", "gain": KIT.named(_talk(s).safe)}
        return {
            "verb": "bold",
            "gain": KIT.named(_talk(s).bold),
            "loss": KIT.named(_talk(s).loss),
            "risk": "discussion",
            "chances": {"success": str(chance_of(BLACK, SHIELD))},
        }

    def prompt(self, s: HarbourState, arg: int) -> Json:
        return {"civilian": PIECES[s.villages[s.actor].civilian]}


class Gamble(Roll[HarbourState]):
    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        if s.log is not None:
            emit_roll(s, "A32", s.actor, "discussion", BLACK, [action])
        if action == SHIELD:
            _conclude(s, "won", _talk(s).bold, [])
        else:
            _conclude(s, "lost", [], _talk(s).loss)


DISCUSSION: Final = register(Discuss("discussion", "A32"))
GAMBLE: Final = register(Gamble("gamble", "A32", BLACK))
