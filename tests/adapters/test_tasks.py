"""The versioned Gymnasium ids, and the check that a changed task gets a new number."""

import json

import gymnasium
import pytest
import store_tasks
from support import tasks

import bourgade
import bourgade.adapters.gymnasium
from bourgade.adapters.observation import CompactEncoder
from bourgade.adapters.tasks import RAISED, TASKS, task_id, version_of
from bourgade.scenario import game_of
from bourgade.scenario.sources import BUILT_IN, built_in


def test_each_built_in_scenario_has_an_id_that_needs_no_argument():
    assert sorted(TASKS.values()) == sorted(BUILT_IN) and set(RAISED) <= set(BUILT_IN)
    assert task_id("harbour-duel") == f"Bourgade/HarbourDuel-v{version_of('harbour-duel')}"
    for name, scenario in TASKS.items():
        made = gymnasium.make(name)
        assert made.unwrapped.game.scenario == built_in(scenario)
    many = gymnasium.make_vec(task_id("princes"), 2, opponents=None)
    assert many.reset(seed=0)[1]["rewards"].shape == (2, many.unwrapped.game.players)


def test_a_task_that_differs_from_the_last_release_has_a_higher_number():
    last = next(reversed(tasks.releases().values()), {})
    faults = [tasks.fault(name, last[name], tasks.task(name)) for name in BUILT_IN if name in last]
    assert list(filter(None, faults)) == []


def fingerprint_of(document):
    return tasks.fingerprint(game_of(document), games=1)


def changed_parts(before, after):
    return {part for part in tasks.PARTS if before[part] != after[part]}


def test_a_fingerprint_follows_the_map_rules_observation_and_actions_but_no_wording(monkeypatch):
    document = built_in("beasts") | {"rounds": 2}
    before = fingerprint_of(document)
    assert fingerprint_of(document | {"name": "Another title"}) == before
    assert "map" in changed_parts(before, fingerprint_of(document | {"rounds": 3}))

    def with_table(table, value):
        """The same file, as another engine would play it."""
        game = game_of(document)
        setattr(game, table, value)
        return changed_parts(before, tasks.fingerprint(game, games=1))

    assert {"rules", "actions"} <= with_table("start_cards", 2)
    assert with_table("action_count", 9999) == {"actions"}
    observe = CompactEncoder.observe
    monkeypatch.setattr(CompactEncoder, "observe", lambda *given: observe(*given)[::-1])
    assert changed_parts(before, fingerprint_of(document)) == {"observation"}


def test_a_changed_task_is_refused_until_its_number_rises(monkeypatch, tmp_path):
    released = {"1.1.9": {"princes": tasks.task("princes") | {"rules": "other"}}}
    store = tmp_path / "tasks.json"
    store.write_text(json.dumps(released))
    monkeypatch.setattr(tasks, "STORE", store)
    monkeypatch.setattr(store_tasks, "TASKS", {task_id("princes"): "princes"})
    number = version_of("princes") + 1
    with pytest.raises(AssertionError, match="princes differs"):
        test_a_task_that_differs_from_the_last_release_has_a_higher_number()
    with pytest.raises(SystemExit, match=f"in its rules: set it to {number} in RAISED"):
        store_tasks.main()
    assert tasks.releases() == released

    monkeypatch.setitem(RAISED, "princes", number)
    store_tasks.main()
    assert list(tasks.releases()) == ["1.1.9", bourgade.__version__]
    test_a_task_that_differs_from_the_last_release_has_a_higher_number()
