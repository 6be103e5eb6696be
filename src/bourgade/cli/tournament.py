"""`bourgade tournament`: any number of bots, rated against each other."""

from typing import Annotated

import typer

from bourgade import load
from bourgade.cli import options
from bourgade.cli.terminal import print_json, print_table, say
from bourgade.core.game import Json
from bourgade.text.locale import Domain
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
    records: options.Records = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.cli.running import (
        check_faults,
        each_of,
        exit_as_due,
        progress,
        record_writer,
        workers_for,
    )
    from bourgade.workshop.plan import Plan
    from bourgade.workshop.ratings import Standings
    from bourgade.workshop.sections import draws_text
    from bourgade.workshop.simulation import simulate
    from bourgade.workshop.summary import outright, summarise

    names = options.bot_names(bots)
    loaded = load(game, players=players, blank_map=blank_map, difficulty=difficulty)
    plan = Plan.of_tournament(loaded, names, seed, records=records is not None)
    standings = Standings(names)
    on_row = each_of([standings.add, *([record_writer(records, seed)] if records else [])])
    with workers_for(workers, scheduler, games) as pool, progress(games) as on_progress:
        run = simulate(plan, games, pool, on_row=on_row, on_progress=on_progress)
    summary, ratings = summarise(run), standings.ratings()
    check_faults([run])
    if as_json:
        kept = ("games", "seconds", "seed", "players", "cut_short", "bots", "draws", "faults")
        print_json({"ratings": ratings} | {key: summary[key] for key in kept})
    else:
        rows = []
        for bot, rating in ratings.items():
            played = summary["bots"].get(bot)
            wins = [played["games"], percent(outright(played)["win_rate"])] if played else [0, ""]
            rows.append([bot, decimal(rating["elo"], 0), _interval(rating), *wins])
        print_table(_("Bot"), [_("Elo"), _("95% interval"), _("Games"), _("Wins")], rows)
        say("\n" + _("Ratings average 1500. A bot 400 above another wins ten times as often."))
        if not all(all(rating["bounded"]) for rating in ratings.values()):
            say(
                _(
                    "Where results all go one way, they give only a limit. Such a bot is"
                    " left out of the average if two others can be compared."
                )
            )
        if summary["draws"]["games"]:
            say(draws_text(summary))
    exit_as_due([run])


def _interval(rating: Json) -> str:
    low, high = (decimal(end, 0) for end in rating["ci95"])
    return {
        (True, True): _("{low} to {high}"),
        (True, False): _("at least {low}"),
        (False, True): _("at most {high}"),
        (False, False): _("unknown"),
    }[rating["bounded"][0], rating["bounded"][1]].format(low=low, high=high)
