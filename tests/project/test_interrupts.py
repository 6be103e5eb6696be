"""Ctrl-C reaches a program that runs the compiled engine, and never aborts it."""

import subprocess
import sys

import pytest

# A timer stands in for Ctrl-C. A script's frames, and the sets of units of a large battle, are
# numbers long enough for Python to run the handler in the middle of a multiplication.
PROGRAM = """
import random, signal, sys, bourgade
game, pick = bourgade.load(sys.argv[1]), random.Random(1).choice
signal.signal(signal.SIGALRM, signal.default_int_handler)
for _ in range(100):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.003)
        while True:
            state = game.new_state()
            while state.player != bourgade.OVER:
                state.advance(pick(state.legal))
    except KeyboardInterrupt:
        print("stopped")
"""


@pytest.mark.compiled
@pytest.mark.parametrize("game", ["breach", "howling"])
def test_each_interrupt_is_raised_once_wherever_it_finds_the_engine(game):
    command = [sys.executable, "-c", PROGRAM, game]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr, run.stdout) == (0, "", "stopped\n" * 100)
