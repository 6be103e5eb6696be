"""Hooks that leave to a rule set's own whatever a script has no say in."""

from __future__ import annotations

from typing import Any

from bourgade.core.game import Json
from bourgade.village.rules.hooks import Hooks, Reason
from bourgade.village.rules.state import Side, VillageState


class Relay(Hooks[VillageState]):
    def __init__(self, core: Hooks[Any]) -> None:
        self.core: Hooks[VillageState] = core

    def on_council(self, s: VillageState) -> None:
        self.core.on_council(s)

    def counted(self, s: VillageState, side: Side, per: str) -> int:
        return self.core.counted(s, side, per)

    def on_end(self, s: VillageState) -> None:
        self.core.on_end(s)

    def on_declare(self, s: VillageState, to: int) -> bool:
        return self.core.on_declare(s, to)

    def on_reveal(self, s: VillageState, area: int) -> None:
        self.core.on_reveal(s, area)

    def cite(self, s: VillageState, event: Json) -> list[str]:
        return self.core.cite(s, event)

    def add_orders(self, s: VillageState, side: Side, kinds: list[int], legal: list[int]) -> None:
        self.core.add_orders(s, side, kinds, legal)

    def play_order(self, s: VillageState, side: Side, action: int) -> None:
        self.core.play_order(s, side, action)

    def add_actions(self, s: VillageState, side: Side, legal: list[int]) -> None:
        self.core.add_actions(s, side, legal)

    def add_steps(self, s: VillageState, units: int, legal: list[int]) -> None:
        self.core.add_steps(s, units, legal)

    def take_step(self, s: VillageState, units: int, action: int) -> None:
        self.core.take_step(s, units, action)

    def why_idle(self, s: VillageState) -> Reason:
        return self.core.why_idle(s)

    def why_barred(self, s: VillageState, side: Side, units: int, to: int) -> Reason | None:
        return self.core.why_barred(s, side, units, to)

    def daring(self, s: VillageState, units: int, target: int) -> int:
        return self.core.daring(s, units, target)

    def risk(self, s: VillageState, to: int) -> Json:
        return self.core.risk(s, to)

    def needs_more(self, s: VillageState, hits: list[int]) -> bool:
        return self.core.needs_more(s, hits)

    def on_aim(self, s: VillageState, face: int) -> bool:
        return self.core.on_aim(s, face)

    def fate(self, s: VillageState, side: Side, slot: int, killed: bool) -> int:
        return self.core.fate(s, side, slot, killed)

    def on_death(self, s: VillageState, side: Side, slot: int) -> None:
        self.core.on_death(s, side, slot)

    def on_trample(self, s: VillageState, area: int) -> bool:
        return self.core.on_trample(s, area)

    def rally_points(self, s: VillageState, side: Side) -> list[int]:
        return self.core.rally_points(s, side)
