"""The scenario files of the Princes' game."""

from bourgade.games.princes.file.checks import check_princes
from bourgade.games.princes.file.model import Princes
from bourgade.games.princes.file.preview import previews
from bourgade.schema.part import FilePart
from bourgade.schema.vocabulary import Vocabulary

PART = FilePart(
    models={1: Princes},
    vocabulary=Vocabulary(
        spellings={"plain": "plains, plaine", "mountain": "montagne", "sea": "mer"}
    ),
    check=check_princes,
    previews=previews,
)
