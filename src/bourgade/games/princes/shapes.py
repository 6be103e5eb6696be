"""What the Princes add to views and events."""

from typing import TypedDict


class Move(TypedDict):
    unit: int
    points: int
    spent: int
    path: list[str]


class Area(TypedDict, total=False):
    island: str | None


class Action(TypedDict, total=False):
    coast: bool
    new_island: bool
    points: int


class Prompt(TypedDict, total=False):
    banners: int
    new_island: bool
    points: int


class View(TypedDict, total=False):
    move: Move | None
    wedges: list[dict[str, int]]


class Event(TypedDict, total=False):
    distance: int
    new_island: bool
    reach: int
