"""The lessons' scripts, with no browser."""

import re

import pytest
from support.lessons import decisions
from support.server import Hosted

from bourgade.scenario.rulebook import rule_marks
from bourgade.web import CLIENT
from bourgade.web.pages.lessons import LESSONS, rehearse

WORDS = CLIENT / "js" / "lessons"


@pytest.mark.parametrize("name", LESSONS)
def test_the_coach_can_tell_every_beat_from_the_others(name):
    marks = [(beat["log"], frozenset(beat["offered"])) for beat in rehearse(name)["beats"]]
    assert len(set(marks)) == len(marks)


@pytest.mark.parametrize("name", LESSONS)
def test_the_script_and_the_words_have_the_same_pages_and_cite_real_rules(name):
    plan = rehearse(name)
    source = (WORDS / f"{name}.js").read_text(encoding="utf-8")
    written = re.findall(r"^  (\w+): \{$", source.partition("\n};")[0], re.MULTILINE)
    assert [page for beat in plan["beats"] for page in beat["pages"]] + plan["closing"] == written
    assert set(re.findall(r'rule: "(\w+)"', source)) <= set(rule_marks())


def test_x9_is_the_lesson_of_the_blank_map():
    plan = rehearse("princes")
    assert [step.split()[1] for step in plan["table"]["script"]["chance"]] == [
        "plain",
        "mountain",
        "sea",
        "plain",
    ]
    verbs = [text.split()[0] for _beat, _n, text in decisions("princes")]
    assert verbs[:8] == [
        "select",
        "explore",
        "move",
        "explore",
        "move",
        "explore",
        "explore",
        "pass",
    ]


def test_an_unknown_lesson_is_refused_in_the_reader_s_language(tmp_path):
    with Hosted(tmp_path) as server:
        answer = server.http.get("/api/lessons/chess?lang=fr")
    assert (answer.status_code, answer.json()["error"]) == (404, "Cette leçon n’existe pas.")
