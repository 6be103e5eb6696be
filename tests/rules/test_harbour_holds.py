"""The holds, and the end of a harbour game."""

from itertools import combinations, permutations

import pytest
from support.position import BLUE, GREEN, RED, harbour, harbour_set_up, shields

pytestmark = pytest.mark.engine

SMALL_HOLDS = [["wood"]] * 6


def loading(red="", **stock):
    return harbour("plain | plain", red=red, stock=stock).until("load")


def fill_four_holds(p):
    return p.play(*[text for n in range(2, 6) for text in ("load wood wood", f"draw hold {n}")])


def test_a1_the_game_ends_after_the_camp_of_round_seven_and_most_renown_wins():
    p = harbour().give(BLUE, wood=1).until("load", round=7)
    assert p.state.winners() == []
    p.play("load wood wood")
    assert (p.prompt, p.view["round"], p.state.scores()) == ("over", 7, [0, 1])
    assert (p.state.winners(), p.state.outcome()["ending"]) == ([BLUE], "rounds")


@pytest.mark.parametrize("round", [1, 7])
def test_a1_the_game_ends_once_and_at_once_when_the_fifth_hold_is_full(round):
    p = fill_four_holds(harbour(holds=SMALL_HOLDS, stock={"wood": 9}).until("load", round=round))
    assert (p.view["holds_full"], p.prompt) == (4, "load")
    p.give(BLUE, wood=1).play("load wood wood")
    assert (p.prompt, p.view["round"], p.state.scores()) == ("over", round, [5, 0])
    assert [event["why"] for event in p.state.log if event["event"] == "end"] == ["holds"]


def test_a1_a_bluff_can_fill_the_fifth_hold():
    p = fill_four_holds(harbour(holds=SMALL_HOLDS, stock={"wood": 4, "ox": 1}).until("load"))
    assert p.play("bluff ox wood").roll("black shield").prompt == "over"


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_a1_ties_of_two_three_and_four_share_the_win_in_every_turn_order(order):
    p = harbour_set_up(rounds=1, setups=[{"dwelling": "cottage", "units": {}}] * 4)
    for seat in range(4):
        p.roll(shields(4 - order.index(seat)))
    start = p.play("home H1", "home H3", "home H5", "draw hold 1").state
    for tied in [tied for size in (2, 3, 4) for tied in combinations(range(4), size)]:
        p.state = start.clone()
        for seat in tied:
            p.give(seat, fish=1)
        p.until("load")
        while p.prompt == "load":
            p.play(p.offers("load")[0])
        assert p.state.winners() == list(tied)


def test_a2_renown_adds_up_slots_animals_contaminations_and_the_civilian():
    red = "A1: wolves, plague_bearers, burgher, 3 peasants"
    stock = {"wheat": 2, "wood": 3, "xp": 9}
    p = harbour("village church horse merchant", red=red, stock=stock, rounds=1)
    p.order("A1", "devour horse", "contaminate merchant", "hire priest", "pass").until("load")
    p.play("load wheat wheat", "load wood wood", "pass")
    assert p.points(RED) == {"holds": 2, "devoured": 1, "contaminated": 2, "civilian": 3}
    assert (p.prompt, p.state.scores()) == ("over", [8, 0])


def test_a33_one_hold_is_drawn_at_the_start_and_the_next_as_soon_as_it_is_full():
    p = harbour(stock={"flour": 7}, until="load")
    assert (p.view["hold"]["number"], len(p.view["hold"]["slots"])) == (1, 6)
    for _ in range(6):
        p.play(p.offers("load")[0])
    assert p.odds() == pytest.approx({f"draw hold {n}": 1 / 5 for n in range(2, 7)})
    p.play("draw hold 4")
    assert (p.view["hold"]["number"], p.prompt, p.view["round"]) == (2, "load", 1)


def test_a33_the_first_hold_is_any_of_the_six():
    p = harbour_set_up(players=2).roll(shields(1)).roll(shields(0)).play("home H1", "home H3")
    assert p.odds() == pytest.approx({f"draw hold {n}": 1 / 6 for n in range(1, 7)})


