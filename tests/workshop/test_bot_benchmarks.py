"""What the benchmarks of the bots count, and the plans that their sparring partners follow."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from buildings import NO_BUILDING, offers, worth
from foolishness import Story, count
from partners import Builder, Miller
from support.position import RED, harbour, river

from bourgade import CHANCE, OVER, load
from bourgade.bots import Bot, make_bot

LANE = "plain | plain | plain"
DECLINING = ("end", "done", "pass")


class Idle(Bot):
    def choose(self, state):
        verbs = {state.describe(action)["verb"]: action for action in state.legal}
        return next((verbs[verb] for verb in DECLINING if verb in verbs), state.legal[0])


def finished(story, red=None):
    state = story.state
    idle = Idle(state.game, 0)
    while state.player != OVER:
        bot = red if red and state.player == RED else idle
        story.apply(state.legal[0] if state.player == CHANCE else bot.decide(state))
    return story


def counted(texts, cards=(), lane=LANE, **more):
    more = {"red": "A1: peasants", "blue": "A3: dogs", "rounds": 1} | more
    story = Story(harbour(lane, **more).give(RED, legend=2).deal(RED, *cards).state)
    for text in texts.split(", "):
        story.apply(story.state.parse_action(text))
    return count(finished(story))


def walk(*areas):
    steps = pairwise(areas)
    return ", ".join(f"order activation A{start}a, move A{end}a" for start, end in steps)


@pytest.mark.parametrize(
    ("card", "texts", "fault"),
    [
        ("sure_blow", "end", "no attack followed"),
        ("sure_blow", f"{walk(1, 2)}, order activation A2a, melee A3a", None),
        ("forced_march", "march A1a, done", "no move followed"),
        ("forced_march", "march A1a, move A2a", None),
        ("forced_march", f"march A1a, move A2a, {walk(2, 1)}", "out and back in one turn"),
        ("second_wind", walk(1, 2), "its order was never played"),
        ("second_wind", "order reactivation A1a, move A2a", None),
    ],
)
def test_a_card_is_unused_if_nothing_comes_of_it(card, texts, fault):
    found = counted(f"play {card}, {texts}", [card])
    assert found.cards == 1
    assert [case.kind for case in found.unused] == ([f"{card}: {fault}"] if fault else [])


def test_tokens_that_are_never_spent_are_counted_apart():
    found = counted("play insight", ["insight"])
    assert (found.unused, len(found.unspent)) == ([], 1)
    assert counted("play insight, draw", ["insight"]).unspent == []


def test_a_card_that_scores_for_the_soothsayer_is_used():
    setting = {"lane": "plain soothsayer | plain | plain", "red": "A1: burgher"}
    setting["stock"] = {"wheat": 1, "xp": 1}
    hire = "order activation A1a, hire soothsayer"
    assert counted(f"play sure_blow, {hire}", ["sure_blow"], **setting).unused == []
    assert len(counted("play sure_blow", ["sure_blow"], **setting).unused) == 1


@pytest.mark.parametrize(
    ("texts", "more", "faults"),
    [
        (walk(1, 2), {}, []),
        ("order activation A1a, done", {}, ["nothing was done"]),
        (walk(1, 2, 1), {}, ["out and back in one turn"] * 2),
        (f"{walk(1, 2)}, move A1a", {"red": "A1: dogs"}, ["out and back in one move"]),
        (f"{walk(1, 2)}, harvest tree, {walk(2, 1)}", {"lane": "plain | plain tree | plain"}, []),
    ],
)
def test_an_order_is_futile_if_its_units_end_where_they_began(texts, more, faults):
    found = counted(texts, **more)
    assert found.orders == texts.count("order")
    assert [case.kind for case in found.futile] == faults


def followed(partner, lane, water):
    """The bank of the water touches A4 and A5."""
    p = harbour(lane, B4=water, red="A1: 2 peasants, burgher", homes=["A1"], rounds=5)
    story = finished(Story(p.state), partner(Idle(p.game, 0)))
    assert partner.succeeded(story.events, RED)
    return p.points(RED)


def test_the_miller_fetches_what_a_cart_needs_and_grinds():
    lane = "plain | plain tree | plain ox | plain | plain bush"
    followed(Miller, lane, river("mill"))


def test_the_builder_reaps_for_the_noble_lady_and_bridges_the_river():
    lane = "plain | plain bush | plain noble_lady | plain tree"
    assert followed(Builder, lane, river())["civilian"] >= 2


def test_a_building_is_weighed_against_another_move_with_the_same_dice():
    game = load("harbour-duel")
    model = make_bot("greedy", game, 0).model
    state, build = offers(game, model, Random(0))["tent"][0]
    assert state.action_text(build) == "build tent"
    assert not state.action_text(model.pick(state, NO_BUILDING)).startswith("build")
    each = [worth(model, state, build, [seed]) for seed in range(3)]
    assert all((win > 0.5, win < 0.5) == (lead > 0, lead < 0) for win, lead in each)
    assert worth(model, state, build, [0, 1, 2]) == tuple(map(fmean, zip(*each, strict=True)))
