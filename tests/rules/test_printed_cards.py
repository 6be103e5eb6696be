"""What an owner of the box will want to type in."""

import tomllib

import pytest
from support.position import BLUE, RED, battle
from support.recipes import block

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"


def attacked(card, blue="own", lane=LANE):
    """Red's Sergeants, with their one red die, attack a unit of this card."""
    p = battle(lane, red="A1: sergeants", blue=f"A2: {blue}; H3: peasants", units={"own": card})
    return p.order("A1", "melee A2")


def attacking(card, red="own", blue="cart", lane=LANE, **more):
    p = battle(lane, red=f"A1: {red}", blue=f"A2: {blue}", units={"own": card}, **more)
    p.give(RED, legend=1).order("A1", "melee A2")
    return p.play("all") if p.prompt == "who" else p


def test_u2_parry_re_rolls_one_defence_die():
    p = attacked({"defence": "K", "traits": ["parry"]}).roll("red kill, black disrupt")
    assert p.roll("black shield").at("A2") == ["own"]


@pytest.mark.parametrize(("count", "dice"), [(2, []), (3, ["white"])])
def test_u2_three_units_with_cohesion_defend_with_a_white_die(count, dice):
    p = attacked({"defence": "Y", "traits": ["cohesion"]}, f"{count} own").roll("red kill")
    assert p.dice("defence") == dice + ["yellow"] * count


def test_u2_a_bodyguard_may_take_the_kill_that_is_aimed_at_another():
    units = {"own": {"traits": ["bodyguard"]}, "sniper": {"melee": "R", "traits": ["targeting"]}}
    p = battle(LANE, red="A1: sniper", blue="A2: own, peasants", units=units)
    p.order("A1", "melee A2").roll("red kill").play("assign peasants")
    assert p.player == BLUE
    assert p.play("guard own").at("A2") == ["peasants"]


def test_u2_ruthless_pays_a_legend_token_to_turn_a_disrupt_into_a_kill():
    blue = {"forces": "A2: peasants; H3: peasants", "rally": "A3a"}
    card = {"melee": "R", "traits": ["ruthless"]}
    p = battle(LANE, red="A1: own", blue=blue, units={"own": card}).give(RED, legend=1)
    p.order("A1", "melee A2").roll("red disrupt")
    p.play(p.offers()[-1])
    assert (p.at("lost"), p.stock(RED)) == (["peasants"], {"xp": 1})


def test_u2_prayer_gains_a_legend_token_or_xp():
    p = battle(LANE, red="A1: own", units={"own": {"traits": ["prayer"]}}).order("A1")
    assert p.offers("pray") == ["pray xp", "pray legend"]
    assert p.play("pray legend").stock(RED) == {"legend": 1}


@pytest.mark.parametrize(("face", "left"), [("shield", ["own"]), ("disrupt", [])])
def test_u2_survival_saves_the_last_hit_point_half_the_time(face, left):
    p = attacked({"traits": ["survival"]}).roll("red kill")
    assert p.odds()["roll black shield"] == 0.5
    assert p.roll(f"black {face}").at("A2") == left


@pytest.mark.parametrize(("blue", "dice"), [("peasants", 2), ("knights", 1)])
def test_u2_halberds_add_a_die_against_infantry(blue, dice):
    assert attacking({"melee": "W", "traits": ["halberds"]}, blue=blue).dice() == ["white"] * dice


def test_u2_foot_knights_ignore_one_push():
    p = attacking({"melee": "W"}, blue="own", red="pikemen")
    assert p.roll("white push").until("order").at("A2") == []
    p = attacking({"traits": ["steadfast"]}, blue="own", red="pikemen")
    assert p.roll("white push").until("order").at("A2") == ["own"]


@pytest.mark.parametrize(("ground", "prompt"), [("field", "feint"), ("plain", "act")])
def test_u2_militia_feint_in_a_field_only(ground, prompt):
    card = {"melee": "W", "grants": {"traits": ["feint"], "in": "field"}}
    p = attacking(card, blue="peasants, peasants", lane=f"{ground} | plain | plain")
    assert (p.roll("white blank").prompt == "feint") == (prompt == "feint")


def test_u2_the_blacksmith_arms_the_peasants_in_his_area():
    card = {"melee": "Y", "grants": {"traits": ["retaliation", "armed"], "to": "peasants"}}
    assert attacking(card, red="own, 2 peasants").dice() == ["yellow"] * 5


def test_u2_the_apothecary_trades_a_card_once_a_turn():
    (remedy,) = tomllib.loads("[[actions]]" + block("Events and actions").split("]]", 1)[1])[
        "actions"
    ]
    deck = {"omen": {"count": 3, "cost": 9, "gain": {"xp": 1}}}
    p = battle(LANE, red="A1: chief", units={"chief": {}}, actions=[remedy], deck=deck)
    p.deal(RED, "omen", "omen").order("A1")
    p.play(*p.offers("use"))
    while p.prompt == "discard":
        p.play(p.offers()[0])
    p.play(p.offers()[0])
    assert (p.stock(RED), p.hand(RED), p.offers("use")) == ({"legend": 2}, ["omen"], [])


def test_u2_a_hero_pays_for_a_second_card_and_keeps_its_wounds():
    units = {"own": {"hp": 2, "becomes": {"unit": "lord", "cost": {"xp": 3}}}, "lord": {"hp": 4}}
    p = battle(LANE, red="A1: own", units=units).wound("own", 1).give(RED, xp=4).order("A1")
    p.play(*p.offers("promote"))
    assert (p.at("A1"), p.wounds("lord"), p.stock(RED)) == (["lord"], 1, {"xp": 1})
