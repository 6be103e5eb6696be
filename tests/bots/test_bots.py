import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from random import Random

import pytest
from support.command import shortened
from support.playing import positions

import bourgade
from bourgade.bots import Bot, make_bot, search
from bourgade.bots.base import safe_decide
from bourgade.bots.weights import Weights, write_weights
from bourgade.core import game as engine
from bourgade.scenario import game_of
from bourgade.workshop.playing import play_out

GAMES = [
    ("harbour", {}),
    ("harbour", {"players": 2, "blank_map": True}),
    ("beasts", {}),
    ("beasts-river", {}),
    ("princes", {}),
    ("princes", {"players": 3, "blank_map": False}),
]
HOMES = [("red", "A1a"), ("blue", "C1a")]
COMPILED = not engine.__file__.endswith(".py")


def win_rate(game, spec, others, games):
    wins = 0
    for number in range(games):
        seat = number % game.players
        specs = [spec if other == seat else others for other in range(game.players)]
        bots = [make_bot(name, game, number * 4 + n) for n, name in enumerate(specs)]
        state, faults = game.new_state(), []
        play_out(state, bots, Random(number).random, faults)
        assert not faults
        wins += (seat in state.winners()) / len(state.winners())
    return wins / games


def test_greedy_beats_three_random_bots_in_the_harbour():
    assert win_rate(bourgade.load("harbour"), "greedy", "random", 200 if COMPILED else 20) >= 0.9


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_the_policy_rates_every_action_wherever_random_play_leads(name, options):
    game = bourgade.load(name, **options)
    model = make_bot("greedy", game, 0).model
    for seed in range(30 if COMPILED else 3):
        for state in positions(game, seed, "random"):
            assert len(model.rate(state, state.legal)) == len(state.legal)
            if model.extractor.is_settled(state):
                assert sum(model.judge(state).chances) == pytest.approx(1)


def test_greedy_gathers_builds_recruits_loads_and_bluffs():
    game = bourgade.load("harbour-estuary")
    events = set()
    for seed in range(12):
        state = game.new_state()
        state.log = []
        play_out(state, [make_bot("greedy", game, seed)] * 4, Random(seed).random, [])
        events |= {event["event"] for event in state.log}
    assert {"harvest", "reap", "build", "recruit", "hire", "load", "bluff", "ambush"} <= events


@pytest.mark.parametrize(("name", "options"), GAMES[::2])
def test_search_repeats_under_an_iteration_budget_and_leaves_the_state_alone(name, options):
    game = bourgade.load(name, **options)
    asked = 0
    for number, state in enumerate(positions(game, 1)):
        if number % 25 == 10:
            before = state.view(state.player)
            choices = {make_bot("search:14", game, 5).decide(state) for _ in range(2)}
            assert len(choices) == 1
            assert choices <= set(state.legal)
            assert state.view(state.player) == before
            asked += 1
    assert asked > 2


class Spy(Bot):
    """Answers with all that it was shown."""

    def choose(self, state):
        return [side.hand for side in state.sides], state.deck


@pytest.mark.parametrize("name", ["harbour", "beasts"])
def test_no_choice_depends_on_the_other_hands(name):
    game = bourgade.load(name)
    swaps = 0
    for number, state in enumerate(positions(game, 2)):
        twin = state.determinize(state.player, Random(number).random)
        differs = [side.hand for side in twin.sides] != [side.hand for side in state.sides]
        if number % 20 == 0 and differs and len(state.legal) > 1:
            assert twin.view(state.player) == state.view(state.player)
            assert Spy(game, 3).decide(twin) == Spy(game, 3).decide(state)
            for spec in ("greedy", "search:14"):
                assert make_bot(spec, game, 3).decide(twin) == make_bot(spec, game, 3).decide(state)
            swaps += 1
    assert swaps > 2


@pytest.mark.uncompiled
def test_search_stops_before_its_time_is_up(monkeypatch):
    game = bourgade.load("harbour")
    state = next(s for s in positions(game, 1) if s.round == 5 and len(s.legal) > 3)
    readings = []

    def clock():
        readings.append(len(readings) * 0.004)
        return readings[-1]

    monkeypatch.setattr(search, "perf_counter", clock)
    assert make_bot("search:0.1s", game, 1).decide(state) in state.legal
    assert 0.05 < readings[-1] <= 0.1


