"""Nothing acknowledged is lost: not to a dropped link, a restart, a kill or a new release."""

import asyncio
import gc
import json
import sqlite3
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import httpx
import pytest
from fastapi.routing import APIRoute
from support.server import HERE, UNHURRIED, Hosted, eventually, running
from support.tables import offer, quiet_actions, reaching
from websockets.exceptions import ConnectionClosed

from bourgade import BourgadeError
from bourgade.web.app import create_app
from bourgade.web.run import listen, serve
from bourgade.web.storage.store import FILE_NAME, Store

FIXTURES = Path(__file__).with_name("databases")


def edit(data_dir, script):
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as db:
        db.executescript(script)


def deciding(server):
    match = reaching("harbour", quiet_actions)
    table, tokens = server.create([HERE] * 4, record=match.record())
    page = server.seat_pages(table, tokens)[match.state.player]
    page.sync()
    return table, page, offer(page.view, quiet_actions(match.state)[0])


def reopened(server, table, page):
    return server.page(table, list(page.doc["you"]["tokens"].values()))


def test_pages_agree_after_a_link_drops_around_a_move(server):
    table, page, action = deciding(server)
    watcher, n = server.page(table), page.doc["n"]
    page.send("act", n=n, action=action["id"])
    page.close()
    watcher.until(lambda: watcher.doc["n"] > n)
    again = reopened(server, table, page)
    assert (again.doc["n"], again.log) == (watcher.doc["n"], watcher.log)
    assert again.view["actions"]
    assert again.ask("act", n=n, action=action["id"])[0]["type"] == "stale"


def test_a_killed_server_comes_back_with_the_same_page(tmp_path):
    with running(tmp_path) as server:
        table, page, action = deciding(server)
        page.act(action)
        page.ask("undo", n=page.doc["n"])
        page.act(action)
        page.ask("standing", id="interrupt", value="always")
        page.ask("chat", text="À demain")
        server.restart()
        again = reopened(server, table, page)
        assert again.doc | {"table": None} == page.doc | {"table": None}
        assert (again.log, again.chat) == (page.log, page.chat)
        assert again.refused("undo", n=again.doc["n"]) is None


