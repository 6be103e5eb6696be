"""What the server's benchmarks share: a server process, and a light stand-in for a page."""

import json
import os
import re
import subprocess
import sys
import urllib.request
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

SERVE = """
import sys
from bourgade.web.limits import Limits, Rate
from bourgade.web.run import serve
limits = Limits(idle_seconds=float(sys.argv[2]), messages=Rate(float(sys.argv[3]), 200))
serve("127.0.0.1", 0, sys.argv[1], limits=limits)
"""


class Client:
    """Talks to a server on loopback."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(self, path: str, body: Any = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        url = f"http://127.0.0.1:{self.port}{path}"
        request = urllib.request.Request(url, data, {"content-type": "application/json"})
        with self._opener.open(request, timeout=120) as answer:
            return json.load(answer)

    async def socket(self, table: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.port}/api/tables/{table}/socket"
        return await connect(url, proxy=None, max_size=None, ping_interval=None, open_timeout=120)


class Server(Client):
    """A process on loopback that prints its address on its first line."""

    def __init__(self, *arguments: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"BOURGADE_NOTIFY": ""},
        )
        super().__init__(int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1]))

    @classmethod
    def of_bourgade(cls, data_dir: str, idle_seconds: float = 120, rate: float = 40) -> "Server":
        return cls("-c", SERVE, data_dir, str(idle_seconds), str(rate))

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.kill()
        self.process.communicate()


class Page:
    """Follows only what it needs in order to play."""

    def __init__(self, socket: ClientConnection, doc: dict[str, Any]) -> None:
        self.socket = socket
        self.n = doc["n"]
        self.actions = doc["view"]["actions"]
        self.waiting = doc["waiting"]
        self.tokens = list(doc["you"]["tokens"].values())

    @classmethod
    async def open(cls, server: Server, table: str, tokens: list[str]) -> "Page":
        socket = await server.socket(table)
        await socket.send(json.dumps({"type": "hello", "tokens": tokens}))
        while (message := json.loads(await socket.recv()))["type"] == "log_part":
            pass
        return cls(socket, message["doc"])

    def follow(self, text: str | bytes) -> None:
        message = json.loads(text)
        if message["type"] != "patch":
            raise RuntimeError(f"The server answered {message}")
        for path, value in message["set"]:
            if path[-1] in ("n", "actions", "waiting"):
                setattr(self, path[-1], value)

    def acting(self, action: dict[str, Any]) -> str:
        return json.dumps({"type": "act", "n": self.n, "action": action["id"]})
