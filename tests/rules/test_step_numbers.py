"""Nothing depends on the order of imports."""

import subprocess
import sys

import pytest

from bourgade import BourgadeError
from bourgade.core.game import register
from bourgade.village.rules.rounds import Turn

PLAY = """
import random, sys, bourgade
from bourgade.bots import make_bot
game = [bourgade.load(name) for name in sys.argv[1:]][-1]
state, dice, bot = game.new_state(), random.Random(1), make_bot("search:4", game, 1)
for _ in range(16):
    chance = state.player == bourgade.CHANCE
    state.apply(state.sample(dice.random()) if chance else bot.decide(state))
    print(state.asked, state.stack, state.legal)
"""


def test_a_seeded_game_is_the_same_whatever_was_loaded_before_it():
    alone, after = (
        subprocess.check_output([sys.executable, "-c", PLAY, *names])
        for names in (["beasts"], ["princes", "harbour", "beasts"])
    )
    assert alone == after != b""


def test_two_steps_cannot_have_one_number():
    with pytest.raises(BourgadeError, match="rename"):
        register(Turn("turn", "C8"))
