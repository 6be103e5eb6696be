"""Whatever a file holds, it is refused with a message or can be played to its end.

BOURGADE_FUZZ sets the number of mutants of each family, for a longer search.
"""

import json
import os
import random

import pytest
from support.designs import RULES, design, every_game, mutant, play_out

from bourgade.scenario import ScenarioError, read_scenario, validate
from bourgade.scenario.reading import review_data, review_file

MUTANTS = int(os.environ.get("BOURGADE_FUZZ", "60"))
SLIPS = [*"[]{}\"'=,.#\\\n\r\t\0 “”«’é-0", '"""', "[[", "]]", "\u00a0", "\ufeff", "\x1b", "true"]


@pytest.mark.parametrize("rules", RULES)
def test_a_mutant_that_passes_is_played_to_its_end_under_every_option(rules: str) -> None:
    passed = 0
    for seed in range(MUTANTS):
        rng = random.Random(seed)
        try:
            document = validate(mutant(rules, rng))
        except ScenarioError as error:
            assert all(problem.message and problem.fix for problem in error.problems)
            continue
        passed += 1
        assert validate(json.loads(json.dumps(document, allow_nan=False))) == document, seed
        for game in every_game(document):
            assert play_out(game, rng) > 0, seed
    assert MUTANTS / 20 <= passed < MUTANTS


@pytest.mark.parametrize("rules", RULES)
def test_the_editor_can_draw_any_mutant(rules: str) -> None:
    for seed in range(MUTANTS):
        for preview in review_data(mutant(rules, random.Random(seed))).previews():
            assert set(preview["view"]["areas"]) == {a["id"] for a in preview["layout"]["areas"]}


@pytest.mark.parametrize("rules", RULES)
def test_mistyped_text_is_read_or_refused_in_printable_words(rules: str) -> None:
    for seed in range(2 * MUTANTS):
        rng = random.Random(seed)
        text = design(rules)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(["", *SLIPS]) + text[at + rng.choice([0, 1, 1, 9]) :]
        report = review_file(text.encode(rng.choice(["utf-8", "utf-16"]))[: rng.choice([None, -1])])
        assert all(str(problem).isprintable() for problem in report.problems), seed
        if not report.mistakes:
            assert read_scenario(report.text) == report.document(), seed
