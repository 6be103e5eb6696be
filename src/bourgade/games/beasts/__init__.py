"""Villagers and their herds against the Griffin and the Cockatrice (W1 to W19)."""

from bourgade.core.gestures import Gestures
from bourgade.core.rule_set import RuleSet

RULE_SET = RuleSet(
    __name__,
    players=lambda document: [3],
    gestures=Gestures(things={"stable": "stable", "burn": "grove"}),
)
