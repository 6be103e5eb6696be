"""Sentences as a page shows them, with names for areas. tools/print_sentences.py lists them all."""

import re
from copy import deepcopy

import pytest
from french.check import PACKAGE
from french.extract import extract
from support.former import former
from support.sentences import NAMES, explained, played

import bourgade
from bourgade.scenario import game_of
from bourgade.text.labels import Labels
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import LANGUAGES, speaking
from bourgade.text.narrator import Narrator
from bourgade.web import DOMAINS

SLIPS = {
    "a placeholder or an empty fact": r"[{}_]|None(?! of)|  |— $",
    "the id of a hex or an area": r"\b[A-Z]\d+[a-z]?\b",
    "French that was not contracted": r"\b(de|à) les? |\bde (un|une|des|Alice|Éloi)\b",
    "French that was not elided": r"\b[Ss]i ils? ",
    "two articles": r"\b(the|an?) (the|an?) |\b(zone|en) (l[ae] |l’|les )",
    "a plural after 1": r"\b1 (points|times|dice|units|orders|dés|unités|ordres)\b",
    "a thing found in itself": r"\b(sea|mer|bridge|pont|mountain|montagne|river|rivière)"
    r"( de \w+)? (at|on|in|en|sur|dans|and finds|et découvre) (the |l[ae] )?\1\b",
    "a way into a building": r"(into|enter) the (stable|well|church|mill|bridge)\b",
    "something seen in a hidden hex": r"(in the unknown land|en terre inconnue)[.,]",
}


@pytest.mark.parametrize(
    ("name", "blank_map"),
    [("harbour-duel", True), ("beasts", False), ("princes", True), ("vigil", False)],
)
def test_no_sentence_has_a_known_slip(name, blank_map):
    game = bourgade.load(name, blank_map=blank_map)
    texts = {text for _lang, _sort, text in [*played(game, 1), *explained(game)]}
    # Only animals go into the stable.
    texts = {
        text for text in texts if not re.search("(Go|animals go|brings .*) into the stable", text)
    }
    assert len(texts) > 300
    assert [(slip, t) for slip, found in SLIPS.items() for t in texts if re.search(found, t)] == []


def told(game, change, word):
    """Something worded in each language, on a first view that `change` has altered."""
    view = game.new_state().view(None)
    change(view["areas"])
    narrators = [Narrator(game, lang, NAMES) for lang in LANGUAGES]
    return [word(narrator, Labels(narrator, view)) for narrator in narrators]


def line(game, change, **event):
    event["seat"] = 0
    return told(game, change, lambda narrator, labels: labels.line(narrator.event(event), event))


def test_a_bridge_is_built_on_the_river():
    game = game_of(former("harbour"))
    area = next(area["id"] for area in game.layout()["areas"] if area["part"] == "bridge")
    assert line(
        game,
        lambda areas: areas[area].update(pieces=[{"piece": "wooden_bridge"}], terrain="plain"),
        **{"event": "build", "rule": "A24", "piece": "wooden_bridge", "area": area, "cost": {}},
    ) == [
        "Alice builds a wooden bridge on the river for free, and earns 1 XP.",
        "Alice construit gratuitement un pont de bois sur la rivière et gagne 1 XP.",
    ]


def test_a_view_from_before_a_hex_was_turned_does_not_call_it_unknown():
    english, _french = line(
        game_of(former("harbour")),
        lambda areas: areas["A1a"].update(terrain=None, pieces=[]),
        **{"event": "appear", "rule": "A4", "piece": "sheep", "area": "A1a"},
    )
    assert english == "A sheep grazes in the newly explored land."


def test_a_beast_advances_beside_the_stable_and_not_into_it():
    def advance(narrator, labels):
        with speaking(narrator.lang):
            return labels.action({"verb": "advance", "area": area}, {"id": "advance"}, {})

    game = game_of(former("beasts"))
    areas = game.new_state().view(None)["areas"]
    [area] = [key for key, seen in areas.items() if "stable" in str(seen["pieces"])]
    assert told(game, lambda areas: None, advance) == [
        "Advance to the stable yard",
        "Avancer dans la cour de l’étable",
    ]


@pytest.mark.parametrize("name", ["bridgehead", "vigil"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_battles_own_units_and_pieces_take_an_article_and_a_plural(name, lang):
    words = lexicon(bourgade.load(name))
    with speaking(lang):
        for category in ("kind", "piece"):
            for key in words.made_up[category]:
                assert re.match(r"(an?|the|une?|l[ae]) ", words.count(category, key)), key
                assert not re.search("[×“«]", words.count(category, key, 2)), key


def test_a_piece_with_an_unfamiliar_name_is_quoted():
    scenario = deepcopy(bourgade.load("vigil").scenario)
    scenario["pieces"]["barricade"]["name"] = {"en": "Totem"}
    assert lexicon(game_of(scenario)).count("piece", "barricade") == "a “Totem” piece"


def test_every_message_of_the_client_is_in_a_catalogue_that_it_is_sent():
    places = {domain: " ".join(used.values()) for domain, used in extract(PACKAGE).items()}
    assert {domain for domain in places if "client/" in places[domain]} <= set(DOMAINS)


def test_each_item_of_a_french_list_takes_the_preposition():
    event = {"event": "earn", "seat": 0, "kinds": ["burgher", "peasants"]}
    told = Narrator(game_of(former("harbour")), "fr", NAMES).event(event)
    assert told == "Alice gagne 1 XP grâce au Bourgeois et à un Paysan."


def test_a_win_on_a_tie_says_what_broke_it():
    event = {"event": "end", "rule": "B4", "why": "rounds", "winners": [1]}
    narrator = Narrator(bourgade.load("bridgehead"), "en", NAMES[:2])
    assert "A tie goes to" in narrator.event(event | {"scores": [2, 2]})
    assert "A tie goes to" not in narrator.event(event | {"scores": [1, 2]})
