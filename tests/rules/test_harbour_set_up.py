"""The harbour's set-up, and its changes to the core."""

from itertools import combinations, permutations

import pytest
from support.position import BLUE, CIVILIANS, RED, harbour, harbour_set_up, river, shields

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"
STARTS = dict.fromkeys(["H1", "H3", "H5", "H7"], "village / plain")


def rolled(*counts, **more):
    p = harbour_set_up(players=len(counts), **more)
    for count in counts:
        p.roll(shields(count))
    return p


def test_a4_each_marked_plain_draws_from_what_is_left_of_the_22_tokens():
    p = harbour_set_up("plain animal | plain animal")
    tokens = {"horse": 4, "ox": 6, "dog": 6, "sheep": 6}
    assert p.odds() == pytest.approx({f"place {a} A1": n / 22 for a, n in tokens.items()})
    assert p.play("place horse A1").odds()["place horse A2"] == pytest.approx(3 / 21)
    p.play("place dog A2")
    assert (p.pieces("A1"), p.pieces("A2"), p.prompt) == (["horse"], ["dog"], "order_roll")


def test_a4_a_fifth_horse_is_never_drawn():
    p = harbour_set_up(" | ".join(["plain animal"] * 5))
    p.play(*[f"place horse A{row}" for row in range(1, 5)])
    assert p.offers() == ["place sheep A5", "place ox A5", "place dog A5"]


def test_a5_five_civilians_go_at_random_to_the_marks_and_the_priest_to_the_church():
    p = harbour_set_up(" | ".join(["village civilian"] * 5 + ["village church"]))
    for row, civilian in enumerate(CIVILIANS, 1):
        left = CIVILIANS[row - 1 :]
        assert p.odds() == pytest.approx({f"place {name} A{row}": 1 / len(left) for name in left})
        assert p.play(f"place {civilian} A{row}").pieces(f"A{row}") == [civilian]
    assert p.pieces("A6") == ["church", "priest"]


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_a6_most_shields_on_five_black_dice_go_first(order):
    p = rolled(*[4 - order.index(seat) for seat in range(4)])
    assert (p.view["order"], p.prompt, p.player) == (list(order), "home", order[0])


def test_a6_the_order_holds_for_the_whole_game():
    p = rolled(1, 3, 2, setups=[{"dwelling": "cottage", "units": {}}] * 3, rounds=2)
    p.play("home H1", "home H3", "home H5", "draw hold 1").until("over")
    assert [event["seat"] for event in p.state.log if event["event"] == "turn"] == [1, 2, 0] * 2


@pytest.mark.parametrize(
    ("tied", "winner"),
    [(tied, seat) for n in (2, 3, 4) for tied in combinations(range(4), n) for seat in tied],
)
def test_a6_players_tied_for_first_roll_again_until_one_leads(tied, winner):
    p = rolled(*[5 if seat in tied else seat for seat in range(4)])
    for _ in tied:
        p.roll(shields(2))
    for seat in tied:
        p.roll(shields(1 if seat == winner else 0))
    assert (p.view["order"][0], p.player) == (winner, winner)
    # The second roll only finds the first player: the others are still tied, ahead of the rest.
    if len(tied) > 2:
        assert p.offers() == [f"next {seat}" for seat in tied if seat != winner]
    else:
        assert set(p.view["order"][:2]) == set(tied)


def test_a6_only_those_still_tied_roll_a_third_time():
    p = rolled(3, 3, 3).roll(shields(0)).roll(shields(2)).roll(shields(2))
    assert p.roll(shields(1)).roll(shields(4)).view["order"][0] == 2


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_a6_the_first_player_settles_the_other_ties(order):
    first, second, third, _ = order
    p = rolled(*[4 if seat == first else 1 for seat in range(4)])
    assert (p.player, p.offers()) == (first, [f"next {seat}" for seat in sorted(order[1:])])
    assert p.play(f"next {second}").player == first
    assert p.play(f"next {third}").view["order"] == list(order)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a7_each_place_in_the_order_has_its_set_up(players):
    p = rolled(*range(players), **STARTS)  # The last seat goes first.
    expected = [("small_house", 3, 0), ("cottage", 4, 0), ("cottage", 4, 1), ("cottage", 4, 2)]
    for place, (dwelling, peasants, pikemen) in enumerate(expected[:players]):
        seat, start = players - 1 - place, list(STARTS)[place]
        assert p.player == seat
        assert {area[:2] for area in p.targets("home")} == set(list(STARTS)[place:])
        p.play(f"home {start}a", *[f"place peasants {start}b"] * peasants)
        p.play(*[f"place pikemen {start}b"] * pikemen)
        assert p.pieces(f"{start}a") == sorted([dwelling, "rally"])
        assert p.at(f"{start}a", seat) == ["burgher"]
        assert p.at(f"{start}b", seat) == ["peasants"] * peasants + ["pikemen"] * pikemen
    assert p.prompt == "draw_hold"


