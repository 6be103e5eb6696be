"""The rules pages: Markdown in each language, whose numbers and tables come from the data.

The files beside this one are the only source. The web page and `docs/rules*.md` are made from
them. A rule is a heading such as `### A15 Harvest`.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bourgade.locale import speaking

PAGES = ("about", "core", "harbour", "beasts", "princes")
RULE_HEADING = re.compile(r"^### ([A-Z]\d+) (.+)$", re.MULTILINE)
MARK = re.compile(r"\[([BPH])\]")


class Page(NamedTuple):
    id: str
    title: str
    markdown: str  # Without the title. `![](icon:kind/wolves)` stands for one of the game's icons.


def source(lang: str, page: str) -> str:
    """A page as it is written, before the data is put in."""
    return (Path(__file__).parent / lang / f"{page}.md").read_text("utf-8")


@cache
def pages(lang: str) -> tuple[Page, ...]:
    """Every page, in reading order."""
    from jinja2 import Environment, StrictUndefined

    from bourgade.words.rules.figures import Figures

    environment = Environment(undefined=StrictUndefined)
    made = []
    with speaking(lang):
        figures = Figures().for_templates()
        for page in PAGES:
            title, body = environment.from_string(source(lang, page)).render(figures).split("\n", 1)
            made.append(Page(page, title.removeprefix("# "), body.strip()))
    return tuple(made)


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
