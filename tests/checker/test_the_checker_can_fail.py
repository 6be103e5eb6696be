"""Each test plants one bug in the engine, and the checker must name the broken promise."""

from functools import cache

import pytest
from support.checker.faults import Fault
from support.checker.run import Checker
from support.checker.variants import Variant

from bourgade.core.game import State
from bourgade.games.beasts.rules import scoring
from bourgade.games.harbour.rules.state import HarbourState
from bourgade.games.princes.rules import scoring as banners
from bourgade.match import Match
from bourgade.village.rules import hands, legend, movement, view
from bourgade.village.rules.state import VillageState

pytestmark = pytest.mark.uncompiled

HARBOUR = Variant("harbour", 2, True, on_former_map=True)
BEASTS = Variant("beasts-river", 3, False, brisk=True, on_former_map=True)
PRINCES = Variant("princes", 2, True)
game_of = cache(Variant.game)
BUGS = []


def bug(variant, owner, name, promise):
    """The function replaces `owner.name`, and gets the real one as its first argument."""

    def register(function):
        BUGS.append(pytest.param(variant, owner, name, function, promise, id=function.__name__))

    return register


@bug(HARBOUR, State, "ask", "sorted")
def unsorted_actions(ask, state, seat, legal):
    ask(state, seat, legal[::-1])


@bug(HARBOUR, State, "ask", "offers an action")
def dead_end(ask, state, seat, legal):
    ask(state, seat, [])


@bug(HARBOUR, State, "ask", "in range")
def action_out_of_range(ask, state, seat, legal):
    ask(state, seat, [*legal, 10**6])


@bug(PRINCES, State, "action_text", "unique")
def twin_texts(action_text, state, action):
    return action_text(state, action).split()[0]


@bug(BEASTS, State, "chance_outcomes", "sum to 1")
def loaded_dice(chance_outcomes, state):
    return [(action, p * 0.9) for action, p in chance_outcomes(state)]


@bug(BEASTS, State, "_refusal", "changes nothing")
def refusal_with_a_side_effect(refusal, state, action):
    state.drawn = not state.drawn if action is None else state.drawn
    return refusal(state, action)


@bug(BEASTS, VillageState, "fill", "clone|other hands")  # Redrawing the hands makes a clone too.
def clone_forgets_a_field(fill, state, source):
    fill(state, source)
    state.quota = 1


@bug(HARBOUR, VillageState, "fill", "later play leaves alone")
def clone_shares_a_list_that_changes(fill, state, source):
    fill(state, source)
    state.holder = source.holder if source.round else state.holder


@bug(HARBOUR, HarbourState, "edit", "later play leaves alone")
def shared_village_is_mutated(edit, state, seat):
    return state.villages[seat] if state.round else edit(state, seat)


@bug(BEASTS, VillageState, "relocate", "as counted")
def an_empty_area_keeps_its_holder(relocate, state, side, units, to):
    holders = state.holder.copy()
    relocate(state, side, units, to)
    state.holder = bytearray(map(min, holders, state.holder))


@bug(BEASTS, VillageState, "room", "room left|capacity")
def too_much_room(room, state, area):
    return room(state, area) + 1


@bug(BEASTS, movement, "room_in", "over capacity")
def a_group_ignores_capacity(room_in, state, area):
    return 100


@bug(HARBOUR, legend, "discard", "no card is lost")
def a_card_vanishes(discard, state, side, card):
    discards = state.discards
    discard(state, side, card)
    state.discards = discards


@bug(HARBOUR, VillageState, "remove_piece", "no scenery")
def a_harvested_piece_stays(remove_piece, state, area, piece):
    if state.game.kit.pieces[piece].name not in ("tree", "rock", "bush"):
        remove_piece(state, area, piece)


@bug(BEASTS, scoring, "wounded", "points are as counted")
def wounds_score_twice(wounded, state, by, slot, wounds):
    wounded(state, by, slot, 2 * wounds)


@bug(PRINCES, banners, "root", "points are as counted")
def islands_never_join(root, islands, place):
    return place


@bug(HARBOUR, view, "_seat", "does not depend on the other hands")
def a_side_field_tells_the_hand(seat, state, side, hand):
    return {**seat(state, side, hand), "weight": sum(side.hand)}


@bug(HARBOUR, hands, "emit", "a draw is secret")
def the_log_tells_a_draw(emit, state, event, rule, seat, facts):
    emit(state, event, rule, seat, facts.get("secret", facts))


@bug(HARBOUR, view, "_areas", "face-down")
def a_face_down_hex_shows_a_piece(areas, state):
    found = areas(state)
    for area in found.values():
        area["pieces"] += [{"piece": "tree"}] * (area["terrain"] is None)
    return found


@bug(HARBOUR, VillageState, "reveals", "barrier")
def a_played_card_can_be_undone(reveals, state, action):
    return False


@bug(BEASTS, Match, "undo", "undo restores")
def undo_keeps_something(undo, match, seat):
    undo(match, seat)
    match.state.sides[seat].stock[0] += 1


@bug(PRINCES, Match, "record", "record")
def the_record_drops_a_step(record, match):
    return {**record(match), "steps": match.steps[:-1]}


@pytest.mark.parametrize(("variant", "owner", "name", "wrong", "promise"), BUGS)
def test_a_planted_bug_is_found(monkeypatch, variant, owner, name, wrong, promise):
    checker = Checker(game_of(variant), audits=0.05, replays=1)
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: wrong(real, *arguments))
    with pytest.raises(Fault, match=promise):
        for seed in range(200):
            checker.check(seed)


def test_a_game_that_overruns_its_bound_is_found():
    game = PRINCES.game()
    game.max_steps = 10
    with pytest.raises(Fault, match="bound"):
        Checker(game).check(0)


def test_a_change_to_the_games_tables_is_found():
    game = BEASTS.game()
    checker = Checker(game)
    game.adjacent[0].reverse()
    with pytest.raises(Fault, match="tables never change"):
        checker.check_tables()
