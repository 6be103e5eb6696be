"""The words of the harbour's villages: setting up, gathering, building and ambushes."""

from bourgade.text.facts import Facts, Phrasebook, Wording
from bourgade.text.grammar import _
from bourgade.text.locale import N_
from bourgade.village.words.combat import ROLLS, rolls
from bourgade.village.words.orders import by_fact


def _wheat(message: str) -> Wording:
    """A message about so much wheat, or the flour that it makes."""

    def wording(f: Facts) -> str:
        count = f.raw["count"]
        return f.say(
            _(message), wheat=f.words.goods({"wheat": count}), flour=f.words.goods({"flour": count})
        )

    return wording


def _ambush_prompt(f: Facts) -> str:
    message = _("{who}, lay an ambush with {units}? {mover} is about to move to {area}.")
    return f.say(message, mover=f.names[f.raw["mover"]])


def _turn_order(f: Facts) -> str:
    names = ", ".join(f.names[seat] for seat in f.raw["order"])
    return f.say(_("Turn order: {names}."), names=names)


def _appeared(f: Facts) -> str:
    if f.raw["rule"] == "A5":
        return f.say(_("{piece:cap} waits at {area}."))
    if f.raw["piece"] == "dog":
        return f.say(_("A stray dog roams at {area}."))
    return f.say(_("{piece:cap} grazes at {area}."))


def _built(f: Facts) -> str:
    if not f.raw["cost"]:
        return f.say(_("{who} builds {piece} at {area} for free, and earns 1 XP."))
    if f.raw["rule"] == "A19":
        return f.say(_("{who} pays {cost} to enlarge the dwelling into {piece}, and earns 1 XP."))
    return f.say(_("{who} builds {piece} at {area} for {cost}, and earns 1 XP."))


def _gained(f: Facts) -> str:
    if f.raw["rule"] == "A20":
        return f.say(_("The big house brings {who} {gain}."))
    if f.raw["rule"] == "A3":
        return f.say(_("{who} earns a bounty of {gain}."))
    return f.say(_("{who} gains {gain}."))


def _test(passed: str, failed: str) -> Wording:
    """A black die of which only the Shield matters: a Kill on it kills nobody."""

    def wording(f: Facts) -> str:
        is_shield = f.raw["dice"][0]["face"] == "shield"
        die = _("a Shield") if is_shield else _("no Shield")
        return f.say(_(passed if is_shield else failed), die=die)

    return wording


_ROLLS = ROLLS | {
    "order": N_("{who} rolls for turn order: {faces}."),
    "ambush": _test(N_("{who} gets through unseen ({die})."), N_("{who} is spotted ({die}).")),
    "fish": _test(N_("{who} casts a line ({die})."), N_("{who} casts a line ({die}).")),
    "bluff": N_("The captain takes a closer look: {faces}."),
    "discussion": _test(N_("{who} is bold, and lucky ({die})."), N_("{who} is too bold ({die}).")),
}

