"""Whatever `check` accepts is played by every bot, told in words and saved.

BOURGADE_FUZZ sets the number of scenarios of each sort, for a longer search.
"""

import os
from random import Random

import pytest
from support.designs import FILES, mutant
from support.scripts import scripted

from bourgade import OVER, load
from bourgade.bots import make_bot
from bourgade.match import Match, read_record, write_record
from bourgade.scenario import ScenarioError, game_of, validate
from bourgade.scenario.rulebook import pages
from bourgade.text.labels import Labels
from bourgade.text.narrator import Narrator
from bourgade.village.words.goals import goals

COUNT = int(os.environ.get("BOURGADE_FUZZ", "8"))
BOTS = ["search:2", "random", "novice", "greedy"]
MOST_STEPS = 1500


def play_and_tell(game, seed):
    lang, dice, match = ("en", "fr")[seed % 2], Random(seed).random, Match(game)
    narrator = Narrator(game, lang, list("ABCD")[: game.players])
    bots = [make_bot(BOTS[(seed + seat) % 4], game, seed) for seat in range(game.players)]
    match.roll(dice)
    while (seat := match.state.player) != OVER and len(match.steps) < MOST_STEPS:
        labels = Labels(narrator, match.state.view(seat))
        assert labels.prompt() and all(action["label"] for action in labels.actions())
        match.apply(bots[seat].decide(match.state))
        match.roll(dice)
    for event in match.events(None):
        assert narrator.event(event) != ""
    assert goals(game, match.state.view(None), lang) and pages(lang, game)
    again = Match.from_record(read_record(write_record(match.record()).encode()))
    assert again.state.view(None) == match.state.view(None)


@pytest.mark.parametrize("rules", ["harbour", "beasts", "battle"])
def test_generated_scripts(rules):
    played = 0
    for seed in range(COUNT):
        document = scripted(rules, Random(seed))
        played += len(document["events"]) + len(document["actions"])
        play_and_tell(game_of(document, blank_map=seed % 5 == 0), seed)
    assert played > 2 * COUNT


@pytest.mark.parametrize("rules", ["harbour", "beasts", "princes"])
def test_generated_units_cards_and_pieces(rules):
    played = 0
    for seed in range(3 * COUNT):
        try:
            document = validate(mutant(rules, Random(seed)))
        except ScenarioError:
            continue
        played += 1
        play_and_tell(game_of(document), seed)
    assert played >= COUNT / 8


@pytest.mark.parametrize("name", ["peasants-heal", "griffin-burner"])
def test_any_trait_on_any_unit(name):
    game = load(FILES / f"{name}.toml")
    for seed in range(4):
        play_and_tell(game, seed)
