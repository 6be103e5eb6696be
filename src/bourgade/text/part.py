"""What a rule set's `words` module defines as its `PART`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from bourgade.core.game import Game, Json
    from bourgade.text.facts import Phrasebook
    from bourgade.text.lexicon import Lexicon
    from bourgade.text.nouns import Noun

T = TypeVar("T")
Tables = Mapping[str, Mapping[str, T]]  # By category, then by id.


class Term(NamedTuple):
    name: str
    text: str
    rule: str


@dataclass(frozen=True)
class Words:
    """All that is said of one rule set. Its rules are `rules.en.md` and `rules.fr.md` beside it."""

    phrases: Phrasebook
    showcase: str = ""  # The built-in scenario whose numbers the general rules pages give.
    about: str = ""  # A line for the list of games, if a scenario has none of its own.
    profiles: bool = True  # Whether its units have dice and traits to tell of.
    nouns: Tables[Noun] = field(default_factory=dict)  # For what is not in the Village box.
    explained: Tables[tuple[str, str]] = field(default_factory=dict)  # A text, and its rule.
    terms: Tables[Term] = field(default_factory=dict)  # Sources of points, and sides.
    sentences: Tables[str] = field(default_factory=dict)  # Card effects, and endings.
    aliases: Mapping[str, str] = field(default_factory=dict)  # Of the pieces that a file names.
    phase_rules: Mapping[str, str] = field(default_factory=dict)
    # What a scenario's designer has made up, as entries of the file.
    made_up: Callable[[Game], Tables[Json]] = lambda game: {}
    score_counts: Callable[[Game], bool] = lambda game: True  # Whether points decide who wins.
    blanks: Callable[[Lexicon], dict[str, str]] = lambda words: {}  # For `explained` and `terms`.
    page_values: Callable[[Lexicon], dict[str, Any]] = lambda words: {}  # For the rules page.
    goals: Callable[[Lexicon, Json], list[Json]] = lambda words, view: []  # Other ways to end.
    speech: Callable[[Json], str | None] = lambda prompt: None  # What a character says.
    # Why the rules forbid an attack, given the kinds that make it and those that face it.
    ban: Callable[[set[str], set[str]], str | None] = lambda attackers, defenders: None

    def __or__(self, own: Words) -> Words:
        """These words, with a rule set's own added or put in their place."""
        return replace(
            own,
            phrases=self.phrases | own.phrases,
            made_up=self.made_up,
            score_counts=self.score_counts,
            explained=_merged(self.explained, own.explained),
            terms=_merged(self.terms, own.terms),
            sentences=_merged(self.sentences, own.sentences),
        )


def _merged(first: Tables[T], second: Tables[T]) -> Tables[T]:
    return {key: {**first.get(key, {}), **second.get(key, {})} for key in {**first, **second}}
