"""The Wild Beasts' own families of actions."""

from typing import Final

from bourgade.village.rules.actions import Family

THE_ANIMALS: Final = Family("word")
INTO_STABLE: Final = Family("word")
EAT_GROVE: Final = Family("word")
HERD_ORDER: Final = Family("other")  # A herd; the option is the kind of order.
SWAP: Final = Family("other")  # The kind of order given up; the option is the one taken.
BURN: Final = Family("area")
CRUSH: Final = Family("area")