def test_kills_during_play_lose_no_acknowledged_action():
    script = Path(__file__).parents[2] / "benchmarks" / "kill.py"
    command = [sys.executable, script, "--kills", "2", "--tables", "2"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "lost: 0;" in done.stdout, done.stdout + done.stderr


def test_an_action_that_cannot_be_stored_is_not_acknowledged(tmp_path):
    with Hosted(tmp_path) as server:
        table, page, action = deciding(server)
        n = page.doc["n"]
        fail = "BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        edit(tmp_path, f"CREATE TRIGGER failing {fail}")
        answers, code = page.last_words("act", n=n, action=action["id"], key="k")
        assert code == 1013 and page.doc["n"] == n and "cannot save" in answers[-1]["error"]
        assert all(answer["type"] != "received" for answer in answers)
        assert server.http.get("/healthz").status_code == 503
        edit(tmp_path, "DROP TRIGGER failing")
        again = reopened(server, table, page)
        assert again.view == page.view
        again.act(action)
        assert server.http.get("/healthz").status_code == 200


def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    with Hosted(tmp_path, replace(UNHURRIED, idle_seconds=0.05)) as server:
        table, page, action = deciding(server)
        page.act(action)
        match = weakref.ref(server.lobby.live[table].match)
        server.hang_up()
        eventually(lambda: server.http.get("/healthz").json()["live_tables"] == 0)
        eventually(lambda: gc.collect() >= 0 and match() is None)
        assert reopened(server, table, page).view == page.view


def test_a_damaged_game_is_reported_and_can_be_deleted(tmp_path):
    with Hosted(tmp_path) as server:
        table, tokens = server.create([HERE] * 4, scenario="harbour")
    edit(tmp_path, "UPDATE steps SET text = 'draw insight' WHERE position = 0")
    with Hosted(tmp_path) as server:
        error = server.page(table, tokens).first["error"]
        assert "damaged" in error and "insight" not in error
        headers = {"authorization": f"Bearer {tokens[0]}"}
        assert server.http.delete(f"/api/tables/{table}", headers=headers).status_code == 204


@pytest.mark.parametrize("dump", sorted(FIXTURES.glob("*.sql")), ids=lambda path: path.stem)
def test_the_database_of_each_release_opens(tmp_path, dump):
    edit(tmp_path, dump.read_text("utf-8"))
    expected = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    with Hosted(tmp_path) as server:
        entries = server.listing(headers=server.owner)["tables"]
        assert {entry["id"] for entry in entries} == expected.keys()
        for table, then in expected.items():
            page = server.page(table, [then["token"]])
            assert then == {
                "token": then["token"],
                "n": page.doc["n"],
                "names": [seat["name"] for seat in page.doc["table"]["seats"]],
                "scores": [seat["score"] for seat in page.view["seats"]],
                "hand": page.view["seats"][page.view["seat"]]["hand"],
                "actions": [action["text"] for action in page.view["actions"]],
                "chat": [{k: line[k] for k in ("name", "seat", "text")} for line in page.chat],
            }
            for action in page.view["actions"][:1]:
                page.act(action)


def test_an_unusable_data_directory_gets_its_cause(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(BourgadeError, match=r"Cannot keep saved games.*Not a directory"):
        create_app(tmp_path / "file" / "games")
    with closing(Store(tmp_path)), pytest.raises(BourgadeError, match="Another Bourgade server"):
        create_app(tmp_path)
    edit(tmp_path, "PRAGMA user_version = 99")
    with pytest.raises(BourgadeError, match="newer version"):
        create_app(tmp_path)
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    with pytest.raises(BourgadeError, match="not a database"):
        create_app(tmp_path)
    assert (tmp_path / FILE_NAME).read_text().startswith("Dear diary")


def test_a_busy_or_impossible_port_gets_its_cause(tmp_path):
    with listen("127.0.0.1", 0) as taken, pytest.raises(BourgadeError, match="already in use"):
        serve("127.0.0.1", taken.getsockname()[1], tmp_path)
    with pytest.raises(BourgadeError, match="0 to 65535"):
        serve("127.0.0.1", 70_000, tmp_path)


def test_a_game_of_a_newer_version_says_so(tmp_path):
    with Hosted(tmp_path) as server:
        table, tokens = server.create([HERE] * 2, scenario="princes")
    edit(tmp_path, "UPDATE tables SET rules_revision = 99")
    with Hosted(tmp_path) as server:
        assert "newer version" in server.page(table, tokens).first["error"]


def test_a_damaged_page_is_named_and_the_other_games_are_served(tmp_path):
    with Hosted(tmp_path) as server:
        hurt = server.create([HERE] * 4, scenario="harbour")
        sound = server.create([HERE] * 2, scenario="princes")
    padded = "json_set(document, '$.padding', printf('%.20000c', 'x'))"
    edit(tmp_path, f"UPDATE scenarios SET document = {padded} WHERE document LIKE '%holds%'")
    data = bytearray((tmp_path / FILE_NAME).read_bytes())
    start = data.index(b"x" * 4000) // 4096 * 4096  # A page that no other game shares.
    data[start : start + 4096] = b"\xff" * 4096
    (tmp_path / FILE_NAME).write_bytes(data)
    with Hosted(tmp_path) as server:
        listing = server.listing(dict([hurt, sound]))
        assert [entry["id"] for entry in listing["tables"]] == [sound[0]]
        assert "damaged" in listing["damage"]
        page = server.page(*hurt)
        assert page.first["code"] == "damaged"
        with pytest.raises(ConnectionClosed, match="4404"):
            page.read()
        assert server.page(*sound).view["round"] == 1


def test_stopping_during_a_long_request_prints_no_traceback(tmp_path, capfd):
    begun = threading.Event()

    async def endless():
        begun.set()
        await asyncio.Event().wait()

    with ThreadPoolExecutor(1) as pool, Hosted(tmp_path) as server:
        server.app.router.routes.insert(0, APIRoute("/endless", endless))
        pool.submit(httpx.get, f"{server.url}/endless", timeout=60)
        assert begun.wait(60)
    printed = capfd.readouterr().err
    assert "graceful shutdown" in printed and "Traceback" not in printed
