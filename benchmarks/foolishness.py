"""How often a bot pays for a card that it does not use, or gives an order that leads nowhere.

    python benchmarks/foolishness.py GAME [--bot search:8] [--games 40]

A card is used if any part of it is: its effect takes place, the order that it gives is played, the
trait that it grants meets a fight, or it scores, as every card does for the Soothsayer. Tokens that
a card gives may be saved for a re-roll that never comes, so those never spent have a line apart.

An order leads nowhere if its units do nothing, or only walk and are back where they started, by
that order or a later one of the turn. A walk that an ambush halts was at least tried.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import bourgade
from bourgade.bots import Bot, make_bot
from bourgade.core.game import Game, Json, State
from bourgade.village.gauges import BREAKS, ORDERS
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import ORDER_NAMES
from bourgade.workshop.intervals import Ratio

# For each effect, the event of its player that shows it used, and the events at which it lapses.
USES = {
    "forced_march": ("move", (*BREAKS, *ORDERS)),
    "sure_blow": ("attack", ("turn", "camp")),
    "healing_herbs": ("heal", (*BREAKS, *ORDERS)),
    "thick_mist": ("mist", (*BREAKS, *ORDERS)),
    "silver_tongue": ("bluff", ("round",)),
    "many_hands": ("build", ("round",)),
    "volunteers": ("recruit", ("round",)),
    "plunder": ("attack", ("round",)),
}
GRANT_ENDS = {"turn": ("turn", "camp"), "round": ("round",), "game": ()}
NO_DEEDS = ("move", "roll", "command", "say", "happen", "spend")
UNSPENT = "its tokens were never spent"


class Story:
    """A game's log. With each event are the seats' stocks before the step that logged it."""

    def __init__(self, state: State) -> None:
        if not isinstance(state, VillageState):
            rules = state.get_game().rules
            raise bourgade.BourgadeError(f"The rules '{rules}' have no orders and no cards.")
        self.state = state
        self.events: list[Json] = state.log or []
        state.log = self.events
        self.stocks = [self._stocks()] * len(self.events)
        self.steps = [0] * len(self.events)  # With each event, the first of the same step.

    def _stocks(self) -> list[list[int]]:
        return [side.stock.copy() for side in self.state.sides]

    def apply(self, action: int) -> None:
        before, first = self._stocks(), len(self.events)
        self.state.apply(action)
        self.stocks += [before] * (len(self.events) - first)
        self.steps += [first] * (len(self.events) - first)

    def after(self, index: int, ends: tuple[str, ...]) -> Iterator[Json]:
        """The events that follow one, up to the first with one of these names."""
        for event in self.events[index + 1 :]:
            if event["event"] in ends:
                return
            yield event

    def held(self, index: int, seat: int, good: str) -> int:
        """How much a seat has just before an event. Orders are followed within a step too."""
        amount = self.stocks[index][seat][self.state.game.kit.goods.index(good)]
        for event in self.events[self.steps[index] : index]:
            if event["seat"] == seat:
                amount += event.get("gain", {}).get(good, 0)
                amount -= event["event"] in ORDERS and event["order"] == good
        return amount

    def place_of(self, index: int) -> str:
        rounds = sum(event["event"] == "round" for event in self.events[:index])
        return f"round {rounds}, seat {self.events[index]['seat']}"


class Case(NamedTuple):
    kind: str
    example: str


class Count(NamedTuple):
    """What one game shows."""

    cards: int
    unused: list[Case]
    unspent: list[Case]  # Cards that gave only tokens, of which none was spent.
    orders: int
    futile: list[Case]


@dataclass
class Trip:
    """A unit's walk through a turn, with nothing done on the way."""

    unit: int
    kind: str
    start: str
    at: str
    legs: list[int] = field(default_factory=list)  # The event that began each part.


def play(game: Game, bots: list[Bot], seed: int) -> Story:
    return play_on(Story(game.new_state([])), bots, random.Random(seed))


def play_on(story: Story, bots: list[Bot], dice: random.Random, until: float = inf) -> Story:
    """To the end, or to the start of a round."""
    state = story.state
    while state.player != bourgade.OVER and state.round < until:
        is_chance = state.player == bourgade.CHANCE
        story.apply(state.sample(dice.random()) if is_chance else bots[state.player].decide(state))
    return story


