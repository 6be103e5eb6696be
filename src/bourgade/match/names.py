"""What people type as names and chat, made fit to show beside what others typed."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

MAX_NAME: Final = 24
# These would reorder the text that follows them on the page.
DIRECTION_MARKS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
BLANK_LETTERS: Final = frozenset("\u115f\u1160\u3164\uffa0\u2800")


def one_line(text: str) -> str:
    """Without control characters or runs of spaces; empty if none of it can be seen."""
    spaced = " ".join(text.split())
    kept = [c for c in spaced if unicodedata.category(c) != "Cc" and c not in DIRECTION_MARKS]
    return "".join(kept).strip() if _look(spaced) else ""


def apart_from(name: str, taken: Iterable[str]) -> str:
    """The name, with a number if it could be read as one of those.

    >>> apart_from("ALIX", ["Alix", "Alix 2"])
    'ALIX 3'
    """
    looks = set(map(_look, taken))
    numbered = (f"{name[: MAX_NAME - 2]} {number}" for number in count(2))
    return name if _look(name) not in looks else next(n for n in numbered if _look(n) not in looks)


def distinct(names: Iterable[str]) -> list[str]:
    told: list[str] = []
    for name in names:
        told.append(apart_from(name, told))
    return told


def _look(text: str) -> str:
    """What is left for the eye. Marks and joiners count for nothing alone."""
    letters = unicodedata.normalize("NFKC", text).casefold()
    seen = (c for c in letters if unicodedata.category(c)[0] not in "ZM" and c not in BLANK_LETTERS)
    return "".join(c for c in seen if unicodedata.category(c) not in ("Cc", "Cf"))
