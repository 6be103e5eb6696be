"""What each building of the harbour gains its builder.

    python benchmarks/buildings.py GAME [--games 300] [--rollouts 2]

`greedy` bots play games. From each game, one position is drawn for each building that was on offer.
It is played out after building, and after the bot's best other move. A cart counts only where it
can grind. Builders who have the Noble Lady are counted apart, since she scores their buildings.
"""

import argparse
from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

import bourgade
from bourgade.bots import make_bot
from bourgade.bots.model import Model
from bourgade.bots.self_play import contest
from bourgade.core.game import Game
from bourgade.games.harbour.rules.things import NOBLE_LADY
from bourgade.village.rules.roster import first

NO_BUILDING = frozenset({"build"})


def offers(game: Game, model: Model, dice: Random) -> dict[str, list[tuple[Any, int]]]:
    """Play a game. For each building, give the positions that offered it, with the action."""
    found = defaultdict(list)
    state: Any = game.new_state()
    while state.player != bourgade.OVER:
        if state.player == bourgade.CHANCE:
            state.apply(state.sample(dice.random()))
            continue
        for action in state.legal:
            verb, _, piece = state.action_text(action).partition(" ")
            if verb == "build" and (piece != "cart" or is_by_mill(state)):
                has_lady = state.villages[state.player].civilian == NOBLE_LADY
                found[piece + ", with the Noble Lady" * has_lady].append((state.clone(), action))
        state.apply(model.pick(state, frozenset()))
    return found


def is_by_mill(state: Any) -> bool:
    return bool(state.tables.by_mill[state.sides[state.player].where[first(state.ready)]])


def worth(model: Model, state: Any, action: int, seeds: list[int]) -> tuple[float, float]:
    """The mover's share of the wins after an action, and its lead over the rivals' mean renown."""
    wins, leads = [], []
    for seed in seeds:
        end = state.clone()
        end.apply(action)
        contest([model] * len(state.sides), end, Random(seed).random)
        scores = end.scores()
        winners = end.winners() or range(len(scores))
        wins.append((state.player in winners) / len(winners))
        leads.append(scores.pop(state.player) - fmean(scores))
    return fmean(wins), fmean(leads)


def shown(gains: list[float], digits: int) -> str:
    mean, margin = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
    return f"{mean:+.{digits}f} [{mean - margin:+.{digits}f}, {mean + margin:+.{digits}f}]"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--rollouts", type=int, default=2, help="of each move in each position")
    args = parser.parse_args()
    if min(args.games, args.rollouts) < 1:
        parser.error("--games and --rollouts must be at least 1")
    try:
        game = bourgade.load(args.game)
    except bourgade.BourgadeError as error:
        parser.error(str(error))
    if game.rules != "harbour":
        parser.error(f"The buildings are those of the rules 'harbour', not '{game.rules}'.")
    bot: Any = make_bot("greedy", game, 0)
    wins, leads = defaultdict(list), defaultdict(list)
    for number in range(args.games):
        dice = Random(number)
        for name, positions in offers(game, bot.model, dice).items():
            state, build = dice.choice(positions)
            seeds = [dice.getrandbits(32) for _ in range(args.rollouts)]
            win, lead = worth(bot.model, state, build, seeds)
            other = worth(bot.model, state, bot.model.pick(state, NO_BUILDING), seeds)
            wins[name].append(100 * (win - other[0]))
            leads[name].append(lead - other[1])
    print("| Building | Positions | Winning chance, in points | Lead in renown |")
    print("|---|--:|--:|--:|")
    for name in sorted(name for name in wins if len(wins[name]) > 1):
        print(f"| {name} | {len(wins[name])} | {shown(wins[name], 0)} | {shown(leads[name], 1)} |")


if __name__ == "__main__":
    main()
