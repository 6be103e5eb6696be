"""Buildings, and what they let a player deploy and recruit."""

import pytest
from support.position import BLUE, GOLD, GREEN, RED, harbour, river

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"
PLENTY = {"wheat": 5, "wood": 5, "stone": 5, "ox": 5, "horse": 5, "xp": 5}


def living_in(first):
    return [{"dwelling": dwelling, "units": {}} for dwelling in [first, "cottage"]]


@pytest.mark.parametrize(
    ("piece", "price"),
    [
        ("small_house", {"wood": 1, "stone": 1}),
        ("tent", {"wheat": 1, "xp": 1}),
        ("campfire", {"wood": 2}),
        ("cart", {"wood": 1, "ox": 1}),
        ("wooden_bridge", {"wood": 1}),
        ("stone_bridge", {"stone": 1}),
    ],
)
def test_a3_a_build_costs_its_price_and_a_peasants_action_and_gives_one_xp(piece, price):
    def site(kind, stock):
        # The river ends against the start hex, so that everything can be built from there.
        p = harbour(B1="plain", B2=river(), homes=["B1"], red=f"B1: {kind}", stock=stock)
        return p.order("B1")

    p = site("peasants", price).play(f"build {piece}")
    assert (p.stock(RED), p.seat(RED)["built"], p.offers("fish")) == ({"xp": 1}, 1, [])
    assert site("pikemen", price).offers("build") == []
    for good in price:
        short = site("peasants", {**price, good: price[good] - 1})
        assert short.why_not("build", piece=piece) == ["needs"]
        assert short.offers(f"build {piece}") == []


@pytest.mark.parametrize(
    ("piece", "left"),
    [("campfire", 3), ("tent", 4), ("cart", 2), ("wooden_bridge", 2), ("stone_bridge", 1)],
)
def test_a9_a_piece_comes_from_the_common_reserve_while_it_lasts(piece, left):
    p = harbour(B2=river(), red="B2b: peasants", stock=PLENTY).order("B2b", f"build {piece}")
    assert p.view["reserve"][piece] == left - 1
    p = harbour(B2=river(), red="B2b: peasants", stock=PLENTY, reserve={piece: 0}).order("B2b")
    assert (p.offers(f"build {piece}"), p.why_not("build", piece=piece)) == ([], ["none_left"])


def test_a19_a_cottage_becomes_a_small_house_then_a_big_one():
    p = harbour("village / plain", homes=["A1a"], red="A1b: 3 peasants", stock=PLENTY).order("A1b")
    assert p.offers("build big") == []
    assert p.play("build small_house").pieces("A1a") == ["rally", "small_house"]
    assert p.play("build big_house").pieces("A1a") == ["big_house", "rally"]
    assert p.targets("build") == {"tent", "campfire", "cart"}


def test_a19_the_old_building_goes_back_to_the_common_reserve():
    p = harbour(red="H1: peasants", blue="H3: peasants", stock=PLENTY).give(BLUE, **PLENTY)
    p.order("H1", "build small_house")
    assert p.turn(BLUE).order("H3").why_not("build", piece="small_house") == ["none_left"]
    p.turn(RED).order("H1", "build big_house")
    assert (p.view["reserve"]["small_house"], p.view["reserve"]["big_house"]) == (1, 1)
    assert p.turn(BLUE).order("H3", "build small_house").seat(BLUE)["dwelling"] == "small_house"


def test_a19_the_peasant_may_stand_anywhere():
    p = harbour(LANE, homes=["A1"], red="A2: peasants", stock=PLENTY)
    p.order("A2", "build small_house")
    assert (p.pieces("A1"), p.pieces("A2")) == (["rally", "small_house"], [])


@pytest.mark.parametrize(
    ("dwelling", "kinds"),
    [
        ("cottage", {"peasants", "dogs"}),
        ("small_house", {"peasants", "dogs", "pikemen"}),
        ("big_house", {"peasants", "dogs", "pikemen"}),
    ],
)
def test_a20_a_dwelling_deploys_one_unit_in_its_area_for_free(dwelling, kinds):
    p = harbour(setups=living_in(dwelling), stock={"dog": 1}, until="deploy")
    before = p.stock(RED)
    assert p.targets("deploy") == kinds
    p.play("deploy peasants")
    assert (p.at("H1"), p.stock(RED), p.prompt) == (["burgher", "peasants"], before, "order")


def test_a20_it_is_optional_and_needs_a_unit_in_reserve_and_a_token_for_dogs():
    p = harbour(setups=living_in("small_house"), red="A1: 5 peasants", until="deploy")
    assert p.offers() == ["pass", "deploy pikemen"]


