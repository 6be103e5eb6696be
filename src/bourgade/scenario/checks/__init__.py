"""The checks of sense, which hold one part of a scenario against another."""

from collections.abc import Iterator

from bourgade.scenario.checks.beasts import check_beasts
from bourgade.scenario.checks.harbour import check_harbour
from bourgade.scenario.checks.princes import check_princes
from bourgade.scenario.problems import Problem
from bourgade.scenario.shape import Shape


def check_sense(shape: Shape, rules: str) -> Iterator[Problem]:
    """Each check skips the parts that have faults of shape, so one slip is reported once."""
    checks = {"harbour": check_harbour, "beasts": check_beasts, "princes": check_princes}
    return checks[rules](shape)
