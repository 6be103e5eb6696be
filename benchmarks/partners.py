"""Sparring partners for any harbour map: each follows one long plan, and a bot plays the rest.

A plan is a list of errands, worked out afresh at each decision. An errand sends some units by the
goods that they lack to a place where they do a deed. The bot chooses whatever no errand settles,
but may not spend the goods that an errand needs, nor walk a lone Burgher or cart away from it.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from bourgade.bots import Bot
from bourgade.core.game import Json, State
from bourgade.games.harbour.rules.ambush import lurkers
from bourgade.games.harbour.rules.building import obstacle, price_of
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.harbour.rules.things import (
    BRIDGES,
    CAMPFIRE,
    CART,
    ENLARGES,
    FLOUR,
    GOODS,
    NOBLE_LADY,
    PIECES,
    TENT,
    WHEAT,
    WILD_OX,
    YIELD,
)
from bourgade.village.features.paths import Paths
from bourgade.village.rules.events import slot_of
from bourgade.village.rules.roster import count, slots
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import BUSH, NO_GOODS, ORDER_NAMES, ORDERS, XP, Bundle

# A step costs one order. These are added to it.
AMBUSH = 1.5
RIVAL = 1.0  # And as much again for each of his units.
LOOT = -0.35
HELPER = 0.5  # Each Peasant makes a stack worth so much more of a walk.
SOURCES = {good: piece for piece, good in YIELD.items()}
REAP = ("reap all", "reap")


class Route:
    """For each area, the orders that units there need to pick up some goods and reach a goal."""

    def __init__(
        self, s: HarbourState, units: int, goods: frozenset[int], goals: dict[int, float]
    ) -> None:
        self.s = s
        areas = range(len(s.pieces))
        self.tolls = [self._toll(units, area) for area in areas]
        self.left = [inf if goods else goals.get(area, inf) for area in areas]
        self.on_entry = [inf for _ in areas]  # What is left after harvesting there.
        for good in goods:
            rest = Route(s, units, goods - {good}, goals).left
            for area in areas:
                if SOURCES.get(good) in s.pieces[area]:
                    self.on_entry[area] = min(self.on_entry[area], rest[area])
                if good == WHEAT and BUSH in s.pieces[area]:
                    self.left[area] = min(self.left[area], 1 + rest[area])
        self.on_the_spot = self.left.copy()
        changed = list(areas)
        while changed:
            to = changed.pop()
            for area in s.game.adjacent[to]:
                if self.through(to) < self.left[area]:
                    self.left[area] = self.through(to)
                    changed.insert(0, area)

    def _toll(self, units: int, area: int) -> float:
        s = self.s
        if not s.welcome(area) & units:
            return inf
        is_risky = s.game.risky >> s.terrain[area] & 1 and not s.present[area]
        is_risky = is_risky and any(
            lurkers(s, area) & ~side.fielded for side in s.sides if side.seat != s.player
        )
        rivals = 1 + count(s.present[area]) if s.bars(area, s.player) else 0
        has_loot = any(piece in YIELD for piece in s.pieces[area])
        return 1 + RIVAL * rivals + AMBUSH * is_risky + LOOT * has_loot

    def through(self, to: int) -> float:
        return self.tolls[to] + min(self.left[to], self.on_entry[to])

    def step(self, area: int) -> int:
        """Where to go next, or the same area if there is work here."""
        if self.on_the_spot[area] <= self.left[area]:
            return area
        return min(self.s.game.adjacent[area], key=self.through)


@dataclass
class Errand:
    crew: int  # The units that could run it.
    route: Route
    deeds: tuple[str, ...]  # The texts of the actions that end it, the best first.
    price: Bundle
    most: float  # The longest walk that it is worth.
    area: int  # That of the stack that runs it, or -1 if none is on the map.

    @property
    def walk(self) -> float:
        return self.route.left[self.area] if self.area >= 0 else inf


def errand(
    s: HarbourState,
    crew: int,
    goals: dict[int, float],
    deeds: tuple[str, ...],
    price: Bundle = NO_GOODS,
    most: float = inf,
    among: int = -1,
) -> Errand:
    """Only Peasants fetch what the price lacks; other units wait for it at the goal."""
    side = s.sides[s.player]
    lacking = [good for good, _ in s.lacks(side, price) if good in SOURCES or good == WHEAT]
    route = Route(s, crew, frozenset(lacking if crew == s.tables.peasants else ()), goals)
    stacks = Counter(side.where[slot] for slot in slots(crew & side.fielded & among))
    area = min(stacks, key=lambda at: route.left[at] - HELPER * stacks[at], default=-1)
    return Errand(crew, route, deeds, price, most, area)


def areas_with(s: HarbourState, piece: int) -> dict[int, float]:
    return {area: 0 for area, pieces in enumerate(s.pieces) if piece in pieces}


def building(
    s: HarbourState,
    piece: int,
    most: float = inf,
    sites: dict[int, float] | None = None,
    also: Bundle = NO_GOODS,
) -> Errand:
    side = s.sides[s.player]
    sites = dict.fromkeys(range(len(s.pieces)), 0.0) if sites is None else sites
    goals = {area: far for area, far in sites.items() if not obstacle(s, side, area, piece)}
    deed = f"build {PIECES[piece]}"
    return errand(s, s.tables.peasants, goals, (deed,), price_of(s, side, piece) + also, most)


def orders_left(s: HarbourState, side: Side) -> float:
    """In the whole game, supposing that every other Council gives one."""
    in_hand = sum(side.stock[:ORDERS]) + (s.actor == side.seat) if s.turn >= 0 else 0
    each_round = sum(amount for _, amount in s.game.order_mix[side.seat]) + 0.5
    return in_hand + (s.game.rounds - s.round) * each_round


class Partner(Bot):
    NEEDS: int  # The piece that rivals may take first.

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.game, 0)
        self.bot = bot
        self.party = 0  # The units that the move under way is meant for.

    def is_well_placed(self, s: HarbourState, seat: int) -> bool:
        """Whether the set-up has put a piece that it needs nearer to it than to any rival."""
        passable = [s.welcome(area) & s.tables.peasants != 0 for area in range(len(s.pieces))]
        for area in areas_with(s, self.NEEDS):
            walks = Paths(s.game, passable, []).around(area)
            if all(walks[s.sides[seat].home] < walks[r.home] for r in s.sides if r.seat != seat):
                return True
        return False

    def errands(self, s: HarbourState, side: Side) -> list[Errand]:
        """What is left of the plan, the most urgent first."""
        raise NotImplementedError

    def asides(self, s: HarbourState, side: Side) -> list[str]:
        """The deeds that units with nothing better to do take when they can."""
        return []

    def spoils(self, s: HarbourState, side: Side, facts: Json) -> bool:
        """Whether an action would spoil a plan that is still alive."""
        return False

    def pinned(self, s: HarbourState, errands: list[Errand]) -> int:
        """The units that the bot may not move. A Burgher's guard keeps rivals out of his goal."""
        units = 0
        for each in errands:
            if each.crew != s.tables.peasants:
                units |= each.crew
            if each.crew == s.tables.bystander and not each.walk:
                guards = s.units_at(s.sides[s.player], each.area) & ~each.crew
                # Of alike units the first is offered, so the last is the one that can stay.
                units |= sum(1 << slot for slot in slots(guards & s.tables.levies or guards)[-1:])
        return units

    @staticmethod
    def succeeded(log: list[Json], seat: int) -> bool:
        raise NotImplementedError

    def decide(self, state: State) -> int:
        assert isinstance(state, HarbourState)
        if len(state.legal) == 1:
            return state.legal[0]
        s, side = state, state.sides[state.player]
        offers = {s.action_text(action): action for action in s.legal}
        question = s.prompt()["id"]
        if question == "who" and self.party:
            return self._pick_party(s)
        self.party = 0
        errands = self.errands(s, side)
        if question in ("home", "spread"):
            return self._settle(s, question, errands)
        time = orders_left(s, side)
        errands = [each for each in errands if each.walk <= min(each.most, 2 * time - 1)]
        for text in self._wishes(s, side, question, errands):
            if text in offers and self._is_allowed(s, side, offers[text], errands, True):
                return offers[text]
            self.party = 0
        narrowed = s.clone()
        allowed = [a for a in s.legal if self._is_allowed(s, side, a, errands, False)]
        narrowed.legal = allowed or s.legal
        return self.bot.decide(narrowed)

    def _settle(self, s: HarbourState, question: str, errands: list[Errand]) -> int:
        """Start where the errands that must be run are shortest."""
        routes = [
            each.route.left
            for each in errands
            if each.most == inf and (question == "home" or each.crew == s.tables.peasants)
        ]
        walks = {
            action: sum(left[s.game.board.number[s.describe(action)["area"]]] for left in routes)
            for action in s.legal
        }
        best = min(walks, key=walks.__getitem__)
        return best if 0 < walks[best] < inf else self.bot.decide(s)

    def _wishes(
        self, s: HarbourState, side: Side, question: str, errands: list[Errand]
    ) -> Iterable[str]:
        """The texts of the actions that would serve the errands, the best first."""
        names, busy = s.game.board.names, 0
        for each in errands:
            if question == "harvest":
                lacking = [good for good, _ in s.lacks(side, each.price) if good in SOURCES]
                yield from (f"harvest {PIECES[SOURCES[good]]}" for good in lacking)
            to = each.route.step(each.area)
            can_pay = s.affords(side, each.price)
            must_reap = each.crew == s.tables.peasants and WHEAT in dict(s.lacks(side, each.price))
            here = s.units_at(side, each.area)
            is_barred = to != each.area and s.bars(to, side.seat)
            can_force = 0 < count(s.present[to]) < count(here & s.game.roster.fighters)
            if each.crew & busy or (to == each.area and not (can_pay or must_reap)):
                continue
            if is_barred and not can_force:
                continue
            busy |= each.crew
            if question == "order":
                orders = sorted(ORDER_NAMES, key=lambda name: name == "reactivation")
                yield from (f"order {order} {names[each.area]}" for order in orders)
            elif question in ("act", "march") and each.crew & here & s.ready:
                if to == each.area:
                    yield from each.deeds if can_pay else REAP
                elif is_barred:
                    self.party = here
                    yield f"melee {names[to]}"
                else:
                    staying = self.pinned(s, [other for other in errands if not other.walk])
                    self.party = self._party(s, each, to, errands) & here & ~staying
                    if not self.party & s.ready:
                        continue
                    yield f"move {names[to]}"
        if question == "council" and errands:
            yield from self._council(s, side, errands)
        elif question == "grind":
            yield from ("grind all", "grind")
        elif question == "act":
            yield from self.asides(s, side)

    def _council(self, s: HarbourState, side: Side, errands: list[Errand]) -> list[str]:
        """The cards that give a good that is lacking, or else an order while there is far to go."""
        worth = {good: 2 for each in errands for good, _ in s.lacks(side, each.price) if good != XP}
        if sum(each.walk for each in errands) > 1:
            worth |= dict.fromkeys(range(ORDERS), 1)
        cards = {
            f"take {card.name}": sum(worth.get(good, 0) * amount for good, amount in card.gain)
            for card in s.game.council
        }
        return sorted(filter(cards.get, cards), key=lambda text: -cards[text])

    def _party(self, s: HarbourState, leader: Errand, to: int, errands: list[Errand]) -> int:
        """The crews that this step brings nearer their goals, with a guard."""
        party = leader.crew
        for crew in {each.crew for each in errands}:
            route = next(each.route for each in errands if each.crew == crew)
            if route.through(to) <= route.left[leader.area] + 0.5:
                party |= crew
        soldiers = s.tables.levies | s.tables.armoured
        if party == s.tables.bystander:
            here = s.present[leader.area] & s.ready
            guards = here & soldiers or here & s.tables.peasants
            return party | guards & -guards
        return party | soldiers if party & s.tables.peasants else party

    def _pick_party(self, s: HarbourState) -> int:
        offers = {action: s.describe(action) for action in s.legal}
        for action, facts in offers.items():
            if facts["verb"] == "all" and not s.candidates & ~self.party:
                return action
            if facts["verb"] == "unit" and self.party >> slot_of(facts["unit"]) & 1:
                return action
        return next((a for a, facts in offers.items() if facts["verb"] == "go"), s.legal[0])

    def _is_allowed(
        self, s: HarbourState, side: Side, action: int, errands: list[Errand], is_wish: bool
    ) -> bool:
        """An errand's own deed may spend all but what a more urgent one needs."""
        facts, text = s.describe(action), s.action_text(action)
        verb = facts["verb"]
        kept: Counter[str] = Counter()
        for each in errands:
            if text in each.deeds:
                break
            kept.update({GOODS[good]: amount for good, amount in each.price})
        spent = {facts["token"]: 1} if verb in ("load", "bluff") else facts.get("cost", {})
        for good, amount in spent.items():
            if kept[good] and side.stock[GOODS.index(good)] - amount < kept[good]:
                return False
        if is_wish:
            return True
        pinned = self.pinned(s, errands)
        if verb in ("move", "explore"):
            return bool((s.group or s.ready) & ~pinned)
        if verb in ("all", "unit"):
            return not pinned & (s.candidates if verb == "all" else 1 << slot_of(facts["unit"]))
        return not (errands and self.spoils(s, side, facts))


