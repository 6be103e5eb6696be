"""Reviews and hints."""

from random import Random

import pytest
from support.command import run
from support.long_fights import long_fights
from support.tables import game, played

from bourgade import OVER
from bourgade.bots import make_bot
from bourgade.bots.hints import hint_for
from bourgade.match import Match, write_record
from bourgade.scenario.sources import BUILT_IN
from bourgade.workshop.review import MOST_STEPS, Review


@pytest.mark.parametrize("name", ["harbour-duel", "beasts-pasture", "princes", "vigil"])
def test_a_review_ends_on_the_result_and_can_be_read(name, tmp_path):
    match, path = played(game(name, 2), greedy=True), tmp_path / "game.json"
    path.write_text(write_record(match.record()), "utf-8")
    review = run("review", path, "--playouts", 8, "--json").json()
    assert len(review["chances"]) == len(review["positions"]) > 2
    assert all(0 <= chance <= 1 for row in review["chances"] for chance in row)
    assert review["chances"][-1] == [seat in match.winners() for seat in range(match.game.players)]
    for verdict in [each for seat in review["seats"] for each in seat["best"] + seat["worst"]]:
        assert verdict["round"] == match.state_at(verdict["position"]).view(None)["round"]
        assert verdict["plan"] != verdict["rival"]
    assert all(seat["errors"] >= 0 and "luck" in seat for seat in review["seats"])
    assert all(swing["events"] for swing in review["turning_points"])
    assert name != "princes" or "Luck" in run("review", path, "--playouts", 8).out


def test_random_play_is_charged_with_errors_and_not_with_bad_luck():
    rules, errors, luck = game("bridgehead", 2), [0.0, 0.0], 0.0
    for seed in range(6):
        match, dice = Match(rules), Random(seed).random
        specs = ["random", "greedy"][:: 1 if seed % 2 else -1]
        bots = [make_bot(spec, rules, seed) for spec in specs]
        match.roll(dice)
        while match.state.player != OVER:
            match.apply(bots[match.state.player].decide(match.state))
            match.roll(dice)
        for spec, seat in zip(specs, Review(match, 8).run()["seats"], strict=True):
            errors[spec == "random"] += seat["errors"]
            luck += seat["luck"] * (spec == "random")
    assert errors[1] > 1.3 * errors[0] and luck > -errors[1]


def test_a_game_that_was_given_up_ends_on_those_it_was_conceded_to(tmp_path):
    match = played(game("princes"), until=lambda s: s.view(None)["round"] > 1)
    match.resigned, match.conceded_to = [0], [1]
    path = tmp_path / "game.json"
    path.write_text(write_record(match.record()), "utf-8")
    review = run("review", path, "--playouts", 8, "--json").json()
    assert review["chances"][-1] == [0, 1]
    assert all(swing["until"] < len(match.steps) for swing in review["turning_points"])


def test_allies_have_the_same_chances_and_all_end_at_one():
    rules = game("vigil", 1)
    matches = (played(rules, seed, greedy=True) for seed in range(20))
    match = next(match for match in matches if len(match.winners()) > 1)
    first, second = match.winners()[:2]
    chances = Review(match, 8).run(only=())["chances"]
    assert chances[-1][first] == 1 and all(row[first] == row[second] for row in chances)


def test_a_review_is_the_same_whichever_decisions_are_judged():
    match = played(game("princes", 3), 1)
    ours = {position for position, seat in enumerate(match.players) if seat == 1}
    whole, part = Review(match, 8).run(), Review(match, 8).run(ours)
    assert part["seats"][1] == whole["seats"][1] and part["seats"][1]["decisions"]
    assert part["seats"][0]["luck"] == whole["seats"][0]["luck"]
    assert not part["seats"][0]["decisions"]


def test_luck_is_as_steady_as_its_margin_says():
    match = played(game("bridgehead", 2), 3, greedy=True)
    seats = [Review(match, seed=seed).run(only=())["seats"][0] for seed in range(3)]
    lucks = [seat["luck"] for seat in seats]
    assert 0 < max(lucks) - min(lucks) < 2 * max(seat["luck_margin"] for seat in seats) < 0.15


def test_the_look_at_a_decision_does_not_lengthen_with_the_turns():
    match = played(long_fights(), until=lambda s: s.view(None)["round"] > 3)
    review = Review(match, 8)
    decisions = sum(seat["decisions"] for seat in review.run(match.stops()[-5:])["seats"])
    assert 0 < review.search.steps < decisions * 16 * 1.5 * MOST_STEPS


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_hint_is_a_legal_plan_that_no_other_hand_changes(name):
    rules = game(name)
    state = played(rules, 1, lambda s: s.view(None)["round"] > 1 and len(s.legal) > 3, True).state
    hint = hint_for(state, 0, 1, playouts=12)
    assert hint == hint_for(state.determinize(state.player, Random(2).random), 0, 1, playouts=12)
    assert hint.plan != hint.rival
    for action in hint.plan:
        state.apply(action)
