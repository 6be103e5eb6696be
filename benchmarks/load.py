"""Holds many live harbour tables on one server process, beside a bare WebSocket echo.

python benchmarks/load.py [--tables 500] [--seconds 30] [--files NAME ...]

Each table has four pages and acts once a second, at its own random moment. The tables start at
random points of random games, so their logs have realistic lengths. The echo gets as many
sockets, and messages of the same size at the same moments. The tables then play as long again
beside each file of `worst.py`, which a visitor keeps opening.
"""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from serving import Page, Server
from worst import FILES

import bourgade
from bourgade.match import Match
from bourgade.web.limits import Limits
from bourgade.web.run import tune

SEATS = 4
WARM_UP = 2  # Seconds of load that are not measured
IDLE = 4  # Seconds after which this run's server unloads an empty table


@dataclass
class Run:
    """Delays in seconds: until the acting page has its update, and until all four have."""

    own: list[float] = field(default_factory=list)
    last: list[float] = field(default_factory=list)
    received: int = 0
    cpu: float = 0
    opened: int = 0  # Tables of a worst file


def openings(count: int, decisions_left: int, rng: random.Random) -> list[dict]:
    """Records of games cut at random, each with play left in it."""
    game = bourgade.load("harbour", players=SEATS)
    games = []
    for _ in range(min(count, 20)):
        match = Match(game)
        match.roll(rng.random)
        while match.state.player != bourgade.OVER:
            match.apply(rng.choice(match.state.legal))
            match.roll(rng.random)
        stops = match.stops()
        games.append((match.record(), stops[: max(1, len(stops) - 2 * decisions_left)]))
    records = []
    for record, stops in (games[number % len(games)] for number in range(count)):
        record.pop("scores", None)
        records.append({**record, "steps": record["steps"][: rng.choice(stops)]})
    return records


async def paced(
    server: Server,
    turns: list[Callable[[Run], Awaitable[None]]],
    seconds: int,
    warm_up: int = WARM_UP,
) -> Run:
    """Call each turn once a second. One that runs late is followed at once by the next."""
    loop, run, unmeasured = asyncio.get_running_loop(), Run(), Run()
    process, phases, start = psutil.Process(server.process.pid), random.Random(0), loop.time()

    async def repeat(turn: Callable[[Run], Awaitable[None]], phase: float) -> None:
        for second in range(warm_up + seconds):
            await asyncio.sleep(start + phase + second - loop.time())
            await turn(run if second >= warm_up else unmeasured)

    everything = asyncio.gather(*(repeat(turn, phases.random()) for turn in turns))
    await asyncio.sleep(warm_up)
    before = sum(process.cpu_times()[:2])
    await everything
    run.cpu = sum(process.cpu_times()[:2]) - before
    return run


def table_turn(pages: list[Page], rng: random.Random) -> Callable[[Run], Awaitable[None]]:
    async def turn(run: Run) -> None:
        actor = next((page for page in pages if page.actions), None)
        if actor is None:  # The game is over.
            return
        message = actor.acting(rng.choice(actor.actions))
        start = time.perf_counter()
        await actor.socket.send(message)
        updates = [(actor, await actor.socket.recv())]
        run.own.append(time.perf_counter() - start)
        updates += [(page, await page.socket.recv()) for page in pages if page is not actor]
        run.last.append(time.perf_counter() - start)
        for page, update in updates:
            page.follow(update)
            run.received += len(update)

    return turn


async def open_table(server: Server, record: dict) -> list[Page]:
    made = server.call("/api/tables", {"record": record, "seats": [{"kind": "here"}] * SEATS})
    host = await Page.open(server, made["id"], made["tokens"])
    await host.socket.close()
    pages = [await Page.open(server, made["id"], [token]) for token in host.tokens]
    for page in pages:  # Skip the news of who has arrived.
        await page.socket.send('{"type":"ping"}')
        while await page.socket.recv() != '{"type":"pong"}':
            pass
    return pages


