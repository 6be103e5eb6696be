"""One selector says which units are meant."""

import pytest
from support.recipes import FIRST

from bourgade.scenario import ScenarioError, game_of, read_scenario
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import speaking
from bourgade.village.rules.selector import kinds_in
from bourgade.village.words.script import rules_of, sentence

CARDS = {
    "duke": {"type": "cavalry", "becomes": {"unit": "king"}},
    "king": {"type": "cavalry"},
    "monk": {"hero": True},
    "knights": {"type": "cavalry"},
    "archers": {"shoot": "Y"},
    "roc": {"type": "flying", "traits": ["big"]},
}


@pytest.mark.parametrize(
    ("selector", "kinds"),
    [
        ("duke", "duke king"),
        ("heroes", "duke king monk"),
        ("troops", "archers knights roc"),
        ("cavalry, shooters, not heroes", "archers knights"),
        ("not cavalry, not big", "archers monk"),
        ("ghost", ""),
    ],
)
def test_what_a_selector_means(selector, kinds):
    assert kinds_in(CARDS, selector) == kinds.split()


def test_a_files_own_id_comes_before_a_group():
    assert kinds_in(CARDS | {"cavalry": {}}, "cavalry") == ["cavalry"]


def test_a_list_is_read_and_said_in_both_languages():
    document = read_scenario(FIRST + 'unit = ["Cavalerie", "piquiers", "sauf héros"]')
    assert document["events"][0]["unit"] == "cavalry, pikemen, not heroes"
    game = game_of(document)
    assert game.program.rules[0].units == game.roster.named("pikemen")
    for lang, part in [
        ("en", "a cavalry unit or a Pikeman (heroes excepted)"),
        ("fr", "une unité de cavalerie ou un Piquier (hors héros)"),
    ]:
        with speaking(lang):
            assert part in sentence(lexicon(game), rules_of(game)["S1"])


def test_a_slip_in_a_list_gets_its_fix():
    with pytest.raises(ScenarioError) as error:
        read_scenario(FIRST + 'unit = ["pikemen", "not cavalery"]')
    [problem] = error.value.problems
    assert problem.fix == 'Did you mean "cavalry"?' and problem.line
