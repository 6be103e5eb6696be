"""The server and the machine around it: its ports, its disk, its browser and its sockets."""

import asyncio
import errno
import os
import queue
import socket
import sqlite3
import stat
import sys
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
import uvicorn
from support.server import HERE, UNHURRIED, Hosted, eventually
from websockets.sync.client import connect

from bourgade import BourgadeError
from bourgade.web import run
from bourgade.web.processes.pool import Pool
from bourgade.web.storage import store


def test_the_browser_gets_a_private_file_and_never_the_key(tmp_path, monkeypatch):
    data_dir, opened, seen = tmp_path / "mes parties #1", queue.Queue(), {}

    async def look(_server):
        seen["target"] = opened.get(timeout=60)
        seen["path"] = path = Path(url2pathname(urlsplit(seen["target"]).path))
        seen.update(text=path.read_text(), mode=stat.S_IMODE(path.stat().st_mode))

    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(uvicorn.Server, "main_loop", look)
    monkeypatch.setattr(run, "tune", lambda limits: None)
    run.serve("127.0.0.1", 0, data_dir, open_browser=True)
    key = (data_dir / "owner.key").read_text()
    assert key not in seen["target"] and f"/#owner={key}" in seen["text"]
    assert seen["mode"] == 0o600 and not seen["path"].exists()


def test_no_address_is_printed_by_a_server_that_fails_to_start(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Pool, "warm", None)
    monkeypatch.setattr(run, "tune", lambda limits: None)
    with suppress(SystemExit):
        run.serve("127.0.0.1", 0, tmp_path)
    printed = capsys.readouterr()
    assert printed.out == "" and "startup failed" in printed.err


@pytest.mark.parametrize(("held", "wanted"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_a_port_held_on_an_overlapping_address_is_not_free(monkeypatch, held, wanted):
    class LikeMacOS(socket.socket):
        """With SO_REUSEADDR it refuses the very same address, and no other."""

        def bind(self, address):
            if address == (held, 8000):
                raise OSError(errno.EADDRINUSE, "in use")
            self.__class__.bound = address

        def listen(self, backlog):
            pass

    monkeypatch.setattr(socket, "socket", LikeMacOS)
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(BourgadeError, match="already in use"):
        run.listen(wanted, 8000)
    with run.listen(wanted, None) as listener:
        assert listener.bound == (wanted, 8001)


def test_the_log_is_flushed_with_no_second_connection(tmp_path, monkeypatch):
    synced, opened, open_database = [], [], sqlite3.connect

    def noting(path, **options):
        opened.append(Path(path).name)
        return open_database(path, **options)

    monkeypatch.setattr(store, "FLUSH_SECONDS", 0.01)
    monkeypatch.setattr(sqlite3, "connect", noting)
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(Path(file.name).name))
    with closing(store.Store(tmp_path)) as saved:
        assert saved.trouble() is None  # It tries a write.
        eventually(lambda: synced)
    assert synced == [f"{store.FILE_NAME}-wal"] and opened.count(store.FILE_NAME) == 1


def test_a_socket_that_is_not_read_reaches_the_limit_on_its_backlog(tmp_path):
    """It takes a uvicorn that stops accepting writes when the socket is full."""
    with Hosted(tmp_path, replace(UNHURRIED, backlog_bytes=500_000)) as server:
        table, _tokens = server.create([HERE] * 2, scenario="princes")
        viewers = server.lobby.live[table].audience.viewers
        loop = server._server.servers[0].get_loop()
        with connect(server.socket_url(table), proxy=None, max_queue=1, close_timeout=0) as idle:
            idle.send('{"type": "hello", "tokens": []}')
            eventually(lambda: viewers)

            async def flood(viewer):
                for _ in range(500):
                    viewer.send(b"x" * 100_000)
                    await asyncio.sleep(0)
                    await asyncio.sleep(0)
                return viewer.close_code

            assert asyncio.run_coroutine_threadsafe(flood(viewers[0]), loop).result(60) == 1013
