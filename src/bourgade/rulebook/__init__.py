"""The rules pages: Markdown in each language, whose numbers and tables come from a scenario.

The sources are the files beside this one, and `words/rules.*.md` in each rule set's folder. The
web page and `docs/rules*.md` are made from them. A rule is a heading such as `### A15 Harvest`.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from bourgade.core.game import Game
from bourgade.games import RULE_SETS
from bourgade.locale import speaking
from bourgade.scenario import load_game
from bourgade.words.figures import quoted
from bourgade.words.lexicon import Lexicon
from bourgade.words.part import Words

PAGES = ("about", "core", *RULE_SETS)
RULE_HEADING = re.compile(r"^### ([A-Z]\d+) (.+)$", re.MULTILINE)
MARK = re.compile(r"\[([BPH])\]")


class Page(NamedTuple):
    id: str
    title: str
    markdown: str  # Without the title. `![](icon:kind/wolves)` stands for one of the game's icons.


def source(lang: str, page: str) -> str:
    """A page as it is written, before the data is put in."""
    if page in RULE_SETS:
        return (RULE_SETS[page].folder / "words" / f"rules.{lang}.md").read_text("utf-8")
    return Path(__file__).with_name(f"{page}.{lang}.md").read_text("utf-8")


@lru_cache(maxsize=32)
def pages(lang: str, game: Game | None = None) -> tuple[Page, ...]:
    """Every page, in reading order. A game's own numbers and rulings replace its rule set's."""
    from bourgade.rulebook.figures import figures
    from bourgade.rulebook.own import own_rules

    games = _showcases() if game is None else {game.rules: game}
    shown = {rules: Lexicon(each, quoted) for rules, each in (_showcases() | games).items()}
    with_decks = [words for words in shown.values() if words.book.profiles]
    with speaking(lang):
        core = figures(
            [words for words in with_decks if words.layout["rules"] in games] or with_decks
        )
        own = [
            Page("scenario", words.own(words.layout["name"]), text)
            for words in ([shown[game.rules]] if game else [])
            if (text := own_rules(words))
        ]
        return (
            *own,
            _page(lang, "about", {}),
            _page(lang, "core", core),
            *(_page(lang, rules, words.book.figures(words)) for rules, words in shown.items()),
        )


def rule_marks(lang: str = "en") -> dict[str, frozenset[str]]:
    """Each rule's id, in reading order, with the marks of its clauses.

    >>> sorted(rule_marks()["A1"])
    ['B', 'H']
    """
    marks = {}
    for page in PAGES:
        parts = RULE_HEADING.split(source(lang, page))[1:]
        for rule, text in zip(parts[::3], parts[2::3], strict=True):
            marks[rule] = frozenset(MARK.findall(text))
    return marks


@cache
def _showcases() -> dict[str, Game]:
    return {name: load_game(each.part("words", Words).showcase) for name, each in RULE_SETS.items()}


def _page(lang: str, page: str, figures: dict[str, Any]) -> Page:
    from jinja2 import Environment, StrictUndefined

    template = Environment(undefined=StrictUndefined).from_string(source(lang, page))
    title, body = template.render(figures).split("\n", 1)
    return Page(page, title.removeprefix("# "), body.strip())
