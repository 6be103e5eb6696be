"""Battles whose sides, between them, have more units than a machine word has bits."""

from random import Random

import pytest
from support.checker.run import Checker
from support.compact import from_view

from bourgade import CHANCE, OVER
from bourgade.adapters.observation import CompactEncoder, Encoder
from bourgade.bots import make_bot
from bourgade.scenario import ScenarioError, game_of, validate
from bourgade.village import stock
from bourgade.village.rules.events import owner_of, slot_of, unit_id


def pitched(armies, units):
    """Each army is lined up in a column of its own, four to a hex."""
    sides = [
        {
            "id": f"side_{seat}",
            "orders": 4,
            "rally": f"{column}1",
            "forces": [{"unit": u, "at": f"{column}{1 + n // 4}a"} for n, u in enumerate(army)],
        }
        for seat, (column, army) in enumerate(zip("ABCD", armies, strict=False))
    ]
    hexes = [{"at": f"{c}{row}", "areas": ["plain"]} for c in "ABCD" for row in range(1, 14)]
    return {
        **{"format": 2, "rules": "battle", "name": "Large", "rounds": 3, "decks": "core"},
        **{"map": {"hexes": hexes}, "sides": sides, "units": units},
        "events": [{"id": "losses", "when": "defeat", "do": {"score": 1}}],
    }


@pytest.fixture(scope="module")
def game():
    """Two armies of 25 different cards of the box, most of them heroes with two cards."""
    ids = [unit for unit, entry in stock.entries().items() if unit in entry.cards][-50:]
    return game_of(validate(pitched([ids[::2], ids[1::2]], {u: {"stock": u} for u in ids})))


def test_two_armies_of_25_different_cards_are_played_by_the_rules(game):
    assert game.roster.size > 80
    checker = Checker(game, audits=0.05, replays=1)
    for seed in range(2):
        checker.check(seed)
    assert checker.reached["event attack"] and checker.reached["event command"]


def test_bots_play_them_and_the_observations_show_them(game):
    state, random, bot = game.new_state(), Random(0), make_bot("greedy", game, 0)
    compact, full, layout = CompactEncoder(game), Encoder(game), game.layout()
    commanding = 0
    while state.player != OVER:
        if state.player == CHANCE:
            state.apply(state.sample(random.random()))
            continue
        state.apply(bot.decide(state))
        if state.commands and commanding < 10:
            view = state.view(0)
            heroes = [list(u["command"].values()) for u in view["units"] if "command" in u]
            rows = full.blocks(full.encode(view))["command"].tolist()
            assert [row for row in rows if any(row)] == heroes
            seen = compact.blocks(compact.observe(state, 0))
            expected = compact.blocks(from_view(compact, layout, view))
            for block in ("units", "acting", "command"):
                assert seen[block].tolist() == expected[block].tolist()
            commanding += bool(heroes)
    assert commanding and sum(state.scores()) > 0


def test_unit_ids_are_distinct_and_those_of_the_first_48_slots_are_as_in_stored_games():
    ids = {unit_id(seat, slot): (seat, slot) for seat in range(4) for slot in range(240)}
    assert len(ids) == 960 and all(ids[n] == (owner_of(n), slot_of(n)) for n in ids)
    assert all(ids[48 * seat + slot] == (seat, slot) for seat in range(4) for slot in range(48))


def test_four_sides_of_48_are_played_and_one_more_unit_is_refused():
    armies = [[f"unit_{seat}_{n}" for n in range(48)] for seat in range(4)]
    document = pitched(armies, {unit: {"melee": "RR"} for army in armies for unit in army})
    Checker(game_of(validate(document)), audits=0.01, replays=0).check(0)
    document["sides"][1]["reserve"] = {"unit_0_0": 1}
    with pytest.raises(ScenarioError, match=r"sides\[1\].*49 units, and the limit is 48"):
        validate(document)
