"""Kills the server with SIGKILL during play, and checks that no acknowledged action is lost.

python benchmarks/kill.py [--kills 50] [--tables 8]
"""

import argparse
import asyncio
import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from serving import Page, Server
from websockets.exceptions import ConnectionClosed


@dataclass
class Watched:
    id: str
    tokens: list[str]
    acknowledged: dict[int, str] = field(default_factory=dict)  # Step texts, by position
    n: int = 0  # The last state that the page was told of
    over: bool = False


async def play(page: Page, table: Watched, heard: asyncio.Queue[None]) -> None:
    """Act as fast as the server answers. With no undo, a state's number is its position."""
    with suppress(ConnectionClosed):
        while page.actions or page.waiting is not None:
            if page.waiting is not None:
                await page.socket.send(json.dumps({"type": "show", "seat": page.waiting}))
                page.follow(await page.socket.recv())
            position, action = page.n, random.choice(page.actions)
            await page.socket.send(page.acting(action))
            page.follow(await page.socket.recv())
            table.acknowledged[position], table.n = action["text"], page.n
            heard.put_nowait(None)
        table.over = True


async def one_life(server: Server, tables: list[Watched], count: int, kill: bool) -> int:
    """Resume the tables, play and kill. It gives how many came back at an older state."""
    while sum(not table.over for table in tables) < count:
        made = server.call("/api/tables", {"scenario": "harbour", "seats": [{"kind": "here"}] * 4})
        tables.append(Watched(made["id"], made["tokens"]))
    live = [table for table in tables if not table.over]
    pages = [await Page.open(server, table.id, table.tokens) for table in live]
    behind = sum(page.n < table.n for page, table in zip(pages, live, strict=True))
    if kill:
        heard: asyncio.Queue[None] = asyncio.Queue()
        games = asyncio.gather(*map(play, pages, live, [heard] * count))
        with suppress(TimeoutError):  # Every game may end first.
            for _ in range(random.randint(count, 30 * count)):
                await asyncio.wait_for(heard.get(), 10)
        await asyncio.sleep(random.uniform(0, 0.005))
        server.process.kill()
        await games
    for page in pages:
        await page.socket.close()
    return behind


def audit(data_dir: str, tables: list[Watched]) -> tuple[int, str]:
    """How many acknowledged actions the database lacks, and SQLite's verdict on the file."""
    query = "SELECT position, text FROM steps JOIN tables USING (key) WHERE id = ?"
    with closing(sqlite3.connect(Path(data_dir, "bourgade.sqlite3"))) as db:
        lost = sum(
            len(table.acknowledged.items() - set(db.execute(query, (table.id,))))
            for table in tables
        )
        return lost, db.execute("PRAGMA integrity_check").fetchone()[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=8)
    args = parser.parse_args()
    tables: list[Watched] = []
    behind = 0
    with tempfile.TemporaryDirectory() as data_dir:
        for life in range(args.kills + 1):
            with Server.of_bourgade(data_dir, rate=1e6) as server:
                behind += asyncio.run(one_life(server, tables, args.tables, life < args.kills))
        lost, integrity = audit(data_dir, tables)
    acknowledged = sum(len(table.acknowledged) for table in tables)
    print(f"{args.kills} kills, {len(tables)} tables, {acknowledged} acknowledged actions")
    print(f"lost: {lost}; tables resumed at an older state: {behind}; database: {integrity}")
    return 0 if acknowledged and (lost, behind, integrity) == (0, 0, "ok") else 1


if __name__ == "__main__":
    sys.exit(main())
