"""What all the commands share: the version, the language, and the handling of mistakes."""

import subprocess
import sys

import pytest
from support.command import run, shortened, spawn, start

import bourgade
from bourgade.cli import COMMANDS


def test_the_version_names_the_build():
    compiled = not bourgade.core.game.__file__.endswith(".py")
    build = "compiled" if compiled else "uncompiled"
    assert run("--version") == (0, f"bourgade {bourgade.__version__} ({build})\n", "")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_listed_and_has_help(name):
    assert f"\n  {name} " in run("--help").out
    status, out, _err = run(name, "-h")
    assert status == 0
    assert f"Usage: bourgade {name}" in out


def test_the_help_loads_nothing_heavy():
    script = (
        "import atexit, sys; from bourgade.cli import main; "
        "atexit.register(lambda: print(*sys.modules)); main(['--lang=en', '--help'])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "typer" in loaded
    assert not {"fastapi", "uvicorn", "distributed", "jinja2", "bourgade.scenario"} & set(loaded)


def test_no_command_opens_the_browser_and_serve_does_not(monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr("bourgade.web.run.serve", lambda *a, **k: calls.append((a, k)))
    assert run().status == 0
    assert run("serve", "--port", 8123, "--data-dir", tmp_path).status == 0
    assert calls == [
        ((), {"open_browser": True}),
        (("127.0.0.1", 8123, tmp_path), {"open_browser": False, "public_url": None, "bots": {}}),
    ]


@pytest.mark.parametrize(
    ("arguments", "environment", "word"),
    [
        ("--lang fr odds R", {}, "rouge"),
        ("odds R --lang=FR", {}, "rouge"),
        ("odds R", {"LANGUAGE": "", "LC_ALL": "fr_CA.UTF-8"}, "rouge"),
        ("odds R", {"LANGUAGE": "br:fr:en"}, "rouge"),
        ("odds R", {"LANGUAGE": "", "LC_ALL": "C", "LANG": "fr_FR"}, "red"),
        ("odds --lang en R", {"LANGUAGE": "fr"}, "red"),
    ],
)
def test_the_language(arguments, environment, word):
    assert f"1 × {word}." in run(*arguments.split(), **environment).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--lang de odds R", "“de”"),
        ("odds R --lang", "--lang"),
        ("simulat", "simulat"),
        ("odds", "DICE"),
        ("odds 2Z", "“z”"),
        ("odds R --jsno", "--jsno"),
        ("play harbourg", "harbourg"),
        ("play missing.toml", "missing.toml"),
        ("play .", "."),
        ("play princes --bots clever", "clever"),
        ("play princes --bots greedy,,random", "empty name"),
        ("play princes --bots search:soon", "soon"),
        ("play princes --bots no.such.Bot", "no.such"),
        ("play princes --bots greedy,random --players 3", "2 bots are named for 3 seats"),
        ("play princes --players 9", "9"),
        ("play beasts --bots greedy,random", "3"),
        ("play princes --seed x", "--seed"),
        ("play princes --save nowhere/game.json", "Cannot write nowhere/game.json"),
        ("replay missing.json", "Cannot read missing.json"),
        ("replay .", "Cannot read ."),
        ("simulate princes --games 0", "--games"),
        ("simulate princes --workers 0", "--workers"),
        ("simulate princes --games 999999999 --report nowhere/r.html", "Cannot write"),
        ("simulate princes --games 999999999 --csv .", "Cannot write"),
        ("simulate princes --games 999999999 --csv same --report ./same", "already used"),
        ("simulate princes --scheduler=", "--scheduler"),
        ("compare princes harbour", "different rules"),
        ("serve --port 70000", "--port"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
    assert not list(tmp_path.iterdir())


def test_an_output_never_replaces_the_scenario(tmp_path):
    scenario = shortened("princes", tmp_path)
    before = scenario.read_bytes()
    assert run("play", scenario, "--save", scenario).status == 2
    assert scenario.read_bytes() == before


def test_a_closed_pipe_ends_the_command_quietly():
    with start("odds", "12R 6J : 6N", "--json") as process:
        process.stdout.close()
        assert process.stderr.read() == ""


def test_a_terminal_that_has_only_ascii():
    status, out, err = spawn("odds", "R", "--lang", "fr", PYTHONIOENCODING="ascii")
    assert (status, err) == (0, "")
    assert "1 x Tue" in out
    assert out.isascii()
