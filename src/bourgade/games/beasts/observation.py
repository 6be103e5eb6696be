"""What a seat of the Wild Beasts sees, as numbers: the Village's blocks and no others."""

from bourgade.core.observation.names import VILLAGE_PROMPTS
from bourgade.core.observation.part import ObservationPart
from bourgade.village.observation.compact import VillageWriter
from bourgade.village.observation.full import VillageReader

PART = ObservationPart(
    players=range(3, 4),
    secrets=True,
    prompts=[*VILLAGE_PROMPTS, "convert", "grove", "well", "unicorn", "trample"],
    full=VillageReader,
    compact=VillageWriter,
)
