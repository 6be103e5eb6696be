"""The columns of the full observation of a format 1 file. Stored policies depend on their order."""

from typing import Final

PHASES: Final = ["setup", "council", "turn", "camp", "over"]
OFF_MAP: Final = ["reserve", "infirmary", "stable", "lost"]
ORDERS: Final = ["activation", "charge", "interruption", "reactivation"]
GOODS: Final = [
    *["xp", "legend", "wheat", "wood", "stone", "sheep", "ox", "horse", "fish", "flour", "dog"],
]
CIVILIANS: Final = ["merchant", "blacksmith", "soothsayer", "noble_lady", "burgher", "priest"]
PIECES: Final = [
    *["tree", "rock", "sheep", "ox", "horse", "dog", "bush", "wall", "church"],
    *["cottage", "small_house", "big_house", "grove", "well", "stable", "rally"],
    *["mill", "wooden_bridge", "stone_bridge", "tent", "campfire", "cart"],
    *["animal_mark", "civilian_mark", *CIVILIANS, "stakes", "mist"],
]
TERRAINS: Final = ["plain", "village", "river", "field", "rocky", "hill", "forest", "marsh"]
WAITING_EFFECTS: Final = [
    *["forced_march", "sure_blow", "silver_tongue", "healing_herbs", "thick_mist"],
    *["many_hands", "volunteers"],
]
LATER_EFFECTS: Final = ["plunder"]  # Format 2 has these too, as it has LATER_PROMPTS.
RESULTS: Final = ["kill", "disrupt", "push", "trample"]
DEVOURED: Final = ["sheep", "ox", "horse"]

# The questions that a seat is asked. Every chance step is "chance", and any other id is "other".
ANY_PROMPTS: Final = ["other", "chance", "over"]
VILLAGE_PROMPTS: Final = [
    *ANY_PROMPTS,
    *["council", "order", "act", "who", "continue", "interrupt", "free_shot", "discard"],
    *["feint", "reroll", "assign", "push", "advance", "rally"],
    *["forced_march", "march", "healing_herbs", "thick_mist"],
]
LATER_PROMPTS: Final = [
    *["step_in", "ruthless", "bodyguard", "choice", "target", "reinforce", "site", "pick"],
]


def numbered(names: list[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}
