"""The rules page, where every rule has its id as an anchor: `/rules?lang=fr#A15`."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from markupsafe import Markup, escape

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game
from bourgade.scenario import game_of
from bourgade.scenario.rulebook import MARK, Page, pages
from bourgade.scenario.sources import built_in
from bourgade.text.grammar import _
from bourgade.text.locale import LANGUAGES, language, speaking
from bourgade.web.asking import TheLobby
from bourgade.web.pages.documents import document
from bourgade.web.refusal import explain

TEMPLATE = Path(__file__).with_name("rules.html.j2")

router = APIRouter()


class Chapter(NamedTuple):
    id: str
    title: str
    sections: list[tuple[str, str]]  # The anchor and the title of each.
    html: Markup


@router.get("/rules", include_in_schema=False)
async def rules(
    request: Request, lobby: TheLobby, lang: str = "", table: str = "", scenario: str = ""
) -> Response:
    """With a table or a built-in scenario, its own numbers, rulings and special rules are given."""
    lang = lang if lang in LANGUAGES else language()
    try:
        with speaking(lang):
            game = (await lobby.find(table)).match.game if table else None
            game = await lobby.in_thread(lambda: _built_in(scenario)) if scenario else game
    except BourgadeError as error:
        # A browser shows this answer as it is, so it is a page too.
        status, body = explain(error)
        page = await lobby.in_thread(lambda: _document(lang, None, body["error"]))
        return document(request, page, status=status)
    return document(request, await lobby.in_thread(lambda: _document(lang, game)))


@cache
def _built_in(name: str) -> Game:
    return game_of(built_in(name))


@lru_cache(maxsize=16)
def _document(lang: str, game: Game | None, problem: str = "") -> str:
    from jinja2 import Environment

    with speaking(lang):
        template = Environment(autoescape=True).from_string(TEMPLATE.read_text("utf-8"))
        return template.render(
            lang=lang,
            chapters=[_chapter(page) for page in pages(lang, game)],
            notice=problem and problem + " " + _("These are the general rules."),
            title=_("Rules"),
            contents=_("Contents"),
        )


def _chapter(page: Page) -> Chapter:
    from markdown_it import MarkdownIt

    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(page.markdown)
    sections: list[tuple[str, str]] = []

    def section(heading: re.Match[str]) -> str:
        sections.append((f"{page.id}-{len(sections) + 1}", Markup(heading[1])))
        return f'<h3 id="{sections[-1][0]}">{heading[1]}</h3>'

    html = re.sub(r'<a href="rule:">(\w+)</a>', r'<a href="#\1">\1</a>', html)
    # A rule runs from its heading to the next one, and the page's title takes the place of h2.
    html = re.sub(r"<h3>(\w+) (.*?)</h3>(.*?)(?=<h[23]>|\Z)", _rule, html, flags=re.S)
    html = re.sub(r"<h2>(.*?)</h2>", section, html)
    html = re.sub(
        r'<img src="icon:(\w+)/(\w+)" alt="" />', r'<span data-icon="\1 \2"></span>', html
    )
    return Chapter(page.id, page.title, sections, Markup(_marks(html)))


def _rule(match: re.Match[str]) -> str:
    rule, title, body = match.groups()
    # A table too wide for a phone scrolls, so the keyboard must be able to reach it.
    frame = f'<div class="wide" role="group" tabindex="0" aria-labelledby="{rule}-title">'
    body = body.replace("<table>", f'{frame}<table class="data">')
    body = body.replace("</table>", "</table></div>")
    heading = f'<h4 id="{rule}-title"><a href="#{rule}">{rule}</a> {title}</h4>'
    return f'<section class="rule" id="{rule}">{heading}{body}</section>'


def _marks(html: str) -> str:
    meanings = {
        "B": _("Booklet: stated in the source texts"),
        "P": _("Public: taken from public material"),
        "H": _("House: our own ruling"),
    }

    def badge(mark: re.Match[str]) -> str:
        meaning = escape(meanings[mark[1]])
        return f'<abbr class="source {mark[1]}" title="{meaning}">{mark[1]}</abbr>&nbsp;'

    return re.sub(MARK.pattern + " ", badge, html)
