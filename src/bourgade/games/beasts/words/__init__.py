"""The Wild Beasts in words."""

from bourgade.games.beasts.rules.things import KIT
from bourgade.games.beasts.words import terms
from bourgade.games.beasts.words.phrases import PHRASES
from bourgade.games.beasts.words.rule_tables import page_values
from bourgade.text.locale import N_
from bourgade.text.part import Words
from bourgade.village.words.goals import elimination
from bourgade.village.words.shared import VILLAGE

PART = VILLAGE | Words(
    phrases=PHRASES,
    showcase="beasts",
    about=N_("Drive the herds to safety, or hunt them as the Griffin or the Cockatrice."),
    explained={"kind": terms.ROLES, "piece": terms.PIECES},
    terms={"points": terms.POINTS, "side": terms.SIDES},
    phase_rules={"setup": "W5", "camp": "C10", "over": "W1"},
    aliases=KIT.aliases,
    page_values=page_values,
    goals=elimination("W4"),
)
