"""Is `princes` a fair game in which the sea and the Queen matter?

    python benchmarks/princes_balance.py --games 2000
    python benchmarks/princes_balance.py --games 200 --bot search:0.1s

Prints win rates with 95% intervals, a shared win being split. The exit status is 1 if a rate
misses its target.
"""

import argparse
from collections.abc import Callable
from random import Random

import bourgade
from bourgade import CHANCE, OVER, Game, State
from bourgade.bots import make_bot
from bourgade.bots.princes import PrincesPolicy
from bourgade.games.princes.rules.codes import PASS
from bourgade.workshop.intervals import Rate

Player = Callable[[State], int]

SEAT_MARGIN = 0.07
# The least and the most that `greedy` should win against each opponent.
DUELS = {"random": (0.9, 1.0), "landlubber": (0.7, 1.0), "idle queen": (0.7, 1.0)}


def make_player(name: str, game: Game, seed: int) -> Player:
    """A bot, or `greedy` with one handicap: no piece goes to sea, or the Queen never moves."""
    uniform = Random(seed).random
    if name == "landlubber":
        policy = PrincesPolicy(game, sails=False)
        return lambda state: policy.pick(state, uniform)
    if name == "idle queen":
        greedy = make_bot("greedy", game, seed)
        return lambda state: PASS if state.prompt()["id"] == "queen" else greedy.decide(state)
    return make_bot(name, game, seed).decide


def wins(game: Game, names: list[str], games: int, seed: int, *, rotate: bool) -> list[float]:
    """The wins of each of the names, which keep their seats unless they rotate."""
    won = [0.0] * game.players
    for number in range(games):
        random = Random(f"{seed} {number}")
        turn = number if rotate else 0
        seating = [(seat + turn) % game.players for seat in range(game.players)]
        players = [make_player(names[index], game, random.getrandbits(32)) for index in seating]
        state = game.new_state()
        while state.player != OVER:
            if state.player == CHANCE:
                state.apply(state.sample(random.random()))
            else:
                state.apply(players[state.player](state))
        winners = state.winners()
        for seat in winners:
            won[seating[seat]] += 1 / len(winners)
    return won


def report(label: str, won: float, games: int, least: float, most: float) -> bool:
    low, high = Rate(won, games, games).interval()
    met = least <= won / games <= most
    print(
        f"  {label:<32} {won / games:6.1%}  [{low:6.1%}, {high:6.1%}]"
        f"  target {least:.0%} to {most:.0%}: {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the balance of the Princes' game.")
    parser.add_argument("--scenario", default="princes", help="a name or a scenario file")
    parser.add_argument("--bot", default="greedy", help="the bot in every seat of the seat tests")
    parser.add_argument("--games", type=int, default=2000, help="for each table and each duel")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")

    met = []
    for blank_map in (True, False):
        print("Blank map" if blank_map else "Map dealt face up")
        for board in bourgade.load(args.scenario).scenario["boards"]:
            count = board["players"]
            game = bourgade.load(args.scenario, players=count, blank_map=blank_map)
            least, most = 1 / count - SEAT_MARGIN, 1 / count + SEAT_MARGIN
            by_seat = wins(game, [args.bot] * count, args.games, args.seed, rotate=False)
            for seat, won in enumerate(by_seat):
                label = f"{args.bot}, seat {seat + 1} of {count}"
                met.append(report(label, won, args.games, least, most))
            if count == 2:
                for rival, target in DUELS.items():
                    won = wins(game, ["greedy", rival], args.games, args.seed, rotate=True)[0]
                    met.append(report(f"greedy against {rival}", won, args.games, *target))
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
