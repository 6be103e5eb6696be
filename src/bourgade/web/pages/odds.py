"""The dice calculator: its page, and the odds and rolls that it asks for."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import islice

from fastapi import APIRouter
from fastapi.responses import FileResponse, JSONResponse

from bourgade import load
from bourgade.core.dice import DICE
from bourgade.core.game import Json
from bourgade.locale import language
from bourgade.web import CLIENT
from bourgade.web.refusal import respond
from bourgade.words import glossary
from bourgade.workshop.odds import Fight, exact_odds, read_fight, telling
from bourgade.workshop.odds.fight import RESULTS, Fighter, colours
from bourgade.workshop.odds.notation import MAX_CHARACTERS, MAX_DICE
from bourgade.workshop.odds.roll import fair_dice, roll
from bourgade.workshop.odds.vocabulary import SPELLINGS, built_in_kinds
from bourgade.workshop.wording import decimal, percent

PAGE = CLIENT / "odds" / "index.html"
ROWS = 12

router = APIRouter()

# The largest attacks take a second or two. One at a time, they cannot crowd out the tables.
_calculator = ThreadPoolExecutor(1, thread_name_prefix="odds")


@router.get("/odds", include_in_schema=False)
def page() -> FileResponse:
    return FileResponse(PAGE)


@router.get("/api/odds")
async def odds(q: str = "", lang: str = "") -> JSONResponse:
    """The odds of the attack that `q` describes, worded for the page."""
    return await _answer(lambda: _odds(read_fight(q)), lang)


@router.get("/api/odds/roll")
async def rolled(q: str = "", lang: str = "") -> JSONResponse:
    """One roll of that attack."""
    return await _answer(lambda: _roll(read_fight(q)), lang)


@router.get("/api/odds/choices")
async def choices(lang: str = "") -> JSONResponse:
    """The names of what the page offers. Each is also a word of the notation."""
    return await _answer(_choices, lang)


async def _answer(work: Callable[[], Json], lang: str) -> JSONResponse:
    return await asyncio.wrap_future(_calculator.submit(respond, work, lang or language()))


def _odds(fight: Fight) -> Json:
    exact = exact_odds(fight)
    names = telling.face_names()
    counts = telling.likely_counts(exact)
    outcomes = (
        (telling.results_text(dict(zip(RESULTS, outcome, strict=True))), p)
        for outcome, p in exact.outcomes()
    )
    return {
        "setup": _setup(fight),
        "attack": colours(fight.attack()),
        "defence": colours(fight.defence()),
        "notes": telling.notes(fight),
        "headlines": _rows(telling.headlines(exact)),
        "at_least": [
            {
                "id": name,
                "name": names[name],
                "chances": [percent(p) if (p := exact.at_least(name, n)) else "" for n in counts],
                "mean": decimal(exact.mean(name)),
            }
            for name in RESULTS
            if len(exact.spread[name]) > 1
        ],
        "outcomes": _rows(outcomes),
        "outcome_count": len(exact.ways),
        "retaliation": _rows(telling.retaliation_rows(exact) if exact.hit_back else []),
        "doom": _rows(telling.doom_rows(fight)),
    }


def _rows(rows: Iterable[tuple[str, Fraction]]) -> list[Json]:
    return [
        {"label": label, "p": str(p), "share": float(p), "percent": percent(p)}
        for label, p in islice(rows, ROWS)
    ]


def _setup(fight: Fight) -> Json:
    """The attack as the page's controls show it."""

    def side(dice: tuple[int, ...], units: tuple[Fighter, ...]) -> Json:
        return {
            "dice": Counter(DICE[die] for die in dice),
            "units": Counter(unit.kind for unit in units),
        }

    options = {
        "wall": fight.wall,
        "stakes": fight.stakes,
        "sure_blow": fight.sure_blow,
        "gigantic": fight.gigantic,
        "ranged": fight.ranged and not fight.attackers,
    }
    return {
        "attack": side(fight.attack_dice, fight.attackers),
        "defence": side(fight.defence_dice, fight.defenders),
        "terrain": fight.terrain,
        "options": [option for option, chosen in options.items() if chosen],
    }


def _roll(fight: Fight) -> Json:
    result = roll(fight, fair_dice())
    return result | {"lines": telling.verdict_lines(result)}


def _choices() -> Json:
    harbour, beasts = (glossary(load(name), language()) for name in ("harbour", "beasts"))
    kinds, terrains = (beasts[key] | harbour[key] for key in ("kind", "terrain"))
    return {
        "dice": telling.die_names(),
        "faces": telling.face_names(),
        "units": {
            kind: {"name": kinds[kind]["name"], "attacks": bool(card["melee"] or card["shoot"])}
            for kind, card in built_in_kinds().items()
            if kind != "burgher"  # Who can neither attack nor be attacked.
        },
        "terrains": {terrain: terrains[terrain]["name"] for terrain in SPELLINGS["terrain"]},
        "max_dice": MAX_DICE,
        "max_characters": MAX_CHARACTERS,
    }
