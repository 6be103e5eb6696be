"""Whether the bots' winning chances come true, in games between bots.

python benchmarks/calibration.py GAME [--bot search:8] [--games 400]
"""

import argparse
import random
from collections import defaultdict

import bourgade
from bourgade.bots import make_bot
from bourgade.bots.builtin import model_for, weights_for


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--bot", default="search:8")
    parser.add_argument("--games", type=int, default=400)
    args = parser.parse_args()
    game = bourgade.load(args.game)
    model = model_for(game, weights_for(game))
    tenths: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for seed in range(args.games):
        state, dice, guesses = game.new_state(), random.Random(seed), []
        bots = [make_bot(args.bot, game, 4 * seed + seat) for seat in range(game.players)]
        while state.player != bourgade.OVER:
            if state.player == bourgade.CHANCE:
                state.apply(state.sample(dice.random()))
                continue
            if model.extractor.is_settled(state):
                guesses += enumerate(model.judge(state).chances)
            state.apply(bots[state.player].decide(state))
        results = model.judge(state).chances
        for seat, chance in guesses:
            tenths[min(9, int(10 * chance))].append((chance, results[seat]))
    print("| Tenth | Guesses | Mean guess | Won | Gap |\n|---|--:|--:|--:|--:|")
    for tenth, pairs in sorted(tenths.items()):
        guess, won = (100 * sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        print(f"| {tenth + 1} | {len(pairs):,} | {guess:.1f}% | {won:.1f}% | {won - guess:+.1f} |")


if __name__ == "__main__":
    main()