def outcome_of(story: Story, index: int) -> list[Json]:
    """What the seat did with an order or a card. Another seat's attack is a later free shot."""
    seat, done = story.events[index]["seat"], []
    for event in story.after(index, (*BREAKS, *ORDERS)):
        if event["event"] == "attack" and event["seat"] != seat:
            break
        if event["seat"] == seat or "cause" in event:
            done.append(event)
    return done


def walks_in(done: list[Json]) -> list[Trip]:
    trips: dict[int, Trip] = {}
    for move in done:
        if move["event"] == "move":
            for unit, kind in zip(move["units"], move["kinds"], strict=True):
                trips.setdefault(unit, Trip(unit, kind, move["from"], "")).at = move["to"]
    return list(trips.values())


def futile_walks(story: Story) -> dict[int, str]:
    """The orders and cards whose units end where they began, by event, each with its kind.

    Units of one kind stand for each other: if one walks in and its twin walks out, nothing changed.
    """
    found: dict[int, str] = {}
    away: Counter[int] = Counter()  # For each order, its units that are not back yet.
    trips: dict[int, list[Trip]] = {}
    for index, event in enumerate(story.events):
        if event["event"] == "turn":
            trips.clear()
        if event["event"] not in (*ORDERS, "play"):
            continue
        done, begun = outcome_of(story, index), trips.setdefault(event["seat"], [])
        walks = walks_in(done)
        if any(each["event"] not in NO_DEEDS for each in done):
            used = {event.get("area"), *[each.get("from") for each in done]}
            begun[:] = [trip for trip in begun if trip.at not in used]
            continue
        moved = [walk for walk in walks if walk.start != walk.at]
        if not moved and (walks or event["event"] in ORDERS):
            found[index] = "out and back in one move" if walks else "nothing was done"
        away[index] = len(moved)
        for walk in moved:
            fitting = [trip for trip in begun if (trip.kind, trip.at) == (walk.kind, walk.start)]
            fitting.sort(key=lambda trip: (trip.start != walk.at, trip.unit != walk.unit))
            if fitting:
                begun.remove(fitting[0])
                walk.start, walk.legs = fitting[0].start, fitting[0].legs
            walk.legs.append(index)
            if walk.start != walk.at:
                begun.append(walk)
                continue
            away.subtract(walk.legs)
            found |= {leg: "out and back in one turn" for leg in walk.legs if not away[leg]}
    return found


def unplayed_orders(story: Story, gains: dict[int, Counter[str]]) -> set[tuple[int, str]]:
    """The cards whose order is left over when orders lapse. The latest gained is the one left."""
    left: set[tuple[int, str]] = set()
    waiting: dict[tuple[int, str], list[int]] = {}
    for index, event in enumerate(story.events):
        for order in ORDER_NAMES if index in gains else ():
            waiting.setdefault((event["seat"], order), []).extend([index] * gains[index][order])
        lapse = event["event"] == "camp" and not story.state.game.orders_kept
        for (seat, order), cards in waiting.items():
            if cards and index not in gains:
                del cards[: max(0, len(cards) - story.held(index, seat, order))]
                if lapse or event["event"] == "end":
                    left |= {(c, order) for c in cards if cards.count(c) == gains[c][order]}
                    cards.clear()
    return left


def is_spent(story: Story, index: int, good: str, amount: int) -> bool:
    """Whether the seat ever has less than the card gave it, and so needed the card."""
    seat, number = story.events[index]["seat"], story.state.game.kit.goods.index(good)
    later = [
        stocks[seat][number]
        for stocks, step in zip(story.stocks, story.steps, strict=True)
        if step > index + 1
    ]
    return min([*later, story.state.sides[seat].stock[number]]) < amount


def effect_fault(story: Story, index: int, effect: str) -> str | None:
    seat = story.events[index]["seat"]
    use, ends = USES[effect]
    shows = (use, "halted", "turn_hex", "stable") if use == "move" else (use,)
    if not any(e["event"] in shows and e["seat"] == seat for e in story.after(index, ends)):
        return f"no {use} followed"
    if effect == "thick_mist" and not story.state.game.roster.shooters:
        return "nobody can shoot"
    return None


def grant_fault(story: Story, index: int, grant: Json) -> str | None:
    for event in story.after(index, GRANT_ENDS[grant["until"]]):
        if event["event"] == "attack" and grant["seat"] in (event["seat"], event["defender"]):
            return None
    return "no fight followed"


