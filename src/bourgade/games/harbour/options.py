"""The harbour seats as many players as it has set-ups and start hexes, and all by default."""

from bourgade.core.game import Json
from bourgade.schema.options import OptionsPart


def _players(document: Json) -> list[int]:
    starts = sum(entry.get("start", False) for entry in document["map"]["hexes"])
    return list(range(min(starts, len(document["setups"])), 1, -1))


PART = OptionsPart(players=_players, blank_map=lambda document: [False, True])
