"""The blank-map rule, X1 to X9."""

from collections import Counter
from random import Random

import pytest
from support.princes import (
    asked,
    events,
    face_up,
    game,
    offered,
    pass_until,
    play,
    points,
    refused,
    start,
    where,
)

from bourgade import CHANCE, IllegalAction
from bourgade.match import Match

pytestmark = pytest.mark.engine

PRINCE = 1  # Seat 0's first, on E3 next to his Queen on E2.

# The Prince's own element, then the other one.
coasts = pytest.mark.parametrize(
    ("home", "other"),
    [("plain", "sea"), ("mountain", "sea"), ("sea", "plain"), ("sea", "mountain")],
)


def dealt(seed):
    state = game(blank_map=False).new_state()
    random = Random(seed)
    order = []
    while state.player == CHANCE:
        order.append(state.prompt()["area"])
        state.apply(state.sample(random.random()))
    return state, order


def test_x1_only_the_start_hexes_begin_face_up():
    state = start(fixed="E4 sea")
    assert face_up(state) == dict.fromkeys(
        ["E2", "E3", "D1", "F1", "E8", "E7", "D8", "F8"], "plain"
    )


def test_x1_without_the_option_every_hex_is_dealt_at_set_up():
    state, order = dealt(0)
    assert len(order) == 61 - 8
    assert len(face_up(state)) == 61
    play(state, "select prince E3")
    assert not any(text.startswith("explore") for text in offered(state))


def test_x2_hexes_are_laid_from_the_centre_then_wedge_1_to_6():
    wedge = {entry["id"]: entry["wedge"] for entry in game().layout()["hexes"]}
    assert Counter(wedge.values()) == {0: 1} | dict.fromkeys(range(1, 7), 10)
    assert [wedge[corner] for corner in ("E1", "I3", "I7", "E9", "A7", "A3")] == [1, 2, 3, 4, 5, 6]
    laid = [wedge[name] for name in dealt(0)[1]]
    assert laid == sorted(laid)


@pytest.mark.parametrize("seed", range(3))
def test_x2_each_wedge_gets_its_share_of_every_terrain(seed):
    terrain = face_up(dealt(seed)[0])
    wedges = [Counter() for _ in range(7)]
    for entry in game().layout()["hexes"]:
        if not entry["start"]:
            wedges[entry["wedge"]][terrain[entry["id"]]] += 1
    whole = {"plain": 3, "mountain": 2, "sea": 5}
    with_starts = {"plain": 2, "mountain": 1, "sea": 3}
    assert wedges == [{"mountain": 1}, with_starts, whole, whole, with_starts, whole, whole]


def test_x2_a_turned_hex_is_drawn_from_what_its_wedge_has_left():
    state = start()
    play(state, "select prince E3, explore E4")
    assert [chance for _, chance in state.chance_outcomes()] == [2 / 6, 1 / 6, 3 / 6]
    play(state, "reveal mountain E4, pass, explore F2")
    assert offered(state) == {"reveal plain F2", "reveal sea F2"}
    assert state.view(None)["wedges"][0] == {"plain": 2, "mountain": 0, "sea": 3}


def test_x3_the_queen_never_turns_a_hex():
    state = start()
    play(state, "select prince E3, explore E4, reveal plain E4, move E4, done, pass")
    assert asked(state) == "queen"
    assert offered(state) == {"pass", "move queen E3"}
    assert refused(state)["E1"] == ("face_down", "X3")


def test_x3_a_prince_never_enters_a_face_down_hex():
    state = start()
    play(state, "select prince E3")
    assert offered(state) == {"done", *(f"explore {at}" for at in ("F2", "F3", "E4", "D3", "D2"))}


@pytest.mark.parametrize(
    ("prince", "expected"), [("E2", 4), ("E3", 3), ("E4", 2), ("E5", 1), ("E6", 1)]
)
def test_x4_points_depend_on_the_distance_from_the_queen(prince, expected):
    state = start(f"E1 {prince} D1 F1")
    play(state, f"select prince {prince}")
    assert points(state) == expected


def test_x4_points_are_set_when_the_move_starts():
    state = start(blank_map=False)
    play(state, "select prince E3, move E4, move E5, move E6")
    assert points(state) == 1


def test_x5_the_step_into_a_turned_hex_is_in_the_same_point():
    state = start()
    play(state, "select prince E3, explore E4, reveal plain E4")
    assert offered(state) == {"move E4", "pass"}
    play(state, "move E4")
    assert (where(state, PRINCE), points(state)) == ("E4", 3)


