"""Explanations of what is not on the map, each with its rule."""

from bourgade.text.locale import N_
from bourgade.text.part import Term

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
}
TOKENS_WITHOUT_CARDS = {
    "xp": (N_("Experience. It pays for whatever has a price in XP."), "C16"),
    "legend": (N_("Pays for the powers that ask for it."), "U1"),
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


# What the log adds when a card's effect waits for its moment. The others have events of their own.
WAITING = {"sure_blow": N_("The next attack this turn adds a red die.")}

ENDINGS = {"rounds": N_("The last round is done."), "elimination": N_("No rival is left standing.")}

EFFECTS = {
    "forced_march": N_("Any of your units in one area take a Move."),
    "sure_blow": N_("Your next attack this turn adds a red die."),
    "healing_herbs": N_("One of your units heals a wound."),
    "thick_mist": N_("One of your areas cannot be shot at until your next turn."),
}


PHASES = {
    "setup": Term(N_("Set-up"), N_("The map is readied and the players take their places."), "C6"),
    "council": Term(
        N_("Council"), N_("Each player receives orders and picks a Council card."), "C7"
    ),
    "turn": Term(N_("Turns"), N_("The players take their turns, one after another."), "C8"),
    "camp": Term(N_("Camp"), N_("The round ends, and orders are cleared."), "C6"),
    "over": Term(N_("Game over"), N_("The last round is done."), "C6"),
}
