"""Hooks that leave to a rule set's own whatever a script has no say in."""

from __future__ import annotations

from typing import Any

from bourgade.core.game import Json
from bourgade.skirmish.hooks import Hooks, Reason
from bourgade.skirmish.state import Side, Skirmish


class Relay(Hooks[Skirmish]):
    def __init__(self, core: Hooks[Any]) -> None:
        self.core: Hooks[Skirmish] = core

    def on_council(self, s: Skirmish) -> None:
        self.core.on_council(s)

    def counted(self, s: Skirmish, side: Side, per: str) -> int:
        return self.core.counted(s, side, per)

    def on_end(self, s: Skirmish) -> None:
        self.core.on_end(s)

    def on_declare(self, s: Skirmish, to: int) -> bool:
        return self.core.on_declare(s, to)

    def on_reveal(self, s: Skirmish, area: int) -> None:
        self.core.on_reveal(s, area)

    def cite(self, s: Skirmish, event: Json) -> list[str]:
        return self.core.cite(s, event)

    def add_orders(self, s: Skirmish, side: Side, kinds: list[int], legal: list[int]) -> None:
        self.core.add_orders(s, side, kinds, legal)

    def play_order(self, s: Skirmish, side: Side, action: int) -> None:
        self.core.play_order(s, side, action)

    def add_actions(self, s: Skirmish, side: Side, legal: list[int]) -> None:
        self.core.add_actions(s, side, legal)

    def add_steps(self, s: Skirmish, units: int, legal: list[int]) -> None:
        self.core.add_steps(s, units, legal)

    def take_step(self, s: Skirmish, units: int, action: int) -> None:
        self.core.take_step(s, units, action)

    def why_idle(self, s: Skirmish) -> Reason:
        return self.core.why_idle(s)

    def why_barred(self, s: Skirmish, side: Side, units: int, to: int) -> Reason | None:
        return self.core.why_barred(s, side, units, to)

    def daring(self, s: Skirmish, units: int, target: int) -> int:
        return self.core.daring(s, units, target)

    def risk(self, s: Skirmish, to: int) -> Json:
        return self.core.risk(s, to)

    def needs_more(self, s: Skirmish, hits: list[int]) -> bool:
        return self.core.needs_more(s, hits)

    def on_aim(self, s: Skirmish, face: int) -> bool:
        return self.core.on_aim(s, face)

    def fate(self, s: Skirmish, side: Side, slot: int, killed: bool) -> int:
        return self.core.fate(s, side, slot, killed)

    def on_death(self, s: Skirmish, side: Side, slot: int) -> None:
        self.core.on_death(s, side, slot)

    def on_trample(self, s: Skirmish, area: int) -> bool:
        return self.core.on_trample(s, area)

    def rally_points(self, s: Skirmish, side: Side) -> list[int]:
        return self.core.rally_points(s, side)