PHRASES = Phrasebook(
    prompts={
        "tie": (
            N_("{who}, settle the tie: who plays in position {place}?"),
            N_("{who} is settling a tie for turn order."),
        ),
        "home": (
            N_("{who}, choose your home: an area of a free start hex."),
            N_("{who} is choosing a home."),
        ),
        "spread": (N_("{who}, place {units} in your start hex."), N_("{who} is placing {units}.")),
        "big_house": (
            N_("{who}, what does your big house bring you this turn?"),
            N_("{who} is choosing the big house’s gift."),
        ),
        "campfire": (
            N_("{who}, you may move your campfire to an allied area."),
            N_("{who} may move the campfire."),
        ),
        "deploy": (
            N_("{who}, your dwelling may deploy one unit for free."),
            N_("{who} may deploy a unit."),
        ),
        "free_charge": (
            N_("{who}, you have a free Charge with {units}."),
            N_("{who} has a free Charge with {units}."),
        ),
        "free_move": (
            N_("{who}, you have a free Move with {units}."),
            N_("{who} has a free Move with {units}."),
        ),
        "harvest": (
            N_("{who}, take what you have found at {area}?"),
            N_("{who} may harvest at {area}."),
        ),
        "ambush": (_ambush_prompt, N_("{who} may lay an ambush at {area}.")),
        "muster": (
            N_("{who}, choose the rally point for {units}."),
            N_("{who} is placing {units}."),
        ),
        "span": (
            N_("{who}, choose the stretch of river to bridge."),
            N_("{who} is choosing where to build a bridge."),
        ),
        "grind": (N_("{who}, grind more wheat into flour?"), N_("{who} is grinding wheat.")),
    },
    actions={
        "next": N_("{rival} goes next"),
        "home": N_("Settle at {area}"),
        "gain": N_("Take {token}"),
        "campfire": N_("Move the campfire to {area}"),
        "campfire/pass": N_("Leave it where it is"),
        "deploy": N_("Deploy {units}"),
        "deploy/pass": N_("Deploy nobody"),
        "harvest": N_("Harvest {gain}"),
        "tame": N_("Tame the dog"),
        "harvest/pass": N_("Leave it"),
        "ambush": N_("Ambush with {units}"),
        "ambush/pass": N_("Let them pass"),
        "reap": _wheat(N_("Harvest {wheat}")),
        "reap all": _wheat(N_("Harvest {wheat}, with every Peasant")),
        "fish": N_("Go fishing"),
        "grind": _wheat(N_("Grind {wheat} into flour")),
        "grind all": _wheat(N_("Grind all {wheat}")),
        "grind/done": N_("Keep the rest"),
        "build": N_("Build {piece}"),
        "span": N_("Build the bridge at {area}"),
        "recruit": N_("Recruit {units}"),
        "hire": N_("Recruit {piece}"),
        "devour": N_("Devour {piece}"),
        "contaminate": N_("Contaminate {piece}"),
    },
    attempts={
        "reap": N_("Harvest wheat"),
        "fish": N_("Go fishing"),
        "grind": N_("Grind wheat into flour"),
        "build": N_("Build {piece}"),
        "recruit": N_("Recruit {units}"),
        "hire": N_("Recruit {piece}"),
    },
    reasons={
        "home": N_("Nobody may enter a rival’s home."),
        "dog": N_("A dog keeps Wolves out."),
        "river": N_("The river is crossed only by a bridge or the mill."),
        "no_bush": N_("No bush grows here."),
        "no_bridge": N_("The Peasant must be on a bridge or the mill."),
        "no_river": N_("The Peasant must be on a bank, a bridge or the mill."),
        "no_mill": N_("The cart must be next to the mill’s hex."),
        "not_home": N_("The Peasant must be at home."),
        "no_site": N_("The Peasant must be on the bank of a stretch of river that has no bridge."),
        "none_left": N_("The reserve has none left."),
        "no_rally": N_("None of your rally points can take a recruit."),
        "no_tent": N_("You need a tent first."),
        "one_civilian": N_("You already have a civilian."),
    },
    events={
        "roll": rolls(_ROLLS),
        "gain": _gained,
        "appear": _appeared,
        "turn_order": _turn_order,
        "home": N_("{who} settles at {area}, with {piece}."),
        "campfire": N_("{who} moves the campfire to {area}."),
        "deploy": N_("{who} deploys {units} at {area}."),
        "recruit": N_("{who} recruits {units} at {area}."),
        "hire": N_("{who} recruits {civilian} for {cost}."),
        "harvest": by_fact(
            "xp",
            {
                1: N_("{who} harvests {token} at {area}, and earns 1 XP."),
                0: N_("{who} harvests {token} at {area}."),
            },
        ),
        "plunder": N_("{who} plunders {token} from {rival}."),
        "tame": N_("{who} tames the dog at {area}."),
        "reap": _wheat(N_("{who} harvests {wheat} at {area}, and earns {count} XP.")),
        "grind": _wheat(N_("{who} grinds {wheat} into {flour}.")),
        "fish": by_fact("caught", {True: N_("{who} lands a fish."), False: N_("Nothing bites.")}),
        "build": _built,
        "ambush": N_("Ambush! {who} springs {units} at {area}."),
        "halted": N_("{who} turns back with {units}, and loses the rest of this activation."),
        "devour": N_("{who}’s Wolves devour {piece} at {area}, for 1 renown."),
        "contaminate": N_("{who}’s Plague-bearers contaminate {civilian} at {area}, for 2 renown."),
    },
)
