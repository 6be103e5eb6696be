"""The editor's routes, given broken and unwelcome requests."""

import json
import tomllib
from collections.abc import Iterator
from typing import Any

import pytest
from fastapi.testclient import TestClient
from support.designs import RULES, design

from bourgade.web.app import create_app
from bourgade.web.refusal import Refusal


@pytest.fixture(scope="module")
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[TestClient]:
    with TestClient(
        create_app(tmp_path_factory.mktemp("editor")), base_url="http://127.0.0.1"
    ) as client:
        yield client


@pytest.mark.parametrize("rules", RULES)
def test_a_file_is_opened_with_its_words_and_simulated(client: TestClient, rules: str) -> None:
    draft = client.post("/api/editor/open", content=design(rules).encode("utf-16")).json()
    assert (draft["text"], draft["problems"]) == (design(rules), [])
    assert draft["document"] == tomllib.loads(design(rules))
    kit = client.get(f"/api/editor/kit/{rules}?lang=fr").json()
    assert kit["words"]["terrain"]["plain"]["name"] == "Plaine"
    trial = client.post(
        "/api/editor/simulate", json={"text": draft["text"], "games": 2, "bots": "random"}
    ).json()
    assert trial["games"] == 2
    assert trial["findings"] and trial["tables"]


def test_deeply_nested_rolls_are_edited_and_simulated(client: TestClient) -> None:
    rolls = '{ roll = "K", shield = ' * 6 + "{ score = 1 }" + " }" * 6
    text = client.get("/api/editor/built-in/empty").json()["text"]
    text += f'\n[[events]]\nid = "luck"\nwhen = "camp"\ndo = {rolls}\n'
    name = "events.luck.do.1" + ".shield.1" * 6 + ".score"
    path = client.post("/api/editor/open", content=text).json()["numbers"][name]
    changes = [{"path": path, "value": 7}]
    draft = client.post("/api/editor/edit", json={"text": text, "changes": changes}).json()
    assert draft["problems"] == []
    assert "score 7 points" in draft["sentences"]["events/luck"]
    trial = {"text": draft["text"], "games": 2, "bots": "random"}
    assert client.post("/api/editor/simulate", json=trial).json()["games"] == 2


def test_a_sweep_takes_a_number_as_the_file_writes_it(client: TestClient) -> None:
    text = client.get("/api/editor/built-in/empty").json()["text"]
    sweep = ["sides.red.orders=1,2", "events.losses.do.score=3"]
    trial = {"text": text, "games": 2, "bots": "random", "sweep": sweep}
    [table] = client.post("/api/editor/simulate", json=trial).json()["tables"]
    assert table["header"][0] == "sides.red.orders.activation / events.losses.do.1.score"


def test_a_file_with_mistakes_is_still_drawn(client: TestClient) -> None:
    text = design("harbour", ("turn = 1", "turn = 9"))
    draft = client.post("/api/editor/open", content=text).json()
    assert [problem["area"] for problem in draft["problems"]] == ["A2"]
    assert len(draft["boards"][0]["layout"]["hexes"]) == 5
    assert draft["options"] is None


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("edit", {"text": "rules = [", "changes": []}),
        ("edit", {"changes": [{"path": [], "value": 1}]}),
        ("edit", {"changes": [{"path": ["boards", 7], "value": 1}]}),
        ("edit", {"changes": [{"path": ["name", "en"], "value": "\ud800"}]}),
        ("edit", {"changes": [{"path": ["rounds"], "value": [None]}]}),
        ("simulate", {"bots": "os.path.join"}),
        ("simulate", {"games": 10**9}),
        ("simulate", {"players": 4}),
        ("simulate", {"text": "princes"}),
    ],
)
def test_a_bad_request_gets_a_message(client: TestClient, route: str, body: Any) -> None:
    content = json.dumps({"text": design("princes")} | body)
    headers = {"Content-Type": "application/json"}
    response = client.post(f"/api/editor/{route}", content=content, headers=headers)
    assert response.status_code == 400
    assert response.json()["error"]


def test_only_built_in_names_are_copied(client: TestClient) -> None:
    assert client.get("/api/editor/built-in/princes").json()["options"]["players"]
    assert client.get("/api/editor/built-in/princes.toml").status_code == 400


def test_a_simulation_over_its_budget_is_stopped(
    client: TestClient, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(client.app.state.lobby.services.jobs.trials.pool, "_seconds", 0.001)
    response = client.post(
        "/api/editor/simulate", json={"text": design("princes"), "bots": "random"}
    )
    assert "could not finish" in response.json()["error"]


def test_a_crash_is_not_called_a_timeout(client: TestClient) -> None:
    lane = client.app.state.lobby.services.jobs.drafts
    with pytest.raises(Refusal, match="fault in Bourgade") as caught:
        client.portal.call(lane.run, json.loads, "not JSON")
    assert caught.value.status == 500