@pytest.mark.parametrize("token", ["xp", "legend"])
def test_a20_a_big_house_also_gives_an_xp_or_a_legend_token(token):
    p = harbour(setups=living_in("big_house"), until="big_house")
    assert p.offers() == ["gain xp", "gain legend"]
    assert (p.play(f"gain {token}").stock(RED), p.prompt) == ({token: 1}, "deploy")


def test_a20_a_tent_deploys_nothing():
    p = harbour(red="A1: peasants", stock=PLENTY).order("A1", "build tent")
    assert p.until("deploy", RED).targets("deploy") == {"peasants"}


def test_a21_the_one_tent_goes_to_the_home_wherever_the_builder_stands():
    p = harbour(red="A1: 2 peasants", stock=PLENTY).order("A1", "build tent")
    assert (p.pieces("H1"), p.pieces("A1")) == (["cottage", "rally", "tent"], [])
    assert p.targets("build") == {"small_house", "campfire", "cart"}


def test_a21_the_tent_opens_four_kinds_to_recruitment():
    p = harbour(red="A1: peasants, burgher", stock=PLENTY).order("A1")
    assert p.targets("recruit") == {"peasants"}
    opened = p.play("build tent").targets("recruit")
    assert opened == {"peasants", "pikemen", "archers", "sergeants", "knights"}


def test_a22_one_campfire_for_each_player_goes_in_the_peasants_area():
    p = harbour(red="A1: 2 peasants", stock=PLENTY).order("A1", "build campfire")
    assert (p.pieces("A1"), p.targets("build")) == (["campfire"], {"small_house", "tent", "cart"})


def test_a22_the_fourth_player_finds_none_left():
    forces = {"red": "H1: peasants", "blue": "H3: peasants", "green": "H5: peasants"}
    p = harbour(**forces, gold="H7: peasants")
    for seat, home in ((RED, "H1"), (BLUE, "H3"), (GREEN, "H5")):
        p.turn(seat).give(seat, wood=2).order(home, "build campfire")
    p.turn(GOLD).give(GOLD, wood=2).order("H7")
    assert p.why_not("build", piece="campfire") == ["none_left"]


def test_a22_only_at_the_start_of_the_turn_it_may_move_to_any_allied_area():
    red = "A1: peasants; A3: pikemen; H1: dogs; A2: burgher"
    p = harbour(LANE, red=red, blue="H3: dogs", stock={"wood": 2}).order("A1", "build campfire")
    assert p.offers("campfire") == []
    assert p.until("campfire").offers() == ["pass", "campfire A3", "campfire H1"]
    assert (p.play("campfire A3").pieces("A3"), p.pieces("A1")) == (["campfire"], [])


def test_a22_it_outlives_its_guards_but_is_no_rally_point_in_an_enemy_area():
    p = harbour(LANE, red="A1: peasants", blue="A2: sergeants", stock={"wood": 2, "wheat": 1})
    p.order("A1", "build campfire").turn(BLUE).order("A2", "melee A1").roll("red kill")
    p.play("advance A1").turn(RED).order("H1", "recruit peasants")
    assert (p.pieces("A1"), p.at("H1")) == (["campfire"], ["burgher", "peasants"])


def test_a23_one_cart_for_each_player_appears_in_the_peasants_area():
    p = harbour(red="A1: 2 peasants", stock=PLENTY).order("A1", "build cart")
    assert (p.at("A1"), p.offers("build cart")) == (["cart", "peasants", "peasants"], [])


def test_a23_it_moves_one_step_and_has_no_attack():
    p = harbour(LANE, red="A2: cart", blue="A3: dogs").order("A2")
    assert p.offers() == ["done", "move A1"]
    assert p.play("move A1").prompt == "order"


@pytest.mark.parametrize(
    ("area", "grinds"), [("A1", 0), ("A2", 1), ("C3", 1), ("B2a", 1), ("B2x", 1), ("B3b", 1)]
)
def test_a23_it_transforms_in_or_next_to_the_mills_hex(area, grinds):
    p = harbour(
        LANE, B2=river("mill"), B3=river(), C3="plain", red=f"{area}: cart", stock={"wheat": 1}
    )
    assert (p.order(area).prompt, len(p.offers("grind"))) == ("act", grinds)


def test_a23_it_takes_a_cart_and_a_mill():
    p = harbour(LANE, B2=river("mill"), red="A2: peasants", stock={"wheat": 1})
    assert p.order("A2").offers("grind") == []
    p = harbour(LANE, B2=river("stone_bridge"), red="A2: cart", stock={"wheat": 1})
    assert p.order("A2").offers("grind") == []


