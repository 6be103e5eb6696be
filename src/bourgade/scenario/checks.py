"""The checks of sense, which hold one part of a scenario against another."""

from collections.abc import Iterator

from bourgade.games.beasts.file.checks import check_beasts
from bourgade.games.harbour.file.checks import check_harbour
from bourgade.games.princes.file.checks import check_princes
from bourgade.schema.problems import Problem
from bourgade.schema.shape import Shape


def check_sense(shape: Shape, rules: str) -> Iterator[Problem]:
    """Each check skips the parts that have faults of shape, so one slip is reported once."""
    checks = {"harbour": check_harbour, "beasts": check_beasts, "princes": check_princes}
    return checks[rules](shape)
