"""Imports point one way, and the shared rules know no scenario."""

import ast
import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src" / "bourgade"
LAYERS = [
    *["cli", "web", "workshop", "adapters", "training", "drawing", "rulebook", "match", "scenario"],
    *["games", "gauges", "observing", "pointing", "bots", "words", "schema", "script", "skirmish"],
    *["core", "workers", "locale", "rule_set", "shapes", "decoding", "files", "errors"],
]
COMMANDS = {SOURCE / "words" / "rules.py"}  # Run with `python -m`, and imported by nothing.
IMPURE = {"random", "secrets", "time", "os", "sys", "io", "pathlib", "logging", "gettext"}


def imports_of(layer):
    """Each module that a layer imports, with the file that does."""
    files = list(SOURCE.glob(f"{layer}/**/*.py")) or [SOURCE / f"{layer}.py"]
    for path in sorted(set(files) - COMMANDS):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from [(alias.name, path.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from [(f"{node.module}.{alias.name}", path.name) for alias in node.names]


def reaching(layer, prefixes):
    starts = tuple(f"{prefix}." for prefix in prefixes)
    return [(name, file) for name, file in imports_of(layer) if f"{name}.".startswith(starts)]


def test_every_package_has_its_place():
    assert {path.parent.name for path in SOURCE.glob("*/__init__.py")} <= set(LAYERS)
    assert reaching("skirmish", ["bourgade.core"]) != []


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_imports_point_down(layer):
    assert reaching(layer, [f"bourgade.{above}" for above in LAYERS[: LAYERS.index(layer)]]) == []


@pytest.mark.parametrize("game", ["harbour", "beasts", "princes", "battle"])
def test_no_game_imports_another(game):
    others = {"harbour", "beasts", "princes", "battle"} - {game}
    assert reaching(f"games/{game}", [f"bourgade.games.{other}" for other in others]) == []


@pytest.mark.parametrize("layer", ["games/*/rules", "skirmish", "core"])
def test_the_rules_do_no_io_hold_no_generator_and_write_no_prose(layer):
    assert reaching(layer, [*IMPURE, "bourgade.text.locale"]) == []


def test_the_shared_rules_never_name_a_scenario_or_ask_which_one_is_running():
    files = list((SOURCE / "skirmish").glob("*.py"))
    naming = re.compile(r"harbour|beast|princes|\.rules\s*(==|!=|in\b)", re.IGNORECASE)
    assert files != []
    assert [path.name for path in files if naming.search(path.read_text(encoding="utf-8"))] == []