@pytest.mark.parametrize(
    ("more", "stock"),
    [
        (["done"], {"wheat": 3, "flour": 1}),
        (["grind", "done"], {"wheat": 2, "flour": 2}),
        (["grind all"], {"flour": 4}),
    ],
)
def test_a23_any_amount_of_wheat_becomes_flour_in_one_action(more, stock):
    p = harbour(LANE, B2=river("mill"), red="A2: cart", stock={"wheat": 4})
    assert (p.order("A2", "grind", *more).stock(RED), p.prompt) == (stock, "order")


def test_a23_it_falls_at_its_second_wound_and_its_owner_alone_may_build_it_again():
    stock = {"wood": 2, "ox": 2}
    p = harbour(LANE, red="A1: peasants", blue="A2: knights", stock=stock, reserve={"cart": 1})
    p.order("A1", "build cart").turn(BLUE).order("A2", "melee A1")
    p.roll("red kill, red disrupt, white blank").play("assign cart")
    assert (p.wounds("cart"), p.at("A1")) == (1, ["cart", "peasants"])
    assert (p.play("assign cart").at("A1"), p.view["reserve"]["cart"]) == (["peasants"], 0)
    p.turn(RED).order("A1", "build cart")
    assert (p.at("A1"), p.wounds("cart"), p.stock(RED)) == (["cart", "peasants"], 0, {"xp": 2})
    assert p.view["reserve"]["cart"] == 0


@pytest.mark.parametrize("bridge", ["wooden_bridge", "stone_bridge"])
def test_a24_a_bridge_spans_the_river_next_to_the_builder_and_anyone_may_use_it(bridge):
    p = harbour(B2=river(), red="B2b: peasants", blue="B2a: pikemen", stock=PLENTY)
    assert p.order("B2b", f"build {bridge}").pieces("B2x") == [bridge]
    assert p.turn(BLUE).order("B2a", "move B2x").at("B2x") == ["pikemen"]


@pytest.mark.parametrize(("chosen", "other"), [("B2", "B4"), ("B4", "B2")])
def test_a24_between_two_stretches_the_builder_chooses(chosen, other):
    p = harbour(B2=river(), B3="plain", B4=river(), red="B3: 2 peasants", stock=PLENTY)
    assert p.order("B3", "build stone_bridge").offers() == ["span B2r", "span B4r"]
    p.play(f"span {chosen}r")
    assert (p.pieces(f"{chosen}x"), p.pieces(f"{other}x")) == (["stone_bridge"], [])
    assert p.play("build wooden_bridge").pieces(f"{other}x") == ["wooden_bridge"]


@pytest.mark.parametrize(
    ("crossing", "area"), [(None, "A2"), ("mill", "B2b"), ("wooden_bridge", "B2b"), ("mill", "B2x")]
)
def test_a24_it_needs_a_stretch_of_river_that_has_none(crossing, area):
    p = harbour(LANE, B2=river(crossing), red=f"{area}: peasants", stock=PLENTY).order(area)
    assert p.targets("build") == {"small_house", "tent", "campfire", "cart"}


def test_a25_the_burgher_recruits_one_unit_for_a_wheat_and_an_xp_from_anywhere():
    p = harbour(red="A1: burgher", stock={"wheat": 2, "xp": 2}).order("A1", "recruit peasants")
    assert (p.at("H1"), p.stock(RED)) == (["peasants"], {"wheat": 1, "xp": 1})
    assert p.offers() == ["done", "earn"]


@pytest.mark.parametrize(
    ("kind", "stock"), [("burgher", {"wheat": 1}), ("burgher", {"xp": 1}), ("pikemen", PLENTY)]
)
def test_a25_it_takes_the_burgher_and_the_whole_price(kind, stock):
    p = harbour(LANE, red=f"A1: {kind}", stock=stock).order("A1")
    assert (p.prompt, p.offers("recruit")) == ("act", [])


def test_a25_the_unit_is_one_that_the_buildings_allow_and_the_reserve_has_dogs_excepted():
    setups = living_in("small_house")
    p = harbour(setups=setups, red="A1: 5 peasants", stock={**PLENTY, "dog": 1}).order("H1")
    assert p.targets("recruit") == {"pikemen"}


def test_a25_it_goes_to_any_of_the_players_rally_points_without_entering():
    p = harbour("forest tree", red="A1: peasants", stock=PLENTY).order("A1", "build campfire")
    assert p.order("H1", "recruit peasants").offers() == ["place peasants A1", "place peasants H1"]
    assert (p.play("place peasants A1").at("A1"), p.prompt) == (["peasants"] * 2, "act")


def test_a25_cavalry_costs_a_horse_more():
    p = harbour(red="A1: peasants, burgher", stock={"wheat": 2, "xp": 1}).order("A1", "build tent")
    assert p.targets("recruit") == {"peasants", "pikemen", "archers", "sergeants"}
    p.give(RED, horse=1).play("recruit knights")
    assert (p.at("H1"), p.stock(RED)) == (["knights"], {})
