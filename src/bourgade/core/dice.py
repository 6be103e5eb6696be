"""The five combat dice and the doom die."""

from __future__ import annotations

from fractions import Fraction
from typing import Final

KILL: Final = 0
DISRUPT: Final = 1
PUSH: Final = 2
SHIELD: Final = 3
BLANK: Final = 4
TRAMPLE: Final = 5
DEATH: Final = 6
RALLY: Final = 7
DELAYED_RALLY: Final = 8
FACES: Final = [
    "kill",
    "disrupt",
    "push",
    "shield",
    "blank",
    "trample",
    "death",
    "rally",
    "delayed_rally",
]

BLACK: Final = 0
RED: Final = 1
YELLOW: Final = 2
WHITE: Final = 3
PURPLE: Final = 4
DOOM: Final = 5
DICE: Final = ["black", "red", "yellow", "white", "purple", "doom"]

# How many of a die's six sides show each face.
SIDES: Final = [
    [1, 2, 0, 3, 0, 0, 0, 0, 0],
    [2, 2, 1, 1, 0, 0, 0, 0, 0],
    [0, 1, 2, 1, 2, 0, 0, 0, 0],
    [0, 2, 1, 2, 1, 0, 0, 0, 0],
    [1, 2, 1, 0, 0, 2, 0, 0, 0],
    [0, 1, 0, 0, 0, 0, 2, 2, 1],
]

# A roll is a chance step whose outcomes are the faces themselves.
OUTCOMES: Final = [[face for face, count in enumerate(die) if count] for die in SIDES]
WEIGHTS: Final = [[count for count in die if count] for die in SIDES]


def chance_of(die: int, face: int) -> Fraction:
    return Fraction(SIDES[die][face], 6)
