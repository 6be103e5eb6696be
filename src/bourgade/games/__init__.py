"""The registry of rule sets. Each is a folder here, and generic code knows none by name."""

from typing import Final

from bourgade.core.errors import BourgadeError
from bourgade.core.rule_set import RuleSet
from bourgade.games import battle, beasts, harbour, princes

RULE_SETS: Final[dict[str, RuleSet]] = {
    game.RULE_SET.name: game.RULE_SET for game in (harbour, beasts, battle, princes)
}


def rule_set(name: str) -> RuleSet:
    """The rule set that a scenario's `rules` names."""
    if name not in RULE_SETS:
        raise BourgadeError(f"There is no rule set called {name!r}.")
    return RULE_SETS[name]
