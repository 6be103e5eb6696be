"""Turning up face-down tokens, and the clues that narrow them down (K3).

A clue turns up the tokens that it clears. So all those that stay face down are always alike, and
each has its face drawn fairly from the faces that remain.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bourgade.core.game import ARG, Json
from bourgade.village.rules.actions import PLACE, Family, index_of
from bourgade.village.rules.events import place_name
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.tokens import FACE_DOWN, TokenSet
from bourgade.village.script.firing import come_about
from bourgade.village.script.frames import at_area, here_of, you_of
from bourgade.village.script.ledger import write
from bourgade.village.script.ops import ACTS, ASK_FACE, Op, Question, go_to, program_of
from bourgade.village.script.rules import Rule
from bourgade.village.script.scenery import Site

if TYPE_CHECKING:
    from bourgade.village.script.program import Program

FACE: Final = Family("other")  # What a token turns out to be; or whether a trace finds its face.
NO_FACE: Final = -1


def _draw(op: Op, s: VillageState, arg: int, outcomes: list[int], weights: list[int]) -> None:
    if len(outcomes) == 1:
        op.choose(s, arg, outcomes[0])
    elif outcomes:
        s.chance(outcomes, weights)


class Show(Op):
    """Draws the face of the token that is here. A clue's is never the face that it rules out."""

    def __init__(self, program: Program, rule: Rule, tokens: TokenSet, ruled_out: int) -> None:
        super().__init__(program, rule, {})
        self.tokens = tokens
        self.ruled_out = ruled_out

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.append(ASK_FACE + ARG * arg)

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        if here_of(arg) in self.tokens.showing(s.ledger, FACE_DOWN):
            unseen = self.tokens.unseen(s.ledger)
            faces = [face for face, n in enumerate(unseen) if n and face != self.ruled_out]
            _draw(self, s, arg, [FACE.action(s, f) for f in faces], [unseen[f] for f in faces])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        tokens, area = self.tokens, here_of(arg)
        face = tokens.faces[index_of(s, action)]
        write(s, tokens.face_cell(tokens.at(s.ledger, area)), index_of(s, action))
        if s.log is not None:
            facts: Json = {"tokens": tokens.name, "shows": face, "area": place_name(s, area)}
            names = [s.game.kit.pieces[piece].name for piece in s.pieces[area]]
            for name in [name for name in names if name in tokens.bearers][:1]:
                facts["piece"] = name
            self.rule.tell(s, "find" if self.ruled_out == NO_FACE else "clear", you_of(arg), facts)
        if self.ruled_out == NO_FACE:
            rules = [rule for rule in program_of(s).moments["find"] if rule.face in ("", face)]
            come_about(s, rules, you_of(arg), area)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "show", "name": self.tokens.faces[index_of(s, action)]}


class TurnUp(Site):
    def __init__(self, program: Program, rule: Rule, entry: Json) -> None:
        super().__init__(program, rule, entry, "turn_up")
        self.sets = program.game.tokens_named(entry["turn_up"])
        self.shows = [program.keep(Show(program, rule, each, NO_FACE)) for each in self.sets]

    def fits(self, s: VillageState, area: int, arg: int) -> bool:
        return any([area in tokens.showing(s.ledger, FACE_DOWN) for tokens in self.sets])

    def run(self, s: VillageState, arg: int) -> None:
        if self.is_for_all:
            for area in self.sites(s, arg)[::-1]:
                self.choose(s, arg, PLACE.action(s, area))
        else:
            Site.run(self, s, arg)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        for show in self.shows:
            go_to(s, at_area(arg, index_of(s, action)), show)


class Clue(Op):
    def __init__(self, program: Program, rule: Rule, entry: Json, face: str) -> None:
        super().__init__(program, rule, entry)
        self.tokens = program.game.tokens_with(face)
        self.face = self.tokens.faces.index(face)
        self.show = program.keep(Show(program, rule, self.tokens, self.face))

    def run(self, s: VillageState, arg: int) -> None:
        s.stack.extend([ASK_FACE + ARG * arg] * self.count)


class RuleOut(Clue):
    """Chance picks one of the face-down tokens that have not this face, and turns it up."""

    def suspects(self, s: VillageState) -> list[int]:
        areas = self.tokens.showing(s.ledger, FACE_DOWN)
        return sorted(areas) if len(areas) > self.tokens.unseen(s.ledger)[self.face] else []

    def rehearse(self, s: VillageState, arg: int) -> int:
        return ACTS if self.suspects(s) else 0

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        areas = self.suspects(s)
        _draw(self, s, arg, [PLACE.action(s, area) for area in areas], [1] * len(areas))

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        go_to(s, at_area(arg, index_of(s, action)), self.show)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "clear", "area": place_name(s, index_of(s, action))}


class Trace(Clue):
    """Tells whether the one token of a face is in a place, and turns up those where it is not."""

    def parts(self, s: VillageState, arg: int) -> list[list[int]]:
        """The areas of the face-down tokens outside the place, and of those inside it."""
        parts: list[list[int]] = [[], []]
        if self.tokens.unseen(s.ledger)[self.face]:
            for area in sorted(self.tokens.showing(s.ledger, FACE_DOWN)):
                parts[1 if self.place.has(s, area, arg) else 0].append(area)
        return parts

    def rehearse(self, s: VillageState, arg: int) -> int:
        outside, inside = self.parts(s, arg)
        return ACTS if outside and inside else 0

    def ask(self, step: Question, s: VillageState, arg: int) -> None:
        outside, inside = self.parts(s, arg)
        if outside and inside:
            s.chance([FACE.action(s, 0), FACE.action(s, 1)], [len(outside), len(inside)])

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        parts, found = self.parts(s, arg), index_of(s, action)
        if s.log is not None:
            facts = {"shows": self.tokens.faces[self.face], "passed": found == 1}
            self.rule.tell(s, "trace", you_of(arg), {**facts, "left": len(parts[found])})
        for area in parts[1 - found][::-1]:
            go_to(s, at_area(arg, area), self.show)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "trace", "name": "inside" if index_of(s, action) else "outside"}
