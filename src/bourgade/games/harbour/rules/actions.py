"""The harbour's own actions. Building, harvesting, devouring and contaminating are PIECE + n."""

from typing import Final

from bourgade.village.rules.actions import VERB

REAP: Final = VERB
REAP_ALL: Final = VERB + 1
GO_FISHING: Final = VERB + 2
TRANSFORM: Final = VERB + 3
SAFE_ANSWER: Final = VERB + 4
BOLD_ANSWER: Final = VERB + 5
AMBUSH: Final = VERB + 6
HIRE: Final = VERB + 8  # Plus a civilian's rank, from 0 to 5.
