"""No crash locks a draft, no keystroke lands on another row, and the data folder keeps drafts."""

import json
import tomllib
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect
from support.designs import FILES, design
from support.editor import choose, downloaded, opened, press, settle
from support.server import Hosted

from bourgade.web.app import create_app
from bourgade.web.pages import editor

# What release 1.1.0 stored when a zone in use was removed, and the rounds were then set to 8.
LOCKED = json.loads((FILES / "locked-draft-1.1.0.json").read_text("utf-8"))
[BATTLE] = [draft["text"] for draft in LOCKED.values()]
DRAFT = {"name": "é.toml", "text": "a", "opened": "", "pending": [], "past": [], "time": 1}


def test_a_draft_that_release_1_1_locked_opens_whole_and_no_failure_locks_it_again(visit):
    visit.tolerate("500", "503", "ERR_FAILED")
    page = visit("/static/art/favicon.svg")
    for key, draft in LOCKED.items():
        page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(draft)])
    page.goto("/editor#game")
    problems, rounds = page.locator(".problems"), page.get_by_label("Rounds")
    expect(problems).to_contain_text('There is no zone "summit"')
    expect(rounds).to_have_value("8")
    press(page, "undo", "undo")
    assert downloaded(page) == BATTLE

    page.route("**/editor/open*", lambda route: route.fulfill(status=500, body="Crash"))
    press(page, "undo")
    expect(problems).to_contain_text("Your draft is kept")
    assert tomllib.loads(page.locator("textarea").input_value())["rounds"] == 5
    page.unroute("**/editor/open*")
    press(page, "redo")

    page.route("**/editor/edit*", lambda route: route.fulfill(status=503, json={"error": "Slow"}))
    rounds.fill("2")
    rounds.blur()
    expect(page.locator(".toast")).to_have_text("Slow")
    expect(rounds).to_have_value("6")

    page.route("**/editor/edit*", lambda route: route.abort())
    rounds.fill("3")
    rounds.blur()
    expect(problems).to_contain_text("waiting for the server")
    press(page, "undo")
    expect(rounds).to_have_value("6")
    page.unroute("**/editor/edit*")
    press(page, "redo")
    expect(rounds).to_have_value("3")


def test_an_edit_is_kept_when_the_checker_crashes_on_its_result(monkeypatch):
    monkeypatch.setattr(editor, "references", lambda *_arguments: 1 / 0)
    draft = editor.changed(BATTLE, [(["rounds"], 9)])
    assert tomllib.loads(draft["text"])["rounds"] == 9
    assert "fault in Bourgade" in draft["failure"]


def test_a_keystroke_stays_with_its_row_and_tools_say_what_they_do(visit):
    groups = '{ unit = "pikemen", at = "A1a", count = 3 }, { unit = "pikemen", at = "B2a" }, '
    text = BATTLE.replace("forces = [", f"forces = [{groups}", 1)
    page = opened(visit, text, "forces")
    count = page.locator('[data-key="sides/0/forces/0/count/"]')
    for key in ("End", "1", "Backspace"):
        count.press(key)
    press(page, "sides/0/forces/0/remove")
    page.reload()
    settle(page)
    left = tomllib.loads(text)["sides"][0]["forces"][1:]
    assert tomllib.loads(downloaded(page))["sides"][0]["forces"] == left

    waiting = []  # While the server is slow to remove a row, the next one takes no keys.
    page.route("**/editor/edit*", lambda route: waiting.append(route), times=1)
    page.click('[data-key="sides/0/forces/0/remove"]')
    page.locator('[data-key="sides/0/forces/1/count/"]').press("4")
    waiting[0].continue_()
    settle(page)
    assert tomllib.loads(downloaded(page))["sides"][0]["forces"] == left[1:]

    press(page, "page/map", "tool/lift")
    choose(page, "A2a")
    expect(page.locator(".toast")).to_contain_text("Taken off A2: Pikemen × 2")
    press(page, "undo", "page/things")
    page.get_by_label("Name of a new zone").fill("Camp")
    press(page, "zones/add")
    expect(page.locator(".problems")).to_contain_text("Pick the zone on the Map page")
    press(page, "page/map", "tool/zone:camp")
    choose(page, "C1a")
    assert tomllib.loads(downloaded(page))["zones"]["camp"]["areas"] == ["C1a"]


def kept_in(folder: Path) -> dict[str, int]:
    drafts = [json.loads(path.read_bytes()) for path in folder.glob("drafts/*.json")]
    return {d["name"]: tomllib.loads(d["text"])["rounds"] for d in drafts if "text" in d}


def test_the_owners_browsers_share_their_drafts_and_overwrite_none(visit, tmp_path):
    def owner(host):
        page = visit(f"http://{host}:{server.port}/static/art/favicon.svg")
        page.evaluate("(key) => localStorage['bourgade.owner'] = JSON.stringify(key)", server.key)
        return page

    def until_kept(expected):
        for _ in range(1200):
            if kept_in(tmp_path) == expected:
                break
            first.wait_for_timeout(50)
        assert kept_in(tmp_path) == expected

    with Hosted(tmp_path) as server:
        first = owner("127.0.0.1")
        old = [{"name": "old.toml", "text": design("harbour")}]
        first.evaluate("(old) => localStorage['bourgade.editor.versions'] = old", json.dumps(old))
        first.goto(f"http://127.0.0.1:{server.port}/editor#game")
        until_kept({"old.toml": 3})
        second = visit(f"http://localhost:{server.port}/editor#owner={server.key}")
        expect(second.locator("h1")).to_have_text("The Creek")
        assert server.key not in second.url
        press(second, "page/game")

        first.get_by_label("Rounds").fill("5")
        press(first, "page/units")
        until_kept({"old.toml": 5})
        second.get_by_label("Rounds").fill("6")
        press(second, "page/units")
        until_kept({"old.toml": 5, "old-2.toml": 6})

        press(first, "book")
        first.get_by_label("Remove old-2.toml").click()
        first.click("[data-key=confirm]")
        until_kept({"old.toml": 5})
        second.reload()
        expect(second.locator("h1")).to_have_text("The Creek")
        press(second, "book")
        expect(second.locator(".drafts li")).to_have_count(1)
        assert kept_in(tmp_path) == {"old.toml": 5}
        for page in (first, second):
            page.close()


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(tmp_path), base_url="http://127.0.0.1") as client:
        client.headers["x-bourgade-owner"] = client.app.state.site.key
        yield client


def put(client, draft_id="a", **version):
    draft = DRAFT | {"stamp": "s", "version": version}
    return client.put(f"/api/editor/drafts/{draft_id}", json=draft)


def test_only_the_owner_sees_or_changes_the_folder(client):
    put(client, x=1)
    client.headers["x-bourgade-owner"] = "another"
    assert client.get("/api/editor/drafts").json() == {"drafts": None}
    answers = [client.request(method, "/api/editor/drafts/a") for method in ("GET", "DELETE")]
    assert [answer.status_code for answer in [*answers, put(client, x=2)]] == [403] * 3


def test_a_save_replaces_only_its_own_past_or_a_damaged_file(client, tmp_path):
    assert put(client, x=2).json() == put(client, x=2, y=1).json() == {"theirs": None}
    assert put(client, x=3).json()["theirs"]["version"] == {"x": 2, "y": 1}
    assert put(client, "A.b", x=1).status_code == 400
    (tmp_path / "drafts" / "a.json").write_text('{"text": ')
    assert client.get("/api/editor/drafts").json() == {"drafts": {}}
    assert put(client, x=3).json() == {"theirs": None}
    assert client.get("/api/editor/drafts/a").json()["name"] == "é.toml"