def test_a34_players_load_one_token_each_in_turn_order_and_a_pass_lasts_for_the_camp():
    p = harbour(players=3, stock={"fish": 3}).give(BLUE, fish=3).give(GREEN, fish=1).until("load")
    asked = []
    for text in ("load fish ox", "pass", "load fish wood", "load fish wheat", "load fish stone"):
        asked.append(p.player)
        p.play(text)
    assert asked == [RED, BLUE, GREEN, RED, RED]
    assert (p.view["round"], p.state.scores()) == (2, [3, 0, 1])
    assert p.until("load").player == BLUE


def test_a34_the_round_follows_the_turn_order_and_goes_on_across_holds():
    p = harbour_set_up(players=3, holds=SMALL_HOLDS).roll(shields(1)).roll(shields(0))
    p.roll(shields(2)).play("home H1", "home H3", "home H5", "draw hold 1")
    p.give(RED, wood=1).give(BLUE, wood=1).give(GREEN, wood=1).until("load")
    assert (p.player, p.play("load wood wood", "draw hold 2").player) == (GREEN, RED)


@pytest.mark.parametrize("token", ["wheat", "wood", "stone", "sheep", "ox", "horse"])
def test_a34_the_matching_token_fills_an_empty_slot(token):
    p = loading(**{token: 2})
    assert p.offers("load") == [f"load {token} {token}"]
    p.play(f"load {token} {token}")
    assert (p.points(RED), p.stock(RED)) == ({"holds": 1}, {token: 1})
    assert {"wants": token, "token": token, "seat": RED} in p.view["hold"]["slots"]
    assert (p.offers("load"), len(p.offers("bluff"))) == ([], 5)


@pytest.mark.parametrize("token", ["fish", "flour"])
def test_a34_fish_and_flour_match_any_slot(token):
    p = loading(**{token: 1})
    assert (len(p.offers("load")), p.offers("bluff")) == (6, [])
    assert p.play(f"load {token} horse").points(RED) == {"holds": 1}


def test_a34_dog_tokens_xp_and_legend_tokens_are_not_cargo():
    p = loading(dog=1, xp=1, legend=1, ox=1)
    assert {text.split()[1] for text in p.offers()[1:]} == {"ox"}


def test_a35_on_a_shield_the_bluff_fills_the_slot_and_scores():
    p = loading(wheat=2).play("bluff wheat horse").roll("black shield")
    assert (p.points(RED), p.stock(RED)) == ({"holds": 1}, {"wheat": 1})
    assert {"wants": "horse", "token": "wheat", "seat": RED} in p.view["hold"]["slots"]


def test_a35_on_a_disrupt_the_token_is_lost_and_the_player_is_still_in_the_round():
    p = loading("A1: peasants", wheat=2).give(BLUE, wood=1).play("bluff wheat horse")
    p.roll("black disrupt")
    assert (p.points(RED), p.stock(RED), p.at("A1")) == ({}, {"wheat": 1}, ["peasants"])
    assert (p.player, p.play("pass").player) == (BLUE, RED)
    assert "bluff wheat horse" in p.offers()


def test_a35_on_a_kill_the_player_also_destroys_a_unit_of_their_choice():
    p = loading("A1: peasants, cart; A2: peasants", wheat=2).play("bluff wheat horse")
    expected = ["sacrifice cart", "sacrifice peasants at A1", "sacrifice peasants at A2"]
    assert (p.roll("black kill").player, p.offers()) == (RED, expected)
    p.play("sacrifice cart")
    assert (p.at("A1"), p.stock(RED), p.points(RED)) == (["peasants"], {"wheat": 1}, {})
    assert (p.prompt, p.player) == ("load", RED)


def test_a35_the_burgher_is_never_destroyed():
    p = loading(wheat=2).play("bluff wheat horse").roll("black kill")
    assert (p.at("H1"), p.prompt) == (["burgher"], "load")


def test_a35_a_wounded_cart_that_is_destroyed_leaves_its_wound_behind():
    p = loading("A1: cart", wheat=2).wound("cart", 1).play("bluff wheat horse").roll("black kill")
    assert (p.at("A1"), p.wounds("cart")) == ([], 0)
