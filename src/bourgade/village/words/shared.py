"""The words that every Village rule set starts from."""

from bourgade.text.part import Words
from bourgade.village.words import scenery, terms
from bourgade.village.words.combat import COMBAT
from bourgade.village.words.orders import ORDERS
from bourgade.village.words.scripted import SCRIPT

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
)