class Miller(Partner):
    """Builds a cart beside the mill, then reaps and grinds, since flour fills any slot."""

    NEEDS = WILD_OX
    ENOUGH = 7  # Wheat and flour: more is seldom loaded at one Camp.

    def errands(self, s: HarbourState, side: Side) -> list[Errand]:
        tables, bushes = s.tables, areas_with(s, BUSH)
        to_bush = Route(s, tables.peasants, frozenset(), bushes).left
        mill = {area: 0.0 for area, is_near in enumerate(tables.by_mill) if is_near}
        if not side.fielded & tables.carts:
            wheat_after = building(s, CART, sites={area: to_bush[area] + 1 for area in mill})
            wheat_first = building(s, CART, sites=mill, also=[(WHEAT, 1)])
            return [min(wheat_after, wheat_first, key=lambda each: each.walk)]
        wheat, is_last = side.stock[WHEAT], sum(side.stock[:ORDERS]) <= 1
        reap = errand(s, tables.peasants, bushes, REAP, most=3 if wheat else inf)
        grind = errand(s, tables.carts, mill, ("grind",), [(WHEAT, 1)])
        if wheat + side.stock[FLOUR] >= self.ENOUGH:
            return [grind]
        return [grind, reap] if is_last and wheat and s.actor != side.seat else [reap, grind]

    def spoils(self, s: HarbourState, side: Side, facts: Json) -> bool:
        is_gamble = facts["verb"] == "bluff" and facts["chances"]["success"] != "1"
        return is_gamble and facts["token"] == "wheat"

    @staticmethod
    def succeeded(log: list[Json], seat: int) -> bool:
        return any(event["event"] == "grind" and event["seat"] == seat for event in log)


