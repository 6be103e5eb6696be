from random import Random

import pytest
from support.tables import GAMES, game, played, quiet_actions, reaching

from bourgade import CHANCE, OVER, IllegalAction
from bourgade.match import Match


def snapshot(match):
    seat = match.state.player if match.state.player >= 0 else None
    return match.state.view(seat), match.steps.copy(), match.log_length


@pytest.mark.parametrize("name", GAMES)
def test_undo_stops_at_the_barrier_and_otherwise_restores_the_state(name):
    match, rng = Match(game(name, 2)), Random(3)
    before = []  # The snapshots that the last decider may go back to
    decider, undone, barriers = None, 0, 0
    while (state := match.state).player != OVER:
        allowed = [seat for seat in range(match.game.players) if match.can_undo(seat)]
        assert allowed == ([decider] if before else [])
        if before and rng.random() < 0.3:
            match.undo(decider)
            assert snapshot(match) == before.pop()
            undone += 1
            continue
        action = rng.choice(state.legal)
        if state.player != decider or state.reveals(action):
            barriers += bool(before)
            before = []
        decider = state.player
        if decider != CHANCE and not state.reveals(action):
            before.append(snapshot(match))
        match.apply(action)
    assert undone > 3 and barriers > 3
    assert not any(match.can_undo(seat) for seat in range(match.game.players))
    again = Match.from_record(match.record())
    assert (snapshot(again), again.events(0)) == (snapshot(match), match.events(0))


def test_a_refused_action_or_undo_changes_nothing():
    match = reaching("harbour", quiet_actions)
    seat = match.state.player
    match.apply(quiet_actions(match.state)[0])
    before = snapshot(match)
    for attempt in (
        lambda: match.apply(-1),
        lambda: match.apply("0"),
        lambda: match.play("fly away"),
        lambda: match.undo((seat + 1) % 4),
    ):
        with pytest.raises(IllegalAction):
            attempt()
    assert snapshot(match) == before
    assert match.can_undo(seat)


def test_an_automatic_action_is_undone_with_the_choice_before_it():
    def two_quiet_steps(state):
        after = state.clone()
        first = quiet_actions(state)
        return first and (after.apply(first[0]) or quiet_actions(after))

    match = reaching("harbour", two_quiet_steps)
    seat, before = match.state.player, snapshot(match)
    match.apply(quiet_actions(match.state)[0])
    seen = match.log_length
    match.apply(quiet_actions(match.state)[0], automatic=True)
    assert match.seen_by(seat) == seen
    match.undo(seat)
    assert snapshot(match) == before


def test_a_drawn_card_is_in_its_own_seats_log_alone():
    match = played(game("harbour", 1))
    for viewer in (None, 0, 1):
        draws = [event for event in match.events(viewer) if event["event"] == "draw"]
        assert {event["seat"] for event in draws} == {0, 1, 2, 3}
        assert all(("card" in event) == (event["seat"] == viewer) for event in draws)
        assert not any("secret" in event for event in match.events(viewer))
    assert match.events(0, since=5) == match.events(0)[5:]
    assert all(match.events(1)[i]["card"] == e["card"] for i, e in match.secret_events(1).items())


def test_any_position_can_be_seen_again():
    match = played(game("beasts", 1))
    position = match.stops()[7]
    prefix = Match.from_record(match.record(), upto=position)
    assert prefix.steps == match.steps[:position]
    assert prefix.state.view(0) == match.state_at(position).view(0)
    assert prefix.log_length == match.log_length_at(position)
