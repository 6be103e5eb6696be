"""Traits, and the powers on the units' cards."""

import pytest
from support.position import BLUE, COCKATRICE, GRIFFIN, RED, VILLAGERS, beasts, harbour

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"


def melee(red, blue, **more):
    p = harbour(LANE, red=f"A1: {red}", blue=f"A2: {blue}", **more).order("A1", "melee A2")
    return p.play("all") if p.prompt == "who" else p


def swoop(villagers, **more):
    """The Griffin, in A1, attacks the villagers in A2."""
    p = beasts(LANE, villagers=f"A2: {villagers}; H5: peasants", griffin="A1", **more)
    return p.turn(GRIFFIN).order("A1", "melee A2")


@pytest.mark.parametrize(("face", "left"), [("kill", 0), ("disrupt", 0), ("push", 1)])
def test_t1_kills_and_disrupts_of_the_defence_hit_the_attackers_who_get_no_roll(face, left):
    p = melee("pikemen", "sergeants").roll(f"white blank, red {face}")
    assert (len(p.at("A1")), p.prompt) == (left, "order")


def test_t1_it_strikes_even_if_the_unit_falls_and_the_attacker_shares_it_out():
    p = melee("peasants, sergeants", "sergeants").roll("yellow blank, red kill, red kill")
    assert (p.at("A2"), p.player) == ([], RED)
    assert p.offers() == ["assign peasants", "assign sergeants"]
    assert p.play("assign peasants").at("A1") == ["sergeants"]


def test_t1_only_the_units_own_dice_retaliate_and_only_in_melee():
    p = melee("peasants", "knights, sergeants").roll("yellow blank, black kill, red shield")
    assert p.at("A1") == ["peasants"]
    p = harbour(LANE, red="A1: archers", blue="A2: sergeants").order("A1", "shoot A2")
    assert p.roll("yellow blank, yellow blank, red kill").at("A1") == ["archers"]


def test_t1_a_unit_that_took_no_part_is_not_hit():
    p = harbour(LANE, red="A1: peasants, pikemen", blue="A2: sergeants")
    p.order("A1", "melee A2", "unit pikemen", "go").roll("white blank, red kill")
    assert p.at("A1") == ["peasants"]


@pytest.mark.parametrize(("peasants", "whites"), [(2, 0), (3, 1), (5, 1)])
def test_t2_three_or_more_of_a_name_add_one_white_die(peasants, whites):
    assert (
        melee(f"{peasants} peasants", "dogs").dice() == ["white"] * whites + ["yellow"] * peasants
    )


def test_t2_support_needs_the_trait_and_one_name():
    assert melee("3 pikemen", "dogs").dice() == ["white"] * 3
    assert melee("2 peasants, plague_bearers", "dogs").dice() == ["white", "yellow", "yellow"]


def test_t3_a_blank_on_its_own_die_lets_the_unit_escape():
    p = melee("knights", "wolves, peasants").roll("red kill, red kill, yellow blank")
    assert (p.at("A2"), p.prompt) == (["wolves"], "order")


def test_t3_a_blank_on_another_units_die_does_not():
    p = melee("sergeants", "pikemen, wolves").roll("red kill, yellow blank, yellow push")
    assert p.offers() == ["assign pikemen", "assign wolves"]


def test_t4_feint_rerolls_one_die_for_free_before_the_paid_reroll():
    p = swoop("peasants").give(GRIFFIN, xp=1).roll("black disrupt, yellow blank, white blank")
    assert (p.prompt, len(p.offers("reroll"))) == ("feint", 3)
    p.play("reroll griffin black disrupt").roll("black kill")
    assert (p.prompt, p.stock(GRIFFIN)) == ("reroll", {"xp": 1})
    assert p.play("pass").at("lost") == ["peasants"]


def test_t5_attackers_who_pass_the_one_test_roll_as_usual():
    p = melee("knights, pikemen", "plague_bearers").roll("black shield")
    assert (p.prompt, p.dice()) == ("attack", ["red", "red", "white"])


@pytest.mark.parametrize("face", ["kill", "disrupt"])
def test_t5_on_a_failure_each_unit_keeps_its_best_die_or_none_if_it_had_one(face):
    p = melee("knights, pikemen, wolves", "plague_bearers").roll(f"black {face}")
    assert p.dice() == ["red", "white"]


@pytest.mark.parametrize(("dice", "best"), [("YWKR", "red"), ("YWK", "black"), ("YY", "yellow")])
def test_t5_the_best_die_is_red_then_black_then_white_then_yellow(dice, best):
    p = melee("pikemen", "plague_bearers", units={"pikemen": {"melee": dice}})
    assert p.roll("black kill").dice() == [best]


