"""The built-in scenarios keep every figure that is not ours to tune."""

from collections import Counter

import pytest
from support import cards

import bourgade
from bourgade.scenario import built_in

HARBOUR = built_in("harbour")
HUNTS = ["beasts", "beasts-river"]
FIELDED = {
    "harbour": set(cards.ARMY),
    "beasts": {"peasants", "sergeants", "short_bows", "unicorn", "griffin", "cockatrice"},
}
SCENARIO_TRAITS = {"explorer", "burner"}


def scenery(scenario):
    areas = [area for tile in scenario["map"]["hexes"] for area in tile.get("areas") or []]
    return Counter(piece for area in areas for piece in area.split()[1:])


def marked(scenario, piece):
    areas = [area.split() for tile in scenario["map"]["hexes"] for area in tile.get("areas") or []]
    return [words[0] for words in areas if piece in words]


def printed(card):
    """A unit's card with its defaults, without the traits that a scenario's rules add."""
    blank = {"type": "infantry", "hp": 1, "melee": "", "shoot": "", "defence": ""}
    facts = {key: card.get(key) or default for key, default in blank.items()}
    if facts["shoot"]:
        facts |= {"fire": card["fire"], "range": card["range"]}
    return {**facts, "traits": set(card.get("traits", [])) - SCENARIO_TRAITS}


def having(scenario, trait):
    return {kind for kind, card in scenario["units"].items() if trait in card.get("traits", [])}


@pytest.mark.parametrize("name", ["harbour", *HUNTS])
def test_u1_the_unit_cards(name):
    scenario = built_in(name)
    for kind in FIELDED[scenario["rules"]]:
        assert printed(scenario["units"][kind]) == printed(cards.UNITS[kind]), kind


def test_a1_the_harbour_has_four_players_seven_rounds_and_five_holds_to_fill():
    assert (bourgade.load("harbour").players, HARBOUR["rounds"]) == (4, 7)
    assert HARBOUR["holds_to_fill"] == 5


def test_a4_there_are_22_animal_tokens_and_their_marks_are_on_plains():
    assert HARBOUR["animals"] == {"horse": 4, "ox": 6, "dog": 6, "sheep": 6}
    assert set(marked(HARBOUR, "animal")) == {"plain"}


def test_a5_five_areas_are_marked_and_there_is_a_church():
    assert (len(marked(HARBOUR, "civilian")), scenery(HARBOUR)["church"]) == (5, 1)


def test_a7_the_four_start_hexes_and_set_ups():
    assert sum(tile.get("start", False) for tile in HARBOUR["map"]["hexes"]) == 4
    assert HARBOUR["setups"] == cards.SETUPS


def test_a8_each_players_reserve():
    reserve = {"archers": 2, "sergeants": 1, "knights": 1, "wolves": 1, "plague_bearers": 1}
    assert {kind: HARBOUR["army"][kind] for kind in reserve} == reserve


def test_a9_the_common_reserve():
    assert HARBOUR["reserve"] == cards.RESERVE


def test_a10_the_map_has_the_boxs_scenery_and_one_mill():
    pieces = scenery(HARBOUR)
    assert [pieces[piece] for piece in ("tree", "bush", "rock", "wall")] == [10, 6, 6, 6]
    assert [tile["crossing"] for tile in HARBOUR["map"]["hexes"] if tile.get("crossing")] == [
        "mill"
    ]


def test_a18_without_a_crossing_the_river_cuts_the_map_in_two():
    areas = bourgade.load("harbour").layout()["areas"]
    dry = {area["id"]: area["adjacent"] for area in areas if area["part"] in ("land", "bank")}
    banks = [area["id"] for area in areas if area["part"] == "bank"]
    reached, edge = set(), {banks[0]}
    while edge:
        reached |= edge
        edge = {near for area in edge for near in dry[area] if near in dry} - reached
    assert Counter(bank[:-1] for bank in banks if bank in reached) == Counter(
        {bank[:-1] for bank in banks}
    )


def test_a19_to_a25_the_prices_and_what_each_building_allows():
    assert HARBOUR["costs"] == cards.COSTS
    assert {name: set(kinds) for name, kinds in HARBOUR["buildings"].items()} == {
        name: set(kinds) for name, kinds in cards.BUILDINGS.items()
    }


def test_a24_no_area_lies_next_to_two_stretches_of_river_so_a_bridge_needs_no_choice():
    areas = bourgade.load("harbour").layout()["areas"]
    water = {area["id"] for area in areas if area["part"] == "river"}
    assert max(len(water & set(a["adjacent"])) for a in areas if a["id"] not in water) == 1


def test_a33_there_are_six_holds_of_six_slots():
    assert [len(hold) for hold in HARBOUR["holds"]] == [6] * 6


def test_x11_the_explorers():
    assert having(HARBOUR, "explorer") == {"peasants", "dogs", "knights", "burgher"}


@pytest.mark.parametrize("name", HUNTS)
def test_w1_three_sides_play_six_rounds(name):
    layout = bourgade.load(name).layout()
    assert (layout["sides"], layout["rounds"]) == (["villagers", "griffin", "cockatrice"], 6)


@pytest.mark.parametrize("name", HUNTS)
def test_w5_the_villagers_have_at_least_the_forces_that_can_be_read(name):
    units = bourgade.load(name).new_state().view(None)["units"]
    forces = Counter(
        unit["kind"] for unit in units if unit["seat"] == 0 and unit["at"] != "reserve"
    )
    assert forces["peasants"] in (3, 4)
    assert (forces["sergeants"], forces["short_bows"], forces["unicorn"]) == (1, 2, 0)
    assert forces >= Counter(sheep=3, horse=3, ox=1)


@pytest.mark.parametrize("name", HUNTS)
def test_w6_the_map_has_the_stable_the_well_a_forest_and_up_to_six_groves(name):
    pieces = scenery(built_in(name))
    assert (pieces["stable"], pieces["well"]) == (1, 1)
    assert 1 <= pieces["bush"] <= 6
    areas = bourgade.load(name).new_state().view(None)["areas"]
    assert "forest" in [area["terrain"] for area in areas.values()]


def test_w6_the_river_map_has_every_kind_of_crossing():
    crossings = {tile.get("crossing") for tile in built_in("beasts-river")["map"]["hexes"]}
    assert crossings >= {"mill", "wooden_bridge", "stone_bridge", "ford"}


@pytest.mark.parametrize("name", HUNTS)
def test_w10_w11_w13_the_prices_and_who_attacks_groves(name):
    scenario = built_in(name)
    assert list(scenario["costs"]["grove"].values()) == [2]
    assert list(scenario["costs"]["unicorn"].values()) == [1]
    assert having(scenario, "burner") == {"peasants", "short_bows", "unicorn"}
