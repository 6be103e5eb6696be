"""The harbour in words."""

from bourgade.games.harbour.words import terms
from bourgade.games.harbour.words.holds import HOLDS, goals
from bourgade.games.harbour.words.phrases import PHRASES
from bourgade.games.harbour.words.rule_tables import page_values
from bourgade.games.harbour.words.speech import TALK, speech
from bourgade.text.locale import N_
from bourgade.text.part import Words
from bourgade.village.words.shared import VILLAGE

PART = VILLAGE | Words(
    phrases=PHRASES | HOLDS | TALK,
    showcase="harbour",
    ban=terms.ban,
    about=N_("Gather, build and bluff: rival villages race to fill a ship’s holds."),
    explained={
        "kind": terms.ROLES,
        "terrain": terms.TERRAINS,
        "piece": terms.PIECES,
        "token": terms.TOKENS,
        "civilian": terms.CIVILIANS,
    },
    terms={"points": terms.POINTS, "side": terms.SIDES},
    sentences={
        "effect": terms.EFFECTS,
        "bonus": {
            "building": N_(
                "Add {goods} for each Build action that you have taken, {times} at most."
            ),
            "soldier": N_(
                "Add {goods} for each of your Archers, Sergeants and Knights, {times} at most."
            ),
        },
        "single bonus": {
            "building": N_("Add {goods} if you have taken a Build action."),
            "soldier": N_("Add {goods} if you have an Archer, a Sergeant or a Knight."),
        },
        "waiting": terms.WAITING,
        "ending": {"holds": N_("The ship is loaded, and sails.")},
    },
    phase_rules={"setup": "A7", "camp": "A34", "over": "A1"},
    blanks=terms.blanks,
    page_values=page_values,
    goals=goals,
    speech=speech,
)
