"""The round: Council, orders, interruptions and the infirmary."""

import pytest
from support.cards import COUNCIL
from support.position import (
    BLUE,
    COCKATRICE,
    GREEN,
    GRIFFIN,
    RED,
    VILLAGERS,
    beasts,
    harbour,
)

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain | plain | plain | plain"
FOUR = ["turn up activation", "turn up charge", "turn up reactivation", "turn up experience"]


def test_c6_a_round_is_a_council_a_turn_for_each_player_then_camp():
    p = harbour(players=3, rounds=2).until("over")
    story = [(e["event"], e["seat"]) for e in p.state.log]
    story = [step for step in story if step[0] in ("council", "turn", "camp")]
    assert story == [("council", None), ("turn", 0), ("turn", 1), ("turn", 2), ("camp", None)] * 2


def test_c7_each_player_receives_the_scenarios_orders():
    p = harbour(orders=4)
    assert p.orders(RED) == p.orders(BLUE) == {"activation": 4}


def test_c7_one_more_card_than_players_is_turned_up_from_a_full_deck_each_round():
    p = harbour(council=COUNCIL, until="turn_up").play("turn up charge")
    assert p.odds()["turn up charge"] == pytest.approx(1 / 11)
    assert "turn up charge" not in p.play("turn up charge").offers()
    assert p.play("turn up activation").offers() == ["take activation", "take charge"]
    p.play("take charge", "take charge").until("turn_up")
    assert p.odds() == pytest.approx({f"turn up {card}": 1 / 6 for card in COUNCIL})


def test_c7_picks_go_in_reverse_order_and_the_first_pick_moves_back_each_round():
    p = harbour(players=3, council=COUNCIL, until="turn_up")
    for expected in ([2, 1, 0], [1, 0, 2], [0, 2, 1], [2, 1, 0]):
        p.until("turn_up").play(*FOUR)
        pickers = []
        while p.prompt == "council":
            pickers.append(p.player)
            p.play(p.offers()[0])
        assert pickers == expected


@pytest.mark.parametrize(
    ("card", "orders", "stock"),
    [
        ("activation", {"activation": 4}, {}),
        ("charge", {"activation": 3, "charge": 1}, {"xp": 1}),
        ("interruption", {"activation": 3, "interruption": 1}, {"legend": 1}),
        ("reactivation", {"activation": 3, "reactivation": 1}, {}),
        ("legend", {"activation": 3}, {"legend": 1}),
        ("experience", {"activation": 3}, {"xp": 2, "legend": 1}),
    ],
)
def test_c7_a_council_card_gives_what_it_shows(card, orders, stock):
    other = "charge" if card != "charge" else "activation"
    p = harbour(council=COUNCIL, until="turn_up")
    p.play(f"turn up {card}", f"turn up {card}", f"turn up {other}", f"take {card}")
    assert (p.orders(BLUE), p.stock(BLUE)) == (orders, stock)
    if card == "legend":
        assert p.play("draw insight").hand(BLUE) == ["insight"]


def test_c8_an_order_activates_all_the_players_units_in_one_area():
    p = harbour(LANE, red="A1: peasants, pikemen; A3: sergeants").order("A1")
    assert [u["kind"] for u in p.view["units"] if u["active"]] == ["peasants", "pikemen"]
    assert p.orders(RED) == {"activation": 2}
    assert p.area("A1")["orders"] == [{"seat": RED, "order": "activation"}]


def test_c8_an_order_needs_the_players_own_units():
    p = harbour(LANE, red="A1: peasants", blue="A3: peasants")
    assert p.targets("order") == {"A1", "H1"}


def test_c8_a_player_may_stop_early_and_camp_clears_every_order():
    p = harbour(LANE, red="A1: peasants", stock={"charge": 1}).order("A1", "done", "end")
    assert (p.view["turn"], p.orders(RED)) == (BLUE, {"activation": 2, "charge": 1})
    p.turn(RED, round=2)
    assert (p.orders(RED), p.area("A1")["orders"]) == ({"activation": 3}, [])


def test_c9_only_a_reactivation_goes_on_an_area_that_holds_your_order():
    stock = {"charge": 1, "interruption": 1, "reactivation": 1}
    p = harbour(LANE, red="A1: peasants", stock=stock)
    assert len([text for text in p.offers("order") if "A1" in text]) == 4
    p.order("A1", "done")
    assert [text for text in p.offers() if "A1" in text] == ["order reactivation A1"]
    assert p.play("order reactivation A1", "done").why_not("order", area="A1") == ["ordered"]


def test_c9_a_unit_that_has_moved_on_can_be_activated_again():
    p = harbour(LANE, red="A1: peasants")
    p.order("A1", "move A2").order("A2", "move A3").order("A3", "move A4")
    assert (p.at("A4"), p.view["turn"]) == (["peasants"], BLUE)


def test_c9_a_rivals_order_does_not_bar_an_area():
    p = harbour(LANE, red="A2: peasants", blue="A3: pikemen").order("A2", "move A1")
    assert "A2" in p.turn(BLUE).order("A3", "move A2").targets("order")


