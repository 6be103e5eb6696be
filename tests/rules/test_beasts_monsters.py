"""What the beasts do, and the groves that heal them."""

import pytest
from support.position import COCKATRICE, GRIFFIN, VILLAGERS, beasts, river

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"
BEASTS = [(GRIFFIN, "griffin"), (COCKATRICE, "cockatrice")]


def crushing(target, villagers="H7: sheep", **more):
    """The Cockatrice, in A1, makes its gigantic attack on the hex A2."""
    forces = f"{villagers}; H5: sergeants"
    p = beasts(f"plain | {target} | plain", villagers=forces, cockatrice="A1", **more)
    p.turn(COCKATRICE).give(COCKATRICE, reactivation=1).order("A1")
    return p.play(p.offers("gigantic A2")[0])


def test_w8_once_in_each_council_a_beast_may_turn_one_order_into_any_kind():
    p = beasts(until="convert")
    assert (p.player, p.view["phase"]) == (GRIFFIN, "council")
    assert p.targets("convert activation") == {"charge", "interruption", "reactivation"}
    assert p.play("convert activation charge").orders(GRIFFIN) == {"activation": 2, "charge": 1}
    assert (p.prompt, p.player) == ("convert", COCKATRICE)
    assert (p.play("pass").prompt, p.orders(COCKATRICE)) == ("order", {"activation": 3})
    assert (p.until("convert").player, p.view["round"]) == (GRIFFIN, 2)


def test_w8_the_order_from_the_council_card_may_be_the_one():
    p = beasts(council={"nothing": {"count": 4, "gain": {"charge": 1}}}, until="convert")
    assert p.play("convert charge reactivation").orders(GRIFFIN) == {
        "activation": 3,
        "reactivation": 1,
    }


@pytest.mark.parametrize("face", ["kill", "disrupt"])
@pytest.mark.parametrize(("beast", "hp"), [("griffin", 4), ("cockatrice", 5)])
def test_w9_a_beasts_last_wound_destroys_it(beast, hp, face):
    p = beasts(LANE, villagers="A1: short_bows", **{beast: "A2"}).wound(beast, hp - 1)
    p.order("A1", "shoot A2").roll(f"black {face}, black shield, white blank, white blank")
    assert (p.at("lost"), p.at("infirmary")) == ([beast], [])


@pytest.mark.parametrize(("seat", "beast"), BEASTS)
def test_w10_a_beast_that_enters_may_pay_two_xp_to_eat_the_grove_and_heal(seat, beast):
    p = beasts("plain | plain bush", **{beast: "A1"}).wound(beast, 2).give(seat, xp=3)
    assert p.turn(seat).order("A1", "move A2").offers() == ["pass", "eat grove"]
    p.play("eat grove")
    assert (p.wounds(beast), p.stock(seat)["xp"], p.pieces("A2")) == (1, 1, [])


@pytest.mark.parametrize(("wounds", "xp"), [(0, 2), (1, 1)])
def test_w10_it_takes_a_wound_and_the_price(wounds, xp):
    p = beasts("plain | plain bush", griffin="A1").wound("griffin", wounds).give(GRIFFIN, xp=xp)
    assert p.turn(GRIFFIN).order("A1", "move A2").prompt == "order"


def test_w10_the_beast_may_leave_the_grove():
    p = beasts("plain | plain bush", griffin="A1").wound("griffin", 1).give(GRIFFIN, xp=2)
    p.turn(GRIFFIN).order("A1", "move A2", "pass")
    assert (p.wounds("griffin"), p.stock(GRIFFIN), p.pieces("A2")) == (1, {"xp": 2}, ["grove"])


def test_w10_one_grove_for_each_entry_and_none_for_standing_there():
    p = beasts("plain | plain bush bush", griffin="A1").wound("griffin", 3).give(GRIFFIN, xp=6)
    assert p.turn(GRIFFIN).order("A1", "move A2", "eat grove").prompt == "order"
    assert (p.order("A2").offers("eat"), p.pieces("A2")) == ([], ["grove"])


def test_w10_it_is_a_bonus_action_so_a_charge_goes_on():
    p = beasts("plain | plain bush | plain", villagers="A3: peasants", griffin="A1")
    p.wound("griffin", 1).give(GRIFFIN, xp=2, charge=1).turn(GRIFFIN)
    assert p.play("order charge A1", "move A2", "eat grove").offers() == ["done", "melee A3"]


def test_w10_groves_do_not_heal_the_unicorn():
    p = beasts("plain | forest bush", villagers="A1: unicorn", stock={"xp": 2}).wound("unicorn", 1)
    assert p.order("A1", "move A2").prompt == "order"


@pytest.mark.parametrize(
    ("kind", "dice", "burnt"),
    [
        ("peasants", "yellow push", True),
        ("peasants", "yellow disrupt", True),
        ("peasants", "yellow blank", False),
        ("peasants", "yellow shield", False),
        ("short_bows", "black kill, black shield", True),
        ("short_bows", "black shield, black shield", False),
        ("unicorn", "white blank, white shield", True),
    ],
)
def test_w11_any_push_disrupt_or_kill_destroys_a_grove_which_has_no_defence(kind, dice, burnt):
    p = beasts("plain | forest bush", villagers=f"A1: {kind}").order("A1", "burn A2").roll(dice)
    assert (p.pieces("A2"), p.prompt) == ([] if burnt else ["grove"], "order")