def test_t5_support_is_added_after_terror():
    assert melee("3 peasants", "plague_bearers").roll("black kill").dice() == ["white"]


def test_t5_terror_two_needs_two_shields():
    p = melee("knights", "dogs", units={"dogs": {"traits": ["terror 2"]}})
    assert p.roll("black shield, black kill").dice() == ["red"]


def test_t5_big_units_those_with_as_much_terror_and_shooters_are_immune():
    assert melee("plague_bearers", "plague_bearers").prompt == "attack"
    p = beasts(LANE, villagers="A3: short_bows", griffin="A1", cockatrice="A2")
    assert p.order("A3", "shoot A2").prompt == "attack"
    p = beasts(LANE, griffin="A1", cockatrice="A2").turn(GRIFFIN)
    assert p.order("A1", "melee A2").prompt == "attack"


def test_t6_only_the_first_kill_on_a_unit_with_several_hit_points_deals_two_wounds():
    p = beasts(LANE, griffin="A1", cockatrice="A2").turn(GRIFFIN).order("A1", "gigantic A2")
    p.roll("purple kill, purple kill").play("pass").roll("white blank, white blank")
    assert p.wounds("cockatrice") == 3


def test_t6_a_disrupt_deals_one_wound():
    p = swoop("unicorn").roll("black disrupt, yellow blank, white blank").play("pass")
    assert p.roll("white push, white push").wounds("unicorn") == 1


def test_t6_a_kill_given_to_a_small_unit_does_not_use_it_up():
    p = beasts(LANE, villagers="A2: peasants, unicorn", griffin="A1").turn(GRIFFIN)
    p.order("A1", "gigantic A2").roll("purple kill, purple kill").play("pass")
    assert p.roll("white push, white push").play("assign peasants").wounds("unicorn") == 2


def test_t6_slayer_deals_no_more_wounds_than_are_left():
    p = swoop("unicorn").wound("unicorn", 4).roll("black kill, yellow blank, white blank")
    p.play("pass").roll("white push, white push")
    assert (p.at("lost"), p.points(GRIFFIN)) == (["unicorn"], {"wounds": 1})


def test_t7_with_targeting_the_attacker_shares_out_the_results():
    p = beasts(LANE, villagers="A2: peasants, sergeants", cockatrice="A1").turn(COCKATRICE)
    p.order("A1", "shoot A2").roll("yellow disrupt, yellow shield, white shield, red push")
    assert (p.player, p.offers()) == (COCKATRICE, ["assign peasants", "assign sergeants"])


def test_t8_legend_cards_cost_one_less_while_it_is_in_play():
    p = beasts(villagers="A1: unicorn, peasants", stock={"legend": 1})
    p.deal(VILLAGERS, "insight", "second_wind", "onslaught")
    assert p.play("play insight").stock(VILLAGERS) == {"xp": 2, "legend": 1}
    assert p.play("play second_wind").stock(VILLAGERS) == {"xp": 2}
    assert p.offers("play") == ["play onslaught"]
    assert p.disrupt("unicorn").offers("play") == []


def test_t9_heal_is_a_bonus_action_once_a_round_for_a_legend_token():
    p = beasts(LANE, villagers="A1: unicorn", stock={"legend": 3}).wound("unicorn", 3)
    p.order("A1", "heal unicorn", "move A2", "done")
    assert (p.wounds("unicorn"), p.stock(VILLAGERS)) == (2, {"legend": 2})
    assert p.order("A2").offers("heal") == []
    assert p.turn(VILLAGERS, round=2).order("A2").offers("heal") == ["heal unicorn"]


@pytest.mark.parametrize(("tokens", "wounds"), [(0, 1), (1, 0)])
def test_t9_heal_needs_a_token_and_a_wound(tokens, wounds):
    p = beasts(LANE, villagers="A1: unicorn", stock={"legend": tokens}).wound("unicorn", wounds)
    assert p.order("A1").offers() == ["done", "move A2"]


def test_u1_pikemen_add_a_white_die_against_cavalry():
    assert melee("2 pikemen", "knights, dogs").dice() == ["white"] * 4
    assert melee("2 pikemen", "sergeants").dice() == ["white"] * 2


@pytest.mark.parametrize(
    ("kind", "dice", "left"),
    [("knights", "red shield, red shield", 0), ("sergeants", "red shield", 1)],
)
def test_u1_pikemen_retaliate_against_cavalry_alone(kind, dice, left):
    assert len(melee(kind, "pikemen").roll(f"{dice}, yellow disrupt").at("A1")) == left