def unused_cards(story: Story, walks: dict[int, str]) -> dict[int, str]:
    """The cards of which no part was used, by event, each with the reason."""
    cards = story.state.game.layout()["cards"]
    plays = {i: event for i, event in enumerate(story.events) if event["event"] == "play"}
    scripts = {i: [e for e in outcome_of(story, i) if "cause" in e] for i in plays}
    gains = {
        i: sum((Counter(e.get("gain", {})) for e in [event, *scripts[i]]), Counter[str]())
        for i, event in plays.items()
    }
    unplayed = unplayed_orders(story, gains)
    seers = {
        event["seat"]
        for event in story.events
        if event["event"] == "hire" and event["civilian"] == "soothsayer"
    }
    found = {}
    for index, event in plays.items():
        faults: list[str | None] = []
        if effect := cards[event["card"]]["effect"]:
            faults.append(walks.get(index) or effect_fault(story, index, effect))
        for each in scripts[index]:
            if each["event"] == "grant":
                faults.append(grant_fault(story, index, each))
            elif each["event"] not in ("gain", "say", "happen", "spend"):
                faults.append(None)
        for good, amount in gains[index].items():
            if good in ORDER_NAMES:
                faults.append("its order was never played" if (index, good) in unplayed else None)
            else:
                faults.append(
                    None if good == "card" or is_spent(story, index, good, amount) else ""
                )
        if None not in faults and event["seat"] not in seers:
            found[index] = (max(map(str, faults)) or UNSPENT) if faults else "it did nothing"
    return found


def count(story: Story) -> Count:
    events, walks = story.events, futile_walks(story)
    unused, unspent, futile = [], [], []
    for index, fault in unused_cards(story, walks).items():
        case = Case(f"{events[index]['card']}: {fault}", story.place_of(index))
        (unspent if fault == UNSPENT else unused).append(case)
    for index, fault in sorted(walks.items()):
        if (event := events[index])["event"] in ORDERS:
            who = ", ".join(event.get("kinds") or [event["kind"]])
            route = [each["to"] for each in outcome_of(story, index) if each["event"] == "move"]
            way = " to ".join(filter(None, [event.get("area"), *route]))
            futile.append(Case(fault, f"{story.place_of(index)}, {event['order']}: {who} {way}"))
    names = Counter(event["event"] for event in events)
    return Count(names["play"], unused, unspent, sum(names[name] for name in ORDERS), futile)


def measure(game: Game, spec: str, games: int, seed: int = 0) -> list[Count]:
    """One count for each game, in which this bot plays every seat."""
    counts = []
    for number in range(seed, seed + games):
        bots = [make_bot(spec, game, 4 * number + seat) for seat in range(game.players)]
        counts.append(count(play(game, bots, number)))
    return counts


def share(pairs: list[tuple[int, int]]) -> Ratio:
    """Of each game's part and whole."""
    sums = zip(*[(1, a, b, a * a, a * b, b * b) for a, b in pairs], strict=True)
    return Ratio(*map(sum, sums))


def shares(counts: list[Count]) -> dict[str, Ratio]:
    return {
        "Cards paid for and not used": share([(len(c.unused), c.cards) for c in counts]),
        "The same, with tokens never spent": share(
            [(len(c.unused + c.unspent), c.cards) for c in counts]
        ),
        "Orders that end where they began": share([(len(c.futile), c.orders) for c in counts]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("--bot", default="search:8")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    try:
        counts = measure(bourgade.load(args.game), args.bot, args.games, args.seed)
    except bourgade.BourgadeError as error:
        parser.error(str(error))
    print("| | Cases | Of | Share | 95% interval |\n|---|--:|--:|--:|--:|")
    for label, ratio in shares(counts).items():
        figures = " | "
        if ratio.whole:
            low, high = ratio.interval(is_share=True)
            figures = f"{ratio.value:.1%} | [{100 * low:.1f}, {100 * high:.1f}]"
        print(f"| {label} | {ratio.part:,} | {ratio.whole:,} | {figures} |")
    examples: dict[str, list[str]] = {}
    for seed, each in enumerate(counts, args.seed):
        for case in each.unused + each.unspent + each.futile:
            examples.setdefault(case.kind, []).append(f"seed {seed}, {case.example}")
    for kind, found in sorted(examples.items(), key=lambda item: -len(item[1])):
        print(f"\n{kind}: {len(found):,}", *found[:3], sep="\n    ")


if __name__ == "__main__":
    main()
