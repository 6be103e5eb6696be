"""Servers for tests, on loopback, and a stand-in for the page."""

import json
import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx
import uvicorn
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from bourgade.core.game import Json
from bourgade.web.app import create_app
from bourgade.web.limits import Limits, Rate
from bourgade.web.run import configure, listen

PATIENCE = 60  # Seconds. Only a failing test waits this long.
UNHURRIED = Limits(messages=Rate(1e6, 1e6))
HERE = {"kind": "here"}
FRIEND = {"kind": "friend"}
BOT = {"kind": "bot", "level": "easy"}

# The client's files cannot change during a run, so a browser need not ask again at each load.
SERVE = """
import sys
from starlette.staticfiles import StaticFiles
from bourgade.web.limits import Limits, Rate
from bourgade.web.run import serve
def lasting(*arguments, respond=StaticFiles.file_response):
    response = respond(*arguments)
    response.headers["cache-control"] = "max-age=3600"
    return response
StaticFiles.file_response = lasting
serve("127.0.0.1", int(sys.argv[1]), sys.argv[2], limits=Limits(messages=Rate(1e6, 1e6)))
"""


class Page:
    """Keeps the document as the browser does, and every message as it came."""

    def __init__(self, url: str, tokens: list[str], headers: Json | None = None, **hello: Any):
        self._stack = ExitStack()
        self.socket = self._stack.enter_context(
            connect(url, additional_headers=headers, proxy=None, max_size=None, max_queue=None)
        )
        self.received: list[str] = []
        self.doc: Json = {}
        self.log: list[Json] = []
        self.chat: list[Json] = []
        self.send("hello", tokens=tokens, **hello)
        self.first = self.read()

    @property
    def view(self) -> Json:
        return self.doc["view"]

    def send(self, kind: str, **fields: Any) -> None:
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self) -> Json:
        self.received.append(self.socket.recv(PATIENCE))
        message = json.loads(self.received[-1])
        earlier = []
        while message["type"] == "log_part":
            earlier += message["log"]
            self.received.append(self.socket.recv(PATIENCE))
            message = json.loads(self.received[-1])
        if earlier:
            message["log"] = earlier + message["log"]
        if message["type"] == "state":
            self.doc, self.log, self.chat = message["doc"], message["log"], message["chat"]
        elif message["type"] == "patch":
            for (*path, last), value in message["set"]:
                target = self.doc
                for key in path:
                    target = target[key]
                target[last] = value
            self.log[message["log_from"] :] = message["log"]
        elif message["type"] == "lines":
            for index, line in message["lines"].items():
                self.log[int(index)] = line
        elif message["type"] == "chat":
            self.chat.append(message["line"])
        return message

    def sync(self) -> list[Json]:
        """Read all that the server has sent so far."""
        self.send("ping")
        return list(iter(self.read, {"type": "pong"}))

    def ask(self, kind: str, **fields: Any) -> list[Json]:
        self.send(kind, **fields)
        return self.sync()

    def last_words(self, kind: str, **fields: Any) -> tuple[list[Json], int | None]:
        """The answers to a message that closes the socket, and the code.

        It sends no ping: that would race the closing, and leave the answers unread.
        """
        self.send(kind, **fields)
        answers = []
        try:
            while True:
                answers.append(self.read())
        except ConnectionClosed as closed:
            return answers, closed.rcvd and closed.rcvd.code

    def refused(self, kind: str, **fields: Any) -> str | None:
        """The code of the error that a message gets."""
        return next((m["code"] for m in self.ask(kind, **fields) if m["type"] == "error"), None)

    def until(self, done: Callable[[], object]) -> None:
        while not done():
            self.read()

    def next(self, kind: str) -> Json:
        return next(message for message in iter(self.read, None) if message["type"] == kind)

    def act(self, action: Json) -> None:
        assert self.refused("act", n=self.doc["n"], action=action["id"]) is None

    def close(self) -> None:
        self._stack.close()


class Server:
    """What a test does to a server, wherever it runs."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE, verify=False)
        self._pages: list[Page] = []

    @property
    def owner(self) -> Json:
        """The header with which the owner's browser proves itself."""
        return {"x-bourgade-owner": self.key}

    def create(self, seats: list[Json], **source: Any) -> tuple[str, list[str]]:
        answer = self.http.post("/api/tables", json={"seats": seats, **source})
        assert answer.status_code == 201, answer.text
        return answer.json()["id"], answer.json()["tokens"]

    def listing(
        self, tables: Json | None = None, pages: Json | None = None, **options: Any
    ) -> Json:
        body = {"tables": tables or {}, "pages": pages or {}}
        return self.http.post("/api/tables/list", json=body, **options).raise_for_status().json()

    def join(self, table: str, invite: str, **fields: Any) -> httpx.Response:
        return self.http.post(f"/api/tables/{table}/join", json={"invite": invite, **fields})

    def socket_url(self, table: str) -> str:
        return f"ws://127.0.0.1:{self.port}/api/tables/{table}/socket"

    def page(self, table: str, tokens: list[str] | None = None, **hello: Any) -> Page:
        self._pages.append(Page(self.socket_url(table), tokens or [], **hello))
        return self._pages[-1]

    def seat_pages(self, table: str, tokens: list[str]) -> list[Page]:
        """One page for each seat that the host holds, as if carried to as many devices."""
        host = self.page(table, tokens)
        host.close()
        return [self.page(table, [token]) for token in host.doc["you"]["tokens"].values()]

    def hang_up(self) -> None:
        while self._pages:
            self._pages.pop().close()


class Hosted(Server):
    """A server in a thread, so that a test can look inside it."""

    def __init__(self, data_dir: Path, limits: Limits = UNHURRIED, **options: Any) -> None:
        listener = listen("127.0.0.1", 0)
        app = create_app(data_dir, limits=limits, **options)
        super().__init__(listener.getsockname()[1])
        self.app = app
        self.lobby = app.state.lobby
        self.key = app.state.site.key
        self._server = uvicorn.Server(configure(app, limits))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def __enter__(self) -> "Hosted":
        assert "status" in self.http.get("/healthz").json()
        return self

    def __exit__(self, *_error: object) -> None:
        self.hang_up()
        self.http.close()
        self._server.should_exit = True
        self._thread.join()


class Running(Server):
    """A server in a process of its own."""

    def __init__(self, data_dir: Path, port: int) -> None:
        self._data_dir = data_dir
        super().__init__(self._start(port))

    def restart(self, data_dir: Path | None = None) -> None:
        """Kill it with no warning, and start it again on the same port."""
        self._data_dir = data_dir or self._data_dir
        self.kill()
        self._start(self.port)

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def _start(self, port: int) -> int:
        command = [sys.executable, "-c", SERVE, str(port), str(self._data_dir)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout is not None
        found = re.search(r":(\d+)/#owner=([\w-]+)", self.process.stdout.readline())
        self.key = found[2]
        return int(found[1])


@contextmanager
def running(data_dir: Path, port: int = 0) -> Iterator[Running]:
    server = Running(data_dir, port)
    try:
        yield server
    finally:
        server.hang_up()
        server.http.close()
        server.kill()


def bearer(tokens: list[str]) -> Json:
    return {"authorization": "Bearer " + ",".join(tokens)} if tokens else {}


def eventually(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def raw_request(port: int, request: bytes) -> bytes:
    """The answer to bytes that an HTTP client would not send."""
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
        connection.sendall(request)
        return b"".join(iter(lambda: connection.recv(65536), b""))
