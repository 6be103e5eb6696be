"""What a seat of the Princes' game sees, as numbers. A face-down hex is chance, not a secret."""

from bourgade.core.observation.names import ANY_PROMPTS
from bourgade.core.observation.part import ObservationPart
from bourgade.games.princes.observation.compact import PrincesWriter
from bourgade.games.princes.observation.full import PrincesReader

PART = ObservationPart(
    players=range(2, 5),
    secrets=False,
    prompts=[*ANY_PROMPTS, "prince", "move", "step_in", "banner", "queen"],
    full=PrincesReader,
    compact=PrincesWriter,
)
