"""The harbour's scenario files."""

from bourgade.games.harbour.file.checks import check_harbour
from bourgade.games.harbour.file.model import VOCABULARY, HarbourFile, OwnHarbourFile
from bourgade.schema.part import FilePart
from bourgade.village.file.preview import tile_map

DRAWN_AS = {"animal": "animal_mark", "civilian": "civilian_mark"}

PART = FilePart(
    models={1: HarbourFile, 2: OwnHarbourFile},
    vocabulary=VOCABULARY,
    check=check_harbour,
    previews=lambda shape: [tile_map(shape, DRAWN_AS)],
    drawn_as=DRAWN_AS,
    start_hexes=True,
)
