"""Random games and clones, beside Catanatron and OpenSpiel's backgammon, on one core.

    python benchmarks/speed.py [--seconds 1] [--repeats 5]

Every engine is driven from Python through its public interface, with its own checks on. The
subjects take turns, and each figure is the median of the repeats, in processor time.
"""

import argparse
import os
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import median
from time import process_time
from typing import Any

import pyspiel
from catanatron import Color, RandomPlayer
from catanatron import Game as Catan

import bourgade
from bourgade.core import game as engine

GAMES: dict[str, tuple[str, dict[str, Any]]] = {
    "harbour": ("harbour", {}),
    "harbour, blank map": ("harbour", {"blank_map": True}),
    "harbour-estuary": ("harbour-estuary", {}),
    "beasts": ("beasts", {}),
    "beasts-river": ("beasts-river", {}),
    "bridgehead": ("bridgehead", {}),
    "patay": ("patay", {}),
    "princes, 2 players": ("princes", {"players": 2}),
    "princes, 4 players": ("princes", {"players": 4}),
}
PEER = "Catanatron, 4 players"
POSITIONS = 10


@dataclass
class Subject:
    play: Callable[[], int]  # Plays a game, and counts its actions.
    clones: list[Callable[[], object]]  # Each copies one mid-game position.


def play_bourgade(state: bourgade.State, rng: random.Random, limit: int = -1) -> int:
    actions = 0
    while (player := state.player) != bourgade.OVER and actions != limit:
        if player == bourgade.CHANCE:
            state.apply(state.sample(rng.random()))
        else:
            state.apply(rng.choice(state.legal_actions()))
        actions += 1
    return actions


def midway(game: bourgade.Game, seed: int) -> bourgade.State:
    """The position halfway through a random game."""
    length = play_bourgade(game.new_state(), random.Random(seed))
    state = game.new_state()
    play_bourgade(state, random.Random(seed), length // 2)
    return state


def ours(game: bourgade.Game) -> Subject:
    rng = random.Random(1)
    clones = [midway(game, seed).clone for seed in range(POSITIONS)]
    return Subject(lambda: play_bourgade(game.new_state(), rng), list(clones))


def catanatron() -> Subject:
    def new() -> Any:
        return Catan([RandomPlayer(colour) for colour in Color])

    def play() -> int:
        game = new()
        game.play()
        return len(game.state.actions)

    games = [new() for _ in range(POSITIONS)]
    for game in games:
        while len(game.state.actions) < 450 and game.winning_color() is None:
            game.play_tick()
    return Subject(play, [game.copy for game in games])


def backgammon() -> Subject:
    game = pyspiel.load_game("backgammon")
    rng = random.Random(1)

    def play(state: Any, limit: int = -1) -> int:
        actions = 0
        while not state.is_terminal() and actions != limit:
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, weights)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            actions += 1
        return actions

    states = [game.new_initial_state() for _ in range(POSITIONS)]
    for state in states:
        play(state, 90)
    return Subject(lambda: play(game.new_initial_state()), [state.clone for state in states])


def measure(subject: Subject, seconds: float) -> tuple[float, float, float]:
    """Actions a second, games a second, and microseconds for a clone."""
    actions = games = copies = 0
    began = process_time()
    while (played := process_time() - began) < seconds:
        actions += subject.play()
        games += 1
    began = process_time()
    while (copied := process_time() - began) < seconds / 4:
        for clone in subject.clones * 50:
            clone()
        copies += 50 * len(subject.clones)
    return actions / played, games / played, 1e6 * copied / copies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="of play for each repeat")
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    subjects = {PEER: catanatron(), "OpenSpiel backgammon (C++)": backgammon()}
    for label, (name, options) in GAMES.items():
        subjects[label] = ours(bourgade.load(name, **options))
    run = partial(measure, seconds=args.seconds)
    runs = [
        {label: run(subject) for label, subject in subjects.items()} for _ in range(args.repeats)
    ]
    rows = {label: [median(r[label][n] for r in runs) for n in range(3)] for label in subjects}

    print("Bourgade", "uncompiled" if engine.__file__.endswith(".py") else "compiled", end="\n\n")
    print("| Random games | Actions/s | Ratio | Games/s | Ratio | Clone, µs | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    peer = rows[PEER]
    for label, (actions, games, clone) in rows.items():
        print(
            f"| {label} | {actions:,.0f} | {actions / peer[0]:.1f} | {games:,.0f}"
            f" | {games / peer[1]:.1f} | {clone:.2f} | {peer[2] / clone:.1f} |"
        )


if __name__ == "__main__":
    main()
