"""A game told in the terminal, as it is played or from its record."""

from typing import TYPE_CHECKING

from bourgade.cli.terminal import print_table, say
from bourgade.core.game import OVER, Json
from bourgade.text.locale import Domain, language

if TYPE_CHECKING:
    from bourgade.match import Match

_ = Domain("cli").gettext


class Story:
    """Tells the events that a spectator would see."""

    def __init__(self, match: "Match", names: list[str]) -> None:
        from bourgade.text.narrator import Narrator

        self.match = match
        self.names = names
        self.narrator = Narrator(match.game, language(), names)
        self.told = 0

    def catch_up(self) -> None:
        for event in self.match.events(None, self.told):
            if line := self.narrator.event(event):
                indent = {"round": "\n", "over": "\n", "turn": "  "}.get(event["event"], "    ")
                say(indent + line)
        self.told = self.match.log_length

    def conclude(self) -> None:
        """Tell the rest, then the scores by source."""
        from bourgade.workshop.labels import ReportLabels

        self.catch_up()
        state = self.match.state
        for seat in self.match.resigned:
            say(_("{who} resigns.").format(who=self.names[seat]))
        if self.match.conceded_to:
            winners = ", ".join(self.names[seat] for seat in self.match.conceded_to)
            say(_("The game is conceded to {winners}.").format(winners=winners))
        elif self.match.conceded_to is not None:
            say(_("The game is over, and nobody wins."))
        elif state.player != OVER:
            say("\n" + _("The record stops before the end of the game."))
        labels = ReportLabels(self.match.game)
        points = [seat["points"] for seat in state.view(None)["seats"]]
        sources = dict.fromkeys(source for seat in points for source in seat)
        rows: list[list[object]] = [
            [labels.name("points", source), *(seat.get(source, "") for seat in points)]
            for source in sources
        ]
        print_table(_("Points"), self.names, [*rows, [_("Total"), *state.scores()]])


def result(match: "Match") -> Json:
    """The JSON of `play` and `replay`."""
    state = match.state
    return {
        "scores": state.scores(),
        "winners": match.winners(),
        "over": match.player == OVER,
        "actions": len(match.steps),
    } | ({"resigned": match.resigned} if match.resigned else {})
