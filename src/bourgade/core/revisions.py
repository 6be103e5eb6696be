"""The revision of the rules that a game follows.

A file is always played by the latest. A stored game keeps the one that it began under, which then
travels in its scenario, so that whatever copies or rebuilds the game keeps it too.
"""

from __future__ import annotations

from typing import Any, Final

RULES_REVISION: Final = 2  # Raised by any fix that changes how a stored game plays.
KEY: Final = "rules_revision"


def revision_of(scenario: dict[str, Any]) -> int:
    return int(scenario.get(KEY, RULES_REVISION))


def at_revision(scenario: dict[str, Any], revision: int) -> dict[str, Any]:
    """The scenario of a game that was stored under this revision."""
    return scenario | {KEY: revision} if revision < RULES_REVISION else scenario


def at_latest_revision(scenario: dict[str, Any]) -> dict[str, Any]:
    """The scenario as its file gives it: for a record, or for a new game."""
    return {key: value for key, value in scenario.items() if key != KEY}
