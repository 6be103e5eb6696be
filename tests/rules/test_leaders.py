"""What the heroes of the stock do outside a fight (U5)."""

import pytest
from support.position import RED, battle

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain | plain"


def led(red, rally=None, **units):
    side = {"forces": red} | ({"rally": rally} if rally else {})
    cards = {kind: {"stock": name} for kind, name in units.items()}
    return battle(LANE, red=side, units=cards)


def test_u5_joan_activates_an_area_again_once_her_own_activation_is_over():
    p = led("A1: joan; A3: peasants", joan="joan").order("A3", "done")
    p.order("A1", "use joan_inspire", "target A3", "done")
    assert p.play("move A4").at("A4") == ["peasants"]


def test_u5_edward_has_one_archer_shoot():
    units = {"king": {"stock": "edward_iii"}}
    p = battle(LANE, red="A1: king; A2: 2 archers", blue="A4: peasants", units=units)
    p.order("A1", "use king_loose", "done", "shoot A4")
    assert p.dice() == ["yellow"] * 2


def test_u5_a_troop_is_rallied_into_the_hero_s_area_for_xp():
    p = led("A1: peasants; A2: earl", "A1a", earl="suffolk").disrupt("peasants").give(RED, xp=1)
    assert p.order("A2", "use earl_recall").at("A2") == ["earl", "peasants"]


def test_u5_a_troop_that_is_rallied_in_the_camp_rolls_no_doom_die():
    p = led("A1: peasants; A2: king", "A4a", king="edward_iii").disrupt("peasants")
    p.play("end", "end")
    assert (p.at("A4"), p.prompt) == (["peasants"], "order")


def test_u5_the_rally_point_moves_to_the_hero():
    p = led("A1: peasants; A3: prince", "A1a", prince="black_prince").disrupt("peasants")
    p.order("A3", "use prince_standard", "done").until("doom").roll("doom rally")
    assert (p.at("A3"), p.pieces("A1"), p.pieces("A3")) == (["peasants", "prince"], [], ["rally"])


def test_u5_a_legend_token_buys_one_more_unit_of_command():
    p = led("A1: captal; A2: 3 peasants", captal="captal").give(RED, legend=1).order("A1")
    p.play(p.offers("command")[0]).play(p.offers("command")[0])
    assert p.offers("command") == []
    assert p.play("use captal_raise_voice", "choose 1").offers("command") != []


def test_u5_talbot_s_troops_charge():
    units = {"talbot": {"stock": "talbot"}}
    p = battle(LANE, red="A1: talbot, peasants", blue="A3: peasants", units=units)
    p.give(RED, charge=1).play("order charge A1", "move A2", "unit peasants", "go", "melee A3")
    assert p.dice() == ["yellow"]


def test_u5_the_black_prince_s_cavalry_has_celerity():
    units = {"prince": {"stock": "black_prince"}, "riders": {"stock": "knights"}}
    p = battle(LANE, red="A1: prince, riders", units=units)
    assert p.order("A1", "move A2", "unit riders", "go", "move A3").at("A3") == ["riders"]


def test_u5_the_werewolf_calls_wolves_as_it_levels_up():
    p = led("A1: beast", beast="werewolf").give(RED, xp=4).order("A1", "promote beast")
    assert p.at("A1") == ["beast_2", "beast_wolves"]


def test_u5_a_card_s_event_is_not_that_of_the_next_card():
    p = led("A1: beast", beast="werewolf")
    first = p.orders(RED)["activation"]
    p.give(RED, xp=4).order("A1", "promote beast", "done").turn(RED, round=2)
    assert p.orders(RED)["activation"] == first - 1


def test_u5_the_soothsayer_takes_back_a_discarded_card():
    units = {"seer": {"stock": "soothsayer"}}
    p = battle(LANE, red="A1: seer", units=units, deck={"insight": {"cost": 1, "gain": {"xp": 2}}})
    p.deal(RED, "insight").give(RED, legend=1, xp=1).play("play insight")
    assert p.order("A1", "use seer_foresee").hand(RED) == ["insight"]
