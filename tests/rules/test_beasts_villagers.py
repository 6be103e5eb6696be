"""The well, the herds and the stable."""

import pytest
from support.position import COCKATRICE, GRIFFIN, VILLAGERS, beasts

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain | plain"
WELL = "plain | village well | forest | forest | forest"
ANIMALS = ["sheep", "ox", "horse", "dog"]


def test_w13_peasants_who_enter_may_pay_a_token_to_call_the_unicorn_to_a_forest():
    p = beasts(WELL, villagers="A1: peasants; A3: sheep", griffin="A4", stock={"legend": 1})
    assert p.order("A1", "move A2").offers() == ["pass", "call unicorn A3", "call unicorn A5"]
    p.play("call unicorn A5")
    assert (p.at("A5", VILLAGERS), p.stock(VILLAGERS)) == (["unicorn"], {})
    assert "A5" in p.targets("order")


@pytest.mark.parametrize(("kind", "tokens"), [("sergeants", 1), ("peasants", 0)])
def test_w13_it_takes_peasants_and_the_price(kind, tokens):
    p = beasts(WELL, villagers=f"A1: {kind}", stock={"legend": tokens})
    assert p.order("A1", "move A2").prompt == "order"


def test_w13_they_may_keep_the_token():
    p = beasts(WELL, villagers="A1: peasants", stock={"legend": 1}).order("A1", "move A2", "pass")
    assert (p.at("reserve"), p.stock(VILLAGERS)) == (["unicorn"], {"legend": 1})


def test_w13_standing_at_the_well_is_not_entering():
    p = beasts(WELL, villagers="A2: peasants", stock={"legend": 1})
    assert p.order("A2").offers() == ["done", "move A1", "move A3"]


def test_w13_the_unicorn_comes_once_a_game_even_if_it_is_destroyed():
    p = beasts(WELL, villagers="A1: peasants", griffin="A4", stock={"legend": 2})
    p.order("A1", "move A2", "call unicorn A5").order("A2", "move A1").wound("unicorn", 4)
    p.turn(GRIFFIN).order("A4", "melee A5").roll("black kill, yellow blank, white blank")
    p.play("pass").roll("white push, white push, white push")
    assert p.at("lost") == ["unicorn"]
    assert p.turn(VILLAGERS).order("A1", "move A2").prompt == "order"


@pytest.mark.parametrize("animal", ANIMALS)
def test_w14_a_herd_order_activates_a_kind_wherever_it_stands(animal):
    other = "ox" if animal == "sheep" else "sheep"
    p = beasts(LANE, villagers=f"A1: 2 {animal}, peasants, {other}; A4: {animal}")
    p.play(f"herd {animal} activation")
    assert [unit["kind"] for unit in p.view["units"] if unit["active"]] == [animal] * 3
    assert (p.targets("move"), p.orders(VILLAGERS)) == ({"A2", "A3"}, {"activation": 2})


def test_w14_each_kind_takes_one_order_a_round_and_any_kind_of_order_will_do():
    stock = {"charge": 1, "interruption": 1, "reactivation": 2}
    p = beasts(LANE, villagers="A1: sheep, ox; H5: peasants", stock=stock)
    assert p.targets("herd sheep") == {"activation", "charge", "interruption", "reactivation"}
    p.play("herd sheep reactivation", "move A2")
    assert (p.offers("herd sheep"), len(p.offers("herd ox"))) == ([], 4)
    assert p.turn(VILLAGERS, round=2).offers("herd sheep") == ["herd sheep activation"]


def test_w15_each_other_unit_brings_one_animal_of_the_players_choice():
    p = beasts(LANE, villagers="A2: peasants, sergeants, 2 sheep, ox").order("A2", "move A3")
    assert "all" not in p.offers()
    p.play("unit ox", "unit sheep")
    assert p.offers("unit") == ["unit peasants", "unit sergeants"]
    p.play("go", "move A1", "all")
    assert [p.at(area) for area in ("A1", "A2", "A3")] == [
        ["peasants", "sergeants"],
        ["sheep"],
        ["ox", "sheep"],
    ]


def test_w15_the_limit_holds_over_the_whole_activation():
    p = beasts(LANE, villagers="A2: peasants, 2 sheep").order("A2", "move A3", "unit sheep", "go")
    p.play("move A1")
    assert (p.at("A1"), p.at("A2"), p.prompt) == (["peasants"], ["sheep"], "order")


def test_w15_animals_on_their_own_need_a_herd_order():
    p = beasts(LANE, villagers="A1: sheep, dog; H5: peasants")
    assert (p.targets("order"), p.why_not("order", area="A1")) == ({"H5"}, ["no_driver"])


def test_w15_an_animal_may_move_both_ways_in_one_round():
    p = beasts(LANE, villagers="A1: peasants, sheep").order("A1", "move A2", "all")
    assert p.play("herd sheep activation", "move A3").at("A3") == ["sheep"]


