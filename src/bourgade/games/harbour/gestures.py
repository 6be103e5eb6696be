"""How the harbour is played by pointing."""

from bourgade.core.gestures import Gestures

PART = Gestures(
    gifts=frozenset({"harvest", "tame", "deploy"}),
    leavable=frozenset({"free_charge", "free_move", "campfire", "grind"}),
    details=frozenset({"span", "grind"}),
    repeated=frozenset({"spread"}),
    in_rounds=frozenset({"load"}),
    things={"reap": "bush", "reap all": "bush"},
    spans=frozenset({"wooden_bridge", "stone_bridge"}),
)
