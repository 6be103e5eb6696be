"""What the things on the map are for: an explanation and a rule for each.

A placeholder is a price, which the glossary reads from the scenario.
"""

from bourgade.locale import N_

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

# What a scenario adds, or says otherwise.
HARBOUR_TERRAINS = {
    "field": (N_("Plague-bearers may ambush whoever enters it while nobody holds it."), "A28"),
    "forest": (
        N_(
            "Ends a move and gives cover. Wolves may ambush whoever enters it while nobody holds "
            "it."
        ),
        "A27",
    ),
    "rocky": (
        N_(
            "In melee, one of its defenders’ dice retaliates. Plague-bearers may ambush whoever "
            "enters it while nobody holds it."
        ),
        "A28",
    ),
    "hill": (
        N_(
            "Shots from here carry one hex farther. Plague-bearers may ambush whoever enters it "
            "while nobody holds it."
        ),
        "A28",
    ),
    "river": (N_("Crossed only by a bridge or the mill. Peasants can fish from {fishing}."), "A18"),
}
FISHING_PLACES = {"bank": N_("a bank"), "bridge": N_("a bridge (the mill is one)")}

HARBOUR_PIECES = {
    "tree": (N_("A unit that enters its area may harvest it for wood."), "A15"),
    "rock": (N_("A unit that enters its area may harvest it for stone."), "A15"),
    "bush": (N_("A Peasant here may spend an action to harvest wheat. It never runs out."), "A16"),
    "sheep": (
        N_("A unit that enters its area may take it as a token. Wolves may devour it."),
        "A15",
    ),
    "ox": (N_("A unit that enters its area may take it as a token. Wolves may devour it."), "A15"),
    "horse": (
        N_("A unit that enters its area may take it as a token. Wolves may devour it."),
        "A15",
    ),
    "dog": (
        N_(
            "Wolves cannot enter its area. Any other unit but Plague-bearers may tame it on "
            "entering."
        ),
        "A26",
    ),
    "church": (N_("The Priest starts the game here."), "A5"),
    "cottage": (
        N_("Deploys one unit for free each turn: {cottage_units}. Enlarging it costs {dwelling}."),
        "A20",
    ),
    "small_house": (
        N_(
            "Deploys one unit for free each turn: {small_house_units}. Enlarging it costs "
            "{dwelling}."
        ),
        "A20",
    ),
    "big_house": (
        N_(
            "Each turn it gives 1 XP or 1 Legend token, and deploys one unit for free: "
            "{big_house_units}."
        ),
        "A20",
    ),
    "tent": (N_("Lets the Burgher recruit {tent_units}. It costs {tent}."), "A21"),
    "campfire": (
        N_("A rally point that its owner may move at the start of each turn. It costs {campfire}."),
        "A22",
    ),
    "cart": (N_("Turns wheat into flour near the mill. It costs {cart}."), "A23"),
    "rally": (N_("Recruits arrive here."), "A25"),
    "mill": (
        N_("A way over the river. A cart in or next to its hex turns wheat into flour."),
        "A23",
    ),
    "wooden_bridge": (N_("A way over the river, open to all. It costs {wooden_bridge}."), "A24"),
    "stone_bridge": (N_("A way over the river, open to all. It costs {stone_bridge}."), "A24"),
    "civilian": (
        N_("A Burgher in this area may recruit the civilian, for renown at the end of the game."),
        "A31",
    ),
    "animal_mark": (N_("An animal is drawn for this place."), "A4"),
    "civilian_mark": (N_("A civilian is drawn for this place."), "A5"),
}

BEASTS_PIECES = {
    "grove": (
        N_(
            "A beast that enters its area may eat it and pay {grove} to lose a wound. The "
            "villagers may destroy it."
        ),
        "W10",
    ),
    "well": (
        N_("Once a game, Peasants who enter its area may pay {unicorn} to call the Unicorn."),
        "W13",
    ),
    "stable": (N_("Animals inside are safe for good, and each scores one more point."), "W19"),
}

PRINCES_TERRAINS = {
    "plain": (N_("Land, where a banner may be planted."), "Q6"),
    "mountain": (N_("Land, where a banner is worth more than on a plain."), "Q6"),
    "sea": (N_("Putting to sea, or landing, takes a Prince’s whole move."), "X6"),
    "hidden": (N_("A Prince next to it may spend a point to turn it up."), "X5"),
}

PRINCES_PIECES = {
    "banner": (N_("Scores for its owner, and closes the hex to rivals."), "Q4"),
}

BY_RULES = {
    "harbour": {"terrain": TERRAINS | HARBOUR_TERRAINS, "piece": PIECES | HARBOUR_PIECES},
    "beasts": {"terrain": TERRAINS, "piece": PIECES | BEASTS_PIECES},
    "princes": {"terrain": PRINCES_TERRAINS, "piece": PRINCES_PIECES},
}
