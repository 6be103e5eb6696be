"""What the start screen offers: scenarios with their options, and bots."""

from functools import cache

from fastapi import APIRouter, Request

from bourgade import __version__
from bourgade.core.game import Game, Json
from bourgade.games import RULE_SETS
from bourgade.scenario import game_of, read_scenario
from bourgade.scenario.decoding import decode
from bourgade.scenario.options import options_of
from bourgade.scenario.sources import built_in
from bourgade.text.grammar import _
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import language, speaking
from bourgade.text.part import Words
from bourgade.village.words.glossary import glossary
from bourgade.web.asking import TheLobby, TheVisitor
from bourgade.web.processes.engine import ENGINE
from bourgade.web.tables.shared_game import local_name

router = APIRouter(prefix="/api")


@router.get("/scenarios")
def scenarios(request: Request, lobby: TheLobby, visitor: TheVisitor) -> Json:
    site = request.app.state.site
    return {
        "scenarios": _built_in_offers(language()),
        "levels": lobby.services.bots.offered(),
        **site.reach(visitor),
        "version": __version__,
        "engine": ENGINE.status,
    }


@router.get("/engine")
async def engine() -> Json:
    return {"engine": ENGINE.status}


@router.post("/scenarios")
async def upload_scenario(request: Request, lobby: TheLobby) -> Json:
    data = await request.body()
    return await lobby.services.jobs.drafts.run(
        offer_of_text, await lobby.in_thread(lambda: decode(data))
    )


def offer_of_text(text: str) -> Json:
    return {**_offer(read_scenario(text)), "id": None, "variant": False, "text": text}


@cache
def _built_in_offers(lang: str) -> list[Json]:
    """Each rule set's showcase leads it. House variants of the booklet's games come last."""
    offers = []
    with speaking(lang):
        for rules in RULE_SETS.values():
            showcase = rules.part("words", Words).showcase
            for name in dict.fromkeys([showcase, *rules.scenarios]):
                document = built_in(name)
                variant = document.get("house", False) and not built_in(showcase).get("house")
                offers.append({**_offer(document), "id": name, "variant": variant})
    return sorted(offers, key=lambda offer: offer["variant"])


def _offer(document: Json) -> Json:
    options, lang = options_of(document), language()
    games = [game_of(document, players=players) for players in options["players"]]
    about = document.get("about")
    return {
        "rules": document["rules"],
        "name": local_name(document["name"], lang),
        "about": local_name(about, lang) if about else _(lexicon(games[0]).book.about),
        "house": document.get("house", False),
        "rounds": document["rounds"],
        "tables": [{"sides": side_names(game), "bots": game.bot_seats} for game in games],
        **options,
    }


def side_names(game: Game) -> list[str | None]:
    """For each seat the name of its side, or None where all sides are alike."""
    sides, names = lexicon(game).layout["sides"], glossary(game, language())["side"]
    return [names[side]["name"] if len(set(sides)) > 1 else None for side in sides]
