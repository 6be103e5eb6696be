"""Whether a scripted miller or builder beats a bot in the harbour.

    python benchmarks/sparring.py GAME [--bot search:8] [--games 100] [--partner miller]

The partner takes each seat in turn, and the bot fills the others. The same bot plays every move of
the partner that its plan leaves open. If a partner wins more than an even share, the bot has missed
a plan that pays. A shared win is split. `partners.py` has the scripts.
"""

import argparse
from typing import NamedTuple

from foolishness import play
from partners import PARTNERS, Partner

import bourgade
from bourgade.bots import make_bot
from bourgade.core.game import Game
from bourgade.workshop.intervals import Rate


class Bout(NamedTuple):
    win: float
    followed_plan: bool
    score: int
    rivals_score: float


def bout(game: Game, partner: type[Partner], spec: str, seed: int) -> Bout:
    seat = seed % game.players
    bots = [make_bot(spec, game, 4 * seed + each) for each in range(game.players)]
    bots[seat] = partner(bots[seat])
    story = play(game, bots, seed)
    winners, scores = story.state.winners() or range(game.players), story.state.scores()
    return Bout(
        (seat in winners) / len(winners),
        partner.succeeded(story.events, seat),
        scores[seat],
        (sum(scores) - scores[seat]) / (game.players - 1),
    )


def shown(parts: list[float]) -> str:
    if not parts:
        return ""
    rate = Rate(sum(parts), len(parts), len(parts))
    low, high = rate.interval()
    return f"{rate.value:.1%} [{100 * low:.1f}, {100 * high:.1f}]"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("--bot", default="search:8")
    parser.add_argument("--games", type=int, default=100, help="for each partner")
    parser.add_argument("--partner", choices=PARTNERS, help="both by default")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    try:
        game = bourgade.load(args.game)
        make_bot(args.bot, game, 0)
    except bourgade.BourgadeError as error:
        parser.error(str(error))
    if game.rules != "harbour":
        parser.error(f"The partners play the rules 'harbour', not '{game.rules}'.")
    print("| Partner | Wins | Even share | Plan carried out | Wins then | Renown | The bots' |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name in [args.partner] if args.partner else PARTNERS:
        seeds = range(args.seed, args.seed + args.games)
        bouts = [bout(game, PARTNERS[name], args.bot, seed) for seed in seeds]
        cells = [
            name,
            shown([each.win for each in bouts]),
            f"{1 / game.players:.1%}",
            shown([each.followed_plan for each in bouts]),
            shown([each.win for each in bouts if each.followed_plan]),
            f"{sum(each.score for each in bouts) / len(bouts):.1f}",
            f"{sum(each.rivals_score for each in bouts) / len(bouts):.1f}",
        ]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
