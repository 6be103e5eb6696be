"""What a script can come to, found by reading it: who can score, and what decides the winner.

Only `you_are` can be judged without a position. Any other condition is taken to go either way.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from bourgade.core.game import Game, Json
from bourgade.village.rules.roster import slots
from bourgade.village.rules.things import NOBODY, NOWHERE
from bourgade.village.script.filters import Who
from bourgade.village.script.frames import scene
from bourgade.village.script.grammar import (
    CLOCK_MOMENTS,
    EFFECTS,
    ROLLED,
    effects_in,
    is_price,
    verb_of,
)
from bourgade.village.script.program import Program
from bourgade.village.script.rules import Rule

# The ways that some effects can turn out: each is the teams left in the running by an ending,
# or None if the game goes on.
Outcomes = frozenset[frozenset[int] | None]
GOES_ON: Outcomes = frozenset([None])
# The effects that neither score nor end the game, nor hold any that do.
INERT = (
    *("gain", "spend", "raise", "lower", "set", "say", "grant"),
    *("deploy", "withdraw", "wound", "heal", "move", "replace", "carry", "drop"),
    *("place", "remove", "shift", "damage", "repair", "terrain", "turn_up", "rule_out", "trace"),
    *("rally", "rally_point", "activate", "shoot", "extend", "recover"),
)


class Prospects(NamedTuple):
    scorers: dict[str, set[int]]  # By the id of a rule that scores, the seats that it can reward.
    can_end: bool = False  # Whether a rule can end the game, or decide it.
    must_end: bool = False  # Whether one is sure to.
    score_counts: bool = True  # Whether the score can decide who wins.
    survivors: tuple[int, ...] = ()  # The seats that win if the game runs its course, if known.


@lru_cache(maxsize=32)
def prospects(game: Game) -> Prospects:
    program: Program | None = getattr(game, "program", None)
    return Prospects({}) if program is None else _Reader(program).prospects()


class _Reader:
    def __init__(self, program: Program) -> None:
        self.rules = program.rules
        self.game = program.game
        self.teams = self.game.teams
        self.scoring: set[int] = set()  # The teams that the rule being read gives points to.

    def prospects(self) -> Prospects:
        scorers: dict[str, set[int]] = {}
        moments: dict[str, Outcomes] = {}
        for rule in self.rules:
            self.scoring = set()
            outcomes = self._rule(rule)
            scorers.setdefault(rule.said.name, set()).update(self._seats(self.scoring))
            # One deed can set off the events of several moments, which are therefore read as one.
            moment = rule.said.moment if rule.said.moment in CLOCK_MOMENTS else "play"
            moments[moment] = _together([moments.get(moment, GOES_ON), outcomes])
        endings = [left for each in moments.values() for left in each if left is not None]
        # A rule set's own ending, such as a loaded ship, may come before the rule's round does.
        is_timed = {name for name, rule in self.game.kit.endings if rule[0] != "S"} <= {
            "rounds",
            "elimination",
        }
        sure = [moment for moment, each in moments.items() if None not in each]
        must_end = "end" in sure or (is_timed and bool(sure))
        score_counts = not must_end or any(len(left) > 1 for left in endings)
        survivors: tuple[int, ...] = ()
        if sure == ["end"] and len(moments["end"]) == 1 and not score_counts:
            [left] = moments["end"]
            survivors = tuple(self._seats(left or ()))
        return Prospects(scorers, bool(endings), must_end, score_counts, survivors)

    def _seats(self, teams: Iterable[int]) -> list[int]:
        return [seat for seat, team in enumerate(self.teams) if team in teams]

    def _rule(self, rule: Rule) -> Outcomes:
        said, rounds = rule.said, self.game.rounds
        first, last = rule.first_round, min(rule.last_round, rounds)
        if said.sort == "level" or first > last:
            return GOES_ON
        seats = slots(rule.concerned(self.game))
        outcomes = _together(
            self._for_seat(you, self._guarded(said.entry, you, "do"))
            for you in (seats if said.is_personal else [NOBODY])
        )
        is_sure = said.moment in CLOCK_MOMENTS and last >= 1
        is_sure = is_sure and (not rule.rounds or any(first <= n <= last for n in rule.rounds))
        if said.moment in ("start", "end"):
            is_sure = first == 0 and last == rounds and not rule.rounds
        is_sure = is_sure and not said.owner and not any(map(is_price, effects_in(said.entry)))
        return outcomes if is_sure else outcomes | GOES_ON

    def _for_seat(self, you: int, outcomes: Outcomes) -> Outcomes:
        """Nothing happens to a side that is out, and a game of three teams goes on without it."""
        return outcomes | GOES_ON if you != NOBODY and len(set(self.teams)) > 2 else outcomes

    def _named(self, word: str, you: int) -> list[int]:
        return slots(Who(self.game, word).seats(scene(you, NOBODY, NOWHERE)))

    def _list(self, effects: list[Json], you: int) -> Outcomes:
        return _together(self._effect(entry, you) for entry in effects)

    def _effect(self, entry: Json, you: int) -> Outcomes:
        verb = verb_of(entry, EFFECTS)
        if "side" not in entry:
            return self._guarded(entry, you, verb)
        each = [
            self._for_seat(seat, self._guarded(entry, seat, verb))
            for seat in self._named(entry["side"], you)
        ]
        return _together(each)

    def _guarded(self, entry: Json, you: int, verb: str) -> Outcomes:
        verdicts = [*self._tests(entry, "if", you), *self._tests(entry, "unless", you)]
        outcomes: Outcomes = frozenset()
        if False not in verdicts:
            outcomes |= self._deed(entry, you, verb)
        if "each" in entry:
            outcomes = _together([outcomes | GOES_ON] * 2)
        if not all(verdicts):
            outcomes |= self._list(entry.get("otherwise", []) if verb == "do" else [], you)
        return outcomes

    def _tests(self, entry: Json, key: str, you: int) -> Iterator[bool | None]:
        """Whether each condition lets the effect happen; None if that depends on the position."""
        for test in entry.get(key, []):
            if "you_are" in test:
                yield (self.game.seat_of(test["you_are"]) == you) == (key == "if")
            else:
                yield None

    def _deed(self, entry: Json, you: int, verb: str) -> Outcomes:
        everyone = frozenset(self.teams)
        if verb == "score" and you != NOBODY:
            self.scoring.add(self.teams[you])
        elif verb == "do":
            return self._list(entry["do"], you)
        elif verb == "roll":
            otherwise: list[Json] = entry.get("otherwise", [])
            branches = [entry.get(face, otherwise) for face in ROLLED]
            one: Outcomes = frozenset().union(*(self._list(branch, you) for branch in branches))
            return _together([one] * len(entry["roll"]))
        elif verb == "choose":
            return GOES_ON.union(*(self._effect(option, you) for option in entry["choose"]))
        elif verb == "end":
            return frozenset([everyone])
        elif verb in ("win", "lose"):
            named = frozenset(self.teams[seat] for seat in self._named(entry[verb], you))
            # In a fight, "rival" is only one of the foes.
            is_vague = entry[verb] == "rival" and len(everyone) > 2
            return frozenset(
                [everyone if is_vague else named if verb == "win" else everyone - named]
            )
        elif verb not in ("score", *INERT):
            raise NotImplementedError(f"what the effect {verb!r} can come to")
        return GOES_ON


def _together(parts: Iterable[Outcomes]) -> Outcomes:
    """Of two endings at one moment, any team that either leaves in the running may still be."""

    def both(first: Outcomes, second: Outcomes) -> Outcomes:
        return frozenset(
            b if a is None else a if b is None else a | b for a in first for b in second
        )

    return reduce(both, parts, GOES_ON)
