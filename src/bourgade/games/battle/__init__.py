"""The bare core game, whose sides, points and endings all come from a scenario file."""

from bourgade.core.game import Json
from bourgade.core.gestures import Gestures
from bourgade.core.rule_set import RuleSet


def _players(document: Json) -> list[int]:
    """All its sides by default, and fewer if some can join another."""
    sides = document["sides"]
    return list(range(len(sides), sum("joins" not in side for side in sides) - 1, -1))


RULE_SET = RuleSet(
    __name__,
    players=_players,
    borrowed={"gauges": "bourgade.village.gauges"},
    gestures=Gestures(repeated=frozenset({"spread"})),
)
