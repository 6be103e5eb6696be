"""A game whose units roll many dice and never fall, so that turns are long and wounds differ."""

from functools import cache
from pathlib import Path

from bourgade.scenario import game_of, read_scenario

FILE = Path(__file__).parents[1] / "scenario" / "files" / "very-long.toml"


@cache
def long_fights():
    return game_of({**read_scenario(FILE.read_text("utf-8")), "rounds": 8})
