"""The scenario editor's routes. The page holds the file's text, so the server keeps nothing."""

import asyncio
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel, Field, JsonValue

from bourgade.bots import make_bot
from bourgade.core.game import CHANCE, OVER, Game, Json
from bourgade.errors import BourgadeError
from bourgade.games import rule_set
from bourgade.locale import Domain, language
from bourgade.scenario import (
    built_in_text,
    game_of,
    load_game,
    options_of,
    read_scenario,
)
from bourgade.scenario.decoding import decode
from bourgade.scenario.dialects import Dialect, dialect_of
from bourgade.scenario.editing import edit
from bourgade.scenario.reading import review_file
from bourgade.schema import limits, vocabulary
from bourgade.web import CLIENT
from bourgade.web.refusal import Refusal, respond
from bourgade.words import glossary
from bourgade.words.lexicon import lexicon

_ = Domain("editor").gettext

PAGE = CLIENT / "editor" / "index.html"
TRIAL_GAMES = 2000
TRIAL_SECONDS = 15.0
GAME_SECONDS = 5.0  # Of processor time.

router = APIRouter()


class Lane:
    """One thread with a short queue, so that designers cannot crowd out the tables."""

    def __init__(self, name: str, places: int) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._places = BoundedSemaphore(places)

    async def answer(self, work: Callable[[], Json], lang: str) -> JSONResponse:
        lang = lang or language()
        if not self._places.acquire(blocking=False):
            return respond(_refuse_as_busy, lang)
        future = self._thread.submit(respond, work, lang)
        future.add_done_callback(lambda _done: self._places.release())
        return await asyncio.wrap_future(future)


_desk = Lane("editor", places=16)
_trials = Lane("trial", places=2)


class Change(BaseModel):
    path: Annotated[list[int | str], Field(min_length=1, max_length=limits.MAX_DEPTH)]
    value: JsonValue = None


class Edit(BaseModel):
    text: str
    changes: list[Change] = Field([], max_length=2 * limits.MAX_HEXES)


class Trial(BaseModel):
    text: str
    bots: Literal["random", "greedy"] = "greedy"
    games: int = Field(200, ge=1, le=TRIAL_GAMES)
    players: int | None = None
    blank_map: bool | None = None


@router.get("/editor", include_in_schema=False)
def page() -> FileResponse:
    return FileResponse(PAGE)


@router.get("/api/editor/built-in/{name}")
async def built_in(name: str, lang: str = "") -> JSONResponse:
    """A built-in scenario, as a draft."""
    return await _desk.answer(lambda: _draft(built_in_text(name)), lang)


@router.post("/api/editor/open")
async def opened(request: Request, lang: str = "") -> JSONResponse:
    """The draft of a file's raw bytes."""
    data = await request.body()
    return await _desk.answer(lambda: _draft(decode(data)), lang)


@router.post("/api/editor/edit")
async def edited(body: Edit, lang: str = "") -> JSONResponse:
    """The draft of a text after some changes."""
    changes = [(tuple(change.path), change.value) for change in body.changes]
    return await _desk.answer(lambda: _draft(decode(edit(body.text, changes))), lang)


@router.get("/api/editor/kit/{rules}")
async def kit(rules: str, format: int | None = None, lang: str = "") -> JSONResponse:
    """The schema and the words from which the page builds its forms."""
    return await _desk.answer(lambda: _kit(dialect_of({"rules": rules, "format": format})), lang)


@router.post("/api/editor/simulate")
async def simulated(body: Trial, lang: str = "") -> JSONResponse:
    """A short simulation's figures and report."""
    return await _trials.answer(lambda: _trial(body), lang)


def _refuse_as_busy() -> Json:
    raise Refusal("limit", _("The server is busy with other designers. Try again in a moment."))


def _draft(text: str) -> Json:
    report = review_file(text)
    return {
        "text": text,
        "problems": [problem.as_json() for problem in report.problems],
        "document": report.shape.document if report.shape else None,
        "boards": report.previews(),
        "options": None if report.mistakes else options_of(report.document()),
    }


def _kit(dialect: Dialect) -> Json:
    part = dialect.part
    game = load_game(next(iter(rule_set(dialect.rules).scenarios)))
    words = glossary(game, language())
    for kind in part.vocabulary.units:
        words["kind"].setdefault(kind, {"name": lexicon(game).name("kind", kind), "text": ""})
    return {
        "schema": dialect.schema,
        "words": words,
        "terrains": vocabulary.TERRAINS,
        "pieces": part.vocabulary.pieces,
        "drawn_as": part.drawn_as,
        "start_hexes": part.start_hexes,
        "lone_units": part.lone_units,
        "summoned_units": part.summoned_units,
        "traits": vocabulary.TRAITS,
        "ranked_traits": vocabulary.RANKED_TRAITS,
        "max_dice": limits.MAX_DICE,
        "max_rank": limits.MAX_RANK,
    }


def _trial(trial: Trial) -> Json:
    from bourgade.workshop.labels import Labels
    from bourgade.workshop.preview import quick_report
    from bourgade.workshop.sections import sections

    game = game_of(read_scenario(trial.text), players=trial.players, blank_map=trial.blank_map)
    _refuse_if_slow(game, trial.bots)
    summary, report = quick_report(
        game, bots=trial.bots, games=trial.games, seconds=TRIAL_SECONDS, lang=language()
    )
    tables = [
        {"title": section.title, "rows": [{"label": k, **v} for k, v in section.groups.items()]}
        for section in sections(summary, Labels(game))
        if section.grouping != "bots" and not section.same_as
    ]
    findings = summary["findings"]
    return {"games": summary["games"], "findings": findings, "tables": tables, "report": report}


def _refuse_if_slow(game: Game, bots: str) -> None:
    """A simulation never stops in the middle of a game, so one is timed first."""
    deadline = time.thread_time() + GAME_SECONDS
    state, bot, dice = game.new_state(), make_bot(bots, game, 0), random.Random(0)
    while state.player != OVER:
        if time.thread_time() > deadline:
            raise BourgadeError(
                _("One game takes too long here. Download the file and use bourgade simulate.")
            )
        state.apply(state.sample(dice.random()) if state.player == CHANCE else bot.decide(state))
