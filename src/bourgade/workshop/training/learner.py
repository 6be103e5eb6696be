"""The networks as arrays, and the gradient steps that improve them.

What to try is learnt from the targets that a search gave, and elsewhere by proximal policy
optimisation. Who is winning is fitted to the values that followed each position.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from bourgade.bots.model import HOPELESS, LEAD_ODDS, VALUE, VALUE_OUTPUTS
from bourgade.bots.network import Layers
from bourgade.workshop.training.samples import Floats, Questions, Wholes

CHOICE_UNITS = 48
VALUE_UNITS = 96
FIRST_WEIGHTS = 0.06  # Their deviation, in a new network.
CLIP = 0.2  # How far one batch may move an action's likelihood.
TEACHING = 3.0  # The weight of a search's target, beside that of a credit.
CREDIT_SCALE = 0.1  # A usual credit.
VALUE_RATE = 0.4  # Of the rate of learning.
POINTS_WEIGHT = 1.0  # Of the error in final scores, beside that in winning chances.
DECAY = 0.01
REVIVAL = 300  # Every so many steps, units that have all but stopped firing are drawn afresh.
DORMANT = 0.004
AVERAGING = 0.99  # The weights that are saved are a running mean, which is steadier.


@dataclass(frozen=True)
class Pace:
    rate: float
    curiosity: float  # The reward for keeping several actions likely.


class Array:
    """Weights, with Adam's moments and their running mean."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.mean = weights.copy()
        self.first = np.zeros_like(weights)
        self.second = np.zeros_like(weights)

    def extend(self, rows: Floats) -> None:
        self.weights, self.mean = np.vstack([self.weights, rows]), np.vstack([self.mean, rows])
        self.first = np.vstack([self.first, np.zeros_like(rows)])
        self.second = np.vstack([self.second, np.zeros_like(rows)])

    def step(self, gradient: Floats, rate: float, steps: int) -> None:
        # The tiny terms keep unused rows away from subnormal numbers, which are slow.
        self.first += 0.1 * (gradient - self.first + 1e-20)
        self.second += 0.005 * (gradient * gradient - self.second + 1e-20)
        spread = np.sqrt(self.second / (1.0 - 0.995**steps)) + 2e-5
        self.weights -= rate * min(1.0, steps / 20) * (self.first / spread + DECAY * self.weights)
        self.mean += max(1.0 - AVERAGING, 5.0 / (steps + 5.0)) * (self.weights - self.mean)


class Net:
    def __init__(self, topic: str, layers: Layers | None, random: np.random.Generator) -> None:
        self.random = random
        self.is_new = layers is None
        shape = (VALUE_OUTPUTS, VALUE_UNITS) if topic == VALUE else (1, CHOICE_UNITS)
        if layers is None:
            layers = Layers({}, random.normal(0.0, 0.05, shape).tolist())
        had = len(layers.outputs[0])
        self.units = max(had, shape[1])
        self.rows = {name: row for row, name in enumerate(layers.inputs)}
        inward = np.array(list(layers.inputs.values()), np.float32).reshape(-1, had)
        # A narrower network gets more units, with no say at first.
        fresh = random.normal(0.0, FIRST_WEIGHTS, (len(inward), self.units - had))
        self.inward = Array(np.hstack([inward, fresh], dtype=np.float32))
        outward = np.array(layers.outputs, np.float32)
        self.outward = Array(np.pad(outward, ((0, 0), (0, self.units - had))))
        self.steps = 0
        self.firing = np.zeros(self.units)  # By unit: the share of rows, since the last revival.

    def revive(self) -> None:
        """A unit that never fires learns nothing. It starts again, with no say at first."""
        dormant = np.flatnonzero(self.firing < DORMANT)
        fresh = self.random.normal(0.0, FIRST_WEIGHTS, (len(self.rows), len(dormant)))
        for array, weights in ((self.inward, fresh), (self.outward, 0.0)):
            array.weights[:, dormant] = array.mean[:, dormant] = weights
        self.firing[:] = 0.0

    def layers(self, *, mean: bool) -> Layers:
        inward, outward = (a.mean if mean else a.weights for a in (self.inward, self.outward))
        return Layers(dict(zip(self.rows, inward.tolist(), strict=True)), outward.tolist())

    def read(self, questions: Questions) -> "Batch":
        """A feature that is new to a trained network begins with no say."""
        known = len(self.rows)
        rows = [self.rows.setdefault(name, len(self.rows)) for name in questions.names]
        if len(self.rows) > known:
            shape = (len(self.rows) - known, self.units)
            fresh = self.random.normal(0.0, FIRST_WEIGHTS if self.is_new else 0.0, shape)
            self.inward.extend(fresh.astype(np.float32))
        return Batch(questions, np.array(rows, np.int32)[questions.columns])


