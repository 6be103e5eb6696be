"""What the things of the Wild Beasts are for, each with its rule."""

from bourgade.text.locale import N_
from bourgade.text.part import Term

ROLES = {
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


PIECES = {
    "grove": (
        N_(
            "A beast that enters its area may eat it and pay {grove} to heal a wound. The "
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


POINTS = {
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


SIDES = {
    "villagers": Term(
        N_("Villagers"), N_("They bring the herds home and hold off the beasts."), "W2"
    ),
    "griffin": Term(N_("Griffin"), N_("It swoops on herds, Peasants and its rival."), "W3"),
    "cockatrice": Term(
        N_("Cockatrice"), N_("It strikes herds, Peasants and its rival from afar."), "W3"
    ),
}
