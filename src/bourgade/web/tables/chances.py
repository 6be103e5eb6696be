"""The exact odds of an offered action, for the player who is about to take it."""

from fractions import Fraction
from typing import Final

from bourgade.core.game import Json, State
from bourgade.text.locale import N_, Domain
from bourgade.village.odds.exact import exact_odds
from bourgade.village.odds.fight import RESULTS
from bourgade.village.odds.pools import colours
from bourgade.web.refusal import Refusal
from bourgade.workshop.odds.offered import MAX_DICE, offered_fight
from bourgade.workshop.odds.telling import caveats, headlines
from bourgade.workshop.wording import percent

_ = Domain("server").gettext

SUCCESSES: Final = {
    "bluff": N_("The captain is fooled"),
    "ambush": N_("The way is clear"),
    "fish": N_("A fish is caught"),
    "discussion": N_("The bold answer pleases"),
}
FAILURES: Final = {
    "bluff": N_("The captain sees through it"),
    "ambush": N_("A rival may lay an ambush"),
    "fish": N_("Nothing bites"),
    "discussion": N_("The bold answer offends"),
}


def action_after(start: State, steps: list[int], action: int) -> Json:
    """An action that the deciding seat would be offered after some steps of its own."""
    state = start.clone()
    for step in steps:
        state.apply(step)
        if state.player != start.player:
            raise Refusal("invalid", _("That action is not possible now."))
    return state.describe(action)


def odds_of(action: Json, kinds: Json) -> Json:
    """The main chances in words and, for an attack, every outcome."""
    if "attack" in action:
        fight = offered_fight(kinds, action["attack"])
        if max(len(colours(fight.attack())), len(colours(fight.defence()))) > MAX_DICE:
            raise Refusal("limit", _("This attack has too many dice to work out its odds here."))
        odds = exact_odds(fight)
        return {
            "summary": [_row(label, chance) for label, chance in headlines(odds)],
            "outcomes": [
                {**dict(zip(RESULTS, results, strict=True)), "p": str(chance)}
                for results, chance in odds.outcomes()
            ],
            "note": " ".join(caveats(fight)),
        }
    if "risk" in action:
        success = Fraction(action["chances"]["success"])
        good, bad = SUCCESSES[action["risk"]], FAILURES[action["risk"]]
        return {"summary": [_row(_(good), success), _row(_(bad), 1 - success)], "outcomes": []}
    raise Refusal("invalid", _("This action rolls no dice."))


def _row(label: str, chance: Fraction) -> Json:
    return {"label": label, "p": str(chance), "share": float(chance), "text": percent(chance)}
