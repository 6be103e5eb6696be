"""Areas, room, rivers and bridges."""

import pytest
from support.position import BLUE, GRIFFIN, RED, VILLAGERS, beasts, harbour, river

import bourgade

pytestmark = pytest.mark.engine

CROSSINGS = ["wooden_bridge", "stone_bridge", "mill"]


def adjacent(p, area):
    return {entry["id"]: set(entry["adjacent"]) for entry in p.game.layout()["areas"]}[area]


def test_c1_one_two_or_three_areas_hold_eight_six_or_four_spaces():
    p = beasts("plain | plain / plain | plain / plain / plain")
    rooms = [p.area(name)["room"] for name in ("A1", "A2a", "A2b", "A3a", "A3b", "A3c")]
    assert rooms == [8, 6, 6, 4, 4, 4]


def test_c1_a_shared_corner_is_not_a_border():
    # Area a of B2 has the north and north-east edges. It ends at a corner of A2 and one of C3.
    around = dict.fromkeys(["B1", "B3", "C2", "C3"], "plain")
    p = beasts("plain | plain | plain", B2="plain / plain / plain", **around)
    assert adjacent(p, "B2a") == {"B1a", "C2a", "B2b", "B2c"}


@pytest.mark.parametrize(
    ("turn", "near"), list(enumerate(["B1 C2", "C2 C3", "C3 B3", "B3 A3", "A3 A2", "A2 B1"]))
)
def test_c1_adjacency_follows_the_rotation(turn, near):
    around = dict.fromkeys(["B1", "B3", "C2", "C3"], "plain")
    p = beasts("plain | plain | plain", B2={"turn": turn, "areas": ["plain"] * 3}, **around)
    assert adjacent(p, "B2a") == {"B2b", "B2c", *[name + "a" for name in near.split()]}


@pytest.mark.parametrize("name", ["harbour", "beasts", "beasts-river"])
def test_c1_land_areas_are_adjacent_when_their_outlines_share_a_side(name):
    layout = bourgade.load(name).layout()
    land = [area for area in layout["areas"] if area["part"] == "land"]
    corners = {area["id"]: {tuple(point) for point in area["polygon"]} for area in land}
    for area in land:
        mine = corners[area["id"]]
        touching = {other for other, theirs in corners.items() if len(mine & theirs) >= 2}
        assert touching - {area["id"]} == set(area["adjacent"]) & set(corners)


def test_c2_an_area_has_one_terrain_hill_and_river_among_them():
    terrains = ["plain", "field", "village", "forest", "marsh", "rocky", "hill"]
    p = beasts(" | ".join(terrains), B2=river())
    assert [p.area(f"A{row}")["terrain"] for row in range(1, 8)] == terrains
    assert p.area("B2r")["terrain"] == "river"


def test_c3_a_unit_enters_allied_and_neutral_areas_and_never_an_enemy_one():
    p = harbour(
        "plain | plain | plain sheep", B1="plain", red="A2: peasants; A1: pikemen", blue="B1: dogs"
    )
    assert [p.area(name)["holder"] for name in ("A1", "B1", "A3")] == [RED, BLUE, None]
    assert p.order("A2").targets("move") == {"A1", "A3"}
    assert p.why_not("move", area="B1") == ["enemy"]


@pytest.mark.parametrize(
    ("piece", "size"),
    [
        *[(piece, 1) for piece in ("tree", "bush", "wall", "small_house", "rock", "well")],
        *[("church", 2), ("big_house", 2)],
    ],
)
def test_c4_scenery_takes_room(piece, size):
    assert beasts(f"plain {piece}").area("A1")["room"] == 8 - size


def test_c4_a_unit_takes_one_space_and_a_big_one_two():
    p = beasts("plain | plain", villagers="A1: 2 peasants, sheep", griffin="A2")
    assert (p.area("A1")["room"], p.area("A2")["room"]) == (5, 6)


def test_c4_no_more_units_enter_than_fit():
    p = beasts("plain | plain church big_house tree tree", villagers="A1: 3 peasants")
    assert p.order("A1", "move A2").offers() == ["go", "unit peasants"]  # The first has joined.
    p.play("unit peasants")
    assert (p.at("A1"), p.at("A2")) == (["peasants"], ["peasants"] * 2)
    assert p.prompt == "order"


def test_c4_a_big_unit_does_not_enter_the_last_space():
    p = beasts("plain | plain church church church tree", griffin="A1").turn(GRIFFIN)
    assert p.order("A1").offers("move") == []
    assert p.why_not("move", area="A2") == ["full"]


