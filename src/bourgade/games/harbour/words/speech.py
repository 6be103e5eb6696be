"""The six civilians' discussions (A32). They name no gift, since the scenario sets the stakes."""

from typing import NamedTuple

from bourgade.core.game import Json
from bourgade.text.facts import Facts, Phrasebook
from bourgade.text.grammar import _
from bourgade.text.locale import N_


class Discussion(NamedTuple):
    opening: str
    safe: str
    bold: str
    thanked: str
    won: str
    lost: str


DISCUSSIONS = {
    "merchant": Discussion(
        opening=N_(
            "Forty markets I have worked, and never once been short-weighted. Help me unload and "
            "you will be paid fairly. Or haggle with me for the good stuff under the tarpaulin, "
            "if you think you can."
        ),
        safe=N_("I’ll help you unload."),
        bold=N_("Let us haggle."),
        thanked=N_("The Merchant counts out a fair wage, and counts it again."),
        won=N_("The Merchant laughs: nobody has outbargained her in years."),
        lost=N_("The Merchant shakes hands on the deal a little too gladly."),
    ),
    "blacksmith": Discussion(
        opening=N_(
            "Mind the sparks. I’ll come, but I judge a master by the arms, not the purse. Work my "
            "bellows for an hour and we are friends. Or take the big hammer, and show me a "
            "horseshoe."
        ),
        safe=N_("I’ll work the bellows."),
        bold=N_("Hand me the hammer."),
        thanked=N_("The Blacksmith grunts, which from him is high praise."),
        won=N_("The Blacksmith turns the shoe over twice and finds no flaw."),
        lost=N_("The hammer misses the iron, and the whole village hears of it."),
    ),
    "soothsayer": Discussion(
        opening=N_(
            "You are late: the crows announced you on Tuesday. I can read your palm, which never "
            "says much. Or we can look into the black bowl together, but it sometimes looks back."
        ),
        safe=N_("Read my palm."),
        bold=N_("Bring out the bowl."),
        thanked=N_("The Soothsayer foresees a ship, and some weather."),
        won=N_("The water clears, and the Soothsayer falls silent in awe."),
        lost=N_("The water clouds over, and the Soothsayer hastily covers the bowl."),
    ),
    "noble_lady": Discussion(
        opening=N_(
            "My late husband left me three manors and not one decent road between them. I back "
            "those who build. Bow, and you shall have a token of my favour. Or tell me frankly "
            "what you think of my estate."
        ),
        safe=N_("Your servant, my lady."),
        bold=N_("Your roof leaks, my lady."),
        thanked=N_("The Noble Lady nods, and has her steward see to it."),
        won=N_("“An honest tongue at last!” The Noble Lady opens her barns."),
        lost=N_("The Noble Lady’s smile would freeze the millpond."),
    ),
    "burgher": Discussion(
        opening=N_(
            "A full ship is good for everyone, and best for me: I own the quay. Sit, and I will "
            "tell you how this town really works. Or shall we settle our terms over a game of dice?"
        ),
        safe=N_("I am listening."),
        bold=N_("Fetch the dice."),
        thanked=N_("The town Burgher talks until dusk, and some of it is useful."),
        won=N_("The town Burgher pays up, and examines the dice at length."),
        lost=N_("The town Burgher sweeps up the stakes with a practised sleeve."),
    ),
    "priest": Discussion(
        opening=N_(
            "Peace be with you, and wipe your boots. I go where the humble folk are. Take my "
            "blessing and be content. Or climb into the pulpit on Sunday, and see whether you can "
            "keep them awake."
        ),
        safe=N_("Your blessing, Father."),
        bold=N_("I’ll give the sermon."),
        thanked=N_("The Priest gives his blessing, and some sound advice with it."),
        won=N_("Not one head nods, and the Priest shares the collection."),
        lost=N_("The snoring starts in the third pew, and the Priest joins in."),
    ),
}


def speech(prompt: Json) -> str | None:
    """A civilian's opening lines, in quotation marks, while a discussion waits for its answer."""
    return quoted(DISCUSSIONS[prompt["civilian"]].opening) if prompt["id"] == "discussion" else None


def quoted(line: str) -> str:
    return _("“{line}”").format(line=_(line))


def _safe(f: Facts) -> str:
    answer = quoted(DISCUSSIONS[f.view["prompt"]["civilian"]].safe)
    return f.say(_("{answer} Gain {gain}."), answer=answer)


def _bold(f: Facts) -> str:
    return f.say(
        _("{answer} On a Shield, gain {gain}; otherwise lose {loss}."),
        answer=quoted(DISCUSSIONS[f.view["prompt"]["civilian"]].bold),
        loss=f.words.goods(f.raw["loss"]),
    )


def _concluded(f: Facts) -> str:
    lines = DISCUSSIONS[f.raw["civilian"]]
    scene = _({"safe": lines.thanked, "won": lines.won, "lost": lines.lost}[f.raw["answer"]])
    if f.raw["gain"]:
        return f"{scene} {f.say(_('{who} gains {gain}.'))}"
    if f.raw["loss"]:
        loss = f.say(_("{who} loses {loss}."), loss=f.words.goods(f.raw["loss"]))
        return f"{scene} {loss}"
    return scene


TALK = Phrasebook(
    prompts={
        "discussion": (
            N_("{who}, how do you answer {civilian}?"),
            N_("{who} is talking with {civilian}."),
        )
    },
    actions={"safe": _safe, "bold": _bold, "discussion/pass": N_("Take your leave")},
    events={"discussion": _concluded},
)
