"""`bourgade tournament`: any number of bots, rated against each other."""

from typing import Annotated

import typer

from bourgade import load
from bourgade.cli import options
from bourgade.cli.terminal import print_json, print_table, say
from bourgade.locale import Domain
from bourgade.workshop.wording import decimal, percent

_ = Domain("cli").gettext

HELP = _("Have bots play each other, in every seat, and rate them.")


def command(
    game: options.GameName,
    bots: Annotated[str, typer.Option(metavar="BOT,...", help=_("Two bots or more."))],
    games: options.Games = 200,
    seed: options.RunSeed = 0,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    difficulty: options.Difficulty = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.running import exit_as_due, progress, warn_of_faults, workers_for
    from bourgade.workshop.plan import Plan
    from bourgade.workshop.ratings import Standings
    from bourgade.workshop.simulation import simulate
    from bourgade.workshop.summary import summarise

    names = options.bot_names(bots)
    loaded = load(game, players=players, blank_map=blank_map, difficulty=difficulty)
    plan, standings = Plan.of_tournament(loaded, names, seed), Standings(names)
    with workers_for(workers, scheduler, games) as pool, progress(games) as on_progress:
        run = simulate(plan, games, pool, on_row=standings.add, on_progress=on_progress)
    summary, ratings = summarise(run), standings.ratings()
    warn_of_faults([run])
    if as_json:
        kept = ("games", "seconds", "seed", "players", "cut_short", "bots", "faults")
        print_json({"ratings": ratings} | {key: summary[key] for key in kept})
    else:
        rows = []
        for bot, rating in ratings.items():
            low, high = (decimal(end, 0) for end in rating["ci95"])
            played = summary["bots"].get(bot)
            wins = [played["games"], percent(played["win_rate"])] if played else [0, ""]
            interval = _("{low} to {high}").format(low=low, high=high)
            rows.append([bot, decimal(rating["elo"], 0), interval, *wins])
        print_table(_("Bot"), [_("Elo"), _("95% interval"), _("Games"), _("Wins")], rows)
        say("\n" + _("Ratings average 1500. A bot 400 above another wins ten times as often."))
    exit_as_due([run])
