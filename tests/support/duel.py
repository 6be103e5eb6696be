"""A battle small enough to reach any moment of a fight in a few steps, for the page's tests."""

from bourgade.core.game import CHANCE
from bourgade.match import Match
from bourgade.scenario import game_of, read_scenario

ATTACK = ("order activation A2a", "melee A3a")
FILE = """
format = 2
rules = "battle"
name = "Duel"
rounds = 2
map.hexes = [
  {{ at = "A1", areas = ["plain"] }},
  {{ at = "A2", areas = ["plain"] }},
  {{ at = "A3", areas = ["plain"] }},
  {{ at = "A4", areas = ["plain"] }},
]
units.men = {{ picture = "pikemen", melee = "WW", defence = "WW", traits = {traits} }}

[[sides]]
id = "red"
orders = 2
forces = [{{ unit = "men", at = "A2a", count = {red} }}]

[[sides]]
id = "blue"
orders = 2
forces = [{{ unit = "men", at = "A3a", count = {blue} }}, {{ unit = "men", at = "A4a" }}]
{more}
"""


def duel(*steps, red=1, blue=1, traits=(), more=""):
    """The match after these steps. Any other question on the way gets its first answer."""
    text = FILE.format(red=red, blue=blue, traits=list(traits), more=more)
    match = Match(game_of(read_scenario(text)))
    state = match.state
    for step in steps:
        while step not in (offered := [state.action_text(action) for action in state.legal]):
            assert offered and (state.player != CHANCE or "roll" not in offered[0]), (step, offered)
            match.apply(state.legal[0])
        match.apply(state.legal[offered.index(step)])
    return match
