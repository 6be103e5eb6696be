"""A table with much to play, store or send lets the others go on, and loses nothing."""

import asyncio
import json
import sqlite3
import threading
import tomllib
from contextlib import closing

from support.server import BOT, HERE, Hosted, eventually
from support.workloads import churning, nested

from bourgade.core.game import pause
from bourgade.match import Match
from bourgade.scenario import game_of
from bourgade.web import log_parts, slices
from bourgade.web.storage.store import FILE_NAME


def edit(data_dir, script):
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as db:
        db.executescript(script)


def ending(page):
    return next(action["id"] for action in page.view["actions"] if action["verb"] == "end")


def test_the_loop_goes_round_inside_one_step_of_the_engine(monkeypatch):
    monkeypatch.setattr(slices, "SLICE", 0)
    monkeypatch.setattr(slices, "LONGEST_PAUSE", 60)
    game = game_of(tomllib.loads(nested(2, "start")))

    async def lengths():
        log, seen = [], set()
        job = asyncio.create_task(slices.Slices().run(lambda: game.new_state(log)))
        while not job.done():
            seen.add(len(log))
            await asyncio.sleep(0)
        return seen

    assert asyncio.run(lengths()) >= set(range(1, 64))


def test_long_jobs_keep_no_short_one_waiting_and_end_when_they_are_dropped():
    game, ended = game_of(tomllib.loads(nested(2, "start"))), threading.Semaphore(0)

    def endless():
        try:
            while True:
                game.new_state()
        finally:
            ended.release()

    async def short_one():
        turns = slices.Slices()
        long = [asyncio.create_task(turns.run(endless)) for _ in range(4)]
        await asyncio.sleep(0)
        answer = await asyncio.wait_for(turns.run(lambda: 7), 60)
        return answer, [task.done() for task in long]

    assert asyncio.run(short_one()) == (7, [False] * 4)
    assert all(ended.acquire(timeout=60) for _ in range(4))


def test_a_job_that_stops_with_a_lock_blocks_nobody_for_good(monkeypatch):
    monkeypatch.setattr(slices, "SLICE", 0)
    lock = threading.Lock()

    def locking():
        with lock:
            pause()
        return True

    async def together():
        turns = slices.Slices()
        return await asyncio.wait_for(asyncio.gather(*(turns.run(locking) for _ in range(4))), 60)

    assert asyncio.run(together()) == [True] * 4


def test_others_play_during_a_long_run_which_is_confirmed_only_at_its_end(server, monkeypatch):
    table, tokens = server.create([HERE] * 4, text=nested(4, "turn"))
    page = server.seat_pages(table, tokens)[0]
    other = server.page(*server.create([HERE] * 2, scenario="princes"))
    page.sync()
    begun, may_end, apply = threading.Event(), threading.Event(), Match.apply

    def held(match, *arguments, **options):
        if match.game.rules == "battle":
            begun.set()
            assert may_end.wait(60)
        apply(match, *arguments, **options)

    monkeypatch.setattr(Match, "apply", held)
    n, lines = page.doc["n"], len(page.log)
    page.send("act", n=n, action=ending(page), key="first")
    page.send("act", n=n, action=ending(page), key="again")
    assert begun.wait(60)
    other.ask("show", seat=other.view["player"])
    other.act(other.view["actions"][0])
    may_end.set()
    assert page.next("received")["key"] == "first"
    assert page.doc["n"] == n + 1 and len(page.log) > lines + 256
    assert page.read()["type"] == "stale"
    assert page.log == server.page(table).log


def test_a_heavy_table_has_undo_bots_and_a_rematch(tmp_path):
    with Hosted(tmp_path) as server:
        table, tokens = server.create([HERE, BOT, BOT, BOT], text=nested(3, "round"))
        page = server.page(table, tokens)
        assert server.lobby.live[table].shared.is_heavy
        view, log = json.dumps(page.view), page.log.copy()
        page.act(page.view["actions"][-1])
        assert page.refused("undo", n=page.doc["n"]) is None
        assert (json.dumps(page.view), page.log) == (view, log)
        page.act({"id": ending(page)})
        page.until(lambda: page.view["round"] == 2 or page.view["player"] == 0)
        page.ask("resign", seat=0)
        page.until(lambda: page.view["phase"] == "over")
        page.ask("rematch")
        assert server.page(page.doc["table"]["rematch"]).view["round"] == 1
    with Hosted(tmp_path) as server:
        again = server.page(table, tokens)
        assert again.view == page.view
        assert [line["event"] for line in again.log] == [line["event"] for line in page.log]


def test_a_long_log_comes_in_parts_and_whole(server):
    table, tokens = server.create([HERE] * 2, text=churning(2, 12))
    page = server.page(table, tokens)
    sizes = [len(json.loads(text)["log"]) for text in page.received]
    assert len(sizes) == 3 and max(sizes) == log_parts.PART
    assert [line["event"] for line in page.log] == server.lobby.live[table].match.events(None)
    assert server.http.get(f"/api/tables/{table}/replay?full=1").json()["log"] == page.log


def test_a_stored_table_past_the_limit_opens(tmp_path):
    """Its script is for the end, which is not played here."""
    text = nested(5, "end", events=5)
    record = Match(game_of(tomllib.loads(text))).record()
    with Hosted(tmp_path) as server:
        answer = server.http.post("/api/tables", json={"seats": [HERE] * 4, "text": text})
        assert answer.is_client_error and "between two decisions" in answer.text
        table, tokens = server.create([HERE] * 4, record=record)
    with Hosted(tmp_path) as server:
        page = server.seat_pages(table, tokens)[0]
        page.act({"id": ending(page)})


def test_a_run_that_was_stored_in_part_is_finished(tmp_path):
    with Hosted(tmp_path) as server:
        fail = "WHEN new.position = 450 BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        edit(tmp_path, f"CREATE TRIGGER failing BEFORE INSERT ON steps {fail}")
        table, tokens = server.create([HERE] * 2, text=churning(2, 4))
        eventually(lambda: server.lobby.live[table].closed)
        kept = [text for _position, text, _auto in server.lobby.services.store.load(table).steps]
        edit(tmp_path, "DROP TRIGGER failing")
        page = server.page(table, tokens)
        assert (page.view["round"], page.view["player"]) == (4, 0)
        assert len(kept) == 400 and server.lobby.live[table].match.steps[:400] == kept
