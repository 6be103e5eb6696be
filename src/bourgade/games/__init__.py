"""The registry of rule sets. Each is a folder here, and generic code knows none by name."""

from typing import Final

from bourgade.core.errors import BourgadeError
from bourgade.core.rule_set import RuleSet

RULE_SETS: Final = {
    entry.name: entry
    for entry in [
        RuleSet("bourgade.games.harbour"),
        RuleSet("bourgade.games.beasts"),
        RuleSet("bourgade.games.battle"),
        RuleSet("bourgade.games.princes"),
    ]
}


def rule_set(name: str) -> RuleSet:
    """The rule set that a scenario's `rules` names."""
    if name not in RULE_SETS:
        raise BourgadeError(f"There is no rule set called {name!r}.")
    return RULE_SETS[name]
