"""The Burgher's Recruit action (A25)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Json, Step, register
from bourgade.games.harbour.rules.actions import HIRE, KIND
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import CIVILIANS, KIT, PIECES, TENT, VOLUNTEERS
from bourgade.village.rules.actions import PLACE, index_of
from bourgade.village.rules.events import emit, place_name, unit_facts
from bourgade.village.rules.roster import Kind, first
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import NO_GOODS, Bundle


def wage_of(s: HarbourState, side: Side, kind: Kind) -> Bundle:
    if side.has_effect(VOLUNTEERS):
        return NO_GOODS
    return s.tables.mounted_wage if kind.units & s.game.roster.cavalry else s.tables.wage


def rally_points(s: HarbourState, side: Side) -> list[int]:
    """The home and the campfire, unless rivals hold their areas."""
    fire = s.villages[side.seat].campfire
    areas = [side.home] if fire == NONE or fire == side.home else sorted([side.home, fire])
    return [area for area in areas if not s.bars(area, side.seat)]


def has_civilian(s: HarbourState, side: Side) -> bool:
    """Whether a side is at its limit of one civilian (A31)."""
    village = s.villages[side.seat]
    return village.civilian != NONE or (
        s.tables.plague_takes_the_place and village.contaminated > 0
    )


def may_infect(s: HarbourState, side: Side) -> bool:
    return not (s.tables.plague_takes_the_place and has_civilian(s, side))


def allowed(s: HarbourState, side: Side) -> list[Kind]:
    """The kinds that a side's buildings open. Dogs are deployed, never recruited."""
    village = s.villages[side.seat]
    kinds = s.tables.allows[village.dwelling]
    if village.tent:
        kinds = kinds + [kind for kind in s.tables.allows[TENT] if kind not in kinds]
    return [kind for kind in kinds if not kind.units & s.tables.dogs]


def add_recruits(s: HarbourState, side: Side, legal: list[int]) -> None:
    if (s.affords(side, s.tables.wage) or side.has_effect(VOLUNTEERS)) and rally_points(s, side):
        for kind in allowed(s, side):
            if kind.units & ~side.fielded and s.affords(side, wage_of(s, side, kind)):
                legal.append(KIND.action(s, kind.number))
    if s.affords(side, s.tables.fee) and not has_civilian(s, side):
        for piece in s.pieces[side.where[first(s.game.bystander)]]:
            if piece in CIVILIANS:
                legal.append(HIRE.action(s, CIVILIANS.index(piece)))


def unavailable_recruits(s: HarbourState, side: Side) -> list[Json]:
    found: list[Json] = []
    opened = allowed(s, side)
    for kind in s.game.roster.kinds:
        if KIND.action(s, kind.number) in s.legal or not (
            kind in opened or kind in s.tables.allows[TENT]
        ):
            continue
        entry: Json = {"verb": "recruit", "kind": kind.name, "rule": "A25"}
        if kind not in opened:
            entry.update({"why": "no_tent", "rule": "A21"})
        elif not kind.units & ~side.fielded:
            entry["why"] = "none_left"
        elif not rally_points(s, side):
            entry["why"] = "no_rally"
        else:
            entry.update(
                {"why": "needs", "needs": KIT.named(s.lacks(side, wage_of(s, side, kind)))}
            )
        found.append(entry)
    for piece in s.pieces[side.where[first(s.game.bystander)]]:
        if piece in CIVILIANS and HIRE.action(s, CIVILIANS.index(piece)) not in s.legal:
            entry = {"verb": "hire", "piece": PIECES[piece], "rule": "A31", "why": "one_civilian"}
            if not has_civilian(s, side):
                entry.update({"why": "needs", "needs": KIT.named(s.lacks(side, s.tables.fee))})
            found.append(entry)
    return found


def recruit(s: HarbourState, side: Side, kind: Kind) -> None:
    s.pay(side, wage_of(s, side, kind))
    side.end_effect(VOLUNTEERS)
    s.stack.append(MUSTER + ARG * kind.number)


def field(s: HarbourState, side: Side, units: int, area: int, event: str, rule: str) -> None:
    """Bring the first of these units that is in the reserve to an area."""
    waiting = units & ~side.fielded
    s.relocate(side, waiting & -waiting, area)
    if s.log is not None:
        facts = {**unit_facts(s, side.seat, waiting & -waiting), "area": place_name(s, area)}
        emit(s, event, rule, side.seat, facts)


class Muster(Step[HarbourState]):
    """A recruit of the kind in the argument goes to a rally point."""

    def run(self, s: HarbourState, arg: int) -> None:
        self.offer(
            s, arg, s.actor, [PLACE.action(s, area) for area in rally_points(s, s.sides[s.actor])]
        )

    def choose(self, s: HarbourState, arg: int, action: int) -> None:
        field(
            s,
            s.sides[s.actor],
            s.game.roster.kinds[arg].units,
            index_of(s, action),
            "recruit",
            "A25",
        )

    def describe(self, s: HarbourState, arg: int, action: int) -> Json:
        return {"verb": "place", **self.prompt(s, arg), "area": place_name(s, index_of(s, action))}

    def prompt(self, s: HarbourState, arg: int) -> Json:
        return {"kind": s.game.roster.kinds[arg].name}


MUSTER: Final = register(Muster("muster", "A25"))
