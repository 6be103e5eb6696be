"""The Game and State contract, and the stack of steps that drives every game."""

from __future__ import annotations

import operator
import zlib
from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

from bourgade.core.errors import BourgadeError, IllegalAction
from bourgade.core.revisions import revision_of
from bourgade.core.rule_set import RuleSet

CHANCE: Final = -1
OVER: Final = -2
BUSY: Final = -3  # Only while steps are running: nobody has been asked yet.

# A frame of the stack is a step's number plus its argument times ARG.
ARG: Final = 65536
STEP_BITS: Final = 16
STEP_MASK: Final = 65535

Json = dict[str, Any]
Uniform = Callable[[], float]  # Gives a number in [0, 1). The rules hold no generator.

S = TypeVar("S", bound="State")

# Each is called between two steps. It is how a server stops a thread in the middle of a long run.
PAUSES: Final[list[Callable[[], None]]] = []
PAINTERS: Final[list[Callable[[Any], str]]] = []  # The package adds `picture`, for notebooks.


def pause() -> None:
    """Let a server stop this thread here for a moment. Any long loop may call it."""
    for each in PAUSES.copy():
        each()


class Step(Generic[S]):
    """One step of the rulebook. It holds nothing: what it needs is in the state or its argument."""

    def __init__(self, name: str, rule: str) -> None:
        self.name = name
        self.rule = rule
        self.reads_hands = False  # Whether its legal list depends on hidden cards.

    def run(self, s: S, arg: int) -> None:
        """Do the step. It may push frames, and may end by calling `s.ask` or `s.chance`."""
        raise NotImplementedError

    def choose(self, s: S, arg: int, action: int) -> None:
        """Carry out the answer to what `run` asked. It may push frames, and never asks."""
        raise NotImplementedError

    def describe(self, s: S, arg: int, action: int) -> Json:
        """A legal action as data: its `verb` first, then what it acts on."""
        raise NotImplementedError

    def prompt(self, s: S, arg: int) -> Json:
        """The public facts that the question needs, beyond its name and rule."""
        return {}

    def unavailable(self, s: S, arg: int) -> list[Json]:
        """What the deciding seat might expect to do here and cannot, each with its reason."""
        return []

    def offer(self, s: S, arg: int, seat: int, legal: list[int]) -> None:
        """Ask a seat, unless there is only one answer."""
        if len(legal) == 1:
            self.choose(s, arg, legal[0])
        else:
            s.player = seat
            s.legal = legal


NO_STEP: Final[Step[Any]] = Step("", "")
STEPS: Final[list[Step[Any]]] = [NO_STEP] * ARG


def register(step: Step[Any]) -> int:
    """Give a step its number, which comes from its class, name and rule, and from nothing else."""
    label = f"{type(step).__name__} {step.name} {step.rule}"
    number = zlib.crc32(label.encode()) & STEP_MASK
    if STEPS[number] is not NO_STEP:
        raise BourgadeError(f"The step {label} has the number of {STEPS[number].name}: rename one.")
    STEPS[number] = step
    return number


class Game:
    """A scenario with its options, compiled into tables. It never changes."""

    rule_set: RuleSet  # Where its words, its bots' knowledge and its other parts are found.

    def __init__(self, scenario: Json, players: int, blank_map: bool) -> None:
        self.scenario = scenario
        self.rules: str = scenario["rules"]
        self.revision = revision_of(scenario)
        self.players = players
        self.blank_map = blank_map
        self.rounds: int = scenario["rounds"]
        self.teams = list(range(players))  # By seat, the first seat of those that win with it.
        self.bot_seats: list[int] = []  # Those that no person plays.
        self.action_count = 0  # Every action and chance outcome is below this.
        self.max_steps = 0  # No game applies more steps than this.

    def new_state(self, log: list[Json] | None = None) -> State:
        """The state at the first step. A `log` collects its events, from the very first."""
        raise NotImplementedError

    def layout(self) -> Json:
        """What never changes during a game and is public, as plain JSON data."""
        raise NotImplementedError

    def options(self) -> Json:
        """The options that `load` needs to make this game again."""
        return {"players": self.players, "blank_map": self.blank_map}

    def checked_seat(self, seat: Any) -> int:
        """A caller's seat, which may be a NumPy integer, as a plain one."""
        number = _whole(seat)
        if number is None or not 0 <= number < self.players:
            raise BourgadeError(f"{_shown(seat)} is not a seat from 0 to {self.players - 1}")
        return number

    def __deepcopy__(self, memo: object) -> Game:
        return self


