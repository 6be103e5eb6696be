"""A plan is the engine's small steps, composed: it is legal, and it shows no more than a view."""

import re
from copy import deepcopy
from random import Random

import pytest
from support.position import battle
from support.server import HERE
from support.tables import game, reaching

from bourgade import OVER
from bourgade.match import Match
from bourgade.scenario.sources import BUILT_IN
from bourgade.text.labels import Labels
from bourgade.text.narrator import Narrator
from bourgade.web.plans.offer import Offer

COORDINATE = re.compile(r"\b[A-Z]\d+[a-c]?\b")


def offered(match, state=None, **wishes):
    narrator = Narrator(match.game, "en", list("ABCD")[: match.game.players])
    return Offer(match.game, state or match.state, narrator, **wishes).as_json()


def plans_of(offer):
    return [plan for stack in offer["stacks"] for plan in stack["plans"]]


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_plan_is_legal_to_its_end_and_has_a_name_of_its_own(name):
    match, rng, followed = Match(game(name, 1)), Random(3), 0
    match.roll(rng.random)
    while match.state.player != OVER and followed < 6:
        seat, offer = match.state.player, offered(match)
        assert offer == offered(match, match.state.determinize(seat, rng.random))
        for stack in offer["stacks"]:
            assert len({plan["label"] for plan in stack["plans"]}) == len(stack["plans"])
        for plan in plans_of(offer):
            state = match.state.clone()
            for step in plan["steps"]:
                assert state.player == seat
                state.apply(step)
        followed += bool(plans_of(offer))
        steps = rng.choice(plans_of(offer))["steps"] if plans_of(offer) else None
        for step in steps or [rng.choice(match.state.legal)]:
            match.apply(step)
        match.roll(rng.random)
    assert followed


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_button_or_question_speaks_in_coordinates(name):
    match, rng = Match(game(name, 2)), Random(5)
    narrator = Narrator(match.game, "en", list("ABCD")[: match.game.players])
    match.roll(rng.random)
    while match.state.player != OVER:
        labels = Labels(narrator, match.state.view(match.state.player))
        for text in [labels.prompt(), *(action["label"] for action in labels.actions())]:
            assert not COORDINATE.search(text), text
        match.apply(rng.choice(match.state.legal))
        match.roll(rng.random)


def ordering(state):
    return any(action["verb"] == "order" for action in state.offered(state.player))


def test_a_unit_that_is_left_behind_is_in_no_plan():
    match = reaching("harbour-estuary", ordering)
    stack = next(stack for stack in offered(match)["stacks"] if len(stack["units"]) > 1)
    left = stack["units"][0]
    assert any(left in plan["units"] for plan in stack["plans"])
    plans = plans_of(offered(match, leave=[left]))
    assert plans and not any(left in plan["units"] for plan in plans)


def test_one_undo_takes_a_whole_plan_back(server):
    match = reaching("harbour-estuary", ordering)
    page = server.page(*server.create([HERE] * 4, record=match.record()), show=match.state.player)
    before = deepcopy(page.view["units"])
    page.send("plans", n=page.doc["n"])
    calm = (plan for plan in plans_of(page.next("plans")) if not plan["risks"])
    first, *then = next(p for p in calm if len(p["route"]) == 2 and not p["stops"])["steps"]
    assert page.refused("act", n=page.doc["n"], action=first, then=then) is None
    assert then and page.view["units"] != before
    assert page.refused("undo", n=page.doc["n"]) is None
    assert page.view["units"] == before


def test_an_advance_takes_its_units_along_in_one_gesture():
    def asks_who(state):
        if state.prompt()["id"] != "advance":
            return False
        after = state.clone()
        after.apply(after.legal[-1])
        return after.player == state.player and after.prompt()["id"] == "who"

    match = reaching("bridgehead", asks_who)
    area = match.state.prompt()["area"]
    (plan,) = [plan for plan in plans_of(offered(match)) if plan["route"][1:] == (area,)]
    for step in plan["steps"]:
        match.apply(step)
    arrived = [unit["id"] for unit in match.state.view(None)["units"] if unit["at"] == area]
    assert plan["verb"] == "advance"
    assert len(arrived) > 1
    assert sorted(plan["units"]) == sorted(arrived)


def commanding(red, blue="H3: peasants"):
    """The plans of each stack, once a chief who commands two units has had its order."""
    chief = {"hp": 3, "melee": "W", "command": {"units": 2, "range": 2}}
    p = battle(red=red, blue=blue, units={"chief": chief}).order("A1")
    return p, {stack["area"]: stack["plans"] for stack in offered(p)["stacks"]}


def test_command_takes_the_place_of_an_order_only_for_a_stack_that_it_moves_whole():
    def ways_to_a3(pikemen):
        plans = commanding(f"A1: chief; A2: {pikemen} pikemen")[1]["A2a"]
        moves = [plan for plan in plans if plan["targets"] == ["A3a"]]
        return [(len(plan["units"]), len(plan["orders"]), bool(plan["forgoes"])) for plan in moves]

    assert ways_to_a3(2) == [(2, 0, False)]
    assert ways_to_a3(3) == [(2, 0, False), (3, 1, True)]


def test_a_plan_says_if_it_gives_up_a_command_at_its_start_or_on_its_way():
    def wasting(plans):
        moves = [plan for plan in plans if plan["verb"] == "move"]
        return {len(plan["orders"]): plan["wastes_command"] for plan in moves}

    p, plans = commanding("A1: chief; A2: 2 pikemen")
    assert wasting(plans["A2a"]).items() >= {0: False, 2: True}.items()
    chief = {"hp": 3, "command": {"units": 2, "range": 2}}
    for red, wasted in ("A1: chief; A2: pikemen", True), ("A1: chief", False):
        p = battle(red=red, units={"chief": chief})
        (stack,) = [stack for stack in offered(p)["stacks"] if stack["area"] == "A1a"]
        assert wasting(stack["plans"]).items() >= {1: False, 2: wasted}.items()


def test_a_scenarios_own_action_has_a_plan_for_each_target():
    dig = {"id": "dig", "name": "Dig", "target": {"within": 1}, "do": {"place": "rock"}}
    p = battle(red="A1: pikemen", actions=[dig])
    uses = [plan for plan in plans_of(offered(p)) if plan["verb"] == "use"]
    aimed = {plan["targets"][0]: plan for plan in uses if plan["aimed"]}
    assert [plan["label"] for plan in uses if not plan["aimed"]] == ["Dig"]
    assert aimed["A2a"]["route"] == ("A1a",)
    assert aimed["A3a"]["route"] == ("A1a", "A2a")
    for step in aimed["A3a"]["steps"]:
        p.state.apply(step)
    assert [each["piece"] for each in p.state.view(0)["areas"]["A3a"]["pieces"]] == ["rock"]


def test_commanded_units_bring_the_hero_into_their_attack():
    p, plans = commanding("A1: chief; A3: sergeants", blue="A2: peasants")
    (attack,) = [plan for plan in plans["A3a"] if plan["verb"] == "melee"]
    for step in attack["steps"]:
        p.state.apply(step)
    assert p.dice() == ["red", "white"]
