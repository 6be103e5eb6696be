"""A short simulation that a server can run for the editor."""

from bourgade.core.game import Game, Json
from bourgade.errors import BourgadeError
from bourgade.locale import Domain, speaking
from bourgade.workers import Alone
from bourgade.workshop.findings import findings
from bourgade.workshop.labels import Labels
from bourgade.workshop.plan import Plan
from bourgade.workshop.report import run_report
from bourgade.workshop.simulation import simulate
from bourgade.workshop.summary import summarise

_ = Domain("workshop").gettext

# An import path would run code of the caller's choosing, and a long search could take minutes.
QUICK_BOTS = ("random", "greedy", "search:20")


def quick_report(
    game: Game,
    bots: str = "greedy",
    games: int = 200,
    seed: int = 0,
    seconds: float = 10.0,
    lang: str = "en",
) -> tuple[Json, str]:
    """Play in this thread, starting no game after `seconds`; give the summary and its page."""
    with speaking(lang):
        names = bots.split(",")
        if not set(names) <= set(QUICK_BOTS):
            raise BourgadeError(
                _("A quick simulation takes only the bots random, greedy and search:20.")
            )
        plan = Plan.of(game, names, seed, events=True)
        summary = summarise(simulate(plan, max(1, games), Alone(), seconds=seconds))
        labels = Labels(game)
        return summary | {"findings": findings(summary, labels)}, run_report(summary, labels)
