"""The Wild Beasts' scenario files."""

from bourgade.games.beasts.file.checks import BEASTS, check_beasts, forces_of
from bourgade.games.beasts.file.model import VOCABULARY, BeastsFile, OwnBeastsFile
from bourgade.schema.part import FilePart
from bourgade.village.file.preview import tile_map

DRAWN_AS = {"bush": "grove"}

PART = FilePart(
    models={1: BeastsFile, 2: OwnBeastsFile},
    vocabulary=VOCABULARY,
    check=check_beasts,
    previews=lambda shape: [tile_map(shape, DRAWN_AS, forces_of(shape))],
    drawn_as=DRAWN_AS,
    lone_units=BEASTS,
    summoned_units=("unicorn",),
)
