"""The harbour's own families of actions. To build, harvest, devour or contaminate is a PIECE."""

from typing import Final

from bourgade.village.rules.actions import Family

REAP: Final = Family("word")
REAP_ALL: Final = Family("word")
GO_FISHING: Final = Family("word")
TRANSFORM: Final = Family("word")
SAFE_ANSWER: Final = Family("word")
BOLD_ANSWER: Final = Family("word")
AMBUSH: Final = Family("word")
HIRE: Final = Family("word")  # One for each of CIVILIANS.
GOOD: Final = Family("good")
KIND: Final = Family("kind")
SEAT: Final = Family("other")
HOLD: Final = Family("other")
LOADING: Final = Family("other")  # The CARGO given; the option is the one that the slot wants.
