"""A battle seats all its sides by default, and fewer if some can join another."""

from bourgade.core.game import Json
from bourgade.schema.options import OptionsPart


def _players(document: Json) -> list[int]:
    sides = document["sides"]
    return list(range(len(sides), sum("joins" not in side for side in sides) - 1, -1))


PART = OptionsPart(players=_players, blank_map=lambda document: [False, True])
