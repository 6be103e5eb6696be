"""Battles: sides, teams and endings."""

import pytest
from support.position import BLUE, GREEN, RED, battle

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"
PRIZE = [{"id": "prize", "when": "defeat", "do": {"score": 2}}]


def test_b1_allies_cannot_attack_each_other_and_share_a_score_and_a_win():
    red, green = ({"forces": f"{at}: sergeants", "team": "both"} for at in ("A2", "A1"))
    p = battle(LANE, red=red, green=green, blue="A3: peasants", events=PRIZE).order("A2")
    assert p.targets("melee") == {"A3"} and "A1" not in p.targets("move")
    p.play("melee A3").roll("red kill").until("over")
    assert (p.state.scores(), p.state.winners()) == ([2, 0, 2], [RED, GREEN])


def test_b2_a_force_in_a_zone_is_placed_by_its_player():
    zones = {"camp": ["A1", "A2"]}
    p = battle(LANE, red="camp: 2 pikemen", zones=zones, until="spread")
    assert {text.split()[-1] for text in p.offers()} == {"A1", "A2"}
    p.play(p.offers()[0]).play(p.offers()[1])
    assert p.at("A1") == p.at("A2") == ["pikemen"]


@pytest.mark.parametrize(
    ("side", "place"),
    [({}, "lost"), ({"rally": "A3a"}, "infirmary"), ({"fallen": "return"}, "reserve")],
)
def test_b3_where_a_disrupted_unit_goes(side, place):
    p = battle(LANE, red="A1: sergeants", blue={"forces": "A2: peasants; H3: peasants", **side})
    assert p.order("A1", "melee A2").roll("red disrupt").at(place) == ["peasants"]


def test_b4_a_side_with_nothing_left_is_out_unless_it_has_a_reserve():
    def after_a_kill(**blue):
        p = battle(LANE, red="A1: sergeants", blue={"forces": "A2: peasants", **blue})
        return p.order("A1", "melee A2").roll("red kill")

    assert after_a_kill().state.winners() == [RED]
    assert not after_a_kill(reserve={"peasants": 1}).seat(BLUE)["eliminated"]


def test_b4_a_scenario_can_break_a_tie():
    assert battle().until("over").state.winners() == [RED, BLUE]
    assert battle(ties={"you_are": "blue"}).until("over").state.winners() == [BLUE]


def test_b5_a_wound_and_a_unit_taken_off_each_earn_one_xp():
    p = battle(LANE, red="A2: sergeants; A1: pikemen", blue="A3: cart; H3: peasants")
    p.order("A2", "melee A3").roll("red kill, white blank")
    assert (p.wounds("cart"), p.stock(RED)) == (1, {"xp": 1})
