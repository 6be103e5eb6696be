"""The words of a Village round: the Council, orders, moves and Legend cards."""

import re
from collections import Counter
from collections.abc import Callable

from bourgade.text.common import COMMON, verdict
from bourgade.text.facts import Facts, Phrasebook, Wording, word
from bourgade.text.grammar import _, all_of, labelled, ngettext
from bourgade.text.locale import N_
from bourgade.village.words import script
from bourgade.village.words.conditions import joined
from bourgade.village.words.goals import tie_text
from bourgade.village.words.script import rule_named, rules_of


def chosen(f: Facts) -> str:
    """The unit that an action picks. The engine's `name` says what tells it from the others."""
    words = str(f["units"])
    if place := re.search(r" at (\w+)", f.raw["name"]):
        words = f.say(_("{units} at {place}"), place=place[1])
    if number := re.search(r"#(\d+)", f.raw["name"]):
        words = f.say(_("{unit} (no. {number})"), unit=words, number=number[1])
    return words


def picking(message: str) -> Wording:
    return lambda f: f.say(_(message), unit=chosen(f))


def by_fact(fact: str, wordings: dict[object, Wording]) -> Callable[[Facts], str]:
    """One of several wordings, by the value of a fact."""
    return lambda f: word(wordings[f.raw[fact]], f)


def _why_no_order(f: Facts, left: int) -> str:
    cannot = ngettext(
        "{who}, you cannot play your last order.",
        "{who}, you cannot play your {orders} orders.",
        left,
    )
    if any(entry["why"] == "ordered" for entry in f.view["unavailable"]):
        why = _("Your units’ areas already hold your order: it would take a Reactivation.")
    else:
        why = _("None of your units can take an order now.")
    return f"{cannot} {why}"


def _order_prompt(f: Facts) -> str:
    if not (left := f.raw["orders"]):
        return f.say(_("{who}, you have no orders left: end your turn when you are ready."))
    if not any(action["verb"] in ("order", "herd") for action in f.view["actions"]):
        return f.say(_why_no_order(f, left))
    return f.say(
        ngettext(
            "{who}, it is your turn: play your last order.",
            "{who}, it is your turn: play one of your {orders} orders.",
            left,
        )
    )


def _act_prompt(f: Facts) -> str:
    sentences = [_("{who}, choose an action for {units}.")]
    if drive := f.raw.get("drive"):
        sentences.append(
            ngettext("You may drive {drive} animal.", "You may drive {drive} animals.", drive)
        )
    if commands := f.raw.get("commands"):
        if not any(unit["active"] for unit in f.view["units"]):
            sentences = [_("{who}, these units have acted.")]
        sentences.append(
            ngettext(
                "You may command {commands} more unit.",
                "You may command {commands} more units.",
                commands,
            )
        )
    return f.say(" ".join(sentences))


def _commanded(f: Facts) -> str:
    hero = f.words.name("kind", f.raw["kind"])
    return f.say(_("{who} ({hero}) commands {units} at {area}."), hero=hero)


def _selected(f: Facts) -> list[str]:
    return [unit["kind"] for unit in f.view["units"] if unit["selected"]]


def _add_unit(f: Facts) -> str:
    return f.say(_("Add {unit}") if _selected(f) else _("Pick {unit}"), unit=chosen(f))


def _go(f: Facts) -> str:
    return f.say(_("Go with {group}"), group=f.words.several("kind", _selected(f)))


def _council_choice(f: Facts) -> str:
    card = f.raw["card"]
    gain = f.words.goods(f.raw["gain"]) if f.raw["gain"] else ""
    said = rule_named(f.words.game, "council", card)
    more = script.sentence(f.words, said) if said else ""
    return labelled(f.words.name("council", card), joined(gain, more, by=". ") or _("nothing"))


def _council(f: Facts) -> str:
    cards = [
        f.words.name("council", card) + (f" (×{copies})" if copies > 1 else "")
        for card, copies in Counter[str](f.raw["cards"]).items()
    ]
    return f.say(_("The Council offers {cards}."), cards=all_of(cards)) if cards else ""


def _taken(f: Facts) -> str:
    message = _("{who} takes {card}: {gain}.") if f.raw["gain"] else _("{who} takes {card}.")
    return f.say(message, card=f.words.name("council", f.raw["card"]))


def _played(f: Facts) -> str:
    """Effects that act at once have events of their own, so only those that wait are told."""
    effect = f.words.layout["cards"][f.raw["card"]]["effect"]
    played = (
        _("{who} plays {card} and gains {gain}.") if f.raw["gain"] else _("{who} plays {card}.")
    )
    if waiting := f.words.book.sentences["waiting"].get(effect):
        played += " " + _(waiting)
    return f.say(played)


def _drawn(f: Facts) -> str:
    if "card" in f.raw:
        return f.say(_("{who} draws a Legend card: {card}."))
    return f.say(_("{who} draws a Legend card."))


def _moved(f: Facts) -> str:
    if f.raw["rule"] == "C13":
        return f.say(_("{who} leaps with {units} from {from} to {to}."))
    return f.say(_("{who} moves {units} from {from} to {to}."))


def _turned(f: Facts) -> str:
    return f.say(
        _("{who} explores {hex} and finds {terrains}."),
        terrains=f.words.several("terrain", f.raw["terrains"]),
    )


