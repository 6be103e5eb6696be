"""What the harbour adds to views and events."""

from typing import TypedDict


class Slot(TypedDict):
    wants: str
    token: str | None
    seat: int | None


class Hold(TypedDict):
    number: int
    slots: list[Slot]


class Piece(TypedDict, total=False):
    civilian: str


class Seat(TypedDict, total=False):
    home: str | None
    dwelling: str | None
    civilian: str | None
    devoured: dict[str, int]
    passed: bool
    built: int
    levies_slain: int


class Action(TypedDict, total=False):
    count: int
    into: str
    loss: dict[str, int]


class Prompt(TypedDict, total=False):
    mover: int
    civilian: str


class View(TypedDict, total=False):
    hold: Hold | None
    holds_full: int
    wheat_loaded: int
    reserve: dict[str, int]


class Event(TypedDict, total=False):
    answer: str
    bonus: bool
    caught: bool
    civilian: str
    count: int
    loss: dict[str, int]
    number: int
    slots: list[str]
