"""The rules pages: complete, alike in both languages, true to the data, and readable."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
from french.check import typeset
from playwright.sync_api import expect
from support.browser import NARROW, WIDE, assert_accessible
from support.server import Hosted

import bourgade
from bourgade.scenario import game_of
from bourgade.scenario.rulebook import MARK, PAGES, RULE_HEADING, pages, rule_marks, source
from bourgade.scenario.rulebook.document import FILES, document
from bourgade.text.locale import LANGUAGES

DOCS = Path(__file__).parents[2] / "docs"
SERIES = {"C": 23, "R": 5, "D": 1, "T": 9, "U": 5, "L": 2, "A": 35, "W": 19, "X": 11, "Q": 6}
SERIES |= {"B": 5, "K": 3}


def test_every_rule_is_there_and_says_where_it_comes_from():
    marks = rule_marks()
    assert set(marks) == {f"{s}{n + 1}" for s, last in SERIES.items() for n in range(last)}
    assert all(marks.values())
    assert all(marks[rule] == {"H"} for rule in marks if rule.startswith("Q"))


@pytest.mark.parametrize("page", PAGES)
def test_both_languages_have_the_same_rules_marks_and_references(page):
    def outline(lang):
        parts = RULE_HEADING.split(source(lang, page))[1:]
        return [
            (rule, MARK.findall(text), re.findall(r"\b[A-Z]\d+\b", text))
            for rule, text in zip(parts[::3], parts[2::3], strict=True)
        ]

    assert outline("fr") == outline("en")
    assert typeset(source("fr", page)) == source("fr", page)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_docs_are_up_to_date(lang):
    written = (DOCS / FILES[lang]).read_text("utf-8")
    assert written == document(lang), "Run: python tools/write_rules.py"


def test_a_scenarios_page_gives_its_own_numbers_and_its_names_as_text():
    scenario = deepcopy(bourgade.load("harbour").scenario)
    scenario["rounds"] = 17
    scenario["legend"]["hand"] = 7
    scenario["units"]["peasants"]["name"] = {"en": "[Serfs](x) | *all*"}
    text = {page.id: page.markdown for page in pages("en", game_of(scenario))}
    assert "round 17" in text["harbour"]
    assert "If you hold more than 7," in text["core"]
    assert r"\[Serfs\](x) \| \*all\*" in text["core"]


def test_numbers_come_from_the_data():
    text = {page.id: page.markdown for page in pages("en")}
    assert f"The game lasts {bourgade.load('princes').rounds} rounds." in text["princes"]
    assert "Shield | 3 | 1 | 1 | 2 | — |" in text["core"]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("rules")) as server:
        yield lambda lang, **query: server.http.get("/rules", params={"lang": lang, **query}).text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_rule_is_an_anchor_and_each_link_leads_somewhere(rules, lang):
    html = rules(lang)
    anchors = re.findall(r' id="([^"]+)"', html)
    assert len(set(anchors)) == len(anchors)
    assert set(anchors) >= {*rule_marks(), *re.findall(r'href="#([^"]+)"', html)}
    assert not MARK.search(html) and "icon:" not in re.sub(r"(?s)<style.*?</style>", "", html)


def test_an_unknown_language_gets_english(rules):
    assert rules("../fr") == rules("en")


def test_a_scenario_has_its_own_rules_in_both_languages(rules):
    assert "The keep is taken" in rules("en", scenario="bridgehead")
    assert "Le donjon est pris" in rules("fr", scenario="bridgehead")
    assert 'id="A15"' not in rules("en", scenario="bridgehead")


def test_the_rules_can_be_searched_and_the_river_leads_to_bridges(visit):
    page = visit("/rules")
    page.fill("[data-key=search]", "BLUFF")
    page.locator(".found a", has_text="Bluffing").click()
    expect(page.locator("#A35")).to_be_in_viewport()
    expect(page.locator("#A18 a[href='#A24']")).to_have_count(1)


@pytest.mark.parametrize(("lang", "size"), [("en", WIDE), ("fr", NARROW)])
def test_a_link_opens_the_page_at_its_rule(visit, lang, size):
    page = visit("/rules#A35", lang=lang, size=size)
    expect(page.locator("html")).to_have_attribute("data-written-in", lang)
    expect(page.locator("#A35 svg")).to_have_count(3)
    expect(page.locator("#A35")).to_be_in_viewport()
    assert page.locator("html").evaluate("root => root.scrollWidth") <= size[0]
    assert_accessible(page)
