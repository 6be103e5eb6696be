"""The maps that four built-in names had up to release 1.1.0.

They never change, so they suit a test that counts on a seed, an area or a card to reach a position.
"""

from copy import deepcopy
from functools import cache
from pathlib import Path

from bourgade.scenario import read_scenario
from bourgade.scenario.sources import built_in

FORMER = {path.stem: path for path in (Path(__file__).parents[1] / "fixtures/maps").glob("*.toml")}


def former(name):
    """The former scenario of this name, or the built-in one if it has never been replaced."""
    return deepcopy(_read(name)) if name in FORMER else built_in(name)


@cache
def _read(name):
    return read_scenario(FORMER[name].read_bytes())
