"""Every name, flag, route, file and link that the manual shows is there."""

import inspect
import pkgutil
import re
from pathlib import Path

import pytest
from support.command import run
from support.former import FORMER
from support.server import HERE, Hosted

import bourgade
from bourgade.adapters import gymnasium, observation, pettingzoo
from bourgade.bots import make_bot
from bourgade.cli import COMMANDS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXTS = {page: page.read_text("utf-8") for page in PAGES if page.exists()}
MANUAL = "\n".join(TEXTS.values())
FENCED = re.compile(r"```\w*\n(.*?)```", re.DOTALL)
SPANS = set(re.findall(r"`([^`\n]+)`", FENCED.sub("", MANUAL)))
LINES = {line.removeprefix("$ ") for block in FENCED.findall(MANUAL) for line in block.split("\n")}


def shown(pattern, least, texts=SPANS):
    found = sorted({match for text in texts for match in re.findall(pattern, text)})
    assert len(found) >= least, "the pattern has stopped finding them"
    return found


def test_python_names_exist_and_take_the_keywords_shown():
    for name in shown(r"^bourgade(?:\.\w+)+", 10):
        if name != "bourgade.sqlite3":
            pkgutil.resolve_name(name)
    for name, keywords in shown(r"^(bourgade[.\w]+)\((.*)\)", 3):
        parameters = inspect.signature(pkgutil.resolve_name(name)).parameters
        assert set(re.findall(r"(\w+)=", keywords)) <= set(parameters), name
    game = bourgade.load("harbour")
    things = {
        **{"game": game, "state": game.new_state(), "encoder": observation.CompactEncoder(game)},
        **dict.fromkeys(["bot", "self"], make_bot("greedy", game, 0)),
    }
    for thing, name in shown(rf"^({'|'.join(things)})\.(\w+)", 20):
        assert hasattr(things[thing], name) or name == "json", (thing, name)


def test_the_environments_take_the_keywords_shown():
    known = [gymnasium.vector_env, gymnasium.Setting, pettingzoo.env]
    keywords = {name for each in known for name in inspect.signature(each).parameters}
    for arguments in shown(r"^(?:vector_)?env\((.*)\)", 3):
        assert set(re.findall(r"(\w+)=", arguments)) <= keywords


def test_the_lists_of_the_observation_give_the_widths_of_its_blocks():
    page = TEXTS[ROOT / "docs" / "observations.md"]
    for name in shown(r"`([A-Z_]{4,})\b", 13, [page]):
        assert len(getattr(observation, name)) > 0
    widths = shown(r"(?m)^\| `(\w+)` \| (?:[AS] × )*`([A-Z_]+)` \|", 8, [page])
    listed = {block: len(getattr(observation, name)) for block, name in widths}
    for source, more in (FORMER["harbour"], 0), ("harbour", 1):
        shapes = observation.Encoder(bourgade.load(source)).shapes
        found = {block: shapes[block][-1] for block in listed}
        assert found == listed | {"effects": listed["effects"] + more}


def test_the_flags_shown_are_those_of_the_commands():
    helps = {name: run(name, "--help").out for name in COMMANDS}
    everywhere = {"--lang", "--help", "--version"}
    flags = {name: set(re.findall(r"--[a-z][\w-]*", text)) for name, text in helps.items()}
    for command, rest in shown(r"^(?:\w+=\S+ )?bourgade ([a-z]+) (.*)", 20, SPANS | LINES):
        assert set(re.findall(r"(?<!\S)--[\w-]+", rest)) <= flags[command] | everywhere, rest
    every_flag = set().union(*flags.values(), everywhere)
    assert set(shown(r"^--[a-z][\w-]*", 20)) <= every_flag
    assert [flag for flag in sorted(every_flag) if flag not in MANUAL] == []


def test_the_routes_shown_answer(tmp_path):
    with Hosted(tmp_path) as server:
        table, _tokens = server.create([HERE, HERE], scenario="princes")
        for route in shown(r"^(?:GET )?(/(?!api/|static/)\S*)$", 6):
            assert server.http.get(route.replace("ID", table)).status_code == 200, route


def test_the_files_and_folders_shown_exist():
    folders = ["src", "tests", "tools", "benchmarks", "examples", "docs"]
    paths = [
        f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}"
        for folder in folders
        for path in [ROOT / folder, *(ROOT / folder).rglob("*")]
    ]
    pattern = r"(?<!\S)(?:[a-z_][\w-]*/)+(?:[\w-]+\.(?:py|js|sql|weights|toml|sh))?(?!\S)"
    for name in shown(pattern, 20):
        assert any(path.endswith(f"/{name}") for path in paths), name


def anchors(text):
    titles = re.findall(r"(?m)^#+ (.*)", FENCED.sub("", text))
    slugs = {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}
    return slugs | set(re.findall(r'<a (?:id|name)="([^"]+)"', text))


@pytest.mark.parametrize("page", TEXTS, ids=lambda page: page.name)
def test_the_links_of_a_page_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(TEXTS[target]), f"{path}#{anchor}"
