"""The Wild Beasts' own actions, and its two modes of acting on an area."""

from typing import Final

from bourgade.village.rules.actions import OWN_WORD, SPECIAL, VERB

THE_ANIMALS: Final = OWN_WORD
INTO_STABLE: Final = VERB
EAT_GROVE: Final = VERB + 1

BURN: Final = SPECIAL
CRUSH: Final = SPECIAL + 1
