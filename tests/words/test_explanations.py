"""The log says why a result is not what the dice show."""

import pytest
from support.position import COCKATRICE, beasts, harbour, river

from bourgade.games import rule_set
from bourgade.text.narrator import Narrator


def told(p, rules, lang="en"):
    p.game.rule_set = rule_set(rules)
    narrator = Narrator(p.game, lang, list("ABC")[: p.game.players])
    return " ".join(filter(None, map(narrator.event, p.state.log[-6:])))


@pytest.mark.parametrize(("lang", "power"), [("en", "Deadly gaze"), ("fr", "Regard mortel")])
def test_a_power_that_changes_the_faces_is_named(lang, power):
    p = beasts("plain | plain", villagers="A2: 2 peasants; H5: peasants", cockatrice="A1")
    p.turn(COCKATRICE).order("A1", "shoot A2").roll("yellow blank, yellow blank, white shield")
    assert power in told(p, "beasts", lang)


def test_a_failed_cast_is_no_kill():
    p = harbour("plain | plain | plain", red="B2a: peasants", B2=river())
    story = told(p.order("B2a", "fish").roll("black kill"), "harbour")
    assert "no Shield" in story and "Kill" not in story
