"""The Wild Beasts' scenario files."""

from bourgade.games.beasts.file.checks import BEASTS, SIDES, check_beasts
from bourgade.games.beasts.file.model import Beasts
from bourgade.games.beasts.file.vocabulary import VOCABULARY
from bourgade.schema.part import FilePart
from bourgade.schema.preview import tile_map

DRAWN_AS = {"bush": "grove"}

PART = FilePart(
    models={1: Beasts},
    vocabulary=VOCABULARY,
    check=check_beasts,
    previews=lambda shape: [tile_map(shape, DRAWN_AS, SIDES)],
    drawn_as=DRAWN_AS,
    lone_units=BEASTS,
    summoned_units=("unicorn",),
)
