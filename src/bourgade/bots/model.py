"""Features and weights together: what to try, and who is winning."""

from __future__ import annotations

import math
from typing import Final

from bourgade.bots.extractor import Extractor
from bourgade.bots.features import Sheet
from bourgade.bots.network import Layers, Network
from bourgade.core.game import OVER, State

VALUE: Final = "outlook"  # As weights files call the network that judges positions.
# Its outputs for a seat: the points to come, its odds of winning, and how much a lead adds to them.
VALUE_OUTPUTS: Final = 3
LEAD_ODDS: Final = 1.5  # The last of those, before any training.
HOPELESS: Final = -40.0
# What a lead of one spread is worth beside a sure win. It keeps a decided game worth playing well.
LEAD_WORTH: Final = 0.15
WASTE: Final = 0.012  # What an unused order or an undone move must gain to be worth it.
NO_VERBS: Final[frozenset[str]] = frozenset()


def is_among(verb: str, verbs: frozenset[str]) -> bool:
    """Whether a verb is one of these, or a form of one as `reap all` is of `reap`."""
    return verb in verbs or verb.partition(" ")[0] in verbs


class Value:
    """By seat: the share of the win that it can expect, and its final score, in spreads."""

    def __init__(self, chances: list[float], finals: list[float], teams: list[int]) -> None:
        self.chances = chances
        self.finals = finals
        self.teams = teams

    def chance(self, seat: int) -> float:
        """That the seat's team wins."""
        total = 0.0
        for other in range(len(self.teams)):
            if self.teams[other] == self.teams[seat]:
                total += self.chances[other]
        return total

    def lead(self, seat: int) -> float:
        """Of the seat's team over the mean of its rivals."""
        ours = theirs = 0.0
        allies = 0
        for other in range(len(self.teams)):
            if self.teams[other] == self.teams[seat]:
                ours += self.finals[other]
                allies += 1
            else:
                theirs += self.finals[other]
        return ours / allies - theirs / max(1, len(self.teams) - allies)

    def worth(self, seat: int) -> float:
        return self.chance(seat) + LEAD_WORTH * self.lead(seat)


class Head:
    """One topic's network, if it has been learnt, and the sheet on which it is asked."""

    def __init__(self, network: Network | None) -> None:
        self.network = network
        self.sheet = Sheet()

    def run(self, setting: int, results: int) -> list[float]:
        network = self.network
        return [0.0] * results if network is None else network.run(self.sheet, setting)


class Networks:
    """Weights, ready to run. It writes on its sheets, so a thread needs its own."""

    def __init__(self, layers: dict[str, Layers]) -> None:
        self.layers = layers
        self.keeps_rows = False
        self.heads: dict[str, Head] = {}
        self._built: dict[str, Network] = {}

    def recording(self) -> Networks:
        """The same, on sheets of their own that keep every row for training to read."""
        twin = Networks(self.layers)
        twin.keeps_rows = True
        twin._built = self._built
        return twin

    def head(self, topic: str) -> Head:
        """Its sheet is ready for a question."""
        head = self.heads.get(topic)
        if head is None:
            if topic in self.layers and topic not in self._built:
                self._built[topic] = Network(self.layers[topic])
            head = self.heads[topic] = Head(self._built.get(topic))
        if not self.keeps_rows:
            head.sheet.clear()
        return head


class Model:
    def __init__(self, extractor: Extractor, networks: Networks) -> None:
        self.extractor = extractor
        self.networks = networks

    def options(self, state: State, forbidden: frozenset[str]) -> list[int]:
        """The legal actions, less the forbidden and the senseless ones while there are others."""
        extractor = self.extractor
        actions = state.legal
        if len(forbidden) > 0:
            allowed = [a for a in actions if not is_among(extractor.note(state, a).verb, forbidden)]
            actions = allowed or actions
        return extractor.sensible(state, actions) if len(actions) > 1 else actions

    def rate(self, state: State, actions: list[int]) -> list[float]:
        """For each action, the logarithm of its odds of being the one to play."""
        head = self.networks.head(self.extractor.topic(state))
        setting = head.sheet.rows
        self.extractor.choice(state, actions, head.sheet)
        return head.run(setting, len(actions))

    def pick(self, state: State, forbidden: frozenset[str]) -> int:
        """The best-rated action."""
        actions = self.options(state, forbidden)
        return actions[0] if len(actions) == 1 else actions[highest(self.rate(state, actions))]

    def judge(self, state: State) -> Value:
        """The value of a position that is settled, or over."""
        extractor = self.extractor
        seats = extractor.players
        finals = [score / extractor.spread for score in state.scores()]
        if state.player == OVER:
            winners = state.winners() or list(range(seats))
            shares = [1.0 / len(winners) if seat in winners else 0.0 for seat in range(seats)]
            return Value(shares, finals, extractor.teams)
        head = self.networks.head(VALUE)
        setting = head.sheet.rows
        extractor.position(state, head.sheet)
        outputs = head.run(setting, seats * VALUE_OUTPUTS)
        mean = 0.0
        for seat in range(seats):
            if not extractor.is_out(state, seat):
                finals[seat] += outputs[seat * VALUE_OUTPUTS]
            mean += finals[seat] / seats
        odds = [HOPELESS] * seats
        for seat in range(seats):
            if not extractor.is_out(state, seat):
                at = seat * VALUE_OUTPUTS
                odds[seat] = outputs[at + 1] + (LEAD_ODDS + outputs[at + 2]) * (finals[seat] - mean)
        if extractor.has_teams:
            odds = _by_team(odds, extractor.teams)
        return Value(shares_of(odds), finals, extractor.teams)


def _by_team(odds: list[float], teams: list[int]) -> list[float]:
    """A team's odds come from the mean of its seats', and are shared among those in play."""
    pooled = odds.copy()
    for seat in range(len(odds)):
        if odds[seat] != HOPELESS:
            total = 0.0
            size = 0
            for other in range(len(odds)):
                if teams[other] == teams[seat] and odds[other] != HOPELESS:
                    total += odds[other]
                    size += 1
            pooled[seat] = total / size - math.log(size)
    return pooled


def highest(numbers: list[float]) -> int:
    """The place of the first of the highest."""
    best = 0
    for index in range(1, len(numbers)):
        if numbers[index] > numbers[best]:
            best = index
    return best


def shares_of(log_odds: list[float]) -> list[float]:
    top = log_odds[highest(log_odds)]
    odds = [math.exp(value - top) for value in log_odds]
    total = 0.0
    for share in odds:
        total += share
    return [share / total for share in odds]


def drawn(shares: list[float], uniform: float) -> int:
    """The place that a number in [0, 1) stands for."""
    for index in range(len(shares) - 1):
        uniform -= shares[index]
        if uniform < 0.0:
            return index
    return len(shares) - 1
