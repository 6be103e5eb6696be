"""The words of the Queen-and-Princes game."""

from bourgade.text.common import COMMON, points
from bourgade.text.facts import Facts, Phrasebook, Wording
from bourgade.text.grammar import _, ngettext
from bourgade.text.locale import N_


def _with_points(message: str, fact: str) -> Wording:
    return lambda f: f.say(_(message), points=points(f.raw[fact]))


def _with_movement(message: str) -> Wording:
    """A Prince's points, which are not those of the score."""

    def wording(f: Facts) -> str:
        count = f.raw["points"]
        left = ngettext("{count} movement point", "{count} movement points", count)
        return f.say(_(message), points=left.format(count=count))

    return wording


def _step(f: Facts) -> str:
    if f.raw.get("coast"):
        return f.say(_("Cross the coast to {area}, ending the move"))
    return f.say(_("Step to {area}"))


def _moved(f: Facts) -> str:
    if f.kinds()[0] == "queen":
        return f.say(_("{who}’s Queen moves from {from} to {to}."))
    if f.raw["rule"] == "X6":
        return f.say(_("The Prince crosses the coast to {to}, which ends his move."))
    return f.say(_("The Prince steps to {to}."))


def _turned(f: Facts) -> str:
    if f.raw["seat"] is None:  # The whole board is dealt at once when the map is not blank.
        return ""
    return f.say(_("{who} explores {area} and finds {terrain}."))


def _planted(f: Facts) -> str:
    message = (
        _("{who} plants a banner on a new island, at {area}, and scores {points}.")
        if f.raw["new_island"]
        else _("{who} plants a banner at {area} and scores {points}.")
    )
    return f.say(message, points=points(f.raw["gain"]))


def _queen_far(f: Facts) -> str:
    reach = f.words.layout["banner_reach"]
    return f.say(
        ngettext(
            "A banner must be within {reach} hex of the Queen.",
            "A banner must be within {reach} hexes of the Queen.",
            reach,
        ),
        reach=reach,
    )


PHRASES = COMMON | Phrasebook(
    prompts={
        "prince": (N_("{who}, choose a Prince to move."), N_("{who} is choosing a Prince.")),
        "move": (
            _with_movement(N_("{who}, move your Prince: {points} left.")),
            _with_movement(N_("{who} is moving a Prince: {points} left.")),
        ),
        "step_in": (
            N_("{who}, you find {terrain}. Move there?"),
            N_("{who} is deciding whether to move to {area}."),
        ),
        "banner": (
            N_("{who}, plant a banner at {area}?"),
            N_("{who} may plant a banner at {area}."),
        ),
        "queen": (N_("{who}, you may move your Queen one hex."), N_("{who} may move the Queen.")),
    },
    actions={
        "select": _with_movement(N_("The Prince at {area} ({points})")),
        "prince/pass": N_("Move no Prince"),
        "move": _step,
        "explore": N_("Explore {area}"),
        "done": N_("Stop here"),
        "step_in/pass": N_("Stay put"),
        "plant": _with_points(N_("Plant a banner (+{points})"), "gain"),
        "banner/pass": N_("Keep the banner"),
        "queen/move": N_("Move the Queen to {area}"),
        "queen/pass": N_("Leave the Queen where she is"),
    },
    attempts={"move": N_("Move to {area}"), "plant": N_("Plant a banner")},
    reasons={
        "coast": N_("Crossing a coast takes a whole move, and this one has begun."),
        "occupied": N_("Another piece stands there."),
        "rival_banner": N_("A rival’s banner closes that hex."),
        "face_down": N_("The Queen never explores."),
        "no_banners": N_("You have no banner left."),
        "at_sea": N_("A banner cannot be planted at sea."),
        "planted": N_("A banner already stands here."),
        "queen_far": _queen_far,
    },
    events={
        "pass": N_("{who} moves no Prince."),
        "select": _with_movement(N_("{who}’s Prince at {area} has {points} to spend.")),
        "move": _moved,
        "turn_hex": _turned,
        "stay": N_("The Prince chooses not to move to {area}."),
        "coast": N_("The Prince may not move to {area}: crossing a coast takes a whole move."),
        "halt": N_("The Prince can go no farther."),
        "queen_far": N_("At {area}, the Prince is too far from the Queen to plant a banner."),
        "plant": _planted,
        "islands_joined": _with_points(
            N_("{area} joins some of {who}’s islands into one, which costs {points}."), "lost"
        ),
    },
)