def test_u1_the_archers_attack_shields_count_as_disrupts():
    p = harbour(LANE, red="A1: archers", blue="A3: 3 dogs").order("A1", "shoot A3")
    assert p.roll("yellow shield, yellow shield").at("A3") == ["dogs"]


def test_u1_stakes_add_a_white_die_against_melee_alone():
    p = harbour(LANE, red="A1: archers", blue="A2: sergeants, archers")
    p.order("A1", "stakes", "done").turn(BLUE).order("A2", "melee A1").roll("red shield")
    assert p.dice("defence") == ["white", "white"]
    p.roll("white blank, white blank").play("shoot A1").roll("yellow blank, yellow blank")
    assert p.dice("defence") == ["white"]


def test_u1_stakes_stand_until_the_player_no_longer_holds_the_area():
    p = harbour(LANE, red="A1: archers, peasants")
    p.order("A1", "stakes", "move A2", "unit archers", "go", "done").turn(RED, round=2)
    assert p.pieces("A1") == ["stakes"]
    assert p.order("A1", "move A2").pieces("A1") == []


def test_u1_each_unit_of_short_bows_has_one_free_shot_a_round():
    p = beasts(LANE, villagers="A1: 2 short_bows", griffin="A2").give(GRIFFIN, reactivation=2)
    miss = "black shield, black shield, white blank, white blank"
    p.turn(GRIFFIN).order("A2", "done", "shoot A2", "unit short_bows", "go").roll(miss)
    p.play("order reactivation A2", "done", "shoot A2").roll(miss)
    assert p.play("order reactivation A2", "done").prompt == "order"
    p.turn(GRIFFIN, round=2).order("A2", "done", "shoot A2", "all")
    assert p.dice() == ["black"] * 4


def test_u1_a_free_shot_does_not_follow_its_own_players_order_and_is_kept_if_declined():
    p = beasts(LANE, villagers="A1: short_bows", griffin="A2").order("A1", "done")
    assert p.prompt == "order"
    p.turn(GRIFFIN).order("A2", "done", "pass").turn(COCKATRICE).order("H3")
    assert p.offers() == ["pass", "shoot A2"]


def test_u1_plague_bearers_cancel_one_disrupt_when_defending():
    attack = "black shield, red disrupt, red "
    assert melee("knights", "plague_bearers").roll(attack + "shield").at("A2") == ["plague_bearers"]
    assert melee("knights", "plague_bearers").roll(attack + "disrupt").at("A2") == []
    assert melee("sergeants", "plague_bearers").roll("black shield, red kill").at("A2") == []


def test_u1_the_burgher_gains_one_xp_once_a_turn():
    p = harbour(LANE, red="A1: burgher").order("A1", "earn", "move A2").order("A2")
    assert (p.stock(RED), p.offers("earn")) == ({"xp": 1}, [])
    assert p.turn(RED, round=2).order("A2", "earn").stock(RED) == {"xp": 2}


def test_u1_the_griffins_attack_shields_count_as_pushes():
    p = swoop("3 peasants").roll("black shield, yellow blank, white shield").play("pass")
    assert (p.at("A2"), p.at("A3")) == (["peasants"], ["peasants"] * 2)


def test_u1_the_cockatrices_attack_blanks_count_as_disrupts():
    p = beasts(LANE, villagers="A2: 3 peasants", cockatrice="A1").turn(COCKATRICE)
    p.order("A1", "shoot A2").roll("yellow blank, yellow shield, white blank")
    assert p.at("infirmary") == ["peasants"] * 2


def test_u1_the_cockatrice_gains_a_legend_token_at_the_start_of_each_round():
    p = beasts()
    assert (p.stock(COCKATRICE), p.stock(GRIFFIN)) == ({"legend": 1}, {})
    assert p.turn(VILLAGERS, round=3).stock(COCKATRICE) == {"legend": 3}


def test_u1_one_blank_of_the_unicorn_is_a_disrupt_in_attack():
    p = beasts(LANE, villagers="A1: unicorn", griffin="A2").order("A1", "melee A2")
    assert p.roll("white blank, white blank, white push, white push").wounds("griffin") == 1


def test_u1_one_blank_of_the_unicorn_is_a_shield_in_defence():
    p = swoop("unicorn").roll("black disrupt, yellow disrupt, white disrupt").play("pass")
    assert p.roll("white blank, white blank").wounds("unicorn") == 2
