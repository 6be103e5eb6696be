"""A finished game, played again through a Match: undo, the log and the record."""

from support.checker import secrets
from support.checker.faults import frozen, require, require_same

from bourgade import CHANCE, OVER, IllegalAction
from bourgade.match import Match, read_record, write_record

REVEALING = {"play", "discard"}


def check_history(game, layout, actions, final, rng):
    match = Match(game)
    open_steps = []  # The position before each step since the last barrier.
    for action in actions:
        state, player = match.state, match.state.player
        if player == CHANCE or state.describe(action)["verb"] in REVEALING:
            open_steps = []
        else:
            open_steps = [step for step in open_steps if step[0] == player]
            open_steps.append((player, action, state.clone(), match.log_length))
        match.apply(action)
        undoer = player if open_steps and match.state.player != OVER else None
        for seat in range(game.players):
            require(match.can_undo(seat) == (seat == undoer), "undo stops at a barrier", seat)
        if undoer is not None and rng.random() < 0.05:
            _undo_and_redo(match, open_steps, rng.randint(1, len(open_steps)))
    require_same(final, frozen(match.state), "a match plays the same game")
    played = {event["card"] for event in match.events(None) if event["event"] == "play"}
    for seat in [None, *range(game.players)]:
        others = [e for e in match.events(seat) if seat is None or e["seat"] != seat]
        secrets.check_log(layout, others, played)
    again = Match.from_record(read_record(write_record(match.record()).encode()))
    require_same(final, frozen(again.state), "a record replays to the same state")
    require(again.events(None) == match.events(None), "a record replays to the same log")
    require(again.record() == match.record(), "a record is written back as it was read")


def _undo_and_redo(match, open_steps, count):
    seat = open_steps[0][0]
    for _, _, state, events in open_steps[::-1][:count]:
        match.undo(seat)
        require_same(frozen(state), frozen(match.state), "undo restores the state")
        require(match.log_length == events, "undo restores the log")
    if count == len(open_steps):
        try:
            match.undo(seat)
        except IllegalAction:
            pass
        else:
            require(False, "undo stops at a barrier", seat)
    for _, action, _, _ in open_steps[-count:]:
        match.apply(action)