def test_x5_the_step_is_optional_and_costs_a_point_if_taken_later():
    state = start()
    play(state, "select prince E3, explore E4, reveal plain E4, pass")
    assert (where(state, PRINCE), points(state)) == ("E3", 3)
    play(state, "move E4")
    assert points(state) == 2


@coasts
def test_x6_a_coast_is_crossed_on_the_first_point_and_ends_the_move(home, other):
    state = start(fixed=f"E3 {home}, E4 {other}")
    play(state, f"select prince E3, explore E4, reveal {other} E4, move E4")
    assert where(state, PRINCE) == "E4"
    assert asked(state) == ("queen" if other == "sea" else "banner")
    assert events(state, "move")[0]["rule"] == "X6"


@coasts
def test_x6_a_coast_is_not_crossed_after_a_step(home, other):
    state = start(fixed=f"E3 {home}, E4 {home}, D4 {other}")
    play(state, f"select prince E3, explore E4, reveal {home} E4, move E4")
    play(state, f"explore D4, reveal {other} D4")
    assert (asked(state), where(state, PRINCE), points(state)) == ("move", "E4", 2)
    assert "move D4" not in offered(state)
    assert refused(state)["D4"] == ("coast", "X6")
    assert [(event["area"], event["rule"]) for event in events(state, "coast")] == [("D4", "X6")]


@coasts
def test_x6_a_coast_is_not_crossed_after_a_point_spent_without_moving(home, other):
    state = start(fixed=f"E3 {home}, D3 {home}, E4 {other}")
    play(state, f"select prince E3, explore D3, reveal {home} D3, pass")
    play(state, f"explore E4, reveal {other} E4")
    assert (asked(state), where(state, PRINCE), points(state)) == ("move", "E3", 2)
    assert "move E4" not in offered(state)
    assert "move D3" in offered(state)


@coasts
def test_x6_a_crossing_that_was_declined_waits_for_the_next_move(home, other):
    state = start(fixed=f"E3 {home}, E4 {other}")
    play(state, f"select prince E3, explore E4, reveal {other} E4, pass")
    assert points(state) == 3
    assert refused(state)["E4"] == ("coast", "X6")
    pass_until(state, 0)
    play(state, "select prince E3, move E4")
    assert where(state, PRINCE) == "E4"


def test_x7_no_undo_goes_back_past_a_turned_hex():
    match = Match(game(fixed="E4 plain"))
    match.play("select prince E3")
    assert match.can_undo(0)
    match.play("explore E4")
    match.play("reveal plain E4")
    assert not match.can_undo(0)
    turned = match.state.view(0)

    match.play("move E4")
    match.undo(0)
    assert match.state.view(0) == turned
    with pytest.raises(IllegalAction):
        match.undo(0)
    assert face_up(match.state)["E4"] == "plain"


def test_x8_a_hex_stays_face_up_though_nobody_enters_it():
    state = start()
    play(state, "select prince E3, explore E4, reveal mountain E4, pass")
    pass_until(state, 0)
    play(state, "select prince E3")
    assert face_up(state)["E4"] == "mountain"
    assert "explore E4" not in offered(state)


def test_x9_the_worked_example():
    state = start(fixed="E4 plain, F4 mountain, F3 sea, G4 plain")
    before = face_up(state)

    play(state, "select prince E3")
    assert points(state) == 4

    play(state, "explore E4, reveal plain E4, move E4")
    assert (where(state, PRINCE), points(state)) == ("E4", 3)

    play(state, "explore F4, reveal mountain F4, move F4")
    assert (where(state, PRINCE), points(state)) == ("F4", 2)

    play(state, "explore F3, reveal sea F3")
    assert "move F3" not in offered(state)
    assert refused(state)["F3"] == ("coast", "X6")
    assert (where(state, PRINCE), points(state)) == ("F4", 1)

    play(state, "explore G4, reveal plain G4")
    assert offered(state) == {"move G4", "pass"}
    assert state.view(0)["move"]["path"] == ["E3", "E4", "F4"]
    play(state, "pass")

    assert (where(state, PRINCE), asked(state)) == ("F4", "queen")
    assert face_up(state) == before | {"E4": "plain", "F4": "mountain", "F3": "sea", "G4": "plain"}
