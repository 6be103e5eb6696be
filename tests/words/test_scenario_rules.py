"""One scenario's rules page has what the scenario has, and nothing else; and the search."""

import re

import pytest
from playwright.sync_api import expect
from support.sentences import views
from support.server import Hosted

import bourgade
from bourgade.scenario.rulebook import RULE_HEADING, pages
from bourgade.scenario.sources import BUILT_IN
from bourgade.text.locale import LANGUAGES
from bourgade.village.words.goals import goals
from bourgade.village.words.scope import REFERENCE


def text_of(game, lang="en"):
    return "\n".join(page.markdown for page in pages(lang, game))


def rules_in(text):
    return {rule for rule, _title in RULE_HEADING.findall(text)}


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_rule_that_a_game_or_its_page_cites_is_on_the_page(name):
    game, log = bourgade.load(name, blank_map=len(name) % 2 == 1), []
    english, french = (text_of(game, lang) for lang in LANGUAGES)
    cited = set(REFERENCE.findall(english + french))
    for view in views(game, log, 1):
        cited |= {entry["rule"] for entry in [view["prompt"], *view["unavailable"]]}
    cited |= {entry["rule"] for entry in [*log, *goals(game, view, "en")[0]]}
    assert cited - rules_in(english) <= {None}
    assert rules_in(french) == rules_in(english)


def test_a_battle_with_no_cards_and_no_river_describes_neither():
    vigil = bourgade.load("vigil")
    assert not re.search(r"Council|Legend |[Bb]ridge|stable|herd|Unicorn|Plague", text_of(vigil))
    assert not re.search(r"Conseil|Légende|\bpont|étable|troupeau|Licorne", text_of(vigil, "fr"))
    assert {"L1", "R3", "R4", "U2"} <= rules_in(text_of(bourgade.load("bridgehead")))


def test_a_blank_map_brings_its_two_rules_and_no_other_game():
    plain, blank = (text_of(bourgade.load("harbour", blank_map=flag)) for flag in (False, True))
    assert rules_in(blank) - rules_in(plain) == {"X10", "X11"}
    assert {rule[0] for rule in rules_in(text_of(bourgade.load("princes")))} == {"X", "Q"}


def test_hexes_are_not_links_and_a_missing_game_gets_a_page(tmp_path):
    with Hosted(tmp_path) as server:
        html = server.http.get("/rules", params={"scenario": "vigil"}).text
        assert "A2, A3, C1, E2, E3" in html and '<a href="#C10">C10</a>)' in html
        for query, status in (({"table": "gone"}, 404), ({"scenario": "<b>gone"}, 400)):
            answer = server.http.get("/rules", params={"lang": "fr", **query})
            assert answer.status_code == status
            assert answer.headers["content-type"].startswith("text/html")
            assert "Voici les règles générales." in answer.text and 'id="A15"' in answer.text
            assert "<b>gone" not in answer.text


SEARCHES = {
    "en": {"wolf": "A28", "build a bridge": "A24", "oxen": "W2", "c1": "C1", '"doom die"': "C10"},
    "fr": {
        "l'eau": "R2",
        "boeuf": "W2",
        "cheval": "W2",
        "construire un pont": "A24",
        "dé": "D1",
        "etab": "W19",
    },
}


@pytest.mark.parametrize(("lang", "label"), [("en", "Search the rules"), ("fr", "Chercher dans")])
def test_the_search_finds_what_a_reader_types_and_lists_all_that_it_counts(visit, lang, label):
    page = visit("/rules", lang=lang)
    box, found = page.get_by_label(label), page.locator(".found a")
    for query, rule in SEARCHES[lang].items():
        box.fill(query)
        expect(page.locator(f".found a[href='#{rule}']")).to_have_count(1)
    box.fill("unit")
    assert found.count() > 40
    expect(page.locator("[role=search] [role=status]")).to_contain_text(f"{found.count()} r")
    box.fill('"die doom"')
    expect(found).to_have_count(0)
