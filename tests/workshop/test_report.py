"""The HTML report, and the features that it counts."""

import re
from collections import Counter
from copy import deepcopy
from html.parser import HTMLParser

import pytest
from support.browser import NARROW, assert_accessible
from support.reports import quick_report

from bourgade.scenario import game_of
from bourgade.scenario.sources import built_in
from bourgade.workshop.features import gauges_of

MARKUP = '<script>"{{ 7*7 }}{name}</title><img src=x>'


def short_game(name, /, **changes):
    return game_of(deepcopy(built_in(name)) | {"rounds": 2} | changes)


class Parts(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.links, self.text = Counter(), [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data + "\n"


@pytest.mark.parametrize("name", ["harbour", "beasts-river", "princes", "vigil"])
def test_a_report_has_its_charts_and_loads_nothing(name):
    game = short_game(name)
    summary, page = quick_report(game, "random", games=4)
    parts = Parts(page)
    assert parts.links == ["data:,"]
    assert not re.search(r"url\((?!#)|@import|<script|\{%", page)
    assert parts.tags["path"] > len(game.layout()["hexes"])
    assert summary["places"]["moves"].keys() <= {area["id"] for area in game.layout()["areas"]}
    for sentence in summary["findings"]:
        assert sentence in parts.text
    for rule, figures in summary["features"]["rule"].items():
        assert re.search(rf"\n{rule} .+\n+{figures['share']:.1%}\n", parts.text), rule


def test_a_designer_s_text_stays_text():
    units = deepcopy(built_in("harbour")["units"])
    units["wolves"]["name"] = {"en": MARKUP, "fr": MARKUP}
    game = short_game("harbour", name={"en": MARKUP, "fr": MARKUP}, units=units)
    parts = Parts(quick_report(game, "random", games=1)[1])
    assert parts.text.count(MARKUP) == 3  # The title, the heading and the ambush.
    assert not parts.tags["script"] + parts.tags["img"]


def test_what_never_happens_is_listed_too():
    features = quick_report(short_game("harbour", rounds=1), "random", games=1)[0]["features"]
    assert features["deed"]["flour"] == {"games": 0, "share": 0, "per_game": 0}
    assert len(features["civilian"]) == 6
    assert set(features["ambush"]) == {"wolves", "plague_bearers"}
    assert "T2" in features["rule"]


def test_events_are_counted_by_what_they_did():
    events = [
        {"event": "fish", "rule": "A17", "caught": False},
        {"event": "fish", "rule": "A17", "caught": True},
        {"event": "build", "rule": "A21", "piece": "tent"},
        {"event": "ambush", "rule": "A27", "kinds": ["wolves"]},
    ]
    assert gauges_of("harbour").count(events) == {
        ("rule", "A17"): 2,
        ("deed", "fish"): 1,
        ("rule", "A21"): 1,
        ("building", "tent"): 1,
        ("rule", "A27"): 1,
        ("ambush", "wolves"): 1,
    }


def test_a_french_report_on_a_phone(chromium):
    _summary, html = quick_report(short_game("beasts"), "greedy,random,random", games=3, lang="fr")
    with chromium.new_page(viewport={"width": NARROW[0], "height": NARROW[1]}) as page:
        page.set_content(html)
        assert page.locator("h2").first.inner_text() == "Est-ce équitable\u00a0?"
        assert page.evaluate("document.documentElement.scrollWidth") <= NARROW[0]
        assert_accessible(page)
