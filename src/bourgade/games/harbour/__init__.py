"""Four villages race to fill the holds of a ship (A1 to A35)."""

from bourgade.core.game import Json
from bourgade.core.gestures import Gestures
from bourgade.core.rule_set import RuleSet


def _players(document: Json) -> list[int]:
    """As many as it has set-ups and start hexes, and all by default."""
    starts = sum(entry.get("start", False) for entry in document["map"]["hexes"])
    return list(range(min(starts, len(document["setups"])), 1, -1))


RULE_SET = RuleSet(
    __name__,
    players=_players,
    gestures=Gestures(
        gifts=frozenset({"harvest", "tame", "deploy"}),
        leavable=frozenset({"free_charge", "free_move", "campfire", "grind"}),
        details=frozenset({"span", "grind"}),
        repeated=frozenset({"spread"}),
        in_rounds=frozenset({"load"}),
        things={"reap": "bush", "reap all": "bush"},
        spans=frozenset({"wooden_bridge", "stone_bridge"}),
    ),
)
