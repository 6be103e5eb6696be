"""What a seat of the Wild Beasts sees, as numbers: the Village's blocks and no others."""

from bourgade.observing.names import VILLAGE_PROMPTS
from bourgade.observing.part import ObservationPart
from bourgade.observing.village_compact import VillageWriter
from bourgade.observing.village_full import VillageReader

PART = ObservationPart(
    players=range(3, 4),
    secrets=True,
    prompts=[*VILLAGE_PROMPTS, "convert", "grove", "well", "unicorn", "trample"],
    full=VillageReader,
    compact=VillageWriter,
)
