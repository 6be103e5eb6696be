"""The words of loading the ship, honestly or not."""

from collections.abc import Callable

from bourgade.core.game import Json
from bourgade.text.facts import Facts, Phrasebook
from bourgade.text.grammar import _, ngettext
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_
from bourgade.village.words.orders import by_fact, picking


def _cargo(message: str) -> Callable[[Facts], str]:
    """A message about a token, and the `slot` that it is offered for."""
    return lambda f: f.say(_(message), slot=f.words.name("token", f.raw["into"]).lower())


def _load(f: Facts) -> str:
    if f.raw["token"] == f.raw["into"]:
        return f.say(_("Load {token}"))
    return _load_instead(f)


def _loaded(f: Facts) -> str:
    if f.raw["rule"] == "A35":
        return f.say(_("The captain is fooled: {who} fills the slot, for 1 renown."))
    if f.raw["token"] == f.raw["into"]:
        return f.say(_("{who} loads {token}, for 1 renown."))
    return _loaded_instead(f)


def _hold(f: Facts) -> str:
    return f.say(
        _("Hold {number} opens, and asks for {slots}."),
        slots=f.words.several("token", f.raw["slots"]),
    )


def goals(words: Lexicon, view: Json) -> list[Json]:
    """The ship sails once enough holds are full."""
    needed = words.scenario["holds_to_fill"]
    text = ngettext(
        "The game ends when a hold is full.", "The game ends when {count} holds are full.", needed
    )
    standing = f"{view['holds_full']}/{needed}"
    return [{"text": text.format(count=needed), "standing": standing, "rule": "A1"}]


_load_instead = _cargo(N_("Load {token} in the {slot} slot"))
_loaded_instead = _cargo(N_("{who} loads {token} in the {slot} slot, for 1 renown."))

HOLDS = Phrasebook(
    prompts={
        "load": (
            N_("{who}, load one token into the hold, bluff, or pass for this Camp."),
            N_("{who} is loading the ship."),
        ),
        "sacrifice": (
            N_("{who}, the captain is furious: choose one of your units to lose."),
            N_("{who} is choosing a unit to lose."),
        ),
    },
    actions={
        "load": _load,
        "bluff": _cargo(N_("Bluff: {token} for the {slot} slot")),
        "load/pass": N_("Load no more this Camp"),
        "sacrifice": picking(N_("Lose {unit}")),
    },
    events={
        "hold": _hold,
        "load": _loaded,
        "keep": N_("{who} loads no more this Camp."),
        "bluff": by_fact(
            "sure",
            {
                False: _cargo(N_("{who} bluffs, offering {token} for the {slot} slot.")),
                True: _cargo(N_("With a Silver tongue, {who} offers {token} for the {slot} slot.")),
            },
        ),
        "caught": by_fact(
            "kill",
            {
                False: N_("The captain sees through it: {who} loses {token}."),
                True: N_("The captain sees through it, and is furious: {who} loses {token}."),
            },
        ),
        "sacrifice": N_("{who} pays for the bluff with {units} at {from}."),
        "hold_full": N_("Hold {number} is full."),
    },
)
