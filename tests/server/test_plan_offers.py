"""What a plan says of itself, and where it stands in the list."""

import pytest
from support.position import COCKATRICE, battle, beasts, harbour, river

from bourgade.games import rule_set
from bourgade.text.narrator import Narrator
from bourgade.web.plans.offer import Offer


def narrator(p):
    p.game.rule_set = rule_set(p.game.rules)
    return Narrator(p.game, "en", list("ABCD")[: p.game.players])


def plans(p, verb=None):
    stacks = Offer(p.game, p.state, narrator(p)).as_json()["stacks"]
    return [plan for stack in stacks for plan in stack["plans"] if verb in (None, plan["verb"])]


def hunting(lane, prey):
    return beasts(lane, villagers=f"{prey}; H5: peasants", cockatrice="A1").turn(COCKATRICE)


def test_an_attack_on_scenery_alone_has_no_odds_and_comes_last():
    last = plans(hunting("plain | forest tree", "H7: sheep"))[-1]
    assert last["label"].endswith("only scenery to trample")
    assert last["harmless"]
    assert last["gamble"] is None


@pytest.mark.parametrize(("kind", "warned"), [("sheep", True), ("short_bows", False)])
def test_a_gigantic_attack_names_all_its_victims_and_warns_of_animals(kind, warned):
    p = hunting("plain | plain / plain / forest tree", f"A2a: 2 peasants; A2b: {kind}")
    plan = plans(p, "gigantic")[0]
    assert plan["gamble"]
    assert plan["targets"] == ["A2a", "A2b"]
    assert "2 Peasants" in plan["label"]
    assert plan["label"].count("(A)") == 2
    assert ("not devoured" in plan["label"]) == warned


def test_a_beast_is_not_the_victim_of_an_attack_on_the_area_that_it_left():
    p = hunting("forest tree | plain", "H7: sheep")
    attacks = plans(p, "gigantic")
    assert attacks
    assert all(plan["harmless"] and "(C)" not in plan["label"] for plan in attacks)


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize(("wheat", "amounts"), [(2, "21"), (3, "321"), (8, "821")])
def test_grinding_all_comes_first_and_no_amount_gives_anything_up(ordered, wheat, amounts):
    p = harbour(B2=river("mill"), red="B2b: cart", stock={"wheat": wheat})
    grinds = plans(p.order("B2b") if ordered else p, "grind")
    assert [plan["label"].split()[1] for plan in grinds] == list(amounts)
    assert not any(plan["forgoes"] for plan in grinds)


def test_an_attack_does_not_name_the_burgher():
    p = harbour("plain | plain", red="A1: pikemen", blue="A2: burgher, 2 peasants")
    assert plans(p, "melee")[0]["label"].startswith("Attack 2 Peasants")


def test_the_prompt_says_why_no_order_can_be_played():
    p = battle(red="A1: pikemen")
    assert "play one of your 3 orders" in narrator(p).prompt(p.state.view(0))
    p = beasts(villagers="A1: peasants", stock={"legend": 2}).deal(0, "thick_mist")
    said = narrator(p).prompt(p.order("A1").state.view(0))
    assert "you cannot play your 2 orders" in said
    assert "Reactivation" in said


def test_a_deed_done_elsewhere_says_where():
    p = harbour("plain bush | field bush", red="A1: 2 peasants")
    labels = [plan["label"] for plan in plans(p, "reap")]
    assert "Harvest 1 wheat" in labels
    assert any(label.startswith("Harvest 1 wheat in the field") for label in labels)
    assert not any("(" in label for label in labels)


def test_a_plan_that_only_some_of_a_stack_can_follow_says_who():
    p = beasts("village stable | plain", villagers="A1: horse, sheep; H5: peasants")
    [stabling] = plans(p, "stable")
    assert stabling["only"] in ("a horse", "a sheep")
    assert len(stabling["units"]) == 1
    p = beasts("village stable | plain", villagers="A1: 2 sheep; H5: peasants")
    assert "only" not in plans(p, "stable")[0]
