"""Explanations of what is not on the map, each with its rule."""

from bourgade.locale import N_
from bourgade.words.traits import Term

# What a kind of unit does beyond its dice and traits, in each family of scenarios.
HARBOUR_ROLES = {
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
    "cart": (N_("In or next to the mill’s hex, it turns wheat into flour."), "A23"),
}

BEASTS_ROLES = {
    "peasants": (N_("They can call the Unicorn at the well."), "W13"),
    "unicorn": (N_("Called at the well, it fights for the villagers."), "W13"),
    "griffin": (
        N_("A beast: it devours animals, heals in groves and has a gigantic attack."),
        "W12",
    ),
    "cockatrice": (
        N_("A beast: it devours animals, heals in groves and has a gigantic attack."),
        "W12",
    ),
    "sheep": (N_("It only moves, driven by another unit or under a herd order."), "W16"),
    "ox": (N_("It only moves, driven by another unit or under a herd order."), "W16"),
    "horse": (N_("It only moves, driven by another unit or under a herd order."), "W16"),
    "dog": (N_("It only moves, driven by another unit or under a herd order."), "W16"),
}

PRINCES_ROLES = {
    "queen": (
        N_("She never explores. The closer her Princes stay to her, the farther they go."),
        "Q2",
    ),
    "prince": (
        N_("He explores and plants banners. His points depend on how far he is from his Queen."),
        "Q3",
    ),
}

ROLES = {"harbour": HARBOUR_ROLES, "beasts": BEASTS_ROLES, "princes": PRINCES_ROLES}

TYPES = {
    "infantry": N_("Infantry"),
    "cavalry": N_("Cavalry"),
    "flying": N_("Flying"),
    "animal": N_("Animal"),
}

TOKENS = {
    "xp": (N_("Experience. It pays for re-rolls, Legend cards and more."), "L1"),
    "legend": (N_("Pays for playing Legend cards."), "L1"),
    "card": (N_("Kept in a hidden hand, and played on your turn, between orders."), "L1"),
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
    "banners": (N_("The banners still to be planted."), "Q4"),
}

ORDERS = {
    "activation": (N_("Activates your units in an area that holds none of your orders."), "C9"),
    "charge": (N_("An Activation that also lets units with Charge move and then fight."), "C9"),
    "interruption": (
        N_("An Activation that may also be played right after another player’s order."),
        "C9",
    ),
    "reactivation": (
        N_("Activates your units in any area, even one that already holds your order."),
        "C9",
    ),
}

FACES = {
    "kill": (N_("Destroys a unit, or wounds one that has several hit points."), "C20"),
    "disrupt": (N_("Takes a unit off the map, or wounds one that has several hit points."), "C20"),
    "push": (N_("Drives a unit into an adjacent area, which the attacker picks."), "C21"),
    "shield": (N_("In defence, cancels one result, Kills first."), "C17"),
    "blank": (N_("No effect, unless a trait uses it."), "C16"),
    "trample": (N_("Destroys a piece of scenery, or else counts as a Push."), "W12"),
    "death": (N_("The unit in the infirmary is destroyed."), "C10"),
    "rally": (N_("The unit leaves the infirmary for a rally point."), "C10"),
    "delayed_rally": (N_("The unit leaves the infirmary in the next Camp."), "C10"),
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
    "forced_march": N_("Any of your units in one area take a Move."),
    "sure_blow": N_("Your next attack this turn adds a red die."),
    "silver_tongue": N_("Your next bluff this round succeeds."),
    "many_hands": N_("Your next Build this round is free, and the Peasant can still act."),
    "volunteers": N_("The next unit that you recruit this round is free."),
    "healing_herbs": N_("One of your units loses a wound."),
    "thick_mist": N_("One of your areas cannot be shot at until your next turn."),
}

HARBOUR_POINTS = {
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

BEASTS_POINTS = {
    "herds": Term(N_("Herds"), N_("1 for each sheep in play, and 2 for each ox or horse."), "W2"),
    "stable": Term(N_("In the stable"), N_("1 more for each animal in the stable."), "W2"),
    "unicorn": Term(N_("Unicorn"), N_("1 for each hit point that the Unicorn has left."), "W2"),
    "peasants": Term(N_("Peasants"), N_("1 for each unit of Peasants in play."), "W2"),
    "devoured": Term(
        N_("Animals devoured"),
        N_("1 for each sheep or dog devoured, and 2 for each ox or horse."),
        "W3",
    ),
    "slain": Term(N_("Peasants destroyed"), N_("1 for each unit of Peasants destroyed."), "W3"),
    "wounds": Term(
        N_("Wounds dealt"), N_("1 for each wound dealt to the Unicorn or the other beast."), "W3"
    ),
}

PRINCES_POINTS = {
    "plain": Term(N_("Banners on plains"), N_("Each banner on a plain scores."), "Q6"),
    "mountain": Term(N_("Banners on mountains"), N_("Each banner on a mountain scores."), "Q6"),
    "islands": Term(
        N_("Islands"),
        N_("Each separate stretch of face-up land with a banner of yours scores."),
        "Q6",
    ),
}

POINTS = {"harbour": HARBOUR_POINTS, "beasts": BEASTS_POINTS, "princes": PRINCES_POINTS}

SIDES = {
    "village": Term(N_("Village"), N_("Gathers goods and races to load the ship."), "A7"),
    "villagers": Term(
        N_("Villagers"), N_("They bring the herds home and hold off the beasts."), "W2"
    ),
    "griffin": Term(N_("Griffin"), N_("It swoops on herds, Peasants and its rival."), "W3"),
    "cockatrice": Term(
        N_("Cockatrice"), N_("It strikes herds, Peasants and its rival from afar."), "W3"
    ),
    "court": Term(N_("Court"), N_("A Queen and her Princes, out to claim new land."), "Q1"),
}

PHASES = {
    "setup": Term(N_("Set-up"), N_("The map is readied and the players take their places."), "C6"),
    "council": Term(
        N_("Council"), N_("Each player receives orders and picks a Council card."), "C7"
    ),
    "turn": Term(N_("Turns"), N_("The players take their turns, one after another."), "C8"),
    "camp": Term(N_("Camp"), N_("The round ends, and orders are cleared."), "C6"),
    "over": Term(N_("Game over"), N_("The best score wins, and tied players share the win."), "C6"),
}
