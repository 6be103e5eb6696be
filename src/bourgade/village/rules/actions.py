"""The action space. An action is a word, or a family's first number plus an index."""

from typing import Final

# 0 to 8 are the faces of the dice.
PASS: Final = 9
DONE: Final = 10
END_TURN: Final = 11
ALL: Final = 12
GO: Final = 13
DRAW_CARD: Final = 14
EARN: Final = 15
PLANT_STAKES: Final = 16
OWN_WORD: Final = 17  # A rule set's own.

MOST_UNITS: Final = 48  # A set of units is a bit mask, which must stay a machine integer.

VERB: Final = 18  # A scenario's own actions.
SEAT: Final = VERB + 16
GOOD: Final = SEAT + 4
PIECE: Final = GOOD + 16
UNIT: Final = PIECE + 32
KIND: Final = UNIT + MOST_UNITS
HEAL: Final = KIND + MOST_UNITS
CARD: Final = HEAL + MOST_UNITS  # A card of the deck that the step deals with.
PAIR: Final = CARD + 48  # Two small numbers: first * 8 + second.
DIE: Final = PAIR + 64  # Rank among look-alike dice * 30 + die * 6 + face.
AT: Final = DIE + 120  # Area * MODES + mode.

# Modes 0 to 3 put an order of that kind on the area.
MOVE: Final = 4
MELEE: Final = 5
SHOOT: Final = 6
EXPLORE: Final = 7
PLACE: Final = 8
SPECIAL: Final = 9  # This one and the next belong to the scenario.
MODES: Final = 11


def at(area: int, mode: int) -> int:
    return AT + area * MODES + mode


def area_of(action: int) -> int:
    return (action - AT) // MODES


def mode_of(action: int) -> int:
    return (action - AT) % MODES