class Builder(Partner):
    """Recruits the Noble Lady, and builds what she counts twice: bridges and a cart."""

    NEEDS = NOBLE_LADY

    def errands(self, s: HarbourState, side: Side) -> list[Errand]:
        tables, village = s.tables, s.villages[side.seat]
        courting = []
        if village.civilian != NOBLE_LADY:
            lady = areas_with(s, NOBLE_LADY)
            if not lady:
                return []
            courting = [errand(s, tables.bystander, lady, ("hire noble_lady",), tables.fee)]
            if WHEAT in dict(s.lacks(side, tables.fee)):
                free = tables.peasants & ~self.pinned(s, courting)
                courting.append(errand(s, tables.peasants, areas_with(s, BUSH), REAP, among=free))
        most = 2.0 if village.built else 5.0
        works = [building(s, piece, most) for piece in BRIDGES] + [building(s, CART, 1)]
        works.sort(key=lambda each: each.walk)
        return [each for each in works if not each.walk] + courting + [w for w in works if w.walk]

    def asides(self, s: HarbourState, side: Side) -> list[str]:
        """In the last round, goods that the ship may not want are better built with."""
        if s.villages[side.seat].civilian != NOBLE_LADY:
            return []
        pieces = [TENT, *ENLARGES, CAMPFIRE] if s.round == s.game.rounds else [TENT]
        return [f"build {PIECES[piece]}" for piece in pieces]

    def spoils(self, s: HarbourState, side: Side, facts: Json) -> bool:
        is_other = facts.get("piece") != "noble_lady"
        return facts["verb"] == ("hire" if is_other else "contaminate")

    @staticmethod
    def succeeded(log: list[Json], seat: int) -> bool:
        own = [event for event in log if event["seat"] == seat]
        has_her = any(e["event"] == "hire" and e["civilian"] == "noble_lady" for e in own)
        return has_her and any(event["event"] == "build" for event in own)


PARTNERS: dict[str, type[Partner]] = {"miller": Miller, "builder": Builder}
