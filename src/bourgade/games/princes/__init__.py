"""The Queen and her Princes: the blank map (X1 to X9) and the game that carries it (Q1 to Q6)."""

from bourgade.core.gestures import Gestures
from bourgade.core.rule_set import RuleSet

RULE_SET = RuleSet(
    __name__,
    players=lambda document: sorted(board["players"] for board in document["boards"]),
    blank_map=lambda document: [True, False],
    gestures=Gestures(strides=frozenset({"move"})),
)
