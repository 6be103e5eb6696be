"""Where a stack can go this turn and what it can do, each by the way that costs fewest orders."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Final

from bourgade.core.game import Json
from bourgade.web.plans.walk import DECLINING, Walk

# The kinds of order, the one that is least missed first.
THRIFT: Final = ("activation", "charge", "interruption", "reactivation")
OPENING: Final = ("order", "herd", "select", "march")
STEPPING: Final = ("move", "explore", "advance")
FIGHTING: Final = ("melee", "shoot")
ACTING: Final = ("act", "continue", "march", "free_shot")
LEAVABLE: Final = ("act", "continue", "march", "advance")
MOST_TRIES: Final = 400  # Positions looked at for one stack; the nearest come first


Party = dict[int, str]  # Units by id, with their kinds


@dataclass(frozen=True)
class Stack:
    """The units of one area that act together. `active` ones are already under orders."""

    area: str
    units: Party
    active: bool
    commanded: bool = False  # Whether a Command has just activated it: it takes no order then


@dataclass(frozen=True)
class Route:
    """A walk, as the party that makes it sees it."""

    walk: Walk
    areas: tuple[str, ...]
    party: Party
    ready: bool  # Whether the party is under orders, and has not moved since
    orders: tuple[str, ...] = ()
    risks: tuple[Json, ...] = ()
    deed: int = -1  # The step that it is for: the last move, or what is done on arrival
    piece: str | None = None  # What the deed is aimed at
    site: str | None = None  # Where the deed builds
    aim: str | None = None  # The area that a scenario's own action is aimed at


def stacks(view: Json, seat: int) -> list[Stack]:
    """A seat's stacks, those under orders first. These leave out the units that have acted."""
    by_area: dict[str, list[Json]] = {}
    for unit in view["units"]:
        if unit["seat"] == seat and unit["at"] in view["areas"]:
            by_area.setdefault(unit["at"], []).append(unit)
    found = []
    for area, units in by_area.items():
        active = [unit for unit in units if unit["active"] or unit["selected"]]
        found.append(Stack(area, {u["id"]: u["kind"] for u in active or units}, bool(active)))
    return sorted(found, key=lambda stack: (not stack.active, -len(stack.units)))


def is_leavable(walk: Walk) -> bool:
    asked = walk.prompt["id"]
    return asked in LEAVABLE or asked in walk.walker.gestures.leavable