def _ended(f: Facts) -> str:
    scores = ", ".join(
        f"{name} {score}" for name, score in zip(f.names, f.raw["scores"], strict=True)
    )
    said = rules_of(f.words.game).get(f.raw["rule"])
    best = [seat for seat, score in enumerate(f.raw["scores"]) if score == max(f.raw["scores"])]
    broke_a_tie = f.raw["why"] == "rounds" and set(f.raw["winners"]) < set(best)
    return joined(
        f"{script.title(f.words, said)}."
        if said
        else _(f.words.book.sentences["ending"][f.raw["why"]]),
        tie_text(f.words) if broke_a_tie else "",
        verdict(f, f.raw["winners"], f.raw["scores"]),
        labelled(_("Scores"), scores) + ".",
    )


# What the units are being picked for.
PURPOSES: dict[object, Wording] = {
    "move": N_("{who}, which units move to {area}?"),
    "explore": N_("{who}, which units explore {area}?"),
    "melee": N_("{who}, which units attack {area}?"),
    "shoot": N_("{who}, which units shoot at {area}?"),
    "advance": N_("{who}, which units advance to {area}?"),
}
PICKING_UNITS = N_("{who} is choosing units.")

ORDERS = COMMON | Phrasebook(
    prompts={
        "council": (N_("{who}, take a Council card."), N_("{who} is choosing a Council card.")),
        "order": (_order_prompt, N_("{who} is choosing what to play.")),
        "interrupt": (
            N_("{who}, do you interrupt? You may play your Interruption order now."),
            N_("{who} may interrupt."),
        ),
        "act": (_act_prompt, N_("{who} is choosing an action for {units}.")),
        "who": (by_fact("for", PURPOSES), PICKING_UNITS),
        "continue": (N_("{who}, take another step with {units}?"), N_("{who} is moving {units}.")),
        "step_in": (
            N_("{who}, move to {area}, or stay where you are?"),
            N_("{who} is deciding whether to move to {area}."),
        ),
        "discard": (
            N_("{who}, your hand is too full: discard a card."),
            N_("{who} is discarding a card."),
        ),
        "forced_march": (
            N_("{who}, choose the area that makes the forced march."),
            N_("{who} is ordering a forced march."),
        ),
        "march": (
            N_("{who}, you may make a forced march with {units}."),
            N_("{who} is making a forced march with {units}."),
        ),
        "thick_mist": (
            N_("{who}, choose the area that the mist hides."),
            N_("{who} is calling down the mist."),
        ),
        "healing_herbs": (
            N_("{who}, choose the unit to heal."),
            N_("{who} is choosing a unit to heal."),
        ),
    },
    actions={
        "take": _council_choice,
        "order": N_("{order_name} order on {area}"),
        "herd": N_("{order_name} order for the herd of {herd}"),
        "play": N_("Play {card}"),
        "draw": N_("Draw a Legend card"),
        "discard": N_("Discard {card}"),
        "end": N_("End the turn"),
        "interrupt/pass": N_("Do not interrupt"),
        "done": N_("Done with these units"),
        "continue/done": N_("Stop here"),
        "step_in/done": N_("Stay put"),
        "move": N_("Move to {area}"),
        "explore": N_("Explore {area}"),
        "place": N_("Place {units} at {area}"),
        "pray": N_("Pray for {token}"),
        "unit": _add_unit,
        "all": N_("All of them"),
        "go": _go,
        "earn": N_("Earn 1 XP"),
        "stakes": N_("Plant stakes"),
        "heal": picking(N_("Heal {unit}")),
        "command": picking(N_("Command {unit}")),
        "march": N_("March from {area}"),
        "mist": N_("Hide {area} in mist"),
    },
    attempts={
        "move": N_("Move to {area}"),
        "order": N_("An order at {area}"),
        "play": N_("Play {card}"),
        "draw": N_("Draw a Legend card"),
    },
    reasons={
        "needs": N_("You still need {needs}."),
        "once_a_turn": N_("You have already drawn this turn."),
        "empty": N_("No card is left to draw."),
        "no_use": N_("It would have no effect now."),
        "no_orders": N_("You have no orders left."),
        "ordered": N_("This area already holds your order: it would take a Reactivation."),
        "no_driver": N_("Animals on their own need a herd order."),
        "face_down": N_("This hex is face down, and these units cannot explore."),
        "river": N_("Only flying units can enter the river."),
        "enemy": N_("Enemy units hold this area."),
        "full": N_("There is not enough room."),
    },
    events={
        "council": _council,
        "take": _taken,
        "gain": N_("{who} gains {gain}."),
        "order": by_fact(
            "interrupts",
            {
                False: N_("{who} plays {order} at {area}."),
                True: N_("{who} interrupts, with an order at {area}!"),
            },
        ),
        "herd": by_fact(
            "interrupts",
            {
                False: N_("{who} gives {order} to the herd of {herd}."),
                True: N_("{who} interrupts, with an order to the herd of {herd}!"),
            },
        ),
        "move": _moved,
        "spread": N_("{who} places {units} at {area}."),
        "turn_hex": _turned,
        "eliminated": N_("{who} is out of the game."),
        "earn": N_("{who} earns 1 XP with {units}."),
        "stakes": N_("{who} plants stakes at {area}."),
        "heal": N_("{who} heals one wound on {units}."),
        "command": _commanded,
        "buy_card": N_("{who} pays {cost} for a card."),
        "draw": _drawn,
        "play": _played,
        "discard": N_("{who} discards {card}."),
        "reshuffle": N_("The discards are shuffled into a new deck."),
        "mist": N_("{who} hides {area} in thick mist."),
        "camp": N_("Night falls: the Camp."),
        "end": _ended,
    },
)
