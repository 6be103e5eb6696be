"""The words of a scenario file, and the other ways that people spell them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache

from bourgade.schema.problems import _, listed

LONG_WORD = 8  # Letters
SPELLINGS = {"true": "yes, vrai, oui", "false": "no, faux, non"}


@lru_cache(maxsize=4096)
def identifier(word: str) -> str:
    """A word in lower case, with no accents and with `_` between its parts.

    >>> identifier(" Sergents d’Armes ")
    'sergents_d_armes'
    """
    letters = unicodedata.normalize("NFKD", word).casefold().replace("œ", "oe")
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return "_".join(re.findall(r"[^\s_'’‐–—-]+", bare))


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The words that one rule set has."""

    pieces: tuple[str, ...] = ()  # What may stand in an area.
    # The ids that have a picture and a name of their own. A designer may add others.
    units: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    # What a script may speak of, and the ids that its rules cannot take.
    goods: tuple[str, ...] = ()
    sides: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    spellings: Mapping[str, str] = field(default_factory=dict)

    def recognise(self, word: str, known: Collection[str]) -> str | None:
        """The known word that this one is a spelling of."""
        return word if word in known else _index(self, tuple(known)).get(_squashed(word))

    def nearest(self, word: str, known: Collection[str]) -> str | None:
        """The known word that this one is a slip for: one slip away, or two if it is long.

        >>> COMMON.nearest("scoer", ["score"]), COMMON.nearest("secret", ["score"])
        ('score', None)
        """
        index, typed = _index(self, tuple(known)), _squashed(word[:60])
        close = get_close_matches(typed, index, n=3, cutoff=0.7)
        slips = 1 if len(typed) < LONG_WORD else 2
        return next((index[each] for each in close if _is_within(typed, each, slips)), None)


COMMON = Vocabulary()


def _is_within(a: str, b: str, slips: int) -> bool:
    """A slip is a letter added, left out or changed, or two letters swapped."""
    if a == b or not slips:
        return a == b
    while a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    mended = [(a[1:], b), (a, b[1:]), (a[1:], b[1:]), (a[1:2] + a[:1] + a[2:], b)]
    return any(_is_within(*pair, slips - 1) for pair in mended)


@lru_cache(maxsize=256)
def _index(vocabulary: Vocabulary, known: tuple[str, ...]) -> dict[str, str]:
    spellings = {**SPELLINGS, **vocabulary.spellings}
    others = {
        _squashed(spelling): word
        for word in known
        if word in spellings
        for spelling in spellings[word].split(",")
    }
    return others | {_squashed(word): word for word in known}


@lru_cache(maxsize=4096)
def _squashed(word: str) -> str:
    return identifier(word).replace("_", "")


def advice(guess: str | None, known: Collection[str]) -> str:
    """The fix for an unknown word."""
    if guess:
        return _('Did you mean "{word}"?').format(word=guess)
    if not known:
        return _("Remove it.")
    return _("Use one of: {words}.").format(words=listed(known))
