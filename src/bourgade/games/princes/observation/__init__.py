"""What a seat of the Princes' game sees, as numbers. A face-down hex is chance, not a secret."""

from bourgade.games.princes.observation.compact import PrincesWriter
from bourgade.games.princes.observation.full import PrincesReader
from bourgade.observing.names import ANY_PROMPTS
from bourgade.observing.part import ObservationPart

PART = ObservationPart(
    players=range(2, 5),
    secrets=False,
    prompts=[*ANY_PROMPTS, "prince", "move", "step_in", "banner", "queen"],
    full=PrincesReader,
    compact=PrincesWriter,
)
