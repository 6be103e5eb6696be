"""Wolves and Plague-bearers."""

import pytest
from support.position import BLUE, GOLD, GREEN, RED, harbour

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain | plain"


def into(terrain, red="peasants", **more):
    p = harbour(f"plain | {terrain} | plain", red=f"A1: {red}", **more).order("A1", "move A2")
    return p.play("all") if p.prompt == "who" else p


@pytest.mark.parametrize("face", ["kill", "disrupt"])
@pytest.mark.parametrize(("kind", "xp"), [("wolves", 2), ("plague_bearers", 2), ("dogs", 0)])
def test_a3_destroying_wolves_or_plague_bearers_gives_two_xp(kind, xp, face):
    p = harbour(LANE, red="A1: knights", blue=f"A2: {kind}").order("A1", "melee A2")
    terror = "black shield, " if kind == "plague_bearers" else ""
    defence = ", yellow push" if kind == "wolves" else ""
    p.roll(f"{terror}red {face}, red {face}{defence}")
    assert (p.at("A2"), p.stock(RED).get("xp", 0), p.stock(BLUE)) == ([], xp, {})


def test_a3_retaliation_earns_the_xp_and_a_sacrifice_does_not():
    p = harbour(LANE, red="A1: wolves", blue="A2: sergeants").order("A1", "melee A2")
    assert p.roll("white blank, yellow blank, red kill").stock(BLUE) == {"xp": 2}
    p = harbour(red="A1: wolves", stock={"wheat": 1}).until("load").play("bluff wheat ox")
    assert (p.roll("black kill").at("A1"), p.stock(RED), p.stock(BLUE)) == ([], {}, {})


def test_a27_a_move_into_a_neutral_forest_first_rolls_and_goes_ahead_on_a_shield():
    p = into("forest tree")
    assert (p.at("A1"), p.odds()["roll black shield"]) == (["peasants"], 0.5)
    assert (p.roll("black shield").at("A2"), p.prompt) == (["peasants"], "harvest")


@pytest.mark.parametrize("face", ["kill", "disrupt"])
def test_a27_if_wolves_appear_the_movers_stay_and_nothing_is_harvested(face):
    p = into("forest tree").roll(f"black {face}").play("ambush wolves A2")
    assert (p.at("A1"), p.at("A2", BLUE), p.pieces("A2")) == (["peasants"], ["wolves"], ["tree"])
    assert (p.prompt, p.player, p.stock(RED), p.stock(BLUE)) == ("order", RED, {}, {})


def test_a27_every_unit_of_the_activation_has_spent_its_action():
    p = harbour("plain bush | forest", red="A1: peasants, knights", stock={"charge": 1})
    p.play("order charge A1", "move A2", "unit knights", "go").roll("black kill")
    assert p.play("ambush wolves A2").prompt == "order"


def test_a27_the_others_are_asked_from_the_next_in_turn_order_until_one_accepts():
    p = harbour("plain | forest", players=4, green="A1: peasants").turn(GREEN)
    p.order("A1", "move A2").roll("black kill")
    assert (p.player, p.play("pass").player) == (GOLD, RED)
    p.play("ambush wolves A2")
    assert (p.at("A2", RED), p.prompt, p.player) == (["wolves"], "order", GREEN)


def test_a27_only_wolves_in_reserve_can_appear_and_if_none_does_the_move_goes_ahead():
    p = into("forest", blue="H3: wolves", players=3).roll("black kill")
    assert p.player == GREEN
    assert p.play("pass").at("A2") == ["peasants"]
    assert into("forest", blue="H3: wolves").roll("black kill").at("A2") == ["peasants"]


def test_a27_units_that_move_together_roll_once():
    assert into("forest", "3 peasants").roll("black shield").at("A2") == ["peasants"] * 3


def test_a27_an_allied_forest_needs_no_roll_but_a_lone_burgher_does_not_make_it_so():
    assert harbour("plain | forest", red="A1: peasants; A2: dogs").order("A1", "move A2").at(
        "A2"
    ) == ["dogs", "peasants"]
    p = harbour("plain | forest", red="A1: peasants; A2: burgher").order("A1", "move A2")
    assert p.prompt == "ambush_roll"


def test_a27_no_ambush_is_laid_in_a_home():
    assert into("forest", homes=["A2"]).at("A2") == ["burgher", "peasants"]


def test_a27_an_ambush_on_the_second_step_leaves_the_unit_after_its_first():
    p = harbour("plain | plain | forest", red="A1: dogs").order("A1", "move A2", "move A3")
    assert p.roll("black kill").play("ambush wolves A3").at("A2") == ["dogs"]


def test_a27_wolves_may_ambush_where_a_neutral_dog_is():
    assert into("forest dog").roll("black kill").play("ambush wolves A2").at("A2") == ["wolves"]