def test_c9_holders_of_an_interruption_are_asked_in_turn_order_after_an_order():
    p = harbour(LANE, red="A1: peasants", blue="A3: peasants", green="A5: peasants")
    p.give(BLUE, interruption=1).give(GREEN, interruption=1).order("A1", "done")
    assert (p.prompt, p.player) == ("interrupt", BLUE)
    assert (p.play("pass").prompt, p.player) == ("interrupt", GREEN)
    p.play("order interruption A5", "move A6")
    assert (p.at("A6"), p.orders(GREEN)) == (["peasants"], {"activation": 3})


def test_c9_one_interruption_follows_an_order_and_is_not_interrupted():
    p = harbour(LANE, red="A1: peasants", blue="A3: peasants", green="A5: peasants")
    p.give(RED, interruption=1).give(BLUE, interruption=2).give(GREEN, interruption=1)
    p.order("A1", "done", "order interruption A3", "move A4")
    assert (p.prompt, p.player) == ("order", RED)


def test_c9_an_interruption_on_your_own_turn_is_an_ordinary_order():
    p = harbour(LANE, red="A1: peasants", stock={"interruption": 1}).give(BLUE, interruption=1)
    assert p.play("order interruption A1", "move A2").prompt == "interrupt"


def test_c9_an_interruption_is_kept_after_your_turn_and_needs_an_area_with_no_order_of_yours():
    p = harbour(LANE, red="A1: peasants", blue="A3: peasants", stock={"interruption": 1})
    p.order("A1", "done").turn(BLUE).order("A3", "done")
    assert p.offers() == ["pass", "order interruption H1"]


def test_c9_an_interruption_may_be_a_herd_order():
    p = beasts(LANE, villagers="A1: sheep; H5: peasants", griffin="A6", stock={"interruption": 1})
    p.turn(GRIFFIN).order("A6", "move A5", "herd sheep interruption", "move A2")
    assert (p.at("A2"), p.player) == (["sheep"], GRIFFIN)


def test_c9_the_free_shot_comes_before_an_interruption_and_opens_no_window():
    p = beasts(LANE, villagers="A1: short_bows", griffin="A2").turn(GRIFFIN)
    p.give(COCKATRICE, interruption=1).give(GRIFFIN, interruption=1, reactivation=1).order(
        "A2", "done"
    )
    assert (p.prompt, p.player) == ("free_shot", VILLAGERS)
    p.play("shoot A2").roll("black shield, black shield, white blank, white blank")
    assert (p.prompt, p.player) == ("interrupt", COCKATRICE)
    assert (p.play("pass").prompt, p.player) == ("order", GRIFFIN)


def test_c9_a_free_shot_may_follow_an_interruption():
    p = beasts(LANE, villagers="A1: short_bows", griffin="A3").give(GRIFFIN, interruption=1)
    p.order("A1", "done", "order interruption A3", "move A2")
    assert p.offers() == ["pass", "shoot A2"]


def test_c9_a_forced_march_opens_no_window():
    p = harbour(LANE, red="A1: peasants", stock={"legend": 1}).deal(RED, "forced_march")
    p.give(BLUE, interruption=1).play("play forced_march", "march A1", "move A2")
    assert (p.prompt, p.player) == ("order", RED)


def infirm(kind="sergeants", lane="village rally", **more):
    return beasts(lane, villagers=f"H5: peasants, {kind}", **more).disrupt(kind).until("doom")


def test_c10_the_doom_die():
    faces = {"death": 2, "rally": 2, "delayed_rally": 1, "disrupt": 1}
    expected = {f"roll doom {face}": sides / 6 for face, sides in faces.items()}
    assert infirm().odds() == pytest.approx(expected)


def test_c10_death_destroys_the_unit():
    assert infirm().roll("doom death").at("lost") == ["sergeants"]


def test_c10_rally_returns_it_to_a_rally_point_of_its_players_choice():
    p = infirm(lane="village rally | plain | plain rally").roll("doom rally")
    assert p.offers() == ["rally A1", "rally A3"]
    assert p.play("rally A3").at("A3") == ["sergeants"]


@pytest.mark.parametrize(
    "obstacle", [{"griffin": "A1"}, {"lane": "village rally church church church tree"}]
)
def test_c10_it_stays_when_it_may_not_stand_there(obstacle):
    p = infirm(**obstacle).roll("doom rally")
    assert (p.at("infirmary"), p.until("doom").view["round"]) == (["sergeants"], 2)


def test_c10_delayed_rally_returns_it_in_the_next_camp_with_no_roll():
    p = infirm().roll("doom delayed_rally").turn(VILLAGERS, round=2)
    assert p.at("infirmary") == ["sergeants"]
    assert p.turn(VILLAGERS, round=3).at("A1") == ["sergeants"]


def test_c10_disrupt_leaves_it_to_roll_again():
    p = infirm().roll("doom disrupt").until("doom")
    assert (p.at("infirmary"), p.view["round"]) == (["sergeants"], 2)


def test_c10_a_unit_with_several_hit_points_returns_with_one():
    p = infirm("unicorn").roll("doom rally")
    assert (p.at("A1"), p.wounds("unicorn")) == (["unicorn"], 4)


def test_c10_units_still_there_at_the_end_count_as_destroyed():
    p = infirm(rounds=1).roll("doom delayed_rally")
    assert (p.prompt, p.at("lost")) == ("over", ["sergeants"])
