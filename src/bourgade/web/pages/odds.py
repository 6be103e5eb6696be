"""The dice calculator: its page, and the odds and rolls that it asks for."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from bourgade.core.dice import DICE
from bourgade.core.game import Game, Json
from bourgade.locale import language
from bourgade.scenario import BUILT_IN, built_in, game_of, read_scenario
from bourgade.web import CLIENT
from bourgade.web.asking import TheLobby
from bourgade.web.tables.shared_game import local_name
from bourgade.words import glossary
from bourgade.words.lexicon import lexicon
from bourgade.workshop.odds import Fight, exact_odds, read_fight, telling
from bourgade.workshop.odds.fight import RESULTS, Fighter, colours
from bourgade.workshop.odds.notation import MAX_CHARACTERS, MAX_DICE
from bourgade.workshop.odds.roll import fair_dice, roll
from bourgade.workshop.odds.vocabulary import SPELLINGS, built_in_kinds
from bourgade.workshop.wording import decimal, percent

PAGE = CLIENT / "odds" / "index.html"
ROWS = 12

router = APIRouter()


class Question(BaseModel):
    """The units are those of a built-in scenario, of a file's text, or else of the booklet."""

    q: str = Field("", min_length=0)
    scenario: str | None = Field(None, max_length=200)
    text: str | None = Field(None, min_length=0)


@router.get("/odds", include_in_schema=False)
def page() -> FileResponse:
    return FileResponse(PAGE)


@router.post("/api/odds/{wanted}")
async def asked(
    wanted: Literal["odds", "roll", "choices"], body: Question, lobby: TheLobby
) -> Json:
    """The odds of the attack that `q` describes, one roll of it, or what the page can offer."""
    return await lobby.services.chores.odds.run(answer, wanted, body.q, body.scenario, body.text)


def answer(wanted: str, q: str, scenario: str | None, text: str | None) -> Json:
    game = _game(scenario, text) if scenario or text else None
    if wanted == "choices":
        return _choices(game)
    layout = lexicon(game).layout if game else {}
    fight = read_fight(q, layout.get("kinds"), layout.get("rules"))
    return _odds(fight) if wanted == "odds" else _roll(fight)


@lru_cache(maxsize=16)
def _game(scenario: str | None, text: str | None) -> Game:
    return game_of(read_scenario(text) if text else built_in(scenario or ""))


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


def _choices(game: Game | None) -> Json:
    """The names of what the page offers. Each is also a word of the notation."""
    games = {name: _game(name, None) for name in BUILT_IN}
    fighting = {name: each for name, each in games.items() if lexicon(each).book.profiles}
    words = [glossary(each, language()) for each in [*fighting.values(), *filter(None, [game])]]
    kinds, terrains = (
        {key: term for each in words for key, term in each[category].items()}
        for category in ("kind", "terrain")
    )
    layout = lexicon(game).layout if game else {"kinds": built_in_kinds()}
    return {
        "scenarios": {n: local_name(g.scenario["name"], language()) for n, g in fighting.items()},
        "pictures": layout.get("pictures", {}),
        "dice": telling.die_names(),
        "faces": telling.face_names(),
        "units": {
            kind: {"name": kinds[kind]["name"], "attacks": bool(card["melee"] or card["shoot"])}
            for kind, card in layout["kinds"].items()
            if "melee" in card and "earner" not in card["traits"]  # A Burgher never fights.
        },
        "terrains": {terrain: terrains[terrain]["name"] for terrain in SPELLINGS["terrain"]},
        "max_dice": MAX_DICE,
        "max_characters": MAX_CHARACTERS,
    }
