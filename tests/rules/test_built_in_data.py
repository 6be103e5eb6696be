"""The booklet's two games are plain, and keep every figure that is not ours to tune."""

import tomllib
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from support import cards

import bourgade
from bourgade.scenario.options import options_of
from bourgade.scenario.sources import built_in

HARBOURS = ["harbour", "harbour-duel"]
HUNTS = ["beasts", "beasts-river"]
CORE_DECKS = Path(bourgade.__file__).parent / "village" / "stock" / "decks.toml"
CORE_GIFTS = {"activation", "charge", "interruption", "reactivation", "xp", "legend", "card"}
BOX = Counter(tree=10, bush=6, rock=6, wall=6)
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


@pytest.mark.parametrize("name", [*HARBOURS, *HUNTS])
def test_u1_the_unit_cards(name):
    scenario = built_in(name)
    for kind in FIELDED[scenario["rules"]]:
        assert printed(scenario["units"][kind]) == printed(cards.UNITS[kind]), kind


@pytest.mark.parametrize("name", [*HARBOURS, *HUNTS])
def test_the_cards_are_the_core_decks_and_give_only_what_the_core_rules_know(name):
    scenario, core = built_in(name), tomllib.loads(CORE_DECKS.read_text("utf-8"))
    assert scenario["council"] == core["council"]
    assert scenario["legend"]["start_tokens"] <= core["legend"].pop("start_tokens")
    assert core["legend"].items() <= scenario["legend"].items()
    for card in [*scenario["council"].values(), *scenario["legend"]["cards"].values()]:
        assert card.keys() <= {"count", "cost", "gain", "effect"}
        assert card.get("gain", {}).keys() <= CORE_GIFTS
        assert card.get("effect") in (None, "forced_march", "sure_blow")


@pytest.mark.parametrize("name", [*HARBOURS, *HUNTS])
def test_there_is_no_script_and_nothing_that_the_box_lacks(name):
    scenario = built_in(name)
    assert not scenario.keys() & {
        "events",
        "actions",
        "ties",
        "goods",
        "counters",
        "pieces",
        "house",
    }
    assert scenario["units"].keys() <= {*FIELDED[scenario["rules"]], *cards.ANIMALS}
    assert not any(card.keys() & {"grants", "becomes"} for card in scenario["units"].values())
    assert Counter({piece: scenery(scenario)[piece] for piece in BOX}) <= BOX


@pytest.fixture(params=HARBOURS)
def harbour(request):
    return built_in(request.param)


def test_a1_there_are_seven_rounds_and_five_holds_to_fill(harbour):
    assert (harbour["rounds"], harbour["holds_to_fill"]) == (7, 5)


def test_a4_there_are_22_animal_tokens_and_one_to_a_marked_plain(harbour):
    assert harbour["animals"] == {"horse": 4, "ox": 6, "dog": 6, "sheep": 6}
    assert marked(harbour, "animal") == ["plain"] * scenery(harbour)["animal"] != []


def test_a5_five_areas_are_marked_and_there_is_a_church(harbour):
    assert (len(marked(harbour, "civilian")), scenery(harbour)["church"]) == (5, 1)


@pytest.mark.parametrize(("name", "players"), [("harbour", [2, 3, 4]), ("harbour-duel", [2])])
def test_a7_the_start_hexes_and_set_ups(name, players):
    scenario = built_in(name)
    assert options_of(scenario)["players"] == players
    assert sum(tile.get("start", False) for tile in scenario["map"]["hexes"]) == max(players)
    assert scenario["setups"] == cards.SETUPS[: max(players)]


def test_a7_a23_a31_homes_are_open_the_cart_grinds_next_door_and_a_civilian_is_paid_for(harbour):
    assert harbour["rulings"] == {"homes": "open", "grinding": "next_to_hex"}


def test_a8_each_players_reserve_and_orders(harbour):
    reserve = {"archers": 2, "sergeants": 1, "knights": 1, "wolves": 1, "plague_bearers": 1}
    assert {kind: harbour["army"][kind] for kind in reserve} == reserve
    assert harbour["orders"] >= 2


def test_a20_a_cottage_has_peasants_to_deploy_for_three_turns_or_more(harbour):
    fielded = max(setup["units"]["peasants"] for setup in harbour["setups"])
    assert harbour["army"]["peasants"] >= fielded + 3


def test_a9_the_common_reserve(harbour):
    assert harbour["reserve"] == cards.RESERVE


def test_a10_a27_the_map_has_one_mill_and_trees_in_its_forests(harbour):
    assert [tile["crossing"] for tile in harbour["map"]["hexes"] if "crossing" in tile] == ["mill"]
    assert marked(harbour, "tree").count("forest") >= 4


def test_a17_peasants_fish_from_a_bank_or_a_bridge(harbour):
    assert harbour["fishing"] == ["bank", "bridge"]


@pytest.mark.parametrize("name", HARBOURS)
def test_a18_without_a_crossing_the_river_cuts_the_map_in_two(name):
    areas = bourgade.load(name).layout()["areas"]
    dry = {area["id"]: area["adjacent"] for area in areas if area["part"] in ("land", "bank")}
    banks = [area["id"] for area in areas if area["part"] == "bank"]
    reached, edge = set(), {banks[0]}
    while edge:
        reached |= edge
        edge = {near for area in edge for near in dry[area] if near in dry} - reached
    assert Counter(bank[:-1] for bank in banks if bank in reached) == Counter(
        {bank[:-1] for bank in banks}
    )


def test_a19_to_a25_the_prices_and_what_each_building_allows(harbour):
    assert harbour["costs"] == cards.COSTS
    assert {name: set(kinds) for name, kinds in harbour["buildings"].items()} == {
        name: set(kinds) for name, kinds in cards.BUILDINGS.items()
    }


def test_a32_a_discussion_gives_and_takes_no_goods(harbour):
    for stakes in harbour["civilians"].values():
        assert {good for stake in stakes.values() for good in stake} <= CORE_GIFTS


def test_a33_there_are_six_holds_of_six_slots(harbour):
    assert [len(hold) for hold in harbour["holds"]] == [6] * 6


def test_x11_the_explorers(harbour):
    assert having(harbour, "explorer") == {"peasants", "dogs", "knights", "burgher"}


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
    assert forces >= Counter(sheep=3, horse=3, ox=1, dog=1)


@pytest.mark.parametrize("name", HUNTS)
def test_w5_the_groups_are_those_of_the_captions_on_about_15_tiles(name):
    scenario = built_in(name)
    groups = defaultdict(list)
    for force in scenario["sides"]["villagers"]["forces"]:
        groups[force["at"]] += [force["unit"]] * force.get("count", 1)
    escorted = ["peasants peasants peasants sergeants", "horse peasants"]
    escorted += ["sheep short_bows", "horse short_bows"]
    found = Counter(" ".join(sorted(units)) for units in groups.values())
    assert found >= Counter([*escorted, "ox", "sheep", "horse"])
    assert 14 <= len(scenario["map"]["hexes"]) <= 16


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
