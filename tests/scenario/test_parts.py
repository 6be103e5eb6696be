"""Each rule set brings its own files, and the generic code knows none by name."""

import re
from pathlib import Path

import pytest

import bourgade
from bourgade.core.errors import BourgadeError
from bourgade.games import RULE_SETS
from bourgade.scenario.options import options_of

SOURCE = Path(bourgade.__file__).parent


def test_an_unknown_rule_set_has_no_options():
    with pytest.raises(BourgadeError, match="no rule set called 'chess'"):
        options_of({"rules": "chess"})


def test_the_reader_and_the_editor_compare_rules_with_no_name():
    patterns = ["scenario/*.py", "schema/*.py", "web/pages/editor*.py", "client/editor/**/*.js"]
    files = [path for pattern in patterns for path in SOURCE.glob(pattern)]
    names = "|".join(RULE_SETS)
    naming = re.compile(rf"""[=!]==? ["']({names})["']|games\.({names})\b""")
    assert len(files) > 30
    assert [path.name for path in files if naming.search(path.read_text("utf-8"))] == []


def test_no_pattern_has_a_possessive_or_atomic_group():
    """Python matches those wrongly before 3.11.5, and Debian 12 has 3.11.2."""
    risky = re.compile(r"\)[*+?]\+|\(\?>")
    assert [p.name for p in SOURCE.rglob("*.py") if risky.search(p.read_text("utf-8"))] == []
