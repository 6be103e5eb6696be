"""The scenario editor's routes. The page holds the file's text, and sends it with each edit."""

import logging
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, JsonValue

from bourgade.core.game import Json
from bourgade.games import RULE_SETS, rule_set
from bourgade.scenario import game_of, load_game
from bourgade.scenario.catalogue import catalogue
from bourgade.scenario.decoding import decode
from bourgade.scenario.dialects import dialect_of
from bourgade.scenario.editing import edit
from bourgade.scenario.options import options_of
from bourgade.scenario.reading import review_file
from bourgade.scenario.references import references
from bourgade.scenario.sources import built_in_text
from bourgade.schema import limits
from bourgade.schema.json_schema import translated
from bourgade.schema.problems import for_forms
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import Domain, language
from bourgade.text.part import Words
from bourgade.village.file import vocabulary
from bourgade.village.file.powers import EXAMPLES, NEEDS
from bourgade.village.rules import powers
from bourgade.village.script.defaults import statements
from bourgade.village.script.grammar import CONDITIONS, EFFECTS, ON_ANY_EFFECT
from bourgade.village.stock import decks
from bourgade.village.words import script
from bourgade.village.words.glossary import glossary, standing_powers
from bourgade.village.words.script import rules_of
from bourgade.web.asking import TheLobby
from bourgade.web.pages import trials
from bourgade.workshop.knobs import numbers_of

_ = Domain("editor").gettext
logger = logging.getLogger(__name__)

TEMPLATES: dict[str, Path] = {
    name: path for rules in RULE_SETS.values() for name, path in rules.templates.items()
}
TABLES = dict(event="events", action="actions", level="units", card="cards", council="council")

router = APIRouter()
router.include_router(trials.router)


class Change(BaseModel):
    path: Annotated[list[int | str], Field(min_length=1, max_length=limits.MAX_DEPTH)]
    value: JsonValue = None


class Edit(BaseModel):
    text: str
    changes: list[Change] = Field([], max_length=2 * limits.MAX_HEXES)


@router.get("/api/editor/built-in/{name}")
async def built_in(name: str, lobby: TheLobby) -> Json:
    """A template, or a built-in scenario under a name of its own, as a draft."""
    return await lobby.services.jobs.drafts.run(copied, name)


@router.post("/api/editor/open")
async def opened(request: Request, lobby: TheLobby) -> Json:
    """The draft of a file's raw bytes."""
    data = await request.body()
    text = await lobby.in_thread(lambda: decode(data))
    return await lobby.services.jobs.drafts.run(changed, text, [])


@router.post("/api/editor/edit")
async def edited(body: Edit, lobby: TheLobby) -> Json:
    """The draft of a text after some changes."""
    changes = [(change.path, change.value) for change in body.changes]
    return await lobby.services.jobs.drafts.run(changed, body.text, changes)


@router.get("/api/editor/kit/{rules}")
async def kit(rules: str, lobby: TheLobby, format: int | None = None) -> Json:
    """The schema and the words from which the page builds its forms."""
    return await lobby.services.jobs.drafts.run(kit_of, rules, format)


@router.get("/api/editor/stock")
async def stock(lobby: TheLobby) -> Json:
    """The stock of units, in words."""
    return await lobby.services.jobs.drafts.run(stock_list)


def stock_list() -> Json:
    return {"units": catalogue(language())}


def copied(name: str) -> Json:
    if name in TEMPLATES:
        return _draft(TEMPLATES[name].read_text("utf-8"))
    text = built_in_text(name)
    names = review_file(text).document()["name"]
    own = {"en": f"{names['en']}, my version", "fr": f"{names['fr']}, ma version"}
    return _draft(edit(text, [(("name",), own)]))


def changed(text: str, changes: list[tuple[list[int | str], Any]]) -> Json:
    return _draft(decode(edit(text, [(tuple(path), value) for path, value in changes])))


def _draft(text: str) -> Json:
    """What the page shows of a text. If the checker fails on it, the edit is kept all the same."""
    try:
        return _reading(text)
    except Exception:
        logger.exception("The check of a draft failed")
        return {"text": text, "failure": _("The check failed through a fault in Bourgade.")}


def _reading(text: str) -> Json:
    with for_forms():
        report = review_file(text)
    document = report.shape.document if report.shape else None
    return {
        "known": references(document, dialect_of(document).part.vocabulary) if document else {},
        "sentences": {} if report.mistakes else _sentences(report.document()),
        "text": text,
        "problems": [problem.as_json() for problem in report.problems],
        "document": document,
        "boards": report.previews(),
        "options": None if report.mistakes else options_of(report.document()),
        "numbers": {} if report.mistakes else numbers_of(report.document()),
    }


def _sentences(document: Json) -> dict[str, str]:
    """Each scripted rule and each unit's powers in words, by their table and id."""
    units = document.get("units", {})
    powered = [kind for kind in units if units[kind].keys() & {"command", "powers", "grants"}]
    if not statements(document) and not powered:
        return {}
    words = lexicon(game_of(document))
    told = {
        f"{TABLES[said.sort]}/{said.name}": script.sentence(words, said)
        for said in rules_of(words.game).values()
    }
    for kind in powered:
        texts = standing_powers(words, kind)
        told[f"units/{kind}"] = " ".join([*texts, told.get(f"units/{kind}", "")]).strip()
    return told


def kit_of(rules: str, format: int | None) -> Json:
    dialect = dialect_of({"rules": rules, "format": format})
    part = dialect.part
    game = load_game(rule_set(dialect.rules).part("words", Words).showcase)
    words = glossary(game, language())
    known = part.vocabulary
    for category, ids in (("kind", known.units), ("piece", known.pieces), ("card", known.cards)):
        for key in (part.drawn_as.get(each, each) for each in ids):
            words[category].setdefault(key, {"name": lexicon(game).name(category, key), "text": ""})
    return {
        "schema": translated(dialect.schema),
        "format": dialect.format,
        "words": words,
        "terrains": vocabulary.TERRAINS,
        "pieces": part.vocabulary.pieces,
        "drawn_as": part.drawn_as,
        "start_hexes": part.start_hexes,
        "lone_units": part.lone_units,
        "summoned_units": part.summoned_units,
        "traits": vocabulary.TRAITS,
        "ranked_traits": vocabulary.RANKED_TRAITS,
        "conditions": CONDITIONS,
        "effects": EFFECTS,
        "on_any_effect": ON_ANY_EFFECT,
        "powers": powers.VERBS,
        "circumstances": powers.CIRCUMSTANCES,
        "new_powers": EXAMPLES,
        "needs": NEEDS,
        "new_legend": decks()["legend"] | {"cards": {}},
        "max_dice": limits.MAX_DICE,
        "max_rank": limits.MAX_RANK,
    }