def test_c5_a_building_is_scenery_in_an_area_that_is_entered_as_usual():
    p = beasts("plain | village small_house", villagers="A1: peasants").order("A1", "move A2")
    assert (p.at("A2"), p.pieces("A2"), p.area("A2")["room"]) == (["peasants"], ["small_house"], 6)


def test_r1_a_river_tile_has_a_plain_bank_of_four_spaces_on_each_side():
    p = beasts("plain | plain", B2=river(), C2="plain")
    for bank in ("B2a", "B2b"):
        assert (p.area(bank)["terrain"], p.area(bank)["room"]) == ("plain", 4)
    assert adjacent(p, "A2a") == {"A1a", "B2b"}
    assert adjacent(p, "C2a") == {"B2a"}


def test_r1_the_banks_of_two_tiles_in_a_row_touch_on_their_own_side():
    p = beasts(B2=river(), B3=river())
    assert {"B3a", "B3b", "B3r"} & adjacent(p, "B2a") == {"B3a"}
    assert {"B3a", "B3b", "B3r"} & adjacent(p, "B2r") == {"B3r"}


def test_r2_the_river_has_four_spaces_and_is_closed_to_walkers():
    p = beasts("plain | plain", B2=river(), villagers="B2b: peasants")
    assert (p.area("B2r")["terrain"], p.area("B2r")["room"]) == ("river", 4)
    assert p.order("B2b").targets("move") == {"A2"}
    assert p.why_not("move", area="B2r") == ["river"]


def test_r2_a_flying_unit_enters_the_river():
    p = beasts(B2=river(), cockatrice="B2b").turn(2).order("B2b", "move B2r")
    assert (p.at("B2r"), p.area("B2r")["room"]) == (["cockatrice"], 2)


def test_r2_a_walker_is_not_pushed_into_the_river():
    p = beasts("plain | plain", B2=river(), villagers="B2b: peasants; H5: peasants", griffin="A2")
    p.turn(GRIFFIN).order("A2", "melee B2b").roll("black shield, yellow blank, white blank")
    assert p.play("pass").at("infirmary") == ["peasants"]


def test_r2_walkers_strike_a_flier_over_the_river_and_do_not_advance():
    p = beasts(B2=river(), villagers="B2b: sergeants", griffin="B2r").wound("griffin", 3)
    p.order("B2b", "melee B2r").roll("red kill, white blank, white blank")
    assert (p.at("lost"), p.prompt) == (["griffin"], "order")


@pytest.mark.parametrize("crossing", CROSSINGS)
def test_r3_a_bridge_is_a_plain_of_two_spaces_and_leaves_the_river_two(crossing):
    p = beasts(B2=river(crossing))
    assert (p.area("B2x")["terrain"], p.area("B2x")["room"]) == ("plain", 2)
    assert p.area("B2r")["room"] == 2


@pytest.mark.parametrize("crossing", CROSSINGS)
def test_r3_a_bridge_joins_the_two_banks(crossing):
    p = beasts(B2=river(crossing), villagers="B2b: peasants")
    assert p.order("B2b", "move B2x").order("B2x", "move B2a").at("B2a") == ["peasants"]


def test_r3_a_third_unit_does_not_fit_on_a_bridge():
    p = beasts("plain | plain", B2=river("mill"), villagers="B2x: 2 peasants; B2b: sergeants")
    assert p.order("B2b").targets("move") == {"A2"}


def test_r4_a_ford_is_a_marsh_of_four_spaces_that_touches_both_banks():
    p = beasts(B2=river("ford"), villagers="B2b: peasants")
    assert (p.area("B2r")["terrain"], p.area("B2r")["room"]) == ("marsh", 4)
    assert p.order("B2b", "move B2r").order("B2r").targets("move") == {"B2a", "B2b"}


def test_r4_a_ford_ends_a_move_as_a_marsh_does():
    p = beasts(B2=river("ford"), villagers="B2b: unicorn").order("B2b", "move B2r")
    assert (p.at("B2r", VILLAGERS), p.prompt) == (["unicorn"], "order")


def test_r5_a_bridge_touches_its_banks_and_its_river_and_the_banks_do_not_touch():
    p = beasts("plain | plain", B1=river(), B2=river("stone_bridge"))
    assert adjacent(p, "B2x") == {"B2a", "B2b", "B2r"}
    assert "B2b" not in adjacent(p, "B2a")
