"""What the Wild Beasts add to views and events."""

from typing import TypedDict


class Action(TypedDict, total=False):
    into: str


class Event(TypedDict, total=False):
    burnt: bool