def test_a7_the_home_is_any_area_and_units_spread_over_the_start_hex():
    p = rolled(2, 1, **STARTS).play("home H3b")
    assert p.offers() == ["place peasants H3a", "place peasants H3b"]
    p.play("place peasants H3a", "place peasants H3b", "place peasants H3a")
    assert (p.at("H3a"), p.at("H3b")) == (["peasants"] * 2, ["burgher", "peasants"])


def test_a7_rivals_do_not_enter_a_home_even_an_empty_one():
    p = harbour(LANE, homes=["H1", "A1"], red="A2: peasants", blue="H3: burgher").order("A2")
    assert (p.targets("move"), p.why_not("move", area="A1")) == ({"A3"}, ["home"])


def test_a7_rivals_attack_a_home_but_do_not_advance_into_it():
    p = harbour(LANE, homes=["H1", "A1"], red="A2: sergeants", blue="A1: peasants")
    p.order("A2", "melee A1").roll("red kill")
    assert (p.at("A1"), p.prompt) == (["burgher"], "order")


def test_a7_rivals_are_not_pushed_into_a_home():
    p = harbour(LANE, homes=["A1"], red="A3: pikemen", blue="A2: peasants")
    p.order("A3", "melee A2").roll("white push")
    assert (p.at("A1"), p.at("A2")) == (["burgher"], [])


def test_a8_what_is_not_set_up_waits_in_the_reserve():
    p = rolled(2, 1).play("home H1")
    waiting = [kind for kind in p.at("reserve", RED) if kind not in ("dogs", "cart")]
    assert waiting == [
        *["archers", "archers", "knights", "peasants", "peasants"],
        *["pikemen", "pikemen", "pikemen", "plague_bearers", "sergeants", "wolves"],
    ]


@pytest.mark.parametrize("face", ["kill", "disrupt"])
def test_a11_a_unit_that_falls_goes_to_the_reserve_and_can_come_back(face):
    p = harbour(LANE, red="A1: sergeants", blue="A2: 5 peasants")
    p.order("A1", "melee A2").roll(f"red {face}")
    assert (p.at("infirmary"), p.at("lost"), p.at("reserve", BLUE).count("peasants")) == ([], [], 1)
    assert p.until("deploy", BLUE).play("deploy peasants").at("H3") == ["burgher", "peasants"]


def test_a12_each_figure_is_a_unit_with_its_cards_full_values():
    p = harbour(LANE, red="A1: 2 archers", blue="A2: 2 pikemen").order("A1", "shoot A2", "all")
    p.roll("yellow blank, yellow blank, yellow blank, yellow blank")
    assert (p.dice(), p.dice("defence")) == (["yellow"] * 4, ["yellow"] * 2)


def test_a12_capacity_is_ignored():
    p = harbour(B2=river("mill"), red="B2b: 5 peasants, 3 pikemen").order("B2b", "move B2x", "all")
    assert (len(p.at("B2x")), p.area("B2x")["room"]) == (8, None)


def test_a13_a_burgher_cannot_be_attacked_and_holds_no_area():
    p = harbour(LANE, red="A1: sergeants, archers", blue="A2: burgher").order("A1")
    assert (p.offers("melee"), p.offers("shoot"), p.area("A2")["holder"]) == ([], [], None)
    assert p.play("move A2", "all").area("A2")["holder"] == RED


def test_a13_it_is_never_given_a_result_and_does_not_stop_an_advance():
    p = harbour(LANE, red="A1: knights", blue="A2: peasants, burgher").order("A1", "melee A2")
    p.roll("red kill, red push")
    assert (p.at("A2"), p.prompt) == (["burgher"], "advance")


def test_a13_it_is_activated_among_rivals_but_cannot_enter_their_area():
    p = harbour(LANE, red="A2: burgher", blue="A2: peasants; A3: peasants").order("A2")
    assert p.offers() == ["done", "earn", "move A1"]
    assert (p.play("move A1").at("A2"), p.area("A2")["holder"]) == (["peasants"], BLUE)


def test_a13_holding_no_area_it_plants_no_stakes_whatever_its_card():
    p = harbour(LANE, red="A1: burgher", units={"burgher": {"traits": ["stakes"]}})
    assert p.order("A1").offers() == ["done", "move A2"]


def test_a14_there_are_seven_new_actions_and_each_takes_the_units_action():
    forces = "B2b: 3 peasants, burgher, cart, wolves, plague_bearers"
    banks = "plain / plain bush sheep ox merchant blacksmith"
    p = harbour(B2=river("mill", banks), red=forces, stock={"wheat": 3, "xp": 1, "wood": 2})
    p.order("B2b", "reap", "build campfire", "fish").roll("black kill")
    p.play("recruit peasants", "place peasants H1", "grind", "done", "devour sheep")
    assert p.play("contaminate merchant").offers() == ["done", "earn"]


def test_a14_harvesting_anything_else_is_a_bonus_action():
    p = harbour("plain | plain tree | plain", red="A1: dogs")
    assert p.order("A1", "move A2", "harvest tree", "move A3").at("A3") == ["dogs"]