@pytest.mark.parametrize(("animal", "steps"), [("sheep", 1), ("ox", 1), ("horse", 2), ("dog", 2)])
def test_w16_animals_only_move_and_horses_and_dogs_go_two_steps(animal, steps):
    p = beasts(LANE, villagers=f"A2: {animal}; H5: peasants", griffin="A1")
    assert p.play(f"herd {animal} activation").offers() == ["done", "move A3"]
    assert p.play(*["move A3", "move A4"][:steps]).prompt == "order"


def test_w16_animals_hold_their_area():
    p = beasts("plain | plain", villagers="A2: sheep; H5: peasants", griffin="A1").turn(GRIFFIN)
    assert p.order("A1").offers() == ["done", "melee A2", "gigantic A2"]


@pytest.mark.parametrize("face", ["kill", "disrupt"])
def test_w17_an_animal_hit_in_melee_is_devoured(face):
    p = beasts(LANE, villagers="A2: ox; H5: peasants", griffin="A1").turn(GRIFFIN)
    p.order("A1", "melee A2").roll(f"black {face}, yellow blank, white blank").play("pass")
    assert (p.at("lost"), p.points(GRIFFIN)) == (["ox"], {"devoured": 2})


def test_w17_so_is_one_that_is_shot_or_pushed_with_nowhere_to_go():
    p = beasts("plain | plain", villagers="A2: 2 sheep; H5: peasants", cockatrice="A1")
    p.turn(COCKATRICE).order("A1", "shoot A2").roll("yellow disrupt, yellow push, white shield")
    assert (p.at("lost"), p.points(COCKATRICE)) == (["sheep"] * 2, {"devoured": 2})


def test_w17_a_gigantic_attack_destroys_animals_without_devouring_them():
    p = beasts(LANE, villagers="A2: 2 ox; H5: peasants", cockatrice="A1").turn(COCKATRICE)
    p.order("A1", "gigantic A2").roll("purple kill, purple disrupt")
    assert (p.at("lost"), p.state.scores()) == (["ox"] * 2, [1, 0, 0])


def test_w18_the_villagers_share_out_the_results_among_animals():
    p = beasts(LANE, villagers="A2: sheep, ox; H5: peasants", griffin="A1").turn(GRIFFIN)
    p.order("A1", "melee A2").roll("black kill, yellow blank, white blank").play("pass")
    assert (p.player, p.offers()) == (VILLAGERS, ["assign ox", "assign sheep"])


def test_w18_targeting_picks_a_unit_or_the_animals_and_the_villagers_pick_which():
    p = beasts(LANE, villagers="A2: peasants, sheep, ox", cockatrice="A1").turn(COCKATRICE)
    p.order("A1", "shoot A2").roll("yellow disrupt, yellow shield, white shield")
    assert (p.player, p.offers()) == (COCKATRICE, ["animals", "assign peasants"])
    assert (p.play("animals").player, p.offers()) == (VILLAGERS, ["assign ox", "assign sheep"])
    assert p.play("assign sheep").at("A2") == ["ox", "peasants"]


def test_w19_animals_enter_by_one_step_from_the_stables_area():
    p = beasts("plain | village stable", villagers="A1: sheep, horse; H5: peasants")
    assert p.play("herd sheep activation").offers() == ["done", "move A2"]
    assert (p.play("move A2").prompt, p.at("stable")) == ("order", [])
    assert p.play("herd horse activation", "move A2", "stable").at("stable") == ["horse"]


def test_w19_only_animals_enter():
    p = beasts("plain | village stable", villagers="A2: peasants, unicorn").order("A2")
    assert p.offers() == ["done", "move A1"]


def test_w19_it_has_no_limit_on_room():
    p = beasts("plain | village stable", villagers="A2: 7 sheep; A1: 7 horse; H5: peasants")
    p.play("herd sheep activation", "stable", "all", "herd horse activation", "move A2", "all")
    p.play("stable", "all")
    assert (len(p.at("stable")), p.area("A2")["room"]) == (14, 7)
    assert p.points(VILLAGERS) == {"herds": 21, "stable": 14, "peasants": 1}


def test_w19_they_stay_inside_and_are_safe_from_both_beasts():
    lane = "plain | village stable | plain"
    p = beasts(lane, villagers="A2: sheep; H5: peasants", griffin="A1", cockatrice="A3")
    p.play("herd sheep activation", "stable").turn(GRIFFIN).order("A1")
    assert p.offers() == ["done", "move A2"]
    assert p.turn(COCKATRICE).order("A3").offers() == ["done", "move A2"]
    assert (p.turn(VILLAGERS).offers("herd"), p.at("stable")) == ([], ["sheep"])
