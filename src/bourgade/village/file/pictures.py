"""The pictures that a designer's own things can have. `client/js/art/` draws them."""

from typing import Literal

Picture = Literal[
    # People and creatures
    "peasants", "pikemen", "archers", "short_bows", "sergeants", "knights", "halberdiers",
    "captain", "queen", "prince", "burgher", "merchant", "blacksmith", "soothsayer", "noble_lady",
    "priest", "plague_bearers", "wolves", "dog", "griffin", "cockatrice", "unicorn", "sheep", "ox",
    "horse", "cart",
    # Scenery
    "tree", "bush", "grove", "rock", "wall", "church", "cottage", "small_house", "big_house",
    "tent", "campfire", "well", "stable", "mill", "stakes", "mist", "tower", "banner",
    # Things
    "wheat", "wood", "stone", "fish", "flour", "coin", "chest", "bell", "flame", "sword", "crown",
    "ship", "moon", "star",
]  # fmt: skip
