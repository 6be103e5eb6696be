"""Fit the network with which `search` judges a harbour position, and rewrite its file.

    python tools/fit_prospects.py [--games 60000]

Run it on the compiled build after a change to the harbour's data, its policy or its terms. The
games are between `greedy` bots. Their first rounds have mistakes in them, so that the fit also
sees positions that only a search would try.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

import bourgade
from bourgade import CHANCE, OVER, Game, State
from bourgade.bots.harbour import HarbourPolicy
from bourgade.bots.network import Network
from bourgade.bots.prospects import banked, terms
from bourgade.scenario import game_of

Array = NDArray[np.float32]

FILE = Path(__file__).parents[1] / "src/bourgade/bots/prospects.json"
SEATS = 4
UNITS = 16
BATCH = 128
UPDATES = 40_000
RATE = 0.005
DECAY = 0.003
# Each table's share of the games, its options, and a designer's changes to the scenario.
TABLES = [
    (12, {}, {}),
    (2, {"players": 3}, {}),
    (2, {"players": 2}, {}),
    (1, {"blank_map": True}, {}),
    (1, {"blank_map": True, "players": 2}, {}),
    (1, {}, {"orders": 3}),
    (1, {}, {"fishing": ["bank", "bridge"]}),
]


def play_to(round_: int, state: State, policy: HarbourPolicy, slips: float, rng: Random) -> None:
    """Play up to the start of a round. So many of the decisions follow blurred ratings."""
    while state.player != OVER and (state.player != CHANCE or state.round < round_):
        if state.player == CHANCE:
            state.advance(state.sample(rng.random()))
        elif slips and rng.random() < slips:
            blurred = [rating + 2 * rng.random() for rating in policy.rate(state)]
            state.advance(state.legal[blurred.index(max(blurred))])
        else:
            state.advance(policy.pick(state, None))


def collect(games: int, rng: Random) -> tuple[Array, Array, Array]:
    """By position and seat: the terms, the renown still to come, and 1 if the seat is in play."""
    scenario = bourgade.load("harbour").scenario
    tables: list[tuple[Game, HarbourPolicy]] = []
    for share, options, changes in TABLES:
        game = game_of({**scenario, **changes}, **options)
        tables += [(game, HarbourPolicy(game, Network({"linear": [], "units": []})))] * share
    rows, gains, seated = [], [], []
    for number in range(games):
        game, policy = tables[number % len(tables)]
        empty = (0, SEATS - game.players)
        state = game.new_state()
        play_to(rng.randint(2, 6), state, policy, rng.choice([0, 0.1, 0.3]), rng)
        renown = []
        while state.player != OVER:
            seen = np.float32(terms(state, policy.chart, policy.forces))
            rows.append(np.pad(seen, (empty, (0, 0))))
            renown.append([banked(state, side) for side in state.sides])
            play_to(state.round + 1, state, policy, 0, rng)
        gains += [np.pad(np.subtract(state.scores(), then), empty) for then in renown]
        seated += [np.arange(SEATS) < game.players] * len(renown)
    return np.float32(rows), np.float32(gains), np.float32(seated)


def centred(values: Array, seated: Array) -> Array:
    """Only the differences between the seats of one position mean anything."""
    return (
        values - (values * seated).sum(1, keepdims=True) / seated.sum(1, keepdims=True)
    ) * seated


def fit(rows: Array, gains: Array, seated: Array, seed: int) -> dict:
    """Least squares by Adam, on standardised terms."""
    rng = np.random.default_rng(seed)
    mean, scale = rows[seated > 0].mean(0), rows[seated > 0].std(0) + 1e-3
    width = len(mean)
    shapes = [(width, UNITS), UNITS, UNITS, width]
    weights, bias, gain, linear = parts = [np.float32(rng.normal(0, 0.1, s)) for s in shapes]
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in parts]
    for update in range(UPDATES):
        picks = rng.integers(len(rows), size=BATCH)
        inputs = ((rows[picks] - mean) / scale).reshape(-1, width)
        hidden = np.maximum(inputs @ weights + bias, 0)
        guess = (hidden @ gain + inputs @ linear).reshape(-1, SEATS)
        error = centred(guess - gains[picks], seated[picks]).ravel() / len(inputs)
        back = error[:, None] * gain * (hidden > 0)
        slopes = [
            inputs.T @ back + DECAY * weights,
            back.sum(0),
            hidden.T @ error + DECAY * gain,
            inputs.T @ error,
        ]
        for part, slope, (speed, size) in zip(parts, slopes, moments, strict=True):
            speed += 0.1 * (slope - speed)
            size += 0.01 * (slope * slope - size)
            part -= RATE * (1 - update / UPDATES) * speed / (np.sqrt(size) + 1e-6)
    plain = weights.T / scale
    units = [
        {"weights": rounded(row), "bias": rounded(offset - row @ mean), "gain": rounded(size)}
        for row, offset, size in zip(plain, bias, gain, strict=True)
    ]
    return {"linear": rounded(linear / scale), "units": units}


def rounded(values: Array) -> list[float] | float:
    return np.float64(values).round(4).tolist()


def explained(network: Network, rows: Array, gains: Array, seated: Array) -> float:
    """The share of the variance between seats that the network foretells."""
    guesses = np.float32([[network.value(row) for row in seats] for seats in rows.tolist()])
    errors = centred(guesses - gains, seated)
    return float(1 - (errors**2).sum() / (centred(gains, seated) ** 2).sum())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args()
    if args.games < 100:
        parser.error("--games must be at least 100")
    rng = Random(args.seed)
    fitted = fit(*collect(args.games, rng), args.seed)
    units = ",\n".join(json.dumps(unit) for unit in fitted["units"])
    text = f'{{"linear": {json.dumps(fitted["linear"])},\n"units": [\n{units}\n]}}\n'
    args.out.write_text(text, encoding="utf-8")
    share = explained(Network(fitted), *collect(args.games // 20, rng))
    print(f"In fresh games it explains {share:.0%} of the variance in renown to come.")


if __name__ == "__main__":
    main()
