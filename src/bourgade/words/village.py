"""The words that every Village rule set starts from."""

from bourgade.words import scenery, terms
from bourgade.words.combat import COMBAT
from bourgade.words.orders import ORDERS
from bourgade.words.part import Words
from bourgade.words.scripted import SCRIPT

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
