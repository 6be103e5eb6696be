"""What the harbour's things are for, each with its rule. The scenario fills the blanks."""

from bourgade.text.grammar import _, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_
from bourgade.text.part import Term

ROLES = {
    "peasants": (N_("They harvest wheat, fish and build."), "A14"),
    "burgher": (
        N_("He recruits units and civilians. He cannot be attacked, and holds no area."),
        "A13",
    ),
    "wolves": (N_("They ambush in forests, charge for free each turn and devour animals."), "A27"),
    "plague_bearers": (
        N_(
            "They ambush in fields, rocky ground and hills, move for free each turn and "
            "contaminate civilians."
        ),
        "A28",
    ),
    "dogs": (N_("Wolves cannot attack their area."), "A26"),
    "cart": (N_("Next to the mill’s hex, it turns wheat into flour."), "A23"),
}


TERRAINS = {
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


PIECES = {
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
        N_("A way over the river. A cart next to its hex turns wheat into flour."),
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


TOKENS = {
    "wheat": (
        N_("Harvested at bushes. It is cargo, pays for recruits, and can be ground into flour."),
        "A16",
    ),
    "wood": (N_("Harvested from trees. It is cargo and building material."), "A15"),
    "stone": (N_("Harvested from rocks. It is cargo and building material."), "A15"),
    "sheep": (N_("Livestock for the holds."), "A15"),
    "ox": (N_("Livestock for the holds, or to draw a cart."), "A15"),
    "horse": (N_("Livestock for the holds, or a mount for cavalry."), "A15"),
    "fish": (N_("Caught by the river. It fills any slot of a hold."), "A17"),
    "flour": (N_("Ground from wheat by a cart. It fills any slot of a hold."), "A23"),
    "dog": (N_("A tamed dog, which your dwelling spends to deploy Dogs. It is not cargo."), "A26"),
}

CIVILIANS = {
    "merchant": (
        N_("1 renown for each pair of wheat tokens in the holds, whoever loaded them."),
        "A31",
    ),
    "blacksmith": (
        N_("1 renown for each unit of Knights or Sergeants in play, whoever owns it."),
        "A31",
    ),
    "soothsayer": (
        N_(
            "1 renown for each Legend card you played, and for each rival Pikeman or Archer you "
            "destroyed."
        ),
        "A31",
    ),
    "noble_lady": (
        N_("1 renown for each bridge and cart in play, and for each Build action you took."),
        "A31",
    ),
    "burgher": (N_("1 renown for each full hold, whoever filled it."), "A31"),
    "priest": (N_("1 renown for each of your Peasants in play."), "A31"),
}


EFFECTS = {
    "plunder": N_(
        "This round, take a rival’s dearest token for each of its units that you destroy."
    ),
    "silver_tongue": N_("Your next bluff this round succeeds."),
    "many_hands": N_("Your next Build this round is free, and the Peasant can still act."),
    "volunteers": N_("The next unit that you recruit this round is free."),
}

WAITING = {
    "plunder": N_("This round, each unit destroyed yields a token of its owner’s."),
    "silver_tongue": N_("The next bluff this round cannot fail."),
    "many_hands": N_("The next Build this round is free."),
    "volunteers": N_("The next unit recruited this round is free."),
}

POINTS = {
    "holds": Term(N_("Cargo loaded"), N_("1 for each hold slot filled."), "A2"),
    "devoured": Term(
        N_("Animals devoured"), N_("1 for each animal devoured by your Wolves."), "A30"
    ),
    "contaminated": Term(
        N_("Civilians contaminated"),
        N_("2 for each civilian contaminated by your Plague-bearers."),
        "A30",
    ),
    "civilian": Term(
        N_("Civilian’s bonus"), N_("What your civilian would give if the game ended now."), "A31"
    ),
}


SIDES = {
    "village": Term(N_("Village"), N_("Gathers goods and races to load the ship."), "A7"),
}


def blanks(words: Lexicon) -> dict[str, str]:
    """Whom each building deploys, and where one fishes."""
    layout = words.layout
    units = {
        f"{building}_units": one_of(words.name("kind", kind) for kind in kinds)
        for building, kinds in layout["buildings"].items()
    }
    return units | {"fishing": one_of(_(FISHING_PLACES[key]) for key in layout["fishing"])}


def ban(attackers: set[str], defenders: set[str]) -> str | None:
    if "wolves" in attackers and "dogs" in defenders:
        return _("Wolves cannot attack an area with Dogs (A26).")
    if "burgher" in defenders:
        return _("A Burgher cannot be attacked (A13).")
    return None