class Search:
    """Dijkstra's search over the engine's own steps, so that it needs no rule of movement.

    `left` are the units that stay behind, and `order` is the kind of order to begin with.
    """

    def __init__(
        self, start: Walk, stack: Stack, view: Json, left: Collection[int], order: str | None
    ) -> None:
        self._areas = view["areas"]
        self._gestures = start.walker.gestures
        self._left = left
        self._commanded = stack.commanded
        self._order = order
        party = {unit: kind for unit, kind in stack.units.items() if unit not in left}
        self._size = len(party)
        self.first_orders: list[str] = []  # The kinds that could begin a route, once it has run
        self._tried: set[object] = set()
        self._found: dict[object, Route] = {}
        self._queue: list[tuple[tuple[int, ...], int, Route]] = []
        self._count = itertools.count()
        is_ready = stack.active or start.prompt["id"] == "advance"
        self._push(Route(start, (stack.area,), party, is_ready))

    def routes(self) -> list[Route]:
        for _ in range(MOST_TRIES):
            if not self._queue:
                break
            self._expand(heapq.heappop(self._queue)[2])
        return sorted(self._found.values(), key=lambda r: (len(r.orders), len(r.areas)))

    def _cost(self, route: Route) -> tuple[int, ...]:
        thrift = sum(THRIFT.index(order) for order in route.orders)
        behind = self._size - len(route.party)
        return behind, len(route.orders), len(route.risks), thrift, len(route.areas)

    def _push(self, route: Route) -> None:
        if route.walk.mine:
            heapq.heappush(self._queue, (self._cost(route), next(self._count), route))

    def _keep(self, key: object, route: Route) -> None:
        if key not in self._found or self._cost(route) < self._cost(self._found[key]):
            self._found[key] = route

    def _mark(self, route: Route, *what: object) -> object:
        return (len(route.party) == self._size, route.walk.prompt["id"], *what)

    def _is_new(self, mark: object) -> bool:
        new = mark not in self._tried
        self._tried.add(mark)
        return new

    def _expand(self, route: Route) -> None:
        walk, moved = route.walk, len(route.areas) > 1
        for action in self._openings(route):
            orders = (*route.orders, action["order"]) if "order" in action else route.orders
            opened = walk.take(action).with_gifts()
            self._push(replace(route, walk=opened, orders=orders, ready=True))
        acting = walk.prompt["id"] in ACTING or walk.find(*STEPPING, *FIGHTING) is not None
        for action in walk.actions if acting and (route.ready or moved) else ():
            if action["verb"] in STEPPING:
                if route.ready or is_stride(walk):
                    self._step(route, action)
            elif action["verb"] == "command":
                self._stand_by(route)
            elif action["verb"] == "use" and "areas" in action:
                self._aim(route, action)
            elif action["verb"] not in DECLINING:
                self._do(route, action)
        decline = walk.find(*DECLINING)
        if decline and is_leavable(walk):
            self._go_on(route, walk.take(decline))
        elif decline and moved and not acting:
            self._go_on(route, walk.halted().take(decline))

    def _go_on(self, route: Route, waiting: Walk) -> None:
        """Take the search up again at the walker's next decision, if it is in the same turn."""
        walk = None if self._commanded else waiting.undisturbed()
        if walk is None or any(event["event"] == "turn" for event in walk.since(route.walk)):
            return
        after = replace(route, walk=walk.with_gifts(), ready=False)
        if after.walk.mine and self._is_new(self._mark(after, route.areas[-1], *route.orders)):
            self._push(after)

    def _openings(self, route: Route) -> Iterator[Json]:
        """The ways to activate the party: the least valuable order, and a Charge, which differs."""
        area, kinds = route.areas[-1], route.party.values()
        fitting = [
            action
            for action in route.walk.actions
            if action["verb"] in OPENING
            and (action["area"] == area if "area" in action else action["kind"] in kinds)
        ]
        if not route.orders and fitting:
            self.first_orders = [k for k in THRIFT if any(a.get("order") == k for a in fitting)]
            fitting = [a for a in fitting if a.get("order") == self._order] or fitting
        for action in sorted(fitting, key=lambda a: THRIFT.index(a.get("order", THRIFT[0]))):
            charge = action.get("order") == "charge"
            if self._is_new(self._mark(route, area, action["verb"], action.get("kind"), charge)):
                yield action

    def _step(self, route: Route, action: Json) -> None:
        to, before = action["area"], route.walk
        mark = self._mark(route, "step", to, route.orders[-1:] == ("charge",))
        if to in route.areas or mark in self._tried:
            return
        walk = before.take(action).with_units(route.party, self._left)
        if walk is None:
            return
        risks = (*route.risks, action) if "risk" in action else route.risks
        there = replace(route, areas=(*route.areas, to), risks=risks, deed=len(before.steps))
        if action["verb"] == "explore":
            self._keep(to, replace(there, walk=walk))
            return
        arrived = walk.arrived(before)
        moves = arrived.moves_since(before) if arrived else []
        party = _party_of(moves)
        # The engine sends a lone candidate without asking, and it may not be one of the party.
        if (
            arrived is None
            or any(event["from"] != route.areas[-1] for event in moves)
            or not set(party.values()) <= set(route.party.values())
        ):
            return
        self._tried.add(mark)
        there = replace(there, walk=arrived.with_gifts(), party=party, ready=False)
        self._keep(to, replace(there, walk=_at_rest(there.walk)))
        if there.walk.mine:
            self._push(there)
        else:
            self._go_on(there, there.walk)

    def _stand_by(self, route: Route) -> None:
        """Keep an order to a commander that does nothing yet, so that it can command first."""
        if route.orders and len(route.areas) == 1:
            verbs = [step.action["verb"] for step in route.walk.steps]
            self._keep("command", replace(route, deed=verbs.index("order")))

    def _aim(self, route: Route, action: Json) -> None:
        """Keep a scenario's own action once for each target, and as it is if it leaves a choice."""
        before, areas = route.walk, action["areas"]
        walk = before.take(action)
        ends = {a["area"]: a for a in walk.actions if a["verb"] == "target"} if walk.mine else {}
        is_its_own = bool(route.party.keys() & action["units"])
        if len(areas) > 1 or not is_its_own:
            self._do(route, action)
        for area in areas if is_its_own else ():
            key = ("aim", action["id"], area)
            if key not in self._found and (len(areas) == 1 or area in ends):
                end = walk.take(ends[area]) if len(areas) > 1 else walk
                self._keep(key, replace(route, walk=end, deed=len(before.steps), aim=area))

    def _do(self, route: Route, action: Json) -> None:
        """Keep a deed: any where the stack stands, and elsewhere those that can be pointed at."""
        before, area, gestures = route.walk, route.areas[-1], self._gestures
        piece = gestures.things.get(action["verb"], action.get("piece"))
        present = self._areas[action.get("area", area)]["pieces"]
        if not any(piece == thing.get("civilian", thing["piece"]) for thing in present):
            piece = None
        spans = action.get("piece") in gestures.spans
        if len(route.areas) > 1 and not (piece or spans or "area" in action):
            return
        walk = before.take(action).with_units(None, self._left)
        if walk is None:
            return
        sorties = [event for event in walk.since(before) if "from" in event]
        if not _is_its_own(route, action, sorties):
            return
        if sorties and "attack" not in action:
            route = replace(route, party=_party_of(sorties) or route.party)
        detailed = walk.mine and walk.prompt["id"] in gestures.details
        most_first = sorted(walk.actions, key=lambda a: -a.get("count", 0)) if detailed else []
        for end in [walk.take(detail) for detail in most_first] or [walk]:
            sites = [event["area"] for event in end.since(before) if spans and "area" in event]
            site = sites[0] if sites else None
            key = (end.steps[-1].action["id"] if detailed and not spans else None, action["id"])
            done = replace(route, walk=end, deed=len(before.steps), piece=piece, site=site)
            self._keep((*key, site or action.get("area", area)), done)


def _party_of(events: list[Json]) -> Party:
    moves = [event for event in events if "units" in event]
    return {u: kind for e in moves for u, kind in zip(e["units"], e["kinds"], strict=True)}


def _is_its_own(route: Route, action: Json, sorties: list[Json]) -> bool:
    """Whether the party takes part in a deed. Several stacks can be under one order."""
    if sorties:
        return any(
            event["from"] == route.areas[-1] or route.party.keys() & event.get("units", ())
            for event in sorties
        )
    kinds = action.get("kinds")
    is_anothers = kinds and not set(kinds) & set(route.party.values())
    return route.ready and not (is_anothers and _is_shared(route))


def _is_shared(route: Route) -> bool:
    """Whether units that are not of the party can act too."""
    return bool(set(route.walk.prompt.get("units", ())) - route.party.keys())


def is_stride(walk: Walk) -> bool:
    asked = walk.prompt["id"]
    return asked == "continue" or asked in walk.walker.gestures.strides


def _at_rest(walk: Walk) -> Walk:
    """A party that has arrived takes no further step."""
    done = walk.find("done") if walk.mine and is_stride(walk) else None
    return walk.take(done) if done else walk
