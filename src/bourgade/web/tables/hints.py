"""A hint, as the page shows it: its steps, its route, and its reason."""

from bourgade.core.game import Json, State
from bourgade.locale import Domain
from bourgade.words import Narrator
from bourgade.words.plans import steps_of, tell
from bourgade.workshop.wording import decimal

_ = Domain("server").gettext

LEAST_POINTS = 0.05
LEAST_CHANCE = 0.005


def worded_hint(hint: Json, state: State, narrator: Narrator) -> Json:
    steps = [action for action, _prompt in steps_of(state, hint["plan"])]
    units = state.view(state.player)["units"]
    acting = [unit["at"] for unit in units if unit["active"] or unit["selected"]]
    return {
        "action": hint["plan"][0],
        "steps": hint["plan"],
        "label": tell(narrator, state, hint["plan"]),
        "reason": _reason(hint, state, narrator),
        "route": [*acting[:1], *(step["area"] for step in steps if "area" in step)],
        "strikes": any("attack" in step for step in steps),
    }


def _reason(hint: Json, state: State, narrator: Narrator) -> str:
    """It gives only figures that the search measured."""
    if not hint["rival"]:
        return _("Nothing else leads anywhere different.")
    if hint["points"] >= LEAST_POINTS:
        reason = _("Looking ahead, it ends with a lead better by about {points} than: {rival}.")
    elif hint["chance"] >= LEAST_CHANCE:
        reason = _("Looking ahead, it wins about {chance} more games in 100 than: {rival}.")
    else:
        reason = _("Looking ahead, it does about as well as: {rival}.")
    figures = {"points": decimal(hint["points"], 1), "chance": decimal(100 * hint["chance"], 0)}
    return reason.format(rival=tell(narrator, state, hint["rival"]).removesuffix("."), **figures)
