"""The rules pages: Markdown in each language, whose numbers and tables come from a scenario.

The sources are the files beside this one, and `words/rules.*.md` in each rule set's folder. The
web page and `docs/rules*.md` are made from them. A rule is a heading such as `### A15 Harvest`.
A clause that only some scenarios need stands inside `{% if has("council") %}`: see `scope.py`.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from bourgade.core.game import Game
from bourgade.games import RULE_SETS
from bourgade.scenario import load_game
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import speaking
from bourgade.text.part import Words
from bourgade.text.rule_tables import quoted
from bourgade.village.words.scope import rules_for, things_in

PAGES = ("about", "core", *RULE_SETS)
RULE_HEADING = re.compile(r"^### ([A-Z]\d+) (.+)$", re.MULTILINE)
_RULE = re.compile(r"^### ([A-Z]\d+) .*?(?=^##|\Z)", re.MULTILINE | re.DOTALL)
MARK = re.compile(r"\[([BPH])\]")


class Page(NamedTuple):
    id: str
    title: str
    # Without the title. `![](icon:kind/wolves)` stands for one of the game's icons, and
    # `[A15](rule:)` for a reference to a rule.
    markdown: str


def source(lang: str, page: str) -> str:
    """A page as it is written, before the data is put in."""
    if page in RULE_SETS:
        return (RULE_SETS[page].folder / "words" / f"rules.{lang}.md").read_text("utf-8")
    return Path(__file__).with_name(f"{page}.{lang}.md").read_text("utf-8")


@lru_cache(maxsize=32)
def pages(lang: str, game: Game | None = None) -> tuple[Page, ...]:
    """Every page, in reading order; or one game's, with its numbers and only what it has."""
    from bourgade.village.words.own_rules import own_rules
    from bourgade.village.words.rule_tables import page_values

    games = _showcases() | ({game.rules: game} if game else {})
    shown = {rules: Lexicon(each, quoted) for rules, each in games.items()}
    with_decks = [words for words in shown.values() if words.book.profiles]
    things = things_in(shown[game.rules]) if game else None

    def has(*wanted: str) -> bool:
        """Whether any of these is in the game. The general pages have everything."""
        return things is None or not things.isdisjoint(wanted)

    with speaking(lang):
        core = page_values([words for words in with_decks if words.game is game] or with_decks, has)
        filled = {"about": {}, "core": core}
        filled |= {rules: words.book.page_values(words) for rules, words in shown.items()}
        scope = {"has": has, "general": game is None}
        found = [_page(lang, page, filled[page] | scope) for page in PAGES]
        if game is None or things is None:
            return tuple(found)
        words = shown[game.rules]
        own = own_rules(words)
        return (
            *([Page("scenario", words.own(words.layout["name"]), own)] if own else []),
            *_narrowed(found, things, [game.rules, *["core"] * words.book.profiles]),
        )


def _narrowed(found: list[Page], things: set[str], own: list[str]) -> Iterator[Page]:
    """The pages without the rules that a scenario has no use for, nor the headings left empty."""
    rules = {page.id: {m[1]: m[0] for m in _RULE.finditer(page.markdown)} for page in found}
    texts = {rule: text for each in rules.values() for rule, text in each.items()}
    kept = rules_for(things, (rule for page in own for rule in rules[page]), texts)
    for page in found:
        if not rules[page.id]:
            yield page
        elif kept & rules[page.id].keys():
            text = _RULE.sub(lambda rule: rule[0] if rule[1] in kept else "", page.markdown)
            text = re.sub(r"^## .*\s*(?=^## |\Z)", "", text, flags=re.MULTILINE)
            # The introduction of another rule set's page is about that rule set.
            text = text if page.id in own else text[text.index("## ") :]
            yield page._replace(markdown=text.strip())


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


def _page(lang: str, page: str, page_values: dict[str, Any]) -> Page:
    from jinja2 import Environment, StrictUndefined

    # Only here can a rule's id be told from a hex's name: the data is not in yet.
    text = re.sub(r"(?<!### )\b[A-Z]\d{1,2}\b(?!\")", r"[\g<0>](rule:)", source(lang, page))
    template = Environment(undefined=StrictUndefined).from_string(text)
    title, body = template.render(page_values).split("\n", 1)
    body = re.sub(r" +$", "", body, flags=re.MULTILINE)
    return Page(page, title.removeprefix("# "), re.sub(r"\n{3,}", "\n\n", body).strip())
