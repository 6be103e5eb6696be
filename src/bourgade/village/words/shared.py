"""The words that every Village rule set starts from."""

from bourgade.core.game import Game, Json
from bourgade.text.part import Words
from bourgade.village.rules.tables import PICTURED, own_entries
from bourgade.village.words import scenery, terms
from bourgade.village.words.combat import COMBAT
from bourgade.village.words.orders import ORDERS
from bourgade.village.words.prospects import prospects
from bourgade.village.words.script import rules_of
from bourgade.village.words.scripted import SCRIPT


def _made_up(game: Game) -> dict[str, Json]:
    tables = {category: dict(own_entries(game.scenario, key)) for category, key in PICTURED.items()}
    tables["rule"] = {said.name: said.entry for said in rules_of(game).values()}
    if isinstance(sides := game.scenario.get("sides"), list):
        tables["side"] = {side["id"]: side for side in sides}
    return tables


VILLAGE = Words(
    phrases=ORDERS | COMBAT | SCRIPT,
    explained={
        "terrain": scenery.TERRAINS,
        "piece": scenery.PIECES,
        "token": terms.TOKENS,
        "order": terms.ORDERS,
        "face": terms.FACES,
    },
    sentences={"effect": terms.EFFECTS, "waiting": terms.WAITING, "ending": terms.ENDINGS},
    made_up=_made_up,
    score_counts=lambda game: prospects(game).score_counts,
)
