"""Command: a hero activates units in other areas."""

import pytest
from support.position import BLUE, RED, battle, beasts, harbour

from bourgade.village.rules.command import can_extend, extend
from bourgade.village.rules.roster import first

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"


def hero(units=2, hexes=1, **more):
    limits = {"only": more.pop("only")} if "only" in more else {}
    return {"hp": 3, "melee": "W", "command": {"units": units, "range": hexes, **limits}, **more}


def led(red, lane=LANE, blue="H3: peasants", cards=None, **command):
    return battle(lane, red=red, blue=blue, units={"chief": hero(**command), **(cards or {})})


def commanded(p):
    return {text.removeprefix("command ") for text in p.offers("command")}


def test_c23_a_hero_activates_so_many_units_and_their_area_gets_no_order():
    p = led("A1: chief; A2: 3 pikemen").order("A1")
    assert p.state.prompt()["commands"] == 2
    p.play("command pikemen at A2", "command pikemen at A2")
    assert not commanded(p)
    p.play("move A3", "all", "done")
    assert (p.at("A2"), p.at("A3")) == (["pikemen"], ["pikemen"] * 2)
    assert p.orders(RED) == {"activation": 2} and not p.area("A2")["orders"]


@pytest.mark.parametrize(
    ("hexes", "reached"),
    [(0, {"A2a"}), (1, {"A2a", "A2b"}), (2, {"A2a", "A2b", "A3"})],
)
def test_c23_the_range_is_in_hexes_and_the_shortest_reaches_adjacent_areas(hexes, reached):
    red = "A1: chief; A2a: pikemen; A2b: pikemen; A3: pikemen"
    p = led(red, "plain | plain / plain | plain", hexes=hexes)
    assert "A2b" not in next(a for a in p.game.layout()["areas"] if a["id"] == "A1a")["adjacent"]
    assert p.order("A1").targets("command") == reached


def test_c23_a_hero_commands_from_where_it_stands_before_or_after_its_action():
    p = led("A1: chief; A3: pikemen").order("A1")
    assert not commanded(p)
    assert commanded(p.play("move A2")) == {"pikemen at A3"}


@pytest.mark.parametrize("order", ["charge", "interruption", "reactivation"])
def test_c23_only_an_activation_order_lets_a_hero_command(order):
    p = led("A1: chief; A2: pikemen").give(RED, **{order: 1})
    assert not commanded(p.play(f"order {order} A1"))


def test_c23_a_card_may_limit_command_to_some_units():
    p = led("A1: chief; A2: pikemen, knights", only="cavalry")
    assert commanded(p.order("A1")) == {"knights at A2"}


def test_c23_a_commanded_hero_cannot_command():
    p = led("A1: chief; A2: other; A3: pikemen", cards={"other": hero()})
    assert not commanded(p.order("A1", "command other at A2"))


def test_c23_commanded_units_attack_with_the_hero_even_if_they_have_had_an_order():
    p = led("A1: chief; A3: sergeants", blue="A2: peasants", hexes=2).order("A3", "done")
    p.order("A1", "command sergeants at A3", "melee A2", "all")
    assert p.dice() == ["red", "white"]


def test_c23_of_two_heroes_the_one_with_less_choice_commands():
    cards = {"rider": hero(units=1, only="cavalry")}
    p = led("A1: chief, rider; A2: knights, pikemen", cards=cards, units=1)
    assert commanded(p.order("A1", "command knights at A2")) == {"pikemen at A2"}


def test_c23_a_hero_that_falls_commands_no_more():
    p = led("A2: chief; A1: pikemen", blue="A3: sergeants").wound("chief", 2)
    p.order("A2", "melee A3").roll("white blank, red kill")
    assert (p.at("lost"), p.prompt) == (["chief"], "order")


@pytest.mark.parametrize(("before", "left"), [(hero(units=1), 2), ({"hp": 2}, 3)])
def test_c23_the_next_card_has_its_command_less_what_was_used(before, left):
    cards = {"chief": {**before, "becomes": {"unit": "lord", "cost": {"xp": 1}}}, "lord": hero(3)}
    p = battle(LANE, red="A1: chief; A2: 4 pikemen", units=cards).give(RED, xp=1).order("A1")
    p.play(*p.offers("command"), "promote chief")
    (lord,) = [unit for unit in p.view["units"] if "command" in unit]
    assert (lord["kind"], lord["command"]) == ("lord", {"units": left, "range": 1})


def test_c23_an_extension_lasts_for_one_order():
    p = led("A1: chief; A3: 2 pikemen", units=1).give(RED, reactivation=1).order("A1")
    chief = first(p.game.roster.named("chief"))
    assert can_extend(p.state, chief) and not commanded(p)
    extend(p.state, chief, 1, 1)
    p.give(RED).play("command pikemen at A3", "command pikemen at A3", "done")
    assert not can_extend(p.play("order reactivation A1").state, chief)


def test_c23_in_the_harbour_workers_are_not_commanded_and_work_where_they_stand():
    red = "A1: warden, peasants; A2: archers, peasants"
    p = harbour("plain bush | plain", red=red, units={"warden": hero()}, army={"warden": 1})
    assert commanded(p.order("A1")) == {"archers at A2"}
    assert p.play("command archers at A2", "reap").stock(RED)["wheat"] == 1
    assert not p.offers("reap") and p.player != BLUE


def test_c23_animals_are_not_commanded():
    p = beasts("plain | plain", villagers="A1: chief; A2: sheep, pikemen", units={"chief": hero()})
    assert commanded(p.order("A1")) == {"pikemen at A2"}
