"""The words of the Wild Beasts: herds, groves, the well and the gigantic attack."""

from bourgade.text.common import points
from bourgade.text.facts import Facts, Phrasebook, victims
from bourgade.text.grammar import _, all_of
from bourgade.text.locale import N_
from bourgade.village.words.combat import against, attack
from bourgade.village.words.orders import PICKING_UNITS, PURPOSES, by_fact


def _swap(f: Facts, message: str) -> str:
    return f.say(
        message,
        into=f.words.count("order", f.raw["into"]),
        into_name=f.words.name("order", f.raw["into"]),
    )


def _gigantic(f: Facts) -> str:
    struck = victims(f.raw, f.view, f.view["prompt"]["seat"])
    cards = f.words.layout["kinds"]
    if not struck:
        message = _("Gigantic attack on {areas}: only scenery to trample")
    elif any(cards[kind]["type"] == "animal" for kinds in struck.values() for kind in kinds):
        message = _("Gigantic attack on {areas}: animals are not devoured, and score nothing")
    else:
        message = _("Gigantic attack on {areas}")
    return f.say(message, areas=all_of(f.raw["areas"]))


def _attack(f: Facts) -> str:
    if f.raw["rule"] == "W11":
        return f.say(_("{who} attacks the grove at {to} with {units}."))
    if f.raw["rule"] != "W12":
        return attack(f)
    if f.raw["defender"] is None:
        return f.say(_("{who} makes a gigantic attack on {to}."))
    return against(f, _("{who} makes a gigantic attack on {to}, where {rival} has {defenders}."))


def _devoured(f: Facts) -> str:
    return f.say(_("{who} devours {units}, for {points}."), points=points(f.raw["points"]))


_PURPOSES = PURPOSES | {
    "burn": N_("{who}, which units attack the grove at {area}?"),
    "stable": N_("{who}, which animals go into the stable?"),
}

PHRASES = Phrasebook(
    prompts={
        "who": (by_fact("for", _PURPOSES), PICKING_UNITS),
        "convert": (
            N_("{who}, you may turn one order into another kind."),
            N_("{who} may change an order."),
        ),
        "grove": (
            N_("{who}, eat the mandrake at {area} to heal a wound?"),
            N_("{who} may eat the mandrake at {area}."),
        ),
        "well": (
            N_("{who}, call the Unicorn? Choose the forest where it appears."),
            N_("{who} may call the Unicorn."),
        ),
        "trample": (
            N_("{who}, what do you trample at {area}?"),
            N_("{who} is choosing what to trample at {area}."),
        ),
    },
    actions={
        "convert": lambda f: _swap(f, _("Turn {order_name} into {into_name}")),
        "convert/pass": N_("Keep these orders"),
        "gigantic": _gigantic,
        "trample": N_("Trample {piece}"),
        "eat": N_("Eat the mandrake"),
        "grove/pass": N_("Leave it"),
        "burn": N_("Attack the grove at {area}"),
        "call": N_("Call the Unicorn to {area}"),
        "well/pass": N_("Not now"),
        "stable": N_("Go into the stable"),
    },
    events={
        "attack": _attack,
        "convert": lambda f: _swap(f, _("{who} turns {order} into {into}.")),
        "trample": N_("{who} tramples {piece} at {area}."),
        "devoured": _devoured,
        "eat_grove": N_("{who} eats the mandrake at {area}."),
        "burn": by_fact(
            "burnt",
            {
                True: N_("The grove at {area} is destroyed."),
                False: N_("The grove at {area} still stands."),
            },
        ),
        "unicorn": N_("{who} calls at the well, and {units} appears at {area}."),
        "stable": N_("{who} brings {units} into the stable."),
    },
)
