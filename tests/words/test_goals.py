"""The goals are true for each seat, whatever the script."""

from copy import deepcopy
from random import Random

import pytest
from support.scripts import scripted

import bourgade
from bourgade.scenario import game_of, validate
from bourgade.village.words.glossary import glossary
from bourgade.village.words.goals import goals
from bourgade.village.words.prospects import prospects

BY_SCORE = "The best score after round 6 wins."
UNLESS = "Unless a rule of the scenario decides the game, the best score after round 6 wins."
NO_POINTS = "Points do not decide who wins."
IF_SEVERAL = "leave several sides in the running, the best score wins."


def listed(game, lang="en"):
    return goals(game, game.new_state().view(None), lang)


def sources(game):
    return [[goal["name"] for goal in own if goal["points"] is not None] for own in listed(game)]


def vigil(*events, teams=True):
    scenario = deepcopy(bourgade.load("vigil").scenario)
    scenario["events"] = [{"id": f"e{n}", **event} for n, event in enumerate(events)]
    scenario["actions"] = []
    for side in [] if teams else scenario["sides"][1:]:
        del side["team"]
        side.pop("joins", None)
    return game_of(validate(scenario), players=3)


def test_the_vigil_is_won_at_dawn_and_each_side_has_its_own_points():
    game = bourgade.load("vigil", players=3)
    assert sources(game) == [["Ravage a cottage"], ["Beasts slain"], ["Beasts slain"]]
    last = listed(game)[0][-1]["text"]
    assert last == (
        "The game ends after round 6 at the latest. If it lasts that long, the winners are: "
        f"The Watch and The Villagers. {NO_POINTS}"
    )
    assert glossary(game, "en")["phase"]["over"]["text"] == last


HOLDS = {"holds": "square", "side": "watch"}


@pytest.mark.parametrize(
    ("event", "teams", "ending"),
    [
        ({"when": "camp", "do": {"score": 1}}, True, BY_SCORE),
        ({"when": "end", "if": HOLDS, "do": {"win": "watch"}}, True, UNLESS),
        ({"when": "fall", "do": {"lose": "you"}}, True, UNLESS),
        ({"when": "camp", "round": 4, "do": {"win": "night"}}, True, NO_POINTS),
        ({"when": "end", "do": {"lose": "night"}}, False, IF_SEVERAL),
        ({"when": "camp", "round": 4, "do": {"end": True}}, True, IF_SEVERAL),
        (
            {
                "when": "end",
                "do": {"if": HOLDS, "do": {"win": "watch"}, "otherwise": {"win": "night"}},
            },
            True,
            NO_POINTS,
        ),
    ],
)
def test_the_last_goal_says_whether_the_score_decides(event, teams, ending):
    assert listed(vigil(event, teams=teams))[0][-1]["text"].endswith(ending)


@pytest.mark.parametrize(
    ("event", "seats"),
    [
        ({"when": "camp", "if": {"you_are": "night"}, "do": {"score": 1}}, [0]),
        ({"when": "defeat", "unless": {"you_are": "night"}, "do": {"score": 1}}, [1, 2]),
        ({"when": "camp", "side": "night", "do": {"score": 1, "side": "rival"}}, [1, 2]),
        ({"when": "defeat", "unit": "wolves", "do": {"score": 1}}, [1, 2]),
        ({"when": "enter", "unit": "wolves", "do": {"score": 1}}, [0]),
        ({"when": "camp", "do": {"if": {"you_are": "watch"}, "do": {"score": 1}}}, [1, 2]),
    ],
)
def test_points_are_listed_for_the_seats_that_can_score_them(event, seats):
    game = vigil(event)
    assert [seat for seat, names in enumerate(sources(game)) if names] == seats
    shown = game.new_state().view(None)["seats"]
    assert [seat for seat, own in enumerate(shown) if own["points"]] == seats


def test_a_tie_break_is_told_plainly():
    game = bourgade.load("bridgehead")
    assert listed(game)[0][-1]["text"].endswith("A tie goes to the side “English”.")
    assert "la victoire va au camp" in listed(game, "fr")[0][-1]["text"]


def test_random_games_of_generated_scripts_bear_the_goals_out():
    games = [game_of(scripted("battle", Random(seed))) for seed in range(8)]
    scored = 0
    for seed, game in enumerate([*games, *[bourgade.load("vigil")] * 3]):
        ahead, state, rng = prospects(game), game.new_state(), Random(seed)
        while state.player != bourgade.OVER:
            is_chance = state.player == bourgade.CHANCE
            state.apply(
                state.sample(rng.random()) if is_chance else rng.choice(state.legal_actions())
            )
        view = state.view(None)
        for seat, own in zip(view["seats"], goals(game, view, "en"), strict=True):
            assert sum(goal["points"] or 0 for goal in own) == seat["score"]
            scored += seat["score"] != 0
        if not ahead.can_end:
            assert all(state.scores()[seat] == max(state.scores()) for seat in view["winners"])
        if not ahead.score_counts:
            assert len(game.hooks.contenders(state)) == len(view["winners"])
    assert scored
