"""`bourgade train`: self-play, to a weights file."""

from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import typer

from bourgade import load
from bourgade.cli import INTERRUPTED, options
from bourgade.cli.terminal import print_json, say, warn
from bourgade.core.errors import BourgadeError
from bourgade.core.files import write_file
from bourgade.text.locale import Domain
from bourgade.workshop.wording import decimal, percent

if TYPE_CHECKING:
    from bourgade.workshop.training.session import Check

_ = Domain("cli").gettext

HELP = _(
    "Teach the bots a game by self-play, and write their weights.\n\n"
    "Training goes on from FILE if it exists, and otherwise from the built-in weights. "
    "Ctrl-C keeps the best so far. Play with the result as search@FILE."
)
MOST_MINUTES = 100_000


def command(
    game: options.GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help=_("The weights file to write."))],
    minutes: Annotated[float, typer.Option(metavar="M", help=_("How long to train."))] = 10,
    seed: options.RunSeed = 0,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    difficulty: options.Difficulty = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help=_("Start from nothing, not from the built-in weights."))
    ] = False,
    start_from: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help=_("Start from these weights, not the built-in ones.")
        ),
    ] = None,
    vary: Annotated[
        bool, typer.Option("--vary", help=_("Also train on other maps, numbers and options."))
    ] = False,
    also: Annotated[
        list[str] | None,
        typer.Option(metavar="GAME", help=_("Another scenario of the same rules; repeatable.")),
    ] = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.bots.builtin import weights_for
    from bourgade.bots.weights import Weights, write_weights
    from bourgade.cli.running import LINE_SECONDS, workers_for

    try:
        from bourgade.workshop.training.course import VARIED, Course
        from bourgade.workshop.training.session import MOST_TASKS, Session
    except ImportError:
        message = _("Training needs NumPy and SciPy. In a checkout, run: pip install '.[train]'")
        raise BourgadeError(message) from None

    if not 0 < minutes <= MOST_MINUTES:
        raise BourgadeError(
            _("--minutes is above 0, and {most} at most.").format(most=MOST_MINUTES)
        )
    games = (
        load(game, players=players, blank_map=blank_map, difficulty=difficulty),
        *map(load, also or ()),
    )
    if len({each.rules for each in games}) > 1:
        raise BourgadeError(_("One weights file serves one rule set, and --also names another."))
    options.check_outputs([out], [game, *(also or ())])
    if fresh and start_from:
        raise BourgadeError(_("Give --fresh or --from, not both."))
    if out.exists() and (fresh or start_from):
        message = _("{path} exists. Choose another file, or leave out {option} to go on from it.")
        raise BourgadeError(message.format(path=out, option="--fresh" if fresh else "--from"))
    start = Weights(games[0].rules)
    if not fresh:
        first = out if out.exists() else start_from
        start = weights_for(games[0], str(first) if first else None)
    due = monotonic() + LINE_SECONDS

    def on_progress(seconds: float, played: int) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + 3 * LINE_SECONDS
            line = _("{share} done, after {games} games.")
            warn(line.format(share=percent(min(1, seconds / 60 / minutes), 0), games=played))

    stopped = False
    with workers_for(workers, scheduler, MOST_TASKS) as pool:
        session = Session(Course(games, VARIED if vary else 0.0, seed), start, pool)
        try:
            for check in session.run(60 * minutes, on_progress):
                write_file(out, write_weights(session.best))
                if not as_json:
                    say(_line(check))
        except KeyboardInterrupt:
            stopped = True
            if session.best is not start:
                write_file(out, write_weights(session.best))
    if as_json:
        print_json({"games": session.best.games, "curve": [c.figures() for c in session.curve]})
    elif session.best is start:
        say(_("No new weights were kept from this run."))
    else:
        message = _("{path} holds the best weights, from {games} games in all.")
        say(message.format(path=out, games=decimal(session.best.games, 0)))
    if stopped:
        raise typer.Exit(INTERRUPTED)


def _line(check: "Check") -> str:
    """One point of the learning curve, with a bar for its wins against the first weights."""
    figures = check.figures()
    line = _(
        "{minutes} min, {games} games: wins {random} against random,"
        " and {start} against its first self (even: {even})."
    ).format(
        minutes=decimal(check.seconds / 60, 1),
        games=decimal(check.games, 0),
        random=percent(figures["against_random"], 0),
        start=percent(figures["against_start"], 0),
        even=percent(figures["even"], 0),
    )
    bar = "━" * round(20 * figures["against_start"])
    return f"{bar:·<20} {line}" + (
        "" if check.kept else " " + _("Not kept: it lost to the best so far.")
    )
