"""A state together with how it came about."""

from __future__ import annotations

import copy
import marshal
import operator
from array import array
from collections.abc import Container
from typing import SupportsIndex

from bourgade.core.errors import BourgadeError, IllegalAction
from bourgade.core.game import CHANCE, OVER, Game, Json, State, Uniform
from bourgade.core.revisions import at_latest_revision, at_revision
from bourgade.match.record import FORMAT, RecordError, check_record
from bourgade.scenario import game_of
from bourgade.text.locale import Domain

_ = Domain("server").gettext

NOBODY = 255


class Match:
    """One game being played. A *position* is a number of steps from the start.

    Step `i` is `steps[i]` as text and `actions[i]` as a number, and `players[i]` took it.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.new_state([])
        self.resigned: list[int] = []  # The seats whose players gave up.
        self.conceded_to: list[int] | None = None  # The winners, if resigning ended the game.
        self.steps: list[str] = []
        self.actions = array("i")
        self.players = array("b")
        self._choosers = bytearray()  # As `players`, with NOBODY for chance and automatic steps
        # Events are kept packed, in memory only: as dicts they are several times the size.
        self._log: list[bytes] = []
        self._log_lengths = array("i")  # At each position
        self._undo_points: list[int] = []  # Positions since the barrier, all of one seat
        self._barrier = self.state  # The position of the first undo point, while there is one
        self._collect()

    @classmethod
    def from_record(cls, record: Json, upto: int | None = None) -> Match:
        """Replay a record, or its first `upto` steps, checking each one against the rules."""
        check_record(record)
        scenario = at_revision(at_latest_revision(record["scenario"]), record["rules_revision"])
        try:
            match = cls(game_of(scenario, **record["options"]))
        except BourgadeError as error:
            raise RecordError(
                _("The record's scenario cannot be played: {reason}").format(reason=error)
            ) from None
        match.replay(record["steps"][:upto])
        if upto is None and "scores" in record:
            if match.state.player != OVER:
                raise RecordError(_("The record is truncated: its steps stop before the end."))
            if match.state.scores() != record["scores"]:
                raise RecordError(_("The record is damaged: its steps lead to other scores."))
        if upto is None:
            if "conceded_to" in record and match.state.player == OVER:
                raise RecordError(_("The record is damaged: it is conceded after its end."))
            match.resigned = list(record.get("resigned", []))
            match.conceded_to = copy.copy(record.get("conceded_to"))
        return match

    @property
    def player(self) -> int:
        """As the state's, but OVER once the game is conceded."""
        return self.state.player if self.conceded_to is None else OVER

    def winners(self) -> list[int]:
        """As the state's, unless the game is conceded."""
        return self.state.winners() if self.conceded_to is None else self.conceded_to.copy()

    def record(self) -> Json:
        """All that is needed to play this game again. It tells every hand."""
        record = {
            "format": FORMAT,
            "rules_revision": self.game.revision,
            "scenario": copy.deepcopy(at_latest_revision(self.game.scenario)),
            "options": self.game.options(),
            "steps": self.steps.copy(),
        }
        if self.state.player == OVER:
            record["scores"] = self.state.scores()
        elif self.conceded_to is not None:
            record["conceded_to"] = self.conceded_to.copy()
        if self.resigned:
            record["resigned"] = self.resigned.copy()
        return record

    def apply(self, action: SupportsIndex, *, automatic: bool = False) -> None:
        """Play an action or a chance outcome, or raise IllegalAction and change nothing.

        An automatic action is undone together with the one before it.
        """
        state = self.state
        text = state.action_text(action)
        number = operator.index(action)
        player = state.player
        if player == CHANCE or state.reveals(number):
            self._undo_points.clear()
        else:
            if self._undo_points and self.players[-1] != player:
                self._undo_points.clear()
            if not automatic:
                if not self._undo_points:
                    self._barrier = state.clone()
                self._undo_points.append(len(self.steps))
        state.apply(number)
        self.steps.append(text)
        self.actions.append(number)
        self.players.append(player)
        self._choosers.append(NOBODY if automatic or player == CHANCE else player)
        self._collect()

    def play(self, text: str) -> None:
        """Play the action or chance outcome that has this text."""
        self.apply(self.state.parse_action(text))

    def replay(self, steps: list[str], automatic: Container[int] = ()) -> None:
        """Play stored steps, or raise RecordError. `automatic` holds the positions of those."""
        for text in steps:
            try:
                self.apply(self.state.parse_action(text), automatic=len(self.steps) in automatic)
            except IllegalAction as error:
                raise RecordError(
                    _("The record is damaged at step {number}: {reason}").format(
                        number=len(self.steps) + 1, reason=error
                    )
                ) from None

    def roll(self, uniform: Uniform) -> None:
        """Play chance steps up to the next decision."""
        while self.state.player == CHANCE:
            self.apply(self.state.sample(uniform()))

    def can_undo(self, seat: int | None) -> bool:
        """Whether this seat took the last decision, and nothing has been learnt since."""
        return bool(self._undo_points) and self.players[-1] == seat and self.player != OVER

    def undo(self, seat: int) -> None:
        """Take back the seat's last decision, or raise IllegalAction and change nothing."""
        if not self.can_undo(seat):
            raise IllegalAction(_("There is nothing that you can undo."))
        start = self._undo_points[0]
        position = self._undo_points.pop()
        self.state = self._barrier.clone()
        for action in self.actions[start:position]:
            self.state.advance(action)
        self.state.log = []
        del self.steps[position:], self.actions[position:], self.players[position:]
        del self._choosers[position:], self._log_lengths[position + 1 :]
        del self._log[self._log_lengths[position] :]

    def was_chosen(self, position: int) -> bool:
        """Whether a step was a seat's own choice: neither chance nor automatic."""
        return self._choosers[position] != NOBODY

    @property
    def log_length(self) -> int:
        """How many events there are. It is the same for every viewer."""
        return len(self._log)

    def log_length_at(self, position: int) -> int:
        """How many events there were at a position."""
        return self._log_lengths[position]

    def seen_by(self, seat: int) -> int:
        """How many events there were just after a seat's last choice; 0 before its first."""
        position = self._choosers.rfind(seat)
        return 0 if position < 0 else self._log_lengths[position + 1]

    def events(self, seat: int | None, since: int = 0, until: int | None = None) -> list[Json]:
        """The log from an index on, as a seat may see it; None is a spectator."""
        events = [marshal.loads(packed) for packed in self._log[since:until]]
        for event in events:
            secret = event.pop("secret", None)
            if secret and seat is not None and event["seat"] == seat:
                event.update(secret)
        return events

    def secret_events(self, seat: int, since: int = 0) -> dict[int, Json]:
        """The events that tell this seat more than the others, by their index in the log."""
        found = {}
        for index in range(since, len(self._log)):
            if b"secret" in self._log[index]:
                event = marshal.loads(self._log[index])
                if event.get("secret") and event["seat"] == seat:
                    found[index] = event | event["secret"]
        return found

    def stops(self) -> list[int]:
        """The positions at which a seat decided, and the present one."""
        decided = [position for position, player in enumerate(self.players) if player != CHANCE]
        return [*decided, len(self.steps)]

    def state_at(self, position: int) -> State:
        """A fresh copy of the state at a position."""
        state = self.game.new_state()
        for action in self.actions[:position]:
            state.advance(action)
        return state

    def _collect(self) -> None:
        self._log.extend([marshal.dumps(event) for event in self.state.log or ()])
        self._log_lengths.append(len(self._log))
        self.state.log = []
