"""The game around the blank map, Q1 to Q6."""

import json
from itertools import combinations
from random import Random

import pytest
from support.princes import (
    COURTS,
    asked,
    events,
    game,
    offered,
    pass_until,
    play,
    points,
    refused,
    scenario,
    start,
    where,
)

import bourgade
from bourgade import CHANCE, OVER, BourgadeError
from bourgade.core import hexes
from bourgade.games.princes.rules.game import build

pytestmark = pytest.mark.engine


def distance(a, b):
    return hexes.distance(hexes.parse_hex(a), hexes.parse_hex(b))


def plant_in_place(state, at):
    play(state, f"select prince {at}")
    if asked(state) == "move":
        play(state, "done")
    play(state, f"plant {at}")


def recount(view, layout):
    """Each seat's score, by a flood fill over the view."""
    areas = view["areas"]
    adjacent = {area["id"]: area["adjacent"] for area in layout["areas"]}
    scores = []
    for seat in range(layout["players"]):
        score, reached = 0, set()
        for name in [name for name, area in areas.items() if area["holder"] == seat]:
            score += layout["points"][areas[name]["terrain"]]
            score += 0 if name in reached else layout["points"]["island"]
            todo = [name]
            while todo:
                here = todo.pop()
                if here not in reached and areas[here]["terrain"] in ("plain", "mountain"):
                    reached.add(here)
                    todo += adjacent[here]
        scores.append(score)
    return scores


@pytest.mark.parametrize("players", [2, 3, 4])
def test_q1_every_court_starts_alike_on_plains(players):
    view = bourgade.load("princes", players=players).new_state().view(None)
    courts = [[u["at"] for u in view["units"] if u["seat"] == seat] for seat in range(players)]
    for queen, *princes in courts:
        assert [distance(queen, prince) for prince in princes] == [1, 1, 1]
    assert {view["areas"][at]["terrain"] for court in courts for at in court} == {"plain"}
    rivals = {tuple(sorted(distance(a[0], b[0]) for b in courts)) for a in courts}
    assert len(rivals) == 1


def test_q1_a_count_of_players_without_a_board_is_refused():
    with pytest.raises(BourgadeError, match="no board for 3 players"):
        build(scenario(), 3, True)


def test_q2_one_prince_moves_then_the_queen_may():
    state = start(blank_map=False, fixed="D2 sea")
    assert offered(state) == {"pass", *(f"select prince {at}" for at in ("E3", "D1", "F1"))}
    play(state, "select prince E3, move E4, done, pass")
    assert offered(state) == {"pass", *(f"move queen {at}" for at in ("E1", "F2", "E3", "D2"))}
    play(state, "move queen D2")
    assert (where(state, 0), state.player) == ("D2", 1)


def test_q2_the_queen_may_move_after_a_pass():
    state = start(blank_map=False)
    play(state, "pass, move queen E1")
    assert where(state, 0) == "E1"


def test_q2_the_first_player_moves_on_each_round():
    state = start(players=3, rounds=3)
    pass_until(state, OVER)
    assert [event["seat"] for event in events(state, "turn")] == [0, 1, 2, 1, 2, 0, 2, 0, 1]


def test_q2_no_piece_enters_an_occupied_hex():
    state = start("E2 E3 D1 F1", "E8 E4 D8 F8", blank_map=False)
    play(state, "select prince E3")
    assert refused(state) == {"E2": ("occupied", "Q2"), "E4": ("occupied", "Q2")}
    assert not {"move E2", "move E4"} & offered(state)


def test_q2_a_banner_bars_rivals_but_not_its_owner():
    state = start("E2 E3 D1 F1", "D3 E4 D8 F8", blank_map=False)
    plant_in_place(state, "E3")
    pass_until(state, 0)
    play(state, "select prince E3, move F2, move E3, move D2")
    pass_until(state, 1)
    play(state, "select prince E4")
    assert refused(state)["E3"] == ("rival_banner", "Q2")
    assert "move E3" not in offered(state)
    play(state, "done, pass")
    assert refused(state)["E3"] == ("rival_banner", "Q2")
    assert "move queen E3" not in offered(state)


def test_q3_a_step_costs_one_point_on_any_terrain():
    state = start(blank_map=False, fixed="E4 mountain")
    play(state, "select prince E3, move E4, move D4, move D5")
    assert points(state) == 1
    play(state, "move D6")
    assert asked(state) == "queen"


