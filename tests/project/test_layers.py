"""Imports point one way, and the shared rules know no scenario."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src" / "bourgade"
MODULES = {
    ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(SOURCE.rglob("*.py"))
}
GAMES = [path.parent.name for path in sorted(SOURCE.glob("games/*/__init__.py"))]
PARTS = "observation features words file * rules"
# What each package holds, from the top layer down. `*` is its `__init__` and its other modules.
LAYERS = {
    "bourgade": "__main__ cli web workshop adapters * drawing match scenario games village bots "
    "schema text core",
    "bourgade.web": "run app api pages asking notices tables plans processes storage access *",
    "bourgade.workshop": "training odds * workers",
    "bourgade.scenario": "rulebook *",
    "bourgade.games": " ".join(["*", *GAMES]),
    **{f"bourgade.games.{game}": f"{PARTS} shapes" for game in GAMES},
    "bourgade.village": "observation features words file stock * odds script rules",
    "bourgade.text": "* locale",
    "bourgade.core": "observation *",
}
RULES = [f"core.{name}" for name in ("board", "dice", "fog", "game", "hexes", "tiles", "revisions")]
RULES += ["village.rules", "village.script", *(f"games.{game}.rules" for game in GAMES)]
IMPURE = {"random", "secrets", "time", "os", "sys", "io", "pathlib", "logging", "gettext"}


@cache
def imports_of(module):
    """The modules that one imports, even inside a function; then those that it imports to run."""
    nodes = list(ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))))
    for_types = {
        inner
        for node in nodes
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        for inner in node.body
    }
    found = []
    for node in nodes:
        if isinstance(node, ast.Import):
            found += [(alias.name, node) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            found += [(name if name in MODULES else node.module, node) for name in names]
    return {name for name, _ in found}, {name for name, node in found if node not in for_types}


def is_in(module, package):
    return f"{module}.".startswith(f"{package}.")


def reaching(package, others):
    inside = [module for module in MODULES if is_in(module, package)]
    assert inside != []
    pairs = [(module, name) for module in inside for name in imports_of(module)[0]]
    return [(module, name) for module, name in pairs if any(is_in(name, o) for o in others)]


def test_the_top_level_has_at_most_14_names():
    names = {path.relative_to(SOURCE).parts[0] for path in MODULES.values()} | {"client"}
    assert len(names - {"__init__.py", "__main__.py"}) <= 14


def test_every_package_has_its_place():
    packages = [name for name, path in MODULES.items() if path.name == "__init__.py"]
    for package in set(packages) - {"bourgade"}:
        parent, _, name = package.rpartition(".")
        assert name in LAYERS.get(parent, "").split(), f"{package} is not in LAYERS"


@pytest.mark.parametrize("package", LAYERS)
def test_imports_point_down(package):
    order = LAYERS[package].split()

    def depth(module):
        name = module.removeprefix(package).lstrip(".").partition(".")[0]
        return order.index(name if name in order else "*")

    pairs = reaching(package, [package])
    assert [(module, name) for module, name in pairs if depth(name) < depth(module)] == []


def test_no_modules_import_each_other_in_a_circle():
    """Only a type may be named in a circle, as a state names its game and the game its state."""
    TopologicalSorter({module: imports_of(module)[1] for module in MODULES}).prepare()


@pytest.mark.parametrize("game", GAMES)
def test_no_game_imports_another(game):
    others = [f"bourgade.games.{other}" for other in GAMES if other != game]
    assert reaching(f"bourgade.games.{game}", others) == []


@pytest.mark.parametrize("package", RULES)
def test_the_rules_do_no_io_hold_no_generator_and_write_no_prose(package):
    assert reaching(f"bourgade.{package}", [*IMPURE, "bourgade.text"]) == []


def test_the_shared_rules_never_name_a_scenario_or_ask_which_one_is_running():
    files = list((SOURCE / "village" / "rules").glob("*.py"))
    naming = re.compile(r"harbour|beast|princes|\.rules\s*(==|!=|in\b)", re.IGNORECASE)
    assert files != []
    assert [path.name for path in files if naming.search(path.read_text(encoding="utf-8"))] == []
