"""A battle's scenario files."""

from bourgade.games.battle.file.checks import check_battle, placed_forces
from bourgade.games.battle.file.model import VOCABULARY, BattleFile
from bourgade.schema.part import FilePart
from bourgade.village.file.preview import tile_map

PART = FilePart(
    models={2: BattleFile},
    vocabulary=VOCABULARY,
    check=check_battle,
    previews=lambda shape: [tile_map(shape, {}, placed_forces(shape))],
)
