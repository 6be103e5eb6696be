"""What a seat of the harbour sees, as numbers."""

from bourgade.games.harbour.observation.compact import HarbourWriter
from bourgade.games.harbour.observation.full import HarbourReader
from bourgade.observing.names import VILLAGE_PROMPTS
from bourgade.observing.part import ObservationPart

PART = ObservationPart(
    players=range(2, 5),
    secrets=True,
    prompts=[
        *VILLAGE_PROMPTS,
        *["tie", "home", "spread", "big_house", "campfire", "deploy", "free_charge", "free_move"],
        *["step_in", "harvest", "ambush", "muster", "discussion", "grind", "load", "sacrifice"],
        "span",
    ],
    full=HarbourReader,
    compact=HarbourWriter,
)
