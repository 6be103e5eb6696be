"""What a map is judged on. The aims lie inside the bounds of docs/balance.md, to leave a margin."""

from math import inf, sqrt
from typing import NamedTuple

from bourgade.core.game import Json


class Goal(NamedTuple):
    name: str
    value: float
    least: float
    most: float
    weight: float

    @property
    def cost(self) -> float:
        return self.weight * max(0, self.least - self.value, self.value - self.most)


def goals(rules: str, summary: Json, wins: list[float]) -> list[Goal]:
    """`wins` are the shares to aim for, by side or by place in the order; if empty, even ones."""
    gauges = {name: gauge["value"] for name, gauge in summary["gauges"].items()}
    if rules == "harbour":
        return _shares(summary, "order", wins, 3) + _harbour(summary, gauges)
    return _shares(summary, "sides", wins, 4) + _beasts(gauges)


def _harbour(summary: Json, gauges: dict[str, float]) -> list[Goal]:
    seats = summary["players"] / 4
    scores = [place["mean_score"] for place in summary["order"].values()]
    full = summary["endings"].get("holds", {"share": 0})["share"]
    return [
        Goal("farming", gauges["farming"], 0.85, inf, 8),
        Goal("last round", summary["rounds"]["mean"], 5.4, inf, 1.5),
        Goal("holds full", full, 0.75, inf, 3),
        Goal("walking", gauges["walking"], 0, 0.33, 8),
        Goal(
            "gap in mean score", max(scores) - min(scores), 0, 1, 0.4
        ),  # It varies less than wins.
        Goal("purchases", gauges["paid_purchases"], 4.5 * seats, inf, 0.15),
        Goal("builds", gauges["builds"], 2 * seats, inf, 0.2),
        Goal("flour", gauges["games_with_flour"], 0.55, inf, 1.5),
    ]


def _beasts(gauges: dict[str, float]) -> list[Goal]:
    kinds = ("sheep", "ox", "horse")
    return [
        *[Goal(kind, gauges[f"{kind}_stabled"], 0.28, 0.65, 4) for kind in kinds],
        Goal("early out", gauges["early_out"], 0, 0.1, 5),
        Goal("alive", gauges["animals_alive"], 0.7, inf, 2),
    ]


def _shares(summary: Json, grouping: str, wins: list[float], weight: float) -> list[Goal]:
    """A gap within one standard error is not held against a map."""
    even = 1 / summary["players"]
    slack = sqrt(even * (1 - even) / summary["games"])
    aims = wins or [even] * summary["players"]
    return [
        Goal(f"wins of {name}", row["win_rate"], aim - slack, aim + slack, weight)
        for (name, row), aim in zip(summary[grouping].items(), aims, strict=True)
    ]