class State:
    """A position. `legal` and `weights` are shared between clones, so they are never mutated."""

    def __init__(
        self, player: int, stack: list[int], asked: int, legal: list[int], weights: list[int]
    ) -> None:
        self.player = player
        self.stack = stack
        self.asked = asked  # The frame that is running, or waiting for its answer.
        self.legal = legal
        self.weights = weights  # For a chance step, one whole number for each legal outcome.
        self.log: list[Json] | None = None  # Set a list to collect events; clones start without.

    def legal_actions(self) -> list[int]:
        """The actions, or chance outcomes, that `apply` accepts, in order."""
        return self.legal.copy()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each outcome with its probability; empty unless the player is CHANCE."""
        if self.player != CHANCE:
            return []
        total = sum(self.weights)
        return [(action, self.weights[i] / total) for i, action in enumerate(self.legal)]

    def apply(self, action: Any) -> None:
        """Play an action, or raise IllegalAction and change nothing."""
        self.advance(self._checked(action))

    def advance(self, action: int) -> None:
        """Play an action that is known to be in `legal`, and run on to the next decision."""
        frame = self.asked
        self.player = BUSY
        STEPS[frame & STEP_MASK].choose(self, frame >> STEP_BITS, action)
        self._run()

    def begin(self, frame: int) -> None:
        """Run a frame, then the stack, up to the next decision."""
        self.stack.append(frame)
        self.player = BUSY
        self._run()

    def _run(self) -> None:
        stack = self.stack
        while self.player == BUSY:
            if PAUSES:
                pause()
            self.asked = frame = stack.pop()
            STEPS[frame & STEP_MASK].run(self, frame >> STEP_BITS)

    def ask(self, seat: int, legal: list[int]) -> None:
        """Wait for a seat to pick from a sorted list."""
        self.player = seat
        self.legal = legal

    def chance(self, outcomes: list[int], weights: list[int]) -> None:
        """Wait for chance to pick from a sorted list."""
        self.player = CHANCE
        self.legal = outcomes
        self.weights = weights

    def finish(self) -> None:
        """End the game."""
        self.player = OVER
        self.legal = []
        self.stack.clear()

    def sample(self, uniform: float) -> int:
        """The chance outcome that a number in [0, 1) stands for."""
        if self.player != CHANCE or not 0.0 <= uniform < 1.0:
            raise BourgadeError("sample needs a chance step, and a number from 0 up to but not 1")
        weights = self.weights
        total = 0
        for weight in weights:
            total += weight
        left = int(uniform * total)
        index = 0
        for weight in weights:
            left -= weight
            if left < 0:
                break
            index += 1
        return self.legal[index]

    def describe(self, action: Any) -> Json:
        """A legal action as plain data."""
        frame = self.asked
        return STEPS[frame & STEP_MASK].describe(self, frame >> STEP_BITS, self._checked(action))

    def action_text(self, action: Any) -> str:
        """A legal action as words, unique in this state. Records store these."""
        facts = self.describe(action)
        return " ".join([str(facts[key]) for key in TEXT_KEYS if key in facts])

    def parse_action(self, text: Any) -> int:
        """The legal action that has this text, whatever its letter case and spacing."""
        if isinstance(text, str):
            wanted = " ".join(text.split()).lower()
            for action in self.legal:
                if self.action_text(action).lower() == wanted:
                    return action
        raise self._refusal(text)

    def prompt(self) -> Json:
        """The question that is waiting, as public data."""
        if self.player == OVER:
            return {"id": "over", "rule": None, "seat": OVER}
        step = STEPS[self.asked & STEP_MASK]
        facts = step.prompt(self, self.asked >> STEP_BITS)
        return {"id": step.name, "rule": step.rule, "seat": self.player, **facts}

    def offered(self, seat: int | None) -> list[Json]:
        """The actions of a view: the deciding seat's alone, since they can tell its hand."""
        if seat is None or seat != self.player:
            return []
        return [
            {"id": action, "text": self.action_text(action), **self.describe(action)}
            for action in self.legal
        ]

    def private(self, seat: int | None) -> Json:
        """All that `view(seat)` adds to a spectator's view."""
        unavailable: list[Json] = []
        if seat is not None and seat == self.player:
            unavailable = STEPS[self.asked & STEP_MASK].unavailable(self, self.asked >> STEP_BITS)
        return {"hand": None, "actions": self.offered(seat), "unavailable": unavailable}

    def outcome(self) -> Json:
        """How a finished game went: round, ending, turn order, start hexes, points by source."""
        view = self.view(None)
        return {
            "round": view["round"],
            "ending": "rounds",
            "order": view["order"],
            "starts": [""] * len(view["seats"]),
            "points": [seat["points"] for seat in view["seats"]],
        }

    def winners(self) -> list[int]:
        """The seats with the best score once the game is over; empty before."""
        if self.player != OVER:
            return []
        scores = self.scores()
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def is_out(self, seat: int) -> bool:
        """Whether a seat can no longer win: it is eliminated, or a rule has made it lose."""
        return False

    def reads_hands(self) -> bool:
        """Whether what is legal now depends on hidden cards, so that a quick answer could tell."""
        return self.player >= 0 and STEPS[self.asked & STEP_MASK].reads_hands

    def reveals(self, action: int) -> bool:
        """Whether this action shows the others something, so that it cannot be undone."""
        return False

    def determinize(self, seat: Any, uniform: Uniform) -> State:
        """A clone in which all that the seat cannot see is drawn afresh."""
        raise NotImplementedError

    def get_game(self) -> Game:
        """The game that this is a position of."""
        raise NotImplementedError

    def clone(self) -> State:
        """An independent copy, without the log."""
        raise NotImplementedError

    def view(self, seat: Any = None) -> Json:
        """What a seat may see, as plain JSON data; None is a spectator."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """Each seat's score as it stands."""
        raise NotImplementedError

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __getnewargs__(self) -> tuple[Any, ...]:
        """The arguments of `__init__`: to unpickle a compiled class, it runs, then the fields are
        set. Every class that a state holds needs this method.
        """
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        """A notebook shows a state as a spectator sees it."""
        return PAINTERS[-1](self)

    def _checked(self, action: Any) -> int:
        number = action if type(action) is int else _whole(action)
        if number is not None:
            wanted: int = number
            for legal in self.legal:
                if legal == wanted:
                    return wanted
        raise self._refusal(action)

    def _refusal(self, action: object) -> IllegalAction:
        shown = _shown(action)
        if self.player == OVER:
            return IllegalAction(f"{shown} is not legal: the game is over")
        who = "chance" if self.player == CHANCE else f"seat {self.player}"
        name = STEPS[self.asked & STEP_MASK].name
        return IllegalAction(f"{shown} is not legal for {who} at the step '{name}'")


def _whole(value: Any) -> int | None:
    """The integer that a value stands for, if any. A truth value stands for none."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def _shown(value: object) -> str:
    return "a huge number" if isinstance(value, int) and abs(value) > 10**18 else repr(value)[:80]


# The facts of `describe` that make up an action's text, in order.
TEXT_KEYS: Final = (
    "verb",
    "name",
    "card",
    "kind",
    "piece",
    "token",
    "order",
    "die",
    "face",
    "tile",
    "rival",
    "area",
    "into",
)
