"""Legend cards."""

import pytest
from support.position import BLUE, COCKATRICE, GRIFFIN, RED, VILLAGERS, beasts, harbour

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"


def holding(*cards, **more):
    return harbour(LANE, **more).give(RED, legend=2).deal(RED, *cards)


def test_l1_each_player_starts_with_one_hidden_card_and_one_token():
    p = harbour(legend={"start_tokens": 1, "start_cards": 1}, until="draw")
    p.play("draw insight", "draw sure_blow")
    assert (p.hand(RED), p.hand(BLUE)) == (["insight"], ["sure_blow"])
    assert p.stock(RED) == p.stock(BLUE) == {"legend": 1}
    seen = p.state.view(RED)["seats"][BLUE]
    assert (seen["hand"], seen["cards"]) == (None, 1)


def test_l1_a_card_is_paid_in_tokens_and_discarded_face_up():
    p = holding("second_wind", "insight").play("play second_wind")
    assert (p.stock(RED), p.hand(RED), p.view["discards"]) == ({}, ["insight"], ["second_wind"])
    assert (p.offers("play"), p.why_not("play", card="insight")) == ([], ["needs"])


def test_l1_cards_are_played_between_your_own_orders_only():
    p = holding("insight", red="A1: peasants").give(RED, interruption=1)
    assert p.order("A1").offers("play") == []
    assert p.play("done").offers("play") == ["play insight"]
    p.turn(BLUE).order("H3", "done")
    assert (p.prompt, p.offers("play")) == ("interrupt", [])


def test_l1_once_a_turn_two_xp_draw_a_card():
    assert harbour(stock={"xp": 1}).offers("draw") == []
    p = harbour(stock={"xp": 6}).play("draw", "draw insight")
    assert (p.hand(RED), p.stock(RED), p.offers("draw")) == (["insight"], {"xp": 4}, [])
    assert p.turn(RED, round=2).play("draw").odds()["draw insight"] == pytest.approx(1 / 19)


def test_l1_over_three_cards_one_of_your_choice_is_discarded():
    p = holding("insight", "insight", "onslaught").give(RED, xp=2).play("draw", "draw good_year")
    assert p.targets("discard") == {"good_year", "insight", "onslaught"}
    assert p.play("discard insight").hand(RED) == ["good_year", "insight", "onslaught"]


def test_l1_an_empty_deck_is_remade_from_the_discards():
    deck = {"insight": {"count": 1, "cost": 1, "gain": {"xp": 2}}}
    p = holding("insight", legend={"cards": deck}).give(RED, xp=2)
    assert p.offers("draw") == []
    p.play("play insight", "draw", "draw insight")
    assert (p.hand(RED), p.view["discards"]) == (["insight"], [])


def test_l1_being_asked_does_not_tell_whether_a_card_is_playable():
    p = harbour(orders=1, stock={"legend": 1}).deal(RED, "second_wind").order("H1", "done")
    assert (p.player, p.offers()) == (RED, ["end"])


def test_l1_at_most_twenty_cards_are_played_in_a_turn():
    deck = {"again": {"count": 2, "cost": 0, "gain": {"card": 1}}}
    p = holding("again", legend={"cards": deck}).play(*["play again", "draw again"] * 20)
    assert (p.hand(RED), p.offers("play")) == (["again"], [])


@pytest.mark.parametrize(
    ("card", "order", "stock"),
    [
        ("second_wind", {"reactivation": 1}, {}),
        ("onslaught", {"charge": 1}, {"legend": 1}),
        ("watchfulness", {"interruption": 1}, {"legend": 1}),
        ("insight", {}, {"legend": 1, "xp": 2}),
        ("good_year", {}, {"legend": 1, "wheat": 2}),
    ],
)
def test_l2_a_card_gives_what_it_shows(card, order, stock):
    p = holding(card).play(f"play {card}")
    assert (p.orders(RED), p.stock(RED)) == ({"activation": 3, **order}, stock)


def test_l2_forced_march_gives_the_units_of_one_area_a_move_and_nothing_else():
    p = holding("forced_march", red="A2: pikemen, burgher", blue="A3: dogs")
    assert p.play("play forced_march").offers() == ["done", "move A1"]
    p.play("move A1", "all")
    assert (p.at("A1"), p.orders(RED)) == (["burgher", "pikemen"], {"activation": 3})


def test_l2_sure_blow_adds_a_red_die_to_the_next_attack_alone():
    p = holding("sure_blow", "sure_blow", red="A1: pikemen, archers", blue="A2: dogs")
    assert p.play("play sure_blow").offers("play") == []
    assert p.order("A1", "melee A2").dice() == ["red", "white"]
    assert p.roll("white blank, red shield").play("shoot A2").dice() == ["yellow", "yellow"]


def test_l2_sure_blow_lapses_with_the_turn():
    p = holding("sure_blow", red="A1: pikemen", blue="A2: dogs").play("play sure_blow")
    assert p.turn(RED, round=2).order("A1", "melee A2").dice() == ["white"]


