"""The names of one scenario's things, a designer's own among them, in the reader's language."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from bourgade.core.game import Game
from bourgade.text.grammar import _, all_of, capital, ngettext
from bourgade.text.locale import language
from bourgade.text.nouns import FAMILIAR, NOUNS, ORDERS, TITLES
from bourgade.text.part import Words

ARTICLE = re.compile(r"(?:the|an?|l[ea]|les|une?) |l[’']")


class Lexicon:
    """Names and counts things. Call it inside `speaking`."""

    def __init__(self, game: Game, quote: Callable[[str], str] = str) -> None:
        """`quote` makes a designer's text safe for the page that it goes into."""
        self.game = game
        self.book = game.rule_set.part("words", Words)
        self.scenario = game.scenario
        self.layout = game.layout()
        self.quote = quote
        self._nouns = {key: {**NOUNS[key], **self.book.nouns.get(key, {})} for key in NOUNS}
        self.made_up = self.book.made_up(game)
        self._given: dict[tuple[str, str], Mapping[str, str]] = {
            (category, key): entry["name"]
            for category, entries in self.made_up.items()
            for key, entry in entries.items()
            if entry.get("name")
        }

    def own(self, text: Mapping[str, str]) -> str:
        """A designer's text, in the reader's language if it was written in it."""
        return self.quote(text.get(language()) or next(filter(None, text.values()), ""))

    def name(self, category: str, key: str) -> str:
        """A heading: "Pikemen". A designer's name comes first, and an unknown id names itself."""
        if given := self._given.get((category, key)):
            return self.own(given) or key
        if noun := self._nouns.get(category, {}).get(key):
            return _(noun.name)
        if title := TITLES.get(category, {}).get(key):
            return _(title)
        if term := self.book.terms.get(category, {}).get(key):
            return _(term.name)
        return capital(key.replace("_", " "))

    def count(self, category: str, key: str, count: int = 1) -> str:
        """So many of a thing, for the middle of a sentence: "a Pikeman", "2 oxen"."""
        noun = self._nouns[category].get(key)
        if noun is None or (category, key) in self._given:
            name = self.name(category, key)
            if category == "token":
                return f"{count} {name}"
            noun = next((each for each in FAMILIAR if _(each.name) == name), None)
            if noun is None and category == "piece" and not self._is_proper(key, name):
                message = ngettext("a “{name}” piece", "{count} “{name}” pieces", count)
                return message.format(count=count, name=name)
            if noun is None:
                return name if count == 1 else f"{count} × {name}"
        one, many = noun.counted
        return ngettext(one, many, count).format(count=count)

    def _is_proper(self, piece: str, name: str) -> bool:
        """Whether a piece's name can stand in a sentence as it is: a person's, or "the relic"."""
        return bool(
            self.made_up.get("piece", {}).get(piece, {}).get("civilian") or ARTICLE.match(name)
        )

    def plural(self, category: str, key: str) -> str:
        """A thing in the plural, with no number: "oxen"."""
        return self.count(category, key, 2).removeprefix("2 ").removeprefix("× ")

    def several(self, category: str, keys: Iterable[str]) -> str:
        """A heap of things: "2 Peasants and a Pikeman"."""
        return self.tally(category, Counter(keys))

    def tally(self, category: str, counts: Mapping[str, int]) -> str:
        return all_of(self.count(category, key, count) for key, count in counts.items() if count)

    def goods(self, amounts: Mapping[str, int]) -> str:
        """A price or a gain, in which orders and tokens may be mixed."""
        return all_of(
            self.count("order" if key in ORDERS else "token", key, count)
            for key, count in amounts.items()
            if count
        )


@lru_cache(maxsize=32)
def lexicon(game: Game) -> Lexicon:
    return Lexicon(game)
