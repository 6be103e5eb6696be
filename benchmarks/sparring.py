"""Whether a scripted miller or builder beats a bot in the harbour.

    python benchmarks/sparring.py GAME [--bot search:8] [--deals 100] [--partner miller]

The partner takes each seat in turn, and the bot fills the others. The same bot plays every move of
the partner that its plan leaves open. A deal is played only if the partner starts nearer than its
rivals to an ox, or to the Noble Lady, and is then played again with the bot in its seat. If a
partner wins more than that, the bot has missed a plan that pays. A shared win is split.
`partners.py` has the scripts.
"""

import argparse
from random import Random
from typing import NamedTuple

from foolishness import Story, play_on
from partners import PARTNERS, Partner

import bourgade
from bourgade.bots import make_bot
from bourgade.core.game import Game
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.workshop.intervals import Rate


class Bout(NamedTuple):
    win: float
    followed_plan: bool
    bots_win: float  # From the same set-up.


def bout(game: Game, partner: type[Partner], spec: str, seed: int) -> Bout | None:
    """None if the deal gives the partner's plan no good chance."""
    seat = seed % game.players
    bots = [make_bot(spec, game, 4 * seed + each) for each in range(game.players)]
    scripted = partner(bots[seat])
    table = [scripted if bot is bots[seat] else bot for bot in bots]
    story = play_on(Story(game.new_state([])), table, Random(seed), until=1)
    assert isinstance(story.state, HarbourState)
    if not scripted.is_well_placed(story.state, seat):
        return None
    control = play_on(Story(story.state.clone()), bots, Random(f"rounds {seed}"))
    play_on(story, table, Random(f"rounds {seed}"))
    return Bout(share(story, seat), partner.succeeded(story.events, seat), share(control, seat))


def share(story: Story, seat: int) -> float:
    winners = story.state.winners() or range(story.state.game.players)
    return (seat in winners) / len(winners)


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
    parser.add_argument("--deals", type=int, default=100, help="for each partner")
    parser.add_argument("--partner", choices=PARTNERS, help="both by default")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    if args.deals < 1:
        parser.error("--deals must be at least 1")
    try:
        game = bourgade.load(args.game)
        make_bot(args.bot, game, 0)
    except bourgade.BourgadeError as error:
        parser.error(str(error))
    if game.rules != "harbour":
        parser.error(f"The partners play the rules 'harbour', not '{game.rules}'.")
    print("| Partner | Games | Carries out its plan | Wins | The bot, in its seat |")
    print("|---|--:|--:|--:|--:|")
    for name in [args.partner] if args.partner else PARTNERS:
        seeds = range(args.seed, args.seed + args.deals)
        bouts = [each for seed in seeds if (each := bout(game, PARTNERS[name], args.bot, seed))]
        cells = [
            name,
            str(len(bouts)),
            shown([each.followed_plan for each in bouts]),
            shown([each.win for each in bouts]),
            shown([each.bots_win for each in bouts]),
        ]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
