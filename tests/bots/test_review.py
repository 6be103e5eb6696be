"""Reviews and hints."""

from random import Random

import pytest
from support.command import run
from support.tables import game, played

from bourgade import OVER
from bourgade.bots import make_bot
from bourgade.bots.hints import hint_for
from bourgade.match import Match, write_record
from bourgade.scenario import BUILT_IN
from bourgade.workshop.review import Review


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


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_hint_is_a_legal_plan_that_no_other_hand_changes(name):
    rules = game(name)
    state = played(rules, 1, lambda s: s.view(None)["round"] > 1 and len(s.legal) > 3, True).state
    hint = hint_for(state, 0, 1, playouts=12)
    assert hint == hint_for(state.determinize(state.player, Random(2).random), 0, 1, playouts=12)
    assert hint.plan != hint.rival
    for action in hint.plan:
        state.apply(action)