class Batch:
    """Questions, laid out for a network."""

    def __init__(self, questions: Questions, columns: Wholes) -> None:
        self.parts = (questions.values, columns, questions.starts)
        self.facts = questions.facts
        self.counts = counts = questions.counts
        self.firsts = np.cumsum(counts) - counts  # Of each question's things, among all things.
        self.owners = np.repeat(np.arange(len(counts)), counts)
        things = np.arange(len(self.owners))
        # A thing's units sum its own row and its question's setting.
        settings = (self.firsts + np.arange(len(counts)))[self.owners]
        pairs = np.stack([settings, things + self.owners + 1], axis=1).ravel()
        self.joins = csr_array(
            (np.ones(len(pairs), np.float32), pairs, np.arange(0, len(pairs) + 1, 2))
        )

    def total(self, by_thing: Floats) -> Floats:
        """For each thing, the sum over its question."""
        return np.add.reduceat(by_thing, self.firsts)[self.owners]

    def log_shares(self, odds: Floats) -> Floats:
        odds = odds - np.maximum.reduceat(odds, self.firsts)[self.owners]
        shares: Floats = odds - np.log(self.total(np.exp(odds)))
        return shares


class Learner:
    def __init__(self, networks: dict[str, Layers], seed: int) -> None:
        self.random = np.random.default_rng(seed % 2**63)
        self.nets = {topic: Net(topic, layers, self.random) for topic, layers in networks.items()}

    def networks(self, *, mean: bool) -> dict[str, Layers]:
        return {topic: net.layers(mean=mean) for topic, net in self.nets.items()}

    def learn(self, played: list[dict[str, Questions]], pace: Pace, passes: int) -> None:
        batches = []
        for samples in played:
            for topic, questions in samples.items():
                if topic not in self.nets:
                    self.nets[topic] = Net(topic, None, self.random)
                batches.append((topic, self.nets[topic].read(questions)))
        for again in range(passes):
            for topic, batch in batches:
                if topic != VALUE or not again:
                    _step(self.nets[topic], topic, batch, pace)


def _step(net: Net, topic: str, batch: Batch, pace: Pace) -> None:
    rows = csr_array(batch.parts, shape=(len(batch.parts[2]) - 1, len(net.rows)))
    units = batch.joins @ (rows @ net.inward.weights)
    np.maximum(units, 0.0, out=units)
    outputs = np.einsum("ij,kj->ik", units, net.outward.weights)
    if topic == VALUE:
        slopes, rate = _value_slopes(batch, outputs), pace.rate * VALUE_RATE
    else:
        slopes, rate = _choice_slopes(batch, outputs[:, 0], pace.curiosity)[:, None], pace.rate
    slopes = (slopes / len(batch.counts)).astype(np.float32)
    back = np.einsum("ik,kj->ij", slopes, net.outward.weights)
    fires = units > 0.0
    back *= fires
    net.firing += fires.mean(axis=0) / REVIVAL
    net.steps += 1
    net.inward.step(rows.T @ (batch.joins.T @ back), rate, net.steps)
    net.outward.step(np.einsum("ik,ij->kj", slopes, units), rate, net.steps)
    if net.steps % REVIVAL == 0:
        net.revive()


def _choice_slopes(batch: Batch, odds: Floats, curiosity: float) -> Floats:
    logs = batch.log_shares(odds)
    shares = np.exp(np.maximum(logs, -27.0))
    chosen = batch.firsts + batch.facts["chosen"].astype(np.int64)
    credits = batch.facts["credits"]
    credits = np.clip((credits - credits.mean()) / CREDIT_SCALE, -5.0, 5.0)
    ratios = shares[chosen] / batch.facts["likelihoods"]
    has_room = np.where(credits > 0.0, ratios < 1.0 + CLIP, (ratios > 1.0 - CLIP) & (ratios < 3.0))
    # An action that is all but ruled out is pushed no lower, so that it can still come back.
    pulls = credits * np.minimum(ratios, 3.0) * (has_room & ((credits > 0.0) | (logs[chosen] > -7)))
    slopes: Floats = shares * pulls[batch.owners]
    slopes[chosen] -= pulls
    taught = batch.facts["taught"].astype(np.int64)
    slopes[taught] += TEACHING * (shares[taught] - batch.facts["targets"])
    slopes += curiosity * shares * (logs - batch.total(shares * logs))
    return slopes


def _value_slopes(batch: Batch, outputs: Floats) -> Floats:
    """The sums are those of `Model.judge`. Winning chances take the final scores as given."""
    facts = batch.facts
    playing = facts["playing"]
    finals = facts["scores"] + playing * outputs[:, 0]
    leads = finals - batch.total(finals) / batch.counts[batch.owners]
    odds = outputs[:, 1] + (LEAD_ODDS + outputs[:, 2]) * leads
    teams = batch.owners * batch.counts.max() + facts["teams"].astype(np.int64)
    sizes = np.maximum(1.0, np.bincount(teams, playing))[teams]
    odds = np.bincount(teams, odds * playing)[teams] / sizes - np.log(sizes)
    chances = np.exp(batch.log_shares(np.where(playing > 0.0, odds, HOPELESS)))
    misses = playing * np.bincount(teams, chances - facts["chances"])[teams] / sizes
    errors = POINTS_WEIGHT * playing * np.clip(finals - facts["finals"], -2.0, 2.0)
    return np.stack([errors, misses, misses * leads], axis=1)