def test_w11_sergeants_animals_and_beasts_do_not_attack_groves():
    p = beasts("plain | plain bush | plain", villagers="A1: sergeants, dog", griffin="A3")
    assert p.order("A1").offers() == ["done", "move A2"]
    assert p.turn(GRIFFIN).order("A3").offers("burn") == []


@pytest.mark.parametrize(("kind", "reach"), [("peasants", set()), ("short_bows", {"A3"})])
def test_w11_the_grove_is_in_their_area_or_within_reach_and_no_beast_holds_it(kind, reach):
    lane = "hill bush | plain bush | plain bush | plain bush"
    p = beasts(lane, B1="plain bush", villagers=f"A1: {kind}", griffin="B1")
    assert p.order("A1").targets("burn") == {"A1", "A2"} | reach


def test_w11_melee_and_shots_are_pooled_and_no_reroll_is_offered_once_it_burns():
    p = beasts("plain | plain bush", villagers="A1: peasants, short_bows", stock={"xp": 1})
    assert p.order("A1", "burn A2", "all").dice() == ["black", "black", "yellow"]
    assert p.roll("yellow push, black shield, black shield").prompt == "order"


@pytest.mark.parametrize(("seat", "beast"), BEASTS)
def test_w12_both_beasts_have_a_gigantic_attack_of_two_purple_dice(seat, beast):
    p = beasts(LANE, villagers="A2: peasants; A3: peasants", **{beast: "A1"}).turn(seat)
    assert p.order("A1").offers("gigantic") == ["gigantic A2"]
    assert p.play("gigantic A2").dice() == ["purple", "purple"]


def test_w12_each_area_of_the_hex_with_enemies_or_scenery_is_struck_in_turn():
    p = crushing("plain / plain / plain tree", "A2a: peasants")
    assert p.view["combat"]["area"] == "A2a"
    assert p.roll("purple disrupt, purple disrupt").view["combat"]["area"] == "A2c"
    assert (p.roll("purple trample, purple kill").pieces("A2c"), p.prompt) == ([], "order")


def test_w12_its_own_area_is_spared():
    p = (
        beasts("plain tree / plain tree", cockatrice="A1a")
        .turn(COCKATRICE)
        .give(COCKATRICE, reactivation=1)
    )
    p.order("A1a", "gigantic A1b").roll("purple trample, purple trample")
    assert (p.pieces("A1a"), p.pieces("A1b"), p.prompt) == (["tree"], [], "order")


def test_w12_each_trample_destroys_a_piece_of_the_attackers_choice():
    p = crushing("plain tree wall bush small_house").roll("purple trample, purple trample")
    assert (p.player, len(p.offers("trample"))) == (COCKATRICE, 4)
    assert p.play("trample small_house", "trample grove").pieces("A2") == ["tree", "wall"]


def test_w12_a_trample_is_a_push_when_nothing_can_be_destroyed():
    p = crushing("plain rock", "A2: 2 peasants").roll("purple trample, purple trample")
    assert (p.pieces("A2"), p.at("A2"), p.at("A3")) == ([], ["peasants"], ["peasants"])


def test_w12_shields_cancel_tramples_last():
    p = crushing("plain tree", "A2: short_bows").roll("purple trample, purple push, white shield")
    assert (p.pieces("A2"), p.at("A2")) == ([], ["short_bows"])
    p = crushing("plain tree", "A2: 2 short_bows").roll("purple trample, purple push")
    assert p.roll("white shield, white shield").pieces("A2") == ["tree"]


def test_w12_there_is_no_retaliation_terror_or_advance():
    p = crushing("rocky", "A2: sergeants").roll("purple kill, purple kill, red kill")
    assert (p.at("A2"), p.wounds("cockatrice"), p.prompt) == ([], 0, "order")
    p = crushing("plain", "A2: plague_bearers", units={"cockatrice": {"hp": 5}})
    assert p.prompt == "attack"


@pytest.mark.parametrize("piece", ["well", "rally", "stable"])
def test_w12_the_well_the_rally_point_and_the_stable_stand(piece):
    p = crushing(f"plain {piece}", "A2: peasants").roll("purple trample, purple trample")
    assert (p.pieces("A2"), p.at("A3")) == ([piece], ["peasants"])


@pytest.mark.parametrize("crossing", ["mill", "wooden_bridge", "stone_bridge"])
def test_w12_bridges_and_the_mill_stand(crossing):
    p = beasts(B2=river(crossing), villagers="B2x: peasants", cockatrice="B2b").turn(COCKATRICE)
    p.order("B2b", "gigantic B2x").roll("purple trample, purple trample")
    assert (p.pieces("B2x"), p.at("B2a", VILLAGERS)) == ([crossing], ["peasants"])


def test_w12_targeting_applies():
    p = crushing("plain", "A2: peasants, unicorn").roll("purple kill, purple kill")
    assert (p.roll("white push, white push").prompt, p.player) == ("assign", COCKATRICE)


@pytest.mark.parametrize(("face", "prompt"), [("kill", "feint"), ("trample", "order")])
def test_w12_against_scenery_alone_a_reroll_is_offered_while_it_can_matter(face, prompt):
    p = beasts("plain | plain tree tree", griffin="A1").turn(GRIFFIN).order("A1", "gigantic A2")
    assert p.roll(f"purple trample, purple {face}").prompt == prompt