async def beside_worst(server: Server, name: str, turns: list, seconds: int) -> Run:
    """The run lasts until the file has opened, and all of it counts."""
    command = [sys.executable, Path(__file__).with_name("worst.py"), str(server.port), name]
    visitor = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
    first, run = asyncio.ensure_future(visitor.stdout.readline()), Run()
    try:
        while not first.done():
            run.last += (await paced(server, turns, seconds, warm_up=0)).last
        if visitor.returncode is not None:
            raise RuntimeError(f"The file of {name} did not open")
    finally:
        if visitor.returncode is None:
            visitor.kill()
    run.opened = 1 + (await visitor.communicate())[0].count(b"\n")
    while server.call("/healthz")["live_tables"] > len(turns):  # Its last table may be at work.
        await asyncio.sleep(1)
    return run


async def measure_tables(
    count: int, seconds: int, files: list[str]
) -> tuple[Run, dict[str, Run], float, int]:
    """The runs, the server's growth in bytes for each table, and the tables left once idle."""
    rng = random.Random(1)
    first, *records = openings(count + 1, WARM_UP + seconds * (1 + len(files)), rng)
    with tempfile.TemporaryDirectory() as data_dir, Server.of_bourgade(data_dir, IDLE) as server:
        process = psutil.Process(server.process.pid)
        for page in await open_table(server, first):  # What is loaded once is not a table's.
            await page.socket.close()
        empty = process.memory_info().rss
        tables = [await open_table(server, record) for record in records]
        turns = [table_turn(pages, rng) for pages in tables]
        run = await paced(server, turns, seconds)
        memory = (process.memory_info().rss - empty) / count
        worst = {name: await beside_worst(server, name, turns, seconds) for name in files}
        await asyncio.gather(*(page.socket.close() for pages in tables for page in pages))
        await asyncio.sleep(1.25 * IDLE + 1)
        return run, worst, memory, server.call("/healthz")["live_tables"]


async def measure_echo(count: int, seconds: int) -> Run:
    message = json.dumps({"type": "act", "n": 500, "action": 500})

    def echo_turn(sockets: list) -> Callable[[Run], Awaitable[None]]:
        async def turn(run: Run) -> None:
            socket = random.choice(sockets)
            start = time.perf_counter()
            await socket.send(message)
            await socket.recv()
            run.own.append(time.perf_counter() - start)

        return turn

    with Server(str(Path(__file__).with_name("echo.py"))) as server:
        groups = [[await server.socket("echo") for _ in range(SEATS)] for _ in range(count)]
        run = await paced(server, [echo_turn(sockets) for sockets in groups], seconds)
        await asyncio.gather(*(socket.close() for sockets in groups for socket in sockets))
        return run


def percentile(delays: list[float], rank: int) -> float:
    return 1000 * statistics.quantiles(delays, n=100, method="inclusive")[rank - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--files", nargs="*", choices=FILES, default=list(FILES))
    args = parser.parse_args()
    tune(Limits())
    echo = asyncio.run(measure_echo(args.tables, args.seconds))
    run, worst, memory, left = asyncio.run(measure_tables(args.tables, args.seconds, args.files))
    actions = len(run.own)
    print(f"{args.tables} tables, {SEATS * args.tables} sockets, {actions} actions")
    print(f"{'':30}{'median':>10}{'p99':>10}{'p99 / echo':>12}")
    for name, delays in (
        ("Bare echo", echo.own),
        ("Action to its own update", run.own),
        ("Action to all four updates", run.last),
    ):
        median, p99 = percentile(delays, 50), percentile(delays, 99)
        print(f"{name:30}{median:7.2f} ms{p99:7.2f} ms{p99 / percentile(echo.own, 99):12.1f}")
    print(
        f"Server CPU: {1000 * run.cpu / actions:.2f} ms an action,"
        f" {run.cpu / args.seconds:.0%} of a core (echo: {1000 * echo.cpu / len(echo.own):.2f} ms)"
    )
    print(f"An update: {run.received / actions / SEATS:.0f} bytes")
    print(f"Memory: {memory / 1e6:.2f} MB a table, with its sockets")
    print(f"Tables in memory once idle: {left}")
    print(f"{'Beside a file at the limit':30}{'p99':>10}{'worst':>10}{'/ alone':>9}{'opened':>8}")
    for name, each in {"none": run, **worst}.items():
        p99, longest = percentile(each.last, 99), max(each.last)
        ratio = longest / max(run.last)
        print(f"{name:30}{p99:7.1f} ms{1000 * longest:7.1f} ms{ratio:9.1f}{each.opened:8}")


if __name__ == "__main__":
    main()
