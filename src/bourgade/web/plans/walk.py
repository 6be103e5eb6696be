"""A run of steps tried on clones of a state, and what it has cost so far."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from bourgade.core.game import CHANCE, OVER, Json, State
from bourgade.core.gestures import Gestures

DECLINING: Final = ("done", "pass")
CORE_GIFTS: Final = ("earn",)
LONGEST_WAIT: Final = 12  # Rolls and others' answers between two decisions of the walker's


@dataclass(frozen=True)
class Walker:
    """Whose plans these are. With `free`, they take what costs nothing on their way."""

    seat: int
    gestures: Gestures
    free: bool


@dataclass(frozen=True)
class Step:
    action: Json  # As a view offers it, without its text
    prompt: Json


@dataclass(frozen=True)
class Walk:
    """`firm` counts the steps before the first roll or open decision; None if there is none."""

    walker: Walker
    state: State
    steps: tuple[Step, ...] = ()
    events: tuple[Json, ...] = ()
    firm: int | None = None

    @property
    def mine(self) -> bool:
        return self.state.player == self.walker.seat

    @cached_property
    def prompt(self) -> Json:
        return self.state.prompt()

    @cached_property
    def actions(self) -> list[Json]:
        return [{"id": action, **self.state.describe(action)} for action in self.state.legal]

    @property
    def sure_steps(self) -> list[int]:
        """The steps that can be sent at once."""
        return [step.action["id"] for step in self.steps[: self.firm]]

    def find(self, *verbs: str) -> Json | None:
        return next((action for action in self.actions if action["verb"] in verbs), None)

    def take(self, action: Json) -> Walk:
        """The walk after one of the walker's actions."""
        after = self._after(action["id"], (*self.steps, Step(action, self.prompt)))
        return after if after.mine else after.halted()

    def halted(self) -> Walk:
        """The same walk, of which no later step can be sent in advance."""
        return self if self.firm is not None else replace(self, firm=len(self.steps))

    def undisturbed(self) -> Walk | None:
        """The walker's next decision, if no die is rolled first and the others let all pass."""
        return self._wait(lambda walk: walk.mine, rolls=False)

    def arrived(self, before: Walk) -> Walk | None:
        """The end of a step that was declared after `before`, if nothing stops it on the way."""
        return self._wait(lambda walk: bool(walk.moves_since(before)), rolls=True)

    def _wait(self, done: Callable[[Walk], bool], *, rolls: bool) -> Walk | None:
        walk = self
        for _ in range(LONGEST_WAIT):
            player = walk.state.player
            if done(walk):
                return walk
            if walk.mine or player == OVER or (player == CHANCE and not rolls):
                return None
            answer = {"id": walk.state.legal[0]} if player == CHANCE else walk.find("pass")
            if answer is None:
                return None
            walk = walk._after(answer["id"], walk.steps)
        return None

    def moves_since(self, earlier: Walk) -> list[Json]:
        return [event for event in self.since(earlier) if event["event"] in ("move", "advance")]

    def since(self, earlier: Walk) -> tuple[Json, ...]:
        return self.events[len(earlier.events) :]

    def with_units(self, wanted: Collection[int] | None, left: Collection[int]) -> Walk | None:
        """Answer "which units?" with the wanted ones, or else with all that are not left behind."""
        if not self.mine or self.prompt["id"] != "who":
            return self
        heaps = [action["units"] for action in self.actions if action["verb"] == "unit"]
        going = [
            [unit for unit in heap if unit not in left and (wanted is None or unit in wanted)]
            for heap in heaps
        ]
        if going == heaps and (everyone := self.find("all")):
            return self.take(everyone)
        walk = self
        for heap, chosen in zip(heaps, going, strict=True):
            for _ in chosen:
                if not walk.mine or walk.prompt["id"] != "who":
                    break
                if pick := next((a for a in walk.actions if a.get("unit") in heap), None):
                    walk = walk.take(pick)
        if not walk.mine or walk.prompt["id"] != "who":
            return walk
        go = walk.find("go")
        return walk.take(go) if go else None

    def commanding(self, wanted: Collection[int]) -> Walk:
        """Command as many of these units as can be."""
        walk = self
        for heap in [action["units"] for action in self.actions if action["verb"] == "command"]:
            for _ in set(heap).intersection(wanted):
                offered = (a for a in walk.actions if a["verb"] == "command" and a["unit"] in heap)
                if walk.mine and (action := next(offered, None)):
                    walk = walk.take(action)
        return walk

    def with_gifts(self) -> Walk:
        """Take what is free, for as long as taking one thing gives up no other."""
        walk = self
        while self.walker.free and walk.mine and (gifts := walk._gifts()):
            after = walk.take(gifts[0])
            still = after._gifts() if after.mine else []
            if any(gift not in still for gift in gifts[1:]) or gifts[0].get("cost"):
                break
            walk = after
        return walk

    def _gifts(self) -> list[Json]:
        verbs = self.walker.gestures.gifts
        return [a for a in self.actions if a["verb"] in verbs or a["verb"] in CORE_GIFTS]

    def _after(self, action: int, steps: tuple[Step, ...]) -> Walk:
        state = self.state.clone()
        events: list[Json] = []
        state.log = events
        state.advance(action)
        return Walk(self.walker, state, steps, (*self.events, *events), self.firm)
