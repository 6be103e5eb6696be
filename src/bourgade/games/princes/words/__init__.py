"""The Queen and her Princes in words."""

from bourgade.games.princes.words import terms
from bourgade.games.princes.words.phrases import PHRASES
from bourgade.games.princes.words.rule_tables import page_values
from bourgade.text.locale import N_
from bourgade.text.part import Words

PART = Words(
    phrases=PHRASES,
    showcase="princes",
    about=N_("Send your Princes into the unknown, and plant your banners first."),
    profiles=False,
    nouns=terms.NOUNS,
    explained={
        "kind": terms.ROLES,
        "terrain": terms.TERRAINS,
        "piece": terms.PIECES,
        "token": terms.TOKENS,
    },
    terms={"points": terms.POINTS, "side": terms.SIDES},
    phase_rules={"setup": "Q1", "turn": "Q2", "over": "Q6"},
    blanks=lambda words: {source: str(n) for source, n in words.scenario["points"].items()},
    page_values=page_values,
)
