"""What the things on the map are for: an explanation and a rule for each.

A placeholder is a price, which the glossary reads from the scenario.
"""

from bourgade.text.locale import N_

TERRAINS = {
    "plain": (N_("Open ground, with no effect."), "C2"),
    "field": (N_("Farmland, with no effect."), "C2"),
    "village": (N_("Gives cover. Direct fire reaches it only from an adjacent area."), "C18"),
    "forest": (
        N_("Ends a move and gives cover. Direct fire reaches it only from an adjacent area."),
        "C18",
    ),
    "marsh": (N_("Ends a move, and its defenders lose one Shield."), "C18"),
    "rocky": (N_("In melee, one of its defenders’ dice retaliates."), "C18"),
    "hill": (N_("Shots from here carry one hex farther."), "C15"),
    "river": (N_("Closed to whatever does not fly."), "R2"),
    "ford": (N_("A marsh that joins the two banks of the river."), "R4"),
    "hidden": (N_("Nobody knows what lies here until an explorer turns it up."), "X10"),
}

PIECES = {
    "tree": (N_("Scenery: it takes up room."), "C4"),
    "rock": (N_("Scenery: it takes up room."), "C4"),
    "bush": (N_("Scenery: it takes up room."), "C4"),
    "wall": (N_("Gives cover to the units in its area."), "C18"),
    "church": (N_("A building: scenery that nobody enters."), "C5"),
    "cottage": (N_("A building: scenery that nobody enters."), "C5"),
    "small_house": (N_("A building: scenery that nobody enters."), "C5"),
    "big_house": (N_("A building: scenery that nobody enters."), "C5"),
    "rally": (N_("Units come back here from the infirmary."), "C10"),
    "mill": (N_("Joins the two banks, as a bridge does."), "R3"),
    "wooden_bridge": (N_("Joins the two banks."), "R3"),
    "stone_bridge": (N_("Joins the two banks."), "R3"),
    "stakes": (
        N_(
            "This area defends against melee with one more white die, as long as its player holds "
            "it."
        ),
        "U1",
    ),
    "mist": (N_("This area cannot be shot at until its player’s next turn."), "L2"),
}
