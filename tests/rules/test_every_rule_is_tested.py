"""Each rule of the rules pages, and above all each [B] rule, has a test named after it."""

import ast
import re
from pathlib import Path

from bourgade.scenario.rulebook import rule_marks

TESTS = Path(__file__).parent.parent


def rules_tested_in(source):
    """The rule ids that open the names of the test functions, if these assert something."""
    return {
        found[1].upper()
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef)
        and (found := re.match(r"test_([a-z]\d+)_", node.name))
        and any(isinstance(inner, ast.Assert) for inner in ast.walk(node))
    }


def untested(rules):
    files = [*TESTS.glob("rules/test_*.py"), *TESTS.glob("princes/test_*.py")]
    tested = set().union(*[rules_tested_in(path.read_text(encoding="utf-8")) for path in files])
    return [rule for rule in rules if rule not in tested]


def test_each_booklet_rule_has_a_test_named_after_it():
    booklet = [rule for rule, marks in rule_marks().items() if "B" in marks]
    assert {"R1", "A1", "A35", "W19", "X9"} <= set(booklet)
    assert untested(booklet) == []


def test_so_has_each_public_and_house_rule():
    assert untested([rule for rule, marks in rule_marks().items() if "B" not in marks]) == []


def test_a_rule_with_no_test_is_noticed():
    assert untested(["A15", "A99"]) == ["A99"]
    source = "def test_a15_x(): assert f()\ndef test_a2_x(): pass\n# def test_a3_x(): assert f()"
    assert rules_tested_in(source) == {"A15"}
