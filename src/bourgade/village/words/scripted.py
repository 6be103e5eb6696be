"""The prompts, buttons and log lines of a script."""

from collections.abc import Callable

from bourgade.text.common import points
from bourgade.text.facts import Facts, Phrasebook, Wording
from bourgade.text.grammar import _, capital, labelled, ngettext
from bourgade.text.locale import N_
from bourgade.village.script.grammar import Statement, effects_in
from bourgade.village.words import script
from bourgade.village.words.effects import UNTIL, effect
from bourgade.village.words.orders import by_fact, chosen, picking
from bourgade.village.words.script import rules_of
from bourgade.village.words.traits import TRAITS


def _said(f: Facts) -> Statement:
    return rules_of(f.words.game)[f.raw.get("rule") or f.view["prompt"]["rule"]]


def _titled(message: str) -> Callable[[Facts], str]:
    """A message that has the `title` of the rule that it comes from."""
    return lambda f: f.say(_(message), title=script.title(f.words, _said(f)))


def _option(f: Facts) -> str:
    said = _said(f)
    option = effects_in(said.entry)[f.view["prompt"]["effect"]]["choose"][f.raw["option"]]
    text = effect(f.words, option) or _("nothing")
    return labelled(f.words.own(option["name"]), text) if "name" in option else capital(text)


def _scored(f: Facts) -> str:
    change = f.raw["points"]
    message = (
        _("{who} scores {points} ({title}).")
        if change > 0
        else _("{who} loses {points} ({title}).")
    )
    return f.say(message, points=points(abs(change)), title=script.title(f.words, _said(f)))


def _counted(f: Facts) -> str:
    message = (
        _("{counter:cap} rises to {value}.")
        if f.raw["change"] > 0
        else _("{counter:cap} falls to {value}.")
    )
    return f.say(message, counter=f.words.name("counter", f.raw["counter"]))


def _granted(f: Facts) -> str:
    trait, until = _(TRAITS[f.raw["trait"]].name), _(UNTIL[f.raw["until"]])
    return f.say(_("{who} gives {trait} to {units}, {until}."), trait=trait, until=until)


def _promoted(f: Facts) -> str:
    return f.say(_("{who} levels up {units}: {into}."), into=f.words.name("kind", f.raw["into"]))


def _use(f: Facts) -> str:
    return script.title(f.words, _said(f))


def _used(f: Facts) -> str:
    """A hero who levels up has a line of its own."""
    message = _("{who} acts with {units}: {title}.")
    return "" if _said(f).sort == "level" else f.say(message, title=_use(f))


def _site(f: Facts) -> str:
    if "piece" in f.raw:
        return _titled(N_("{who}, choose the area for {piece} ({title})."))(f)
    return _titled(N_("{who}, choose the area ({title})."))(f)


def _damaged(f: Facts) -> str:
    message = _("{piece:cap} takes {amount} damage at {area} ({left} to go).")
    if f.raw["change"] < 0:
        message = _("{piece:cap} is repaired by {amount} at {area} ({left} to go).")
    return f.say(message, amount=abs(f.raw["change"]))


def _shown(message: str, borne: str) -> Wording:
    """A token is known by the piece that it lies on, if it has one."""
    return lambda f: f.say(
        _(borne if "piece" in f.raw else message),
        face=f.words.name("shows", f.raw["shows"]),
        name=f.words.name("piece", f.raw.get("piece", "")),
    )


def _traced(f: Facts) -> str:
    message = _("A trace of “{face}” is found.") if f.raw["passed"] else _("No trace of “{face}”.")
    left = ngettext("Only {count} token can be it.", "It is one of {count} tokens.", f.raw["left"])
    face = f.words.name("shows", f.raw["shows"])
    return f"{f.say(message, face=face)} {left.format(count=f.raw['left'])}"


_PICKING = _titled(N_("{who}, choose the unit ({title})."))
_CHOOSING = _titled(N_("{title}: {who} is choosing."))

SCRIPT = Phrasebook(
    prompts={
        "choice": (_titled(N_("{who}, choose ({title}).")), _CHOOSING),
        "target": (_titled(N_("{who}, choose the target ({title}).")), _CHOOSING),
        "recover": (_titled(N_("{who}, choose a discarded card ({title}).")), _CHOOSING),
        "site": (_site, _CHOOSING),
        "destination": (_titled(N_("{who}, choose where to send {units} ({title}).")), _CHOOSING),
        "reinforce": (_titled(N_("{who}, choose where to deploy {units} ({title}).")), _CHOOSING),
        "pick": (
            by_fact(
                "for",
                {
                    **dict.fromkeys(
                        ["act", "rally", "harm", "move", "replace", "carry", "drop"], _PICKING
                    ),
                    "heal": _titled(N_("{who}, choose the unit to heal ({title}).")),
                    "withdraw": _titled(N_("{who}, choose the unit that leaves ({title}).")),
                    "wound": _titled(N_("{who}, choose the unit that takes a Kill ({title}).")),
                },
            ),
            _CHOOSING,
        ),
    },
    actions={
        "use": _use,
        "promote": _use,
        "choose": _option,
        "target": N_("Aim at {area}"),
        "recall": N_("Rally {units}"),
        "recover": N_("Take {card}"),
        "send": N_("To {area}"),
        "pick": lambda f: capital(chosen(f)),
        "put": N_("Place {piece} at {area}"),
        "remove": N_("Remove {piece} at {area}"),
        "withdraw": picking(N_("Withdraw {unit}")),
        "wound": picking(N_("A Kill for {unit}")),
    },
    attempts={"use": _use, "promote": _use},
    reasons={
        "immobile": N_("These units cannot move."),
        "blocked": N_("Something there keeps these units out."),
        "used_up": N_("It has been used as often as it may be."),
        "unpaid": N_("You cannot pay for it."),
        "no_effect": N_("It would do nothing here and now."),
        "not_now": N_("Its conditions are not met here and now."),
    },
    events={
        "happen": lambda f: "",
        "use": _used,
        "say": lambda f: f.words.own(f.raw["text"]),
        "score": _scored,
        "spend": lambda f: f.say(_("{who} loses {loss}."), loss=f.words.goods(f.raw["loss"])),
        "count": _counted,
        "grant": _granted,
        "promote": _promoted,
        "recover": N_("{who} takes {card} from the discards."),
        "activate": N_("{who} activates {units}."),
        "extend": by_fact(
            "why",
            {
                "units": N_("{who} can command one more unit with {units}."),
                "range": N_("{who} can command one hex further with {units}."),
            },
        ),
        "reinforce": N_("{who} deploys {units} at {area}."),
        "withdraw": N_("{who} takes {units} off the map at {from}."),
        "trample": N_("{who} tramples {piece} at {area}."),
        "shift": N_("{piece:cap} goes from {from} to {to}."),
        "damage": _damaged,
        "repair": _damaged,
        "break": N_("Broken at {area}: {piece}."),
        "carry": N_("{who} picks up {piece} at {area}, with {units}."),
        "drop": N_("{who} puts down {piece} at {area}."),
        "let_fall": N_("Dropped at {area}: {piece}."),
        "reshape": N_("{area:cap} is now {terrain}."),
        "find": _shown(
            N_("The token at {area} is turned up: {face}."),
            N_("{name:cap}’s token is turned up: {face}."),
        ),
        "clear": _shown(
            N_("A clue clears the token at {area}: {face}."), N_("A clue clears {name}: {face}.")
        ),
        "trace": _traced,
        "put": N_("Placed at {area}: {piece}."),
        "remove": N_("Removed at {area}: {piece}."),
    },
)