@pytest.mark.parametrize("terrain", ["field", "rocky", "hill"])
def test_a28_field_rocky_ground_and_hill_call_up_plague_bearers_in_that_area(terrain):
    assert into(terrain).roll("black shield").at("A2") == ["peasants"]
    p = into(f"{terrain} rock").roll("black disrupt")
    assert (p.player, p.offers()) == (BLUE, ["pass", "ambush plague_bearers A2"])
    p.play("ambush plague_bearers A2")
    assert (p.at("A1"), p.at("A2"), p.pieces("A2")) == (["peasants"], ["plague_bearers"], ["rock"])


@pytest.mark.parametrize("terrain", ["plain", "village", "marsh"])
def test_a28_other_terrain_needs_no_roll(terrain):
    assert into(terrain).at("A2") == ["peasants"]


def test_a29_wolves_get_a_free_charge_and_can_still_be_activated():
    p = harbour(LANE, red="A1: wolves", blue="A4: 2 peasants", until="free_charge")
    p.play("move A2", "move A3", "melee A4").roll("white disrupt, yellow blank")
    assert (p.at("A4"), p.orders(RED)) == (["peasants"], {"activation": 3})
    assert p.order("A3").offers("melee") == ["melee A4"]


def test_a29_the_free_charge_may_be_a_melee_alone_and_is_no_other_action():
    p = harbour("plain sheep | plain", red="A1: wolves", blue="A2: peasants", until="free_charge")
    assert p.offers() == ["done", "melee A2"]


def test_a29_plague_bearers_get_a_free_move_and_can_still_be_activated():
    lane = "plain | plain merchant | plain"
    p = harbour(lane, red="A2: plague_bearers", blue="A3: peasants", until="free_move")
    assert p.offers() == ["done", "move A1"]
    assert p.play("move A1").order("A1", "move A2").orders(RED) == {"activation": 2}


def test_a29_a_free_move_risks_an_ambush_and_opens_no_window():
    p = harbour("plain | hill", red="A1: plague_bearers", until="free_move")
    p.give(BLUE, interruption=1).play("move A2").roll("black shield")
    assert (p.prompt, p.player) == ("order", RED)


def test_a29_the_start_of_a_turn_has_its_order():
    setups = [{"dwelling": "big_house", "units": {}}] * 2
    red = "A1: peasants; A2: wolves; A3: plague_bearers"
    p = harbour(LANE, setups=setups, red=red, stock={"wood": 2}).order("A1", "build campfire")
    prompts = [p.until("big_house", RED).prompt]
    for answer in ("gain xp", "pass", "pass", "done", "done"):
        prompts.append(p.play(answer).prompt)
    assert prompts == ["big_house", "campfire", "deploy", "free_charge", "free_move", "order"]


@pytest.mark.parametrize("animal", ["sheep", "ox", "horse"])
def test_a30_wolves_devour_a_neutral_animal_which_is_kept_apart_and_never_fills_a_hold(animal):
    p = harbour(f"plain {animal} | plain", red="A1: wolves", rounds=1)
    p.order("A1", f"devour {animal}")
    assert (p.pieces("A1"), p.stock(RED), p.prompt) == ([], {}, "order")
    assert (p.seat(RED)["devoured"][animal], p.points(RED)) == (1, {"devoured": 1})
    assert p.turn(BLUE).play("end").prompt == "over"


@pytest.mark.parametrize(
    ("kind", "pieces"),
    [("wolves", "dog tree merchant"), ("plague_bearers", "sheep"), ("pikemen", "sheep merchant")],
)
def test_a30_only_wolves_devour_never_a_dog_and_only_plague_bearers_contaminate(kind, pieces):
    p = harbour(f"plain {pieces} | plain ox blacksmith", red=f"A1: {kind}").order("A1")
    assert p.offers() == ["done", "move A2"]


def test_a30_a_devoured_ox_builds_a_cart_before_a_harvested_one_and_still_scores():
    p = harbour("plain ox", red="A1: wolves, peasants", stock={"wood": 1, "ox": 1})
    p.order("A1", "devour ox", "build cart")
    assert (p.seat(RED)["devoured"]["ox"], p.stock(RED)) == (0, {"ox": 1, "xp": 1})
    assert p.points(RED) == {"devoured": 1}


def test_a30_a_devoured_horse_pays_for_cavalry():
    p = harbour("plain horse", red="A1: wolves, peasants, burgher", stock={"wheat": 2, "xp": 1})
    p.order("A1", "devour horse", "build tent", "recruit knights")
    assert (p.at("H1"), p.seat(RED)["devoured"]["horse"]) == (["knights"], 0)


def test_a30_a_contaminated_civilian_scores_two_gives_no_bonus_and_leaves_room_for_another():
    red = "A1: plague_bearers, burgher, 3 peasants"
    p = harbour("village church merchant", red=red, stock={"wheat": 1, "xp": 1})
    p.order("A1", "contaminate priest")
    assert (p.pieces("A1"), p.points(RED)) == (["church", "merchant"], {"contaminated": 2})
    assert (p.offers("contaminate"), p.offers("hire")) == ([], ["hire merchant"])
