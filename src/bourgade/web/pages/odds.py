"""The dice calculator: its page, and the odds and rolls that it asks for."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bourgade.core.dice import DICE
from bourgade.core.game import Game, Json
from bourgade.scenario import game_of, read_scenario
from bourgade.scenario.sources import BUILT_IN, built_in
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import language
from bourgade.village.odds.exact import exact_odds
from bourgade.village.odds.fight import RESULTS, Fight, Fighter
from bourgade.village.odds.pools import colours
from bourgade.village.words.glossary import glossary
from bourgade.web.asking import TheLobby
from bourgade.web.tables.shared_game import local_name
from bourgade.workshop.odds import telling
from bourgade.workshop.odds.cards import Cards, booklet_cards, cards_of
from bourgade.workshop.odds.notation import (
    MAX_CHARACTERS,
    MAX_DICE,
    Side,
    ban,
    read_attack,
    word_for,
)
from bourgade.workshop.odds.roll import fair_dice, roll
from bourgade.workshop.odds.vocabulary import SPELLINGS
from bourgade.workshop.wording import decimal, percent

ROWS = 12

router = APIRouter()


class Question(BaseModel):
    """The units are those of a built-in scenario, of a file's text, or else of the booklet."""

    q: str = Field("", min_length=0)
    scenario: str | None = Field(None, max_length=200)
    text: str | None = Field(None, min_length=0)


@router.post("/api/odds/{wanted}")
async def asked(
    wanted: Literal["odds", "roll", "choices"], body: Question, lobby: TheLobby
) -> Json:
    """The odds of the attack that `q` describes, one roll of it, or what the page can offer."""
    return await lobby.services.jobs.odds.run(answer, wanted, body.q, body.scenario, body.text)


def answer(wanted: str, q: str, scenario: str | None, text: str | None) -> Json:
    game = _game(scenario, text) if scenario or text else None
    cards = cards_of(game) if game else booklet_cards()
    if wanted == "choices":
        return _choices(game, cards)
    fight, attack, defence = read_attack(q, cards)
    if wanted == "roll":
        return _roll(fight)
    return _odds(fight, cards) | {"setup": _setup(fight, attack, defence, cards)}


@lru_cache(maxsize=16)
def _game(scenario: str | None, text: str | None) -> Game:
    return game_of(read_scenario(text) if text else built_in(scenario or ""))


def _odds(fight: Fight, cards: Cards) -> Json:
    exact = exact_odds(fight)
    names = telling.face_names()
    counts = telling.likely_counts(exact)
    outcomes = (
        (telling.results_text(dict(zip(RESULTS, outcome, strict=True))), p)
        for outcome, p in exact.outcomes()
    )
    return {
        "attack": colours(fight.attack()),
        "defence": colours(fight.defence()),
        "notes": telling.grant_notes(fight, cards) + telling.notes(fight, cards),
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


def _setup(fight: Fight, attack: Side, defence: Side, cards: Cards) -> Json:
    """The attack as the page's controls show it."""

    def side(written: Side) -> Json:
        return {
            "dice": Counter(DICE[die] for die in written.dice),
            "units": Counter(kind for kind, _traits in written.units),
            "granted": {kind: list(traits) for kind, traits in written.units if traits},
        }

    def given(written: Side, fighters: Iterable[Fighter]) -> dict[str, list[str]]:
        """The traits that are counted though the reader did not ask for them."""
        asked = {(kind, trait) for kind, traits in written.units for trait in traits}
        found: dict[str, list[str]] = {}
        for unit in dict.fromkeys(fighters):
            for trait in cards.grantable(unit.kind):
                if trait in unit.traits and (unit.kind, trait) not in asked:
                    found.setdefault(unit.kind, []).append(trait)
        return found

    options = {
        "wall": fight.wall,
        "stakes": fight.stakes,
        "sure_blow": fight.sure_blow,
        "gigantic": fight.gigantic,
        "charging": attack.charges,
        "ranged": fight.ranged and all(unit.melee for unit in fight.attackers),
    }
    return {
        "attack": side(attack),
        "defence": side(defence),
        "given": {
            "attack": given(attack, fight.attackers),
            "defence": given(defence, fight.defenders),
        },
        "terrain": fight.terrain,
        "options": [option for option, chosen in options.items() if chosen],
    }


def _roll(fight: Fight) -> Json:
    result = roll(fight, fair_dice())
    return result | {"lines": telling.verdict_lines(result)}


def _choices(game: Game | None, cards: Cards) -> Json:
    """The names of what the page offers. Each is also a word of the notation."""
    games = {name: _game(name, None) for name in BUILT_IN}
    fighting = {name: each for name, each in games.items() if lexicon(each).book.profiles}
    terrains = {
        key: term
        for each in fighting.values()
        for key, term in glossary(each, language())["terrain"].items()
    }
    return {
        "scenarios": {n: local_name(g.scenario["name"], language()) for n, g in fighting.items()},
        "pictures": lexicon(game).layout.get("pictures", {}) if game else {},
        "dice": telling.die_names(),
        "faces": telling.face_names(),
        "traits": telling.boon_names(),
        "units": {
            kind: _unit(kind, cards) for kind in cards.kinds if not ban(cards, set(), {kind})
        },
        "terrains": {terrain: terrains[terrain]["name"] for terrain in SPELLINGS["terrain"]},
        "charges": cards.has_charges(),
        "max_dice": MAX_DICE,
        "max_characters": MAX_CHARACTERS,
    }


def _unit(kind: str, cards: Cards) -> Json:
    name, card = cards.name(kind), cards.kinds[kind]
    is_shared = sum(cards.name(other) == name for other in cards.kinds) > 1
    return {
        "name": f"{name} [{kind}]" if is_shared else name,
        "word": word_for(kind, cards),
        "attacks": bool(card["melee"] or card["shoot"]),
        "grantable": cards.grantable(kind),
    }
