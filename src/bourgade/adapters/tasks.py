"""The Gymnasium ids of the built-in scenarios, by which a result can be cited."""

from typing import Final

from bourgade.scenario.sources import BUILT_IN

# The numbers above 1, by scenario. Raise one when its map, rules, observation or actions differ
# from the last release's: tests/adapters/test_tasks.py says when.
RAISED: Final[dict[str, int]] = {}


def version_of(scenario: str) -> int:
    return RAISED.get(scenario, 1)


def task_id(scenario: str) -> str:
    """The id of a built-in scenario, such as `Bourgade/HarbourDuel-v1`."""
    return f"Bourgade/{scenario.title().replace('-', '')}-v{version_of(scenario)}"


TASKS: Final = {task_id(scenario): scenario for scenario in BUILT_IN}