def test_q3_the_coast_rule_holds_for_face_up_hexes():
    state = start(blank_map=False, fixed="E4 sea, D4 sea")
    play(state, "select prince E3")
    after_a_step = state.clone()
    play(after_a_step, "move D3")
    assert refused(after_a_step) == {"E4": ("coast", "X6"), "D4": ("coast", "X6")}
    play(state, "move E4")
    assert asked(state) == "queen"


def test_q3_a_move_ends_when_there_is_nowhere_to_go():
    state = start("E2 E1 D1 F1")
    play(state, "select prince E1")
    assert asked(state) == "banner"
    assert events(state, "halt")[0]["points"] == 4


def test_q4_a_banner_is_planted_within_reach_of_the_queen():
    state = start(blank_map=False)
    play(state, "select prince E3, move E4")
    too_far = state.clone()
    play(state, "done, plant E4")
    assert state.view(0)["areas"]["E4"]["pieces"] == [{"piece": "banner", "seat": 0}]
    assert state.view(0)["seats"][0]["stock"] == {"banners": 7}
    play(too_far, "move E5")
    assert refused(too_far, "plant") == {"E5": ("queen_far", "Q4")}
    play(too_far, "done")
    assert asked(too_far) == "queen"


@pytest.mark.parametrize(
    ("prince", "banners", "why"),
    [("E3", 8, "planted"), ("D1", 8, "at_sea"), ("F1", 1, "no_banners")],
)
def test_q4_a_banner_needs_bare_land_and_a_stock(prince, banners, why):
    state = start(fixed="D1 sea", banners=banners)
    plant_in_place(state, "E3")
    pass_until(state, 0)
    play(state, f"select prince {prince}")
    assert refused(state, "plant") == {prince: (why, "Q4")}
    play(state, "done")
    assert asked(state) == "prince"


def test_q5_the_game_ends_after_its_rounds():
    state = start(rounds=5)
    pass_until(state, OVER)
    assert [event["round"] for event in events(state, "round")] == [1, 2, 3, 4, 5]
    assert (state.player, state.legal_actions(), state.view(0)["phase"]) == (OVER, [], "over")


def test_q6_banners_score_by_terrain_and_each_island_once():
    state = start(fixed="D1 mountain")
    plant_in_place(state, "E3")
    assert state.scores() == [1 + 3, 0]
    pass_until(state, 0)
    plant_in_place(state, "D1")
    assert state.view(0)["seats"][0]["points"] == {"plain": 1, "mountain": 3, "islands": 3}


@pytest.mark.parametrize(("between", "score"), [("sea", 8), ("plain", 5)])
def test_q6_land_turned_up_between_two_islands_makes_them_one(between, score):
    state = start("E2 E4 D1 F1", "E8 D3 D8 F8", fixed=f"D3 sea, E3 {between}")
    plant_in_place(state, "E4")
    pass_until(state, 0)
    plant_in_place(state, "D1")
    assert state.scores() == [8, 0]
    pass_until(state, 1)
    play(state, f"select prince D3, explore E3, reveal {between} E3")
    assert state.scores() == [score, 0]
    assert sum(event["lost"] for event in events(state, "islands_joined")) == 8 - score


@pytest.mark.parametrize(
    ("players", "planters"),
    [
        (players, list(planters))
        for players in (2, 3, 4)
        for count in range(1, players + 1)
        for planters in combinations(range(players), count)
    ],
)
def test_q6_most_points_wins_and_ties_share(players, planters):
    state = start(players=players, rounds=1)
    for seat in range(players):
        assert state.winners() == []
        if seat in planters:
            plant_in_place(state, COURTS[seat].split()[1])
        else:
            play(state, "pass")
    assert state.winners() == planters


@pytest.mark.parametrize("blank_map", [True, False])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_play_agrees_with_a_recount_and_clones_stand_apart(players, blank_map):
    played = game(players=players, blank_map=blank_map, banner_reach=4)
    layout = played.layout()
    state = played.new_state()
    random = Random(players)
    steps = 0
    while state.player != OVER:
        view = state.view(None)
        assert state.scores() == recount(view, layout) == [seat["score"] for seat in view["seats"]]
        assert len({unit["at"] for unit in view["units"]}) == 4 * players
        chance = state.player == CHANCE
        action = state.sample(random.random()) if chance else random.choice(state.legal_actions())
        clone = state.clone()
        clone.apply(clone.parse_action(state.action_text(action)))
        assert state.view(None) == json.loads(json.dumps(view))
        state.apply(action)
        assert state.view(0) == clone.view(0)
        steps += 1
    assert steps <= played.max_steps
    assert [sum(points.values()) for points in state.outcome()["points"]] == state.scores()