def wager():
    """Red, who is 2 behind, may take a point now or 3 at the end."""
    men = [{"id": name, "orders": 1, "forces": [{"unit": "men", "at": at}]} for name, at in HOMES]
    options = [{"name": "Now", "score": 1}, {"name": "Wait", "place": "flag", "in": "A1a"}]
    return game_of(
        {
            **{"format": 2, "rules": "battle", "name": "Wager", "rounds": 7, "sides": men},
            "map": {"hexes": [{"at": f"{column}1", "areas": ["plain"]} for column in "ABC"]},
            "units": {"men": {"picture": "pikemen"}},
            "pieces": {"flag": {"size": 0}},
            "events": [
                {"id": "head_start", "when": "start", "side": "blue", "do": [{"score": 2}]},
                {"id": "offer", "when": "start", "side": "red", "do": [{"choose": options}]},
                {
                    "id": "prize",
                    "side": "red",
                    "if": [{"pieces": "flag"}],
                    "when": "end",
                    "do": [{"score": 3}],
                },
            ],
        }
    )


@pytest.fixture
def untrained(tmp_path):
    """With these weights a position is worth its score, so only playouts can see a prize coming."""
    path = tmp_path / "untrained.weights"
    path.write_text(write_weights(Weights("battle")))
    return path


def test_only_a_large_budget_waits_for_a_prize_that_comes_late(untrained):
    game = wager()
    state = game.new_state()
    now, wait = state.legal
    assert {make_bot(f"search:4@{untrained}", game, n).decide(state) for n in range(3)} == {now}
    assert {make_bot(f"search:1000@{untrained}", game, n).decide(state) for n in range(3)} == {wait}


@pytest.mark.uncompiled
def test_more_time_does_as_more_playouts_do(monkeypatch, untrained):
    game, readings = wager(), count()
    monkeypatch.setattr(search, "perf_counter", lambda: next(readings) * 0.001)
    state = game.new_state()
    bots = [make_bot(f"search:{time}@{untrained}", game, 1) for time in ("0.1s", "9s")]
    assert [bot.decide(state) for bot in bots] == state.legal


@pytest.mark.parametrize("spec", ["search:0.5s", " Search : 200ms ", "SEARCH:500", "Greedy"])
def test_bot_names_as_people_type_them(spec):
    assert isinstance(make_bot(spec, bourgade.load("princes"), 0), Bot)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("gredy", "Did you mean greedy"),
        ("", "no bot called"),
        ("greedy:5", "takes no budget"),
        ("search:", "not a budget"),
        ("search:0", "not a budget"),
        ("search:-1s", "not a budget"),
        ("search:0.5", "not a budget"),
        ("search:99999s", "not a budget"),
        ("no_such_module.Bot", "No module named"),
        ("json.loads", "not a subclass"),
    ],
)
def test_a_bad_bot_name_is_refused_with_its_cause(spec, cause):
    with pytest.raises(bourgade.BourgadeError, match=cause):
        make_bot(spec, bourgade.load("princes"), 0)


@pytest.mark.parametrize("answer", [lambda: 1 / 0, lambda: -5, lambda: "pass", lambda: None])
def test_a_failing_bot_is_replaced_by_a_legal_move(answer):
    class Broken(Bot):
        def choose(self, state):
            return answer()

    game = bourgade.load("harbour")
    state = next(positions(game, 1))
    action, fault = safe_decide(Broken(game, 0), state)
    assert action in state.legal
    assert fault


def test_the_simulation_loop_plays_a_random_bot_as_the_bot_would():
    class Slow(Bot):
        def decide(self, state):
            return self.twin.decide(state)

    game = bourgade.load("harbour")
    slow = Slow(game, 0)
    slow.twin = make_bot("random", game, 7)
    ends = []
    for bot in (make_bot("random", game, 7), slow):
        state = game.new_state()
        play_out(state, [bot] * 4, Random(1).random, [])
        ends.append(state.view(None))
    assert ends[0] == ends[1]


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["harbour", "beasts-river", "princes"])
def test_compiled_and_uncompiled_give_the_same_record(name, tmp_path):
    source = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2] / "src")}
    short = str(shortened(name, tmp_path))
    bots = ",".join(["search:2", "greedy", "random", "greedy"][: bourgade.load(name).players])
    records = []
    for build, env in (("(compiled", None), ("(uncompiled", source)):
        command = [sys.executable, "-m", "bourgade"]
        assert build in subprocess.check_output([*command, "--version"], env=env, text=True)
        path = tmp_path / f"{len(records)}.json"
        play = ["play", short, "--bots", bots, "--seed", "3", "--json", "--save", str(path)]
        subprocess.check_output([*command, *play], env=env)
        records.append(path.read_bytes())
    assert records[0] == records[1]
