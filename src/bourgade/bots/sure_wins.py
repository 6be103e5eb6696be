"""Finds the order that wins whatever the dice and the others do. Playouts could only guess."""

from __future__ import annotations

from typing import Final

from bourgade.bots.model import Model, is_among
from bourgade.bots.plans import LONGEST
from bourgade.core.game import CHANCE, OVER, State

MOST_STEPS: Final = 4000  # That one look may try.


def sure_win(model: Model, state: State, forbidden: frozenset[str]) -> list[int]:
    """The deciding seat's actions up to the win, a roll or another's decision; empty if none."""
    if len(model.extractor.decisive(state)) == 0:
        return []
    return Proof(model, state.player, forbidden).line(state, [], True) or []


class Proof:
    def __init__(self, model: Model, seat: int, forbidden: frozenset[str]) -> None:
        self.extractor = model.extractor
        self.seat = seat
        self.forbidden = forbidden
        self.steps = 0
        self.seen: set[tuple[int, ...]] = set()

    def line(self, state: State, played: list[int], is_first: bool) -> list[int] | None:
        """The seat's next actions, if the win is sure from here."""
        extractor = self.extractor
        if state.player == OVER:
            teams = [extractor.teams[winner] for winner in state.winners()]
            return [] if set(teams) == {extractor.teams[self.seat]} else None
        if self.steps > MOST_STEPS:
            return None
        if state.player != self.seat:
            if state.player != CHANCE and (state.reads_hands() or extractor.is_settled(state)):
                return None
            for action in state.legal:
                if self._after(state, played, action) is None:
                    return None
            return []
        # Once its order is over, the seat only ends its turn.
        is_over = not is_first and extractor.is_settled(state)
        for action in state.legal[:1] if is_over else extractor.decisive(state):
            if len(self.forbidden) and is_among(extractor.note(state, action).verb, self.forbidden):
                continue
            rest = self._after(state, played, action)
            if rest is not None:
                return [action] if is_over else [action, *rest]
        return None

    def _after(self, state: State, played: list[int], action: int) -> list[int] | None:
        self.steps += 1
        if len(played) > LONGEST:
            return None
        after, played = state.clone(), [*played, action]
        after.advance(action)
        gist = self.extractor.gist(after, played)
        if gist in self.seen:
            return None
        found = self.line(after, played, False)
        if found is None:
            self.seen.add(gist)
        return found
