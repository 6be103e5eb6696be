"""Civilians: recruiting one, the discussion and the bonus."""

import pytest
from support.position import BLUE, RED, harbour, river

pytestmark = pytest.mark.engine

RIVERS = {"B1": river("mill"), "B2": river(), "B3": river()}


def meeting(civilian, red="", **more):
    """Red's Burgher recruits the civilian in A1; A2 and A3 are plains."""
    lane = f"village {'church' if civilian == 'priest' else civilian} | plain | plain"
    p = harbour(lane, red=f"A1: burgher; {red}", **more)
    return p.give(RED, wheat=1, xp=1).order("A1", f"hire {civilian}")


def hired(civilian, red="", **more):
    return meeting(civilian, red, **more).play("pass", "done")


def bonus(p):
    return p.seat(RED)["points"]["civilian"]


def test_a31_the_burgher_recruits_a_civilian_in_its_area_at_the_usual_price():
    p = meeting("merchant").play("pass")
    assert (p.seat(RED)["civilian"], p.stock(RED), p.pieces("A1")) == ("merchant", {}, [])
    assert p.offers() == ["done", "earn"]


@pytest.mark.parametrize(
    ("forces", "xp"), [("A2: burgher", 1), ("A1: peasants", 1), ("A1: burgher", 0)]
)
def test_a31_it_takes_the_burgher_on_the_spot_and_the_price(forces, xp):
    p = harbour("village merchant | plain", red=forces, stock={"wheat": 1, "xp": xp})
    assert (p.order(forces[:2]).prompt, p.offers("hire")) == ("act", [])


def test_a31_a_player_has_one_civilian_at_most():
    p = harbour("village merchant blacksmith", red="A1: burgher", stock={"wheat": 2, "xp": 2})
    p.order("A1", "hire merchant", "pass").turn(RED, round=2).order("A1")
    assert (p.offers("hire"), p.why_not("hire")) == ([], ["one_civilian"])


def test_a31_the_blacksmith_counts_everyones_knights_and_sergeants_in_play():
    p = hired("blacksmith", "A2: knights, pikemen", blue="A3: knights, sergeants, archers")
    assert bonus(p) == 3


def test_a31_the_burgher_counts_full_holds_whoever_filled_them():
    p = hired("burgher", holds=[["wood", "wood"]] * 6).give(BLUE, wood=5).until("load")
    p.play(*["load wood wood"] * 2, "draw hold 2", *["load wood wood"] * 2, "draw hold 3")
    assert bonus(p.play("load wood wood")) == 2


def test_a31_the_merchant_counts_pairs_of_wheat_on_all_the_holds_bluffs_but_not_flour():
    p = hired("merchant", holds=[["wheat", "wheat", "ox"]] * 6).give(BLUE, wheat=5, flour=1)
    p.until("load").play("load wheat wheat", "load flour wheat")
    assert bonus(p) == 0
    assert bonus(p.play("bluff wheat ox").roll("black shield").play("draw hold 2")) == 1
    assert bonus(p.play("bluff wheat ox").roll("black disrupt").play("load wheat wheat")) == 1
    assert bonus(p.play("load wheat wheat")) == 2


def test_a31_the_priest_counts_the_owners_peasants_in_play():
    assert bonus(hired("priest", "A2: 2 peasants, pikemen", blue="A3: 4 peasants")) == 2


def test_a31_the_soothsayer_counts_the_owners_cards_and_victims_over_the_whole_game():
    red, blue = "A1: burgher; A2: knights, sergeants", "A3: archers, pikemen, peasants"
    p = harbour("village soothsayer | plain | plain", red=red, blue=blue, stock={"legend": 1})
    p.order("A2", "melee A3", "all").roll("red kill, red kill, red disrupt")
    p.roll("white blank, yellow blank").play("assign archers", "assign pikemen", "pass")
    p.deal(RED, "insight").play("play insight").give(RED, wheat=1)
    assert bonus(p.order("A1", "hire soothsayer", "pass")) == 3
    assert bonus(p.turn(BLUE).give(BLUE, legend=1).deal(BLUE, "insight").play("play insight")) == 3


def test_a31_the_soothsayer_does_not_count_the_owners_own_losses():
    p = hired("soothsayer", "A2: pikemen").give(RED, wood=1).until("load").play("bluff wood ox")
    assert (p.roll("black kill").at("A2"), bonus(p)) == ([], 0)


def test_a31_the_noble_lady_counts_all_bridges_and_carts_and_the_owners_builds():
    p = hired("noble_lady", "B2b: 2 peasants", blue="B3a: 2 peasants", **RIVERS)
    assert bonus(p) == 0  # The mill is no bridge.
    p.give(RED, wood=3).order("B2b", "build wooden_bridge", "build campfire")
    assert bonus(p) == 3
    p.turn(BLUE).give(BLUE, stone=1, wood=1, ox=1).order("B3a", "build stone_bridge", "build cart")
    assert bonus(p) == 5


def test_a32_the_discussion_is_optional_and_free():
    p = meeting("merchant")
    assert p.offers() == ["pass", "safe", "bold"]
    assert p.play("safe").stock(RED) == {"wood": 1}


@pytest.mark.parametrize(
    ("wheat", "face", "stock"),
    [(3, "shield", {"wheat": 3, "stone": 2}), (3, "disrupt", {"wheat": 1}), (1, "kill", {})],
)
def test_a32_the_bold_answer_rolls_for_a_larger_gift_or_a_loss(wheat, face, stock):
    p = meeting("priest", stock={"wheat": wheat}).play("bold").roll(f"black {face}")
    assert (p.stock(RED), p.seat(RED)["civilian"]) == (stock, "priest")
