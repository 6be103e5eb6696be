"""What the long commands share: workers, progress, records and the exit status."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from time import monotonic

import typer

from bourgade.bots.specs import is_built_in
from bourgade.cli import BOT_FAILED, INTERRUPTED
from bourgade.cli.options import check_outputs
from bourgade.cli.terminal import warn
from bourgade.core.errors import BourgadeError
from bourgade.core.files import write_file
from bourgade.text.locale import Domain
from bourgade.workshop.seating import FORBIDDEN
from bourgade.workshop.sections import fault_lines
from bourgade.workshop.simulation import Run
from bourgade.workshop.tally import Played
from bourgade.workshop.wording import decimal
from bourgade.workshop.workers import Workers
from bourgade.workshop.workers.cluster import cluster_workers
from bourgade.workshop.workers.local import cores, local_workers

_ = Domain("cli").gettext

LINE_SECONDS = 5  # Between lines of progress, where there is no terminal to draw a bar on.


def workers_for(
    workers: int | None, scheduler: str | None, games: int
) -> AbstractContextManager[Workers]:
    if scheduler is None:
        return local_workers(min(workers or cores(), games))
    if not scheduler.strip():
        raise BourgadeError(_("--scheduler needs an address, such as tcp://127.0.0.1:8786."))
    if workers is not None:
        warn(_("--workers is ignored: the scheduler’s own workers play."))
    return cluster_workers(scheduler, warn)


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], None]]:
    """A function to call with the number of games played. It writes to the standard error."""
    if not sys.stderr.isatty():
        yield _lines(games)
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
    # Without a thread of its own, the bar is safe to have around while workers are forked.
    with bars.Progress(
        _("Playing"),
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.update(task, completed=played, refresh=True)


def record_writer(folder: Path, seed: int) -> Callable[[Played], None]:
    """Make the folder, or refuse it before any game is played. Runs of other seeds can share it."""

    def path(number: int) -> Path:
        return folder / f"seed{seed}-game{number:06}.json"

    if folder.is_file():
        raise BourgadeError(
            _("--records takes a folder, and {path} is a file.").format(path=folder)
        )
    if any(folder.glob(f"seed{seed}-game*.json")):
        message = _("{path} already has records of seed {seed}. Choose another folder or seed.")
        raise BourgadeError(message.format(path=folder, seed=seed))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = _("Cannot write {path}: {reason}")
        raise BourgadeError(message.format(path=folder, reason=error.strerror)) from None
    check_outputs([path(1)], [])
    return lambda game: write_file(path(game.number), game.record)


def each_of(listeners: Sequence[Callable[[Played], object]]) -> Callable[[Played], object] | None:
    """One listener for several. With none, the workers need not send their rows."""
    return (lambda game: [listen(game) for listen in listeners]) if listeners else None


def check_faults(runs: Sequence[Run]) -> None:
    """Warn of each bot that failed, and give no figures if one failed most of its moves."""
    for run in runs:
        for line in fault_lines(run.tally.fault_figures()):
            warn(line)
    if failed := sorted({bot for run in runs for bot in run.failed_bots()}):
        message = _("Error: most moves of {bots} failed, so these games measure nothing.")
        warn(message.format(bots=", ".join(failed)))
        raise typer.Exit(BOT_FAILED)


def exit_as_due(runs: Sequence[Run]) -> None:
    """Once the figures are out, end as an early stop or a fault of one of our bots calls for."""
    for run in runs:
        if run.failure:
            raise run.failure
    if any(run.interrupted for run in runs):
        raise typer.Exit(INTERRUPTED)
    if any(is_built_in(bot.removesuffix(FORBIDDEN)) for run in runs for bot in run.tally.faults):
        raise typer.Exit(BOT_FAILED)


def _lines(games: int) -> Callable[[int], None]:
    due = monotonic() + LINE_SECONDS

    def report(played: int) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + LINE_SECONDS
            line = _("Games played: {played} of {games}")
            warn(line.format(played=decimal(played, 0), games=decimal(games, 0)))

    return report
