"""What a seat of the harbour sees, as numbers."""

from bourgade.core.observation.names import VILLAGE_PROMPTS
from bourgade.core.observation.part import ObservationPart
from bourgade.games.harbour.observation.compact import HarbourWriter
from bourgade.games.harbour.observation.full import HarbourReader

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
