"""What a rule set tells its bots: what is worth looking at, and never what to do."""

from __future__ import annotations

from zlib import crc32

from bourgade.bots.features import Sheet, feature
from bourgade.core.game import ARG, STEP_MASK, STEPS, Game, Json, State, Uniform


class Question:
    """What is kept about one step of the rules."""

    def __init__(self, name: str, rule: str) -> None:
        self.feature = feature(f"step {name}")
        self.stream = crc32(f"{name} {rule}".encode()) % 61


class Note:
    """What is true of an action whenever one step offers it."""

    def __init__(self, verb: str) -> None:
        self.verb = verb
        self.numbers = [feature(f"verb {verb}")]
        self.values = [1.0]

    def add(self, name: str, value: float) -> None:
        self.numbers.append(feature(name))
        self.values.append(value)

    def write(self, sheet: Sheet) -> None:
        for index in range(len(self.numbers)):
            sheet.put(self.numbers[index], self.values[index])


class Extractor:
    """The features of one game. None names a place, so that weights serve any map."""

    def __init__(self, game: Game, spread: float) -> None:
        self.players = game.players
        self.spread = spread  # About how far a final score tends to lie from the seats' mean.
        self.teams = game.teams
        self.has_teams = len(set(game.teams)) < game.players
        self.foresight = 2  # The turns that a playout lasts. More add noise, and cost futures.
        self.most_stretch = 3.5  # How many times as long it may grow, when there is time.
        self.least_steps = 0  # Where turns are so short that it would have fewer, it lasts longer.
        self.bias = (
            0.001  # The worth that a unit of doubt costs a plan, however many futures agree.
        )
        self._questions: dict[int, Question] = {}
        self._notes: dict[int, Note] = {}

    def topic(self, state: State) -> str:
        """The decisions of one topic share a network."""
        raise NotImplementedError

    def choice(self, state: State, actions: list[int], sheet: Sheet) -> None:
        """Write a row for the deciding seat's situation, then one for each of the actions."""
        raise NotImplementedError

    def position(self, state: State, sheet: Sheet) -> None:
        """Write a row for a settled position, then one for each seat."""
        raise NotImplementedError

    def is_settled(self, state: State) -> bool:
        """Whether a seat's decision comes between two plans, where a position can be judged."""
        raise NotImplementedError

    def clock(self, state: State) -> int:
        """How many turns have begun."""
        raise NotImplementedError

    def gist(self, state: State, actions: list[int]) -> tuple[int, ...]:
        """The same for two runs of one seat's actions that have led to the same position."""
        return tuple(actions)

    def is_out(self, state: State, seat: int) -> bool:
        return False

    def situation(self, state: State) -> int:
        """A hash of what bears most on a decision, by which playouts recall it; 0 for none."""
        return 0

    def fingerprint(self, state: State, seat: int) -> int:
        """A hash of all that a seat sees of a settled position and that is judged; 0 for none."""
        return 0

    def sensible(self, state: State, actions: list[int]) -> list[int]:
        """These actions, less any that would pay for something and be sure not to use it."""
        return actions

    def is_outlay(self, state: State, action: int) -> bool:
        """Whether an action pays for the next, so that one plan must hold them both."""
        return False

    def leaves_unused(self, state: State, seat: int) -> bool:
        """Whether a plan that ends here has not used what was paid for."""
        return False

    def decisive(self, state: State) -> list[int]:
        """The actions that could be on the way to a win at once; none if there is no such win."""
        return []

    def wastes(self, state: State, action: int) -> int:
        """How much reason an action needs: 1 to leave an order unused, more to undo a move."""
        return 0

    def stream(self, state: State) -> int:
        """A number for the purpose of a chance step, so that like rolls match between playouts."""
        return self.question(state).stream

    def head_start(self, state: State, uniform: Uniform) -> None:
        """Change a position for training, so that what takes long to reach is met early."""

    def annotate(self, facts: Json, note: Note) -> None:
        """Add what `describe` says of an action, but only what holds for all of its sort."""

    def sort_of(self, action: int) -> int:
        """Actions of one step and of one sort share a note."""
        return action

    def question(self, state: State) -> Question:
        number = state.asked & STEP_MASK
        question = self._questions.get(number)
        if question is None:
            question = self._questions[number] = Question(STEPS[number].name, STEPS[number].rule)
        return question

    def note(self, state: State, action: int) -> Note:
        key = (state.asked & STEP_MASK) + ARG * self.sort_of(action)
        note = self._notes.get(key)
        if note is None:
            facts = state.describe(action)
            note = Note(facts["verb"])
            self.annotate(facts, note)
            self._notes[key] = note
        return note