def test_l2_the_die_of_a_sure_blow_belongs_to_the_first_attacker():
    p = holding("sure_blow", red="A1: archers", blue="A2: dogs").play("play sure_blow")
    assert p.order("A1", "shoot A2").roll("yellow blank, yellow blank, red shield").at("A2") == []


def test_l2_silver_tongue_makes_the_next_bluff_succeed():
    p = holding("silver_tongue", stock={"wheat": 3}).play("play silver_tongue").until("load")
    p.play("load wheat wheat", "bluff wheat ox")
    assert (p.prompt, p.points(RED)) == ("load", {"holds": 2})
    assert p.play("bluff wheat wood").prompt == "bluff"


def test_l2_silver_tongue_lapses_with_the_round():
    p = holding("silver_tongue", stock={"wheat": 1}).play("play silver_tongue")
    assert p.until("load", round=2).play("bluff wheat ox").prompt == "bluff"


def test_l2_healing_herbs_remove_a_wound_and_need_one():
    p = beasts().turn(GRIFFIN).give(GRIFFIN, legend=2).deal(GRIFFIN, "healing_herbs")
    assert p.offers("play") == []
    p.wound("griffin", 2).play("play healing_herbs")
    assert (p.wounds("griffin"), p.stock(GRIFFIN)) == (1, {})


def test_l2_thick_mist_stops_shots_at_an_area_until_its_players_next_turn():
    p = beasts(LANE, villagers="A1: peasants; A3: peasants", cockatrice="A2", stock={"legend": 2})
    p.deal(VILLAGERS, "thick_mist").play("play thick_mist", "mist A1")
    assert p.turn(COCKATRICE).order("A2").targets("shoot") == {"A3"}
    assert p.targets("gigantic") == {"A1", "A3"}
    assert p.turn(COCKATRICE, round=2).order("A2").targets("shoot") == {"A1", "A3"}


def test_l2_thick_mist_stays_on_its_area_whoever_holds_it():
    p = beasts(LANE, villagers="A2: peasants", griffin="A3", cockatrice="B2", B2="plain")
    p.give(VILLAGERS, legend=2).deal(VILLAGERS, "thick_mist").play("play thick_mist")
    p.order("A2", "move A1").turn(GRIFFIN).order("A3", "move A2").turn(COCKATRICE).order("B2")
    assert (p.pieces("A2"), p.offers("shoot"), p.offers("gigantic")) == (
        ["mist"],
        [],
        ["gigantic A2"],
    )


def test_l2_a_forced_march_risks_an_ambush_and_harvests():
    p = harbour("plain | forest tree", red="A1: peasants", stock={"legend": 1})
    p.deal(RED, "forced_march").play("play forced_march", "march A1", "move A2")
    assert p.roll("black shield").offers() == ["pass", "harvest tree"]


def test_l2_many_hands_makes_one_building_free_and_leaves_the_peasant_his_action():
    p = holding("many_hands", red="A1: peasants").play("play many_hands").order("A1")
    assert p.targets("build") == {"small_house", "tent", "campfire", "cart"}
    assert [a["cost"] for a in p.state.view(RED)["actions"] if a["verb"] == "build"] == [{}] * 4
    assert p.play("build campfire").targets("build") == set()
    assert (p.pieces("A1"), p.stock(RED)) == (["campfire"], {"legend": 1, "xp": 1})
    assert p.play("move A2").at("A2") == ["peasants"]


def test_l2_many_hands_spares_the_goods_that_could_have_paid():
    p = holding("many_hands", red="A1: peasants", stock={"wood": 3, "stone": 1})
    p.play("play many_hands").order("A1", "build small_house")
    assert p.stock(RED) == {"legend": 1, "xp": 1, "wood": 3, "stone": 1}
    assert p.play("build big_house").stock(RED) == {"legend": 1, "xp": 2, "wood": 2}
    assert p.prompt == "order"


def test_l2_volunteers_pays_for_one_unit_horse_included():
    p = holding("volunteers", red="A1: peasants; A2: burgher", stock={"wheat": 1, "xp": 1})
    p.order("A1", "build tent").play("play volunteers").order("A2", "recruit knights")
    assert (p.at("H1"), p.stock(RED)) == (["knights"], {"legend": 1, "xp": 1})
    assert p.seat(RED)["effects"] == []


def test_l2_volunteers_does_not_pay_for_a_civilian():
    p = harbour("village merchant", red="A1: burgher").give(RED, legend=1).deal(RED, "volunteers")
    p.play("play volunteers").order("A1")
    assert (p.targets("recruit"), p.targets("hire")) == ({"peasants"}, set())


@pytest.mark.parametrize("card", ["many_hands", "volunteers"])
def test_l2_a_free_building_or_recruit_does_not_stack_and_lapses_with_the_round(card):
    p = holding(card, card).play(f"play {card}")
    assert (p.offers("play"), p.seat(RED)["effects"]) == ([], [card])
    assert p.turn(BLUE).turn(RED).seat(RED)["effects"] == []


def test_l2_a_second_silver_tongue_waits_for_the_first():
    p = holding("silver_tongue", "silver_tongue").play("play silver_tongue")
    assert (p.offers("play"), p.why_not("play")) == ([], ["no_use"])
