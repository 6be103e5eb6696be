"""A small neural network, evaluated with plain loops so that every build gives the same sums."""

from __future__ import annotations

from bourgade.core.game import Json


class Network:
    """One layer of rectified units beside a linear term, with one output.

    >>> unit = {"weights": [1.0, -1.0], "bias": 0.5, "gain": 10.0}
    >>> network = Network({"linear": [2.0, 0.0], "units": [unit]})
    >>> network.value([1.0, 1.0]), network.value([1.0, 4.0])
    (7.0, 2.0)
    """

    def __init__(self, fit: Json) -> None:
        self.linear: list[float] = fit["linear"]
        self.units = [Unit(unit["weights"], unit["bias"], unit["gain"]) for unit in fit["units"]]

    def value(self, terms: list[float]) -> float:
        total = dot(self.linear, terms)
        for unit in self.units:
            total += unit.gain * max(0.0, unit.bias + dot(unit.weights, terms))
        return total


class Unit:
    def __init__(self, weights: list[float], bias: float, gain: float) -> None:
        self.weights = weights
        self.bias = bias
        self.gain = gain


def dot(weights: list[float], terms: list[float]) -> float:
    total = 0.0
    for index, term in enumerate(terms):
        if term:
            total += weights[index] * term
    return total
