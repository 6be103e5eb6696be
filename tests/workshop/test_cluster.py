"""A run on a real Dask scheduler with two worker processes, all on loopback."""

import json
import socket
import subprocess
import sys
import time

import psutil
import pytest
from support.command import run, shortened

from bourgade import BourgadeError, __version__, load
from bourgade.workshop.plan import Plan
from bourgade.workshop.simulation import simulate
from bourgade.workshop.workers import Alone, cluster

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(ready, processes):
    deadline = time.monotonic() + 120
    while not ready():
        assert all(process.poll() is None for process in processes)
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture
def dask(tmp_path):
    """The scheduler's address, and its process followed by those of the workers."""
    card = tmp_path / "scheduler.json"
    command = [sys.executable, "-m", "dask"]
    shared = ["--scheduler-file", str(card), *LOOPBACK]
    worker = [
        *command,
        "worker",
        *shared,
        "--no-nanny",
        "--nthreads",
        "1",
        "--local-directory",
        ".",
    ]
    processes = [
        subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.DEVNULL)
        for line in ([*command, "scheduler", *shared, "--port", "0"], worker, worker)
    ]
    try:
        wait_until(lambda: card.exists() and card.read_text().endswith("}"), processes)
        yield json.loads(card.read_text())["address"], processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_killed_worker_changes_nothing_and_a_killed_scheduler_ends_the_run(dask, tmp_path):
    address, processes = dask
    scenario = shortened("harbour", tmp_path)
    plan = Plan.of(load(scenario), ["random"], 11, events=True)
    scenario.unlink()  # It travels with the tasks.
    killed_after = []

    def kill_one(played):
        if played >= 2 and not killed_after:
            processes[-1].kill()
            killed_after.append(played)

    far, near = [], []
    with cluster.cluster_workers(address, print) as pool:
        wait_until(lambda: pool.size() == 2, processes)
        sockets = [s for p in processes for s in psutil.Process(p.pid).net_connections()]
        assert {s.laddr.ip for s in sockets} == {"127.0.0.1"}
        remote = simulate(plan, 60, pool, on_row=far.append, on_progress=kill_one)
    assert killed_after[0] < 30
    assert remote.tally == simulate(plan, 60, Alone(), on_row=near.append).tally
    assert far == near

    for command in ("simulate", "tournament"):
        arguments = (command, shortened("princes", tmp_path), "--bots", "random,greedy")
        arguments += ("--games", 4, "--json")
        folders = [tmp_path / command / place for place in ("far", "near")]
        on_cluster = run(*arguments, "--scheduler", address, "--records", folders[0]).json()
        alone = run(*arguments, "--workers", 1, "--records", folders[1]).json()
        assert on_cluster | {"seconds": 0} == alone | {"seconds": 0}
        far, near = ({f.name: f.read_bytes() for f in folder.iterdir()} for folder in folders)
        assert len(far) == 4 and far == near

    with cluster.cluster_workers(address, print) as pool:
        stopped = simulate(plan, 10**9, pool, on_row=lambda _row: processes[0].kill())
    assert "was lost" in str(stopped.failure)
    assert stopped.tally == simulate(plan, stopped.tally.games, Alone()).tally


def test_no_scheduler_at_the_address(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        status, _out, err = run("simulate", "princes", "--scheduler", address)
    assert status == 2
    assert f"No Dask scheduler answers at {address}" in err


def test_a_malformed_address():
    status, _out, err = run("simulate", "princes", "--scheduler", "tcp://127.0.0.1:port")
    assert status == 2
    assert "'port'" in err


def test_dask_is_not_installed(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _out, err = run("simulate", "princes", "--scheduler", "tcp://127.0.0.1:8786")
    assert status == 2
    assert ".[dask]" in err


class Machines:
    """A Dask client's answers, from a scheduler and a worker that have these versions."""

    status = "running"

    def __init__(self, scheduler, *workers):
        self.scheduler, self.workers = scheduler, dict(enumerate(workers))

    def run_on_scheduler(self, *_call):
        if isinstance(self.scheduler, Exception):
            raise self.scheduler
        return self.scheduler

    def nthreads(self):
        return dict.fromkeys(self.workers, 1)

    def run(self, *_call, **_options):
        return self.workers


@pytest.mark.parametrize(
    ("versions", "cause"),
    [
        ((ImportError("bourgade"), __version__), "scheduler at there cannot load Bourgade"),
        (("0.1", __version__), "scheduler at there has Bourgade 0.1"),
        ((__version__, ImportError("bourgade")), "worker at 0 cannot load Bourgade"),
        ((__version__, __version__, "0.1"), "worker at 1 has Bourgade 0.1"),
    ],
)
def test_a_machine_without_this_bourgade_is_named_before_any_game(versions, cause):
    machines = cluster.Cluster(Machines(*versions), "there", print)
    with pytest.raises(BourgadeError, match=cause):
        machines.check_scheduler()
        machines.size()


def test_the_last_worker_to_go_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "RECOUNT_SECONDS", 0)
    client, said = Machines(__version__, __version__), []
    machines = cluster.Cluster(client, "there", said.append)
    assert (machines.size(), said) == (1, [])
    client.workers.clear()
    assert machines.size() == 0 and "No worker is left" in said[0]
