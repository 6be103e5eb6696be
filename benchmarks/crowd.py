"""How long one table waits because of the others.

    python benchmarks/crowd.py [--tables 50] [--seconds 20]

First it times an Easy move, a Hard move and a hint, alone and then beside many tables of Hard
bots. Then one table pings the server while a heavy act goes on at another.
"""

import argparse
import asyncio
import itertools
import json
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import tomlkit
from scaling import enlarged
from serving import Page, Server

import bourgade
from bourgade.match import Match
from bourgade.scenario import game_of
from bourgade.scenario.sources import built_in

HERE = {"kind": "here"}
GAME = "harbour"


async def call(server: Server, path: str, body: Any) -> Any:
    return await asyncio.to_thread(server.call, path, body)


async def seated(server: Server, seats: list[Any], **source: Any) -> tuple[str, Page]:
    made = await call(server, "/api/tables", {"seats": seats, **source})
    return made["id"], await Page.open(server, made["id"], made["tokens"])


async def watch_bots(server: Server, level: str, waits: list[float]) -> None:
    """Table after table of bots, with the time between each move and the next."""
    while True:
        _id, page = await seated(server, [{"kind": "bot", "level": level}] * 4, scenario=GAME)
        try:
            update = ""
            while '"over"' not in update:
                began, update = time.perf_counter(), await page.socket.recv()
                waits.append(time.perf_counter() - began)
        finally:
            await page.socket.close()


async def ask_hints(server: Server, waits: list[float]) -> None:
    """Where there are several orders to give, so that the hint has to think."""
    match = played(bourgade.load(GAME), 10**9)
    turns = [n for n in match.stops()[:-1] if len(orders_at(match.state_at(n))) > 1]
    for at in itertools.cycle(turns):
        record = {**Match(match.game).record(), "steps": match.steps[:at]}
        seats = [HERE if n == match.players[at] else {"kind": "friend"} for n in range(4)]
        _id, page = await seated(server, seats, record=record)
        began = time.perf_counter()
        await page.socket.send(json.dumps({"type": "hint", "n": page.n}))
        while json.loads(await page.socket.recv())["type"] != "hint":
            pass
        waits.append(time.perf_counter() - began)
        await page.socket.close()
        await asyncio.sleep(0.5)


def orders_at(state: bourgade.State) -> list[int]:
    return [action for action in state.legal if state.describe(action)["verb"] == "order"]


def played(game: bourgade.Game, steps: int) -> Match:
    match, rng = Match(game), random.Random(1)
    match.roll(rng.random)
    while len(match.steps) < steps and match.state.player != bourgade.OVER:
        match.apply(rng.choice(match.state.legal))
        match.roll(rng.random)
    return match


async def thinking(server: Server, tables: int, seconds: float) -> None:
    waits: dict[str, list[float]] = {"An Easy move": [], "A Hard move": [], "A hint": []}
    easy, hard, hints = waits.values()
    jobs = [watch_bots(server, "hard", hard) for _ in range(tables)]
    jobs += [watch_bots(server, "easy", easy), ask_hints(server, hints)]
    tasks = [asyncio.create_task(job) for job in jobs]
    await asyncio.sleep(3)
    for found in waits.values():
        found.clear()
    await asyncio.sleep(seconds)
    for task in tasks:
        task.cancel()
    for task in tasks:
        with suppress(asyncio.CancelledError):
            await task
    for name, found in waits.items():
        print(f"| {name} | {tables} | {statistics.median(found):.2f} s | {max(found):.2f} s |")


async def longest_stall(bystander: Page, act: Callable[[], Awaitable[object]]) -> float:
    task, longest = asyncio.ensure_future(act()), 0.0
    while not task.done():
        began = time.perf_counter()
        await bystander.socket.send('{"type":"ping"}')
        await bystander.socket.recv()
        longest = max(longest, time.perf_counter() - began)
        await asyncio.sleep(0.005)
    await task
    return longest


async def stalls(server: Server) -> None:
    _id, bystander = await seated(server, [HERE] * 2, scenario="princes")
    large = tomlkit.dumps(enlarged(built_in("harbour"), 900))
    long_game = game_of(built_in("harbour") | {"rounds": 70, "holds": [["horse"] * 60] * 6})
    record = played(long_game, 10**9).record()
    record = {key: value for key, value in record.items() if key != "scores"}
    table, host = await seated(server, [HERE] * 4, record=record)
    crowd = [host, *[await Page.open(server, table, []) for _ in range(50)]]

    async def drain(page: Page) -> None:
        async for _message in page.socket:
            pass

    readers = [asyncio.create_task(drain(page)) for page in crowd]

    async def rename() -> None:
        await host.socket.send(json.dumps({"type": "rename", "seat": 0, "name": "Berthe"}))
        await asyncio.sleep(3)

    acts: dict[str, Callable[[], Awaitable[object]]] = {
        "Nothing": lambda: asyncio.sleep(2),
        "Starting a map of 900 hexes": lambda: seated(server, [HERE] * 4, text=large),
        "Simulating it in the editor": lambda: call(
            server, "/api/editor/simulate", {"text": large, "games": 2, "bots": "random"}
        ),
        "A rename after 70 rounds, with 50 spectators": rename,
    }
    for name, act in acts.items():
        print(f"| {name} | {1000 * await longest_stall(bystander, act):.0f} ms |")
    for reader in readers:
        reader.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=20)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as data_dir, Server.of_bourgade(data_dir) as server:
        print("| At another table | Longest wait for a ping |\n|---|--:|")
        asyncio.run(stalls(server))
        print("\n| The wait for | Hard tables | Median | Longest |\n|---|--:|--:|--:|")
        for tables in (1, args.tables):
            asyncio.run(thinking(server, tables, args.seconds))


if __name__ == "__main__":
    main()
