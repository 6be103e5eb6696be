"""Each mistake is reported once, with its line, its path and a fix."""

import pickle
import tomllib

import pytest
from support.designs import design, line_of

from bourgade.scenario import ScenarioError, game_of, read_scenario
from bourgade.scenario.reading import review_file
from bourgade.schema.problems import for_forms
from bourgade.text.locale import speaking
from bourgade.web.pages.editor import TEMPLATES

HARBOUR = [
    ('"forest tree"', '"forrest tree"', "map.hexes[1].areas[0]", 'Did you mean "forest"?'),
    ('"forest tree"', '"forest hill"', "map.hexes[1].areas[0]", "several terrains"),
    ('"forest tree"', '"tree"', "map.hexes[1].areas[0]", "no terrain"),
    ('"forest tree"', f'"forest{" tree" * 13}"', "map.hexes[1].areas[0]", "more than 12"),
    ("rounds", "ronds", "ronds", 'Did you mean "rounds"?'),
    ("rounds = 3", "rounds = 0", "rounds", "from 1 to 200"),
    ("rounds = 3", "rounds = true", "rounds", "wrong kind"),
    ("rounds = 3", "ROUNDS = 1.5", "rounds", "whole number"),
    ("orders = 2", "orders = 2\nOrders = 4", "Orders", "given twice"),
    ("orders = 2", "orders = 2\nfishing = []", "fishing", "is empty"),
    ("orders = 2", 'orders = 2\nfishing = ["brige"]', "fishing[0]", '"bridge"?'),
    ("format = 1", "format = 9", "format", "in format 1"),
    ('"harbour"', '"harbur"', "rules", 'Did you mean "harbour"?'),
    ('"harbour"', '"chess"', "rules", "harbour, beasts, battle, princes"),
    ('"C2"', '"H9"', "map.hexes[5]", "start at H9 cannot be reached"),
    ('"A2"', '"2A"', "map.hexes[1].at", "not the name of a hex"),
    ('"A2", turn', '"A1", turn', "map.hexes[1].at", "laid twice"),
    ('"s"], crossing', '"ne"], crossing', "map.hexes[2].river", "se, s, sw"),
    ("turn = 1", 'crossing = "ford"', "map.hexes[1].crossing", "no river"),
    ('"plain animal", "plain"]', '"hill"]', "map.hexes[3].areas", "two banks"),
    ('["archers"]', '["arhcers"]', "buildings.tent[0]", 'Did you mean "archers"?'),
    ("peasants = 2", "peasants = 9", "setups[0].units.peasants", "the army has 3"),
    ("burgher = 1", "burgher = 2", "army.burgher", "exactly one"),
    ("holds_to_fill = 2", "holds_to_fill = 3", "holds_to_fill", "Add hold cards"),
    ('"WY"', '"BY"', "units.wolves.melee", "black or blanc"),
    ('"WY"', '"7R"', "units.wolves.melee", "at most 6"),
    ('"celerity 2"', '"celerity"', "units.wolves.traits[1]", "needs a number"),
    ("[units.cart]\nhp = 2", "[units.cart]\norders = 5", "units.cart.orders", "top of the file"),
    ('"mill" },', '"mill"}', "", "comma is missing"),
    ('"The Creek"', '"The Creek', "", "no partner"),
    ("sheep = 2", "sheep 22", "", "name = value"),
    ("dog = 1", "sheep = 9", "", "Remove it here or on line"),
    ("tent = { wheat = 1 }", "tent = { wheat = 4", "", "never closed"),
    ('tent = ["archers"]', 'tent = ["archers",', "", "never closed"),
]
BEASTS = [
    ('"A2b", count = 2', '"A2b", count = 6', "sides.villagers.forces[0]", "6 spaces, and 7"),
    ('"marsh"', '"marsh church big_house tree"', "map.hexes[5].areas[2]", "C2c is overfull"),
    ('"B1a"', '"B1r"', "sides.villagers.forces[1].at", "B1a, B1b, B1x"),
    ('"B1a"', '"F7a"', "sides.villagers.forces[1].at", "no hex F7"),
    ('"B1a"', '"C1"', "sides.villagers.forces[1].at", '"C1a"'),
    ('"C1a"', '"A1A"', "sides.cockatrice.forces[0].at", "Two sides"),
    ('"A1a" }', '"A1a", count = 2 }', "sides.griffin.forces", "alone"),
]
PRINCES = [
    ('"D7"', '"D9"', "boards[0].starts[1].queen", "off the board"),
    ('"D6"', '"d2"', "boards[0].starts[1].princes[1]", "Two pieces"),
    ("D3 =", "Z3 =", "boards[0].fixed.Z3", "centre, D4"),
    ("plain = 2, mountain = 1, sea = 2", "plain = 0, mountain = 0, sea = 0", "shares", "are 0"),
]
CASES = [
    (rules, *case)
    for rules, cases in (("harbour", HARBOUR), ("beasts", BEASTS), ("princes", PRINCES))
    for case in cases
]


@pytest.mark.parametrize(("rules", "old", "new", "place", "words"), CASES)
def test_one_slip_is_one_mistake(rules: str, old: str, new: str, place: str, words: str) -> None:
    [mistake] = review_file(design(rules, (old, new))).mistakes
    assert mistake.place == place
    assert mistake.line == line_of(design(rules), old) + new.count("\n")
    assert words in str(mistake)


@pytest.mark.parametrize(
    ("script", "message", "fix"),
    [
        ('if = { holds = "summit" }\ndo = { score = 1 }', 'There is no zone "summit".', "Use one"),
        ('do = { deploy = "any" }', 'There is no unit "any".', "Use one of: pikemen."),
        ('do = { say = "Hi", secret = true }', '"secret" is not a setting here.', "Use one"),
        ('do = { score = 1, unplace = "wall" }', '"unplace" is not a setting here.', "Use one"),
        ("do = { scoer = 1 }", '"scoer" is not a setting here.', 'Did you mean "score"?'),
        ('do = { grant = "terror" }', '"terror" is not a trait that can be granted.', "Use one"),
        ("", '"do" is missing.', "Add it. It needs a list of entries."),
    ],
)
def test_advice_on_a_script_does_not_mislead(script: str, message: str, fix: str) -> None:
    text = TEMPLATES["empty"].read_text("utf-8").replace("do = { score = 1 }", script)
    with for_forms():
        [mistake] = review_file(text).mistakes
    assert (mistake.message, mistake.fix[: len(fix)]) == (message, fix)


@pytest.mark.parametrize(
    ("script", "arrives"),
    [
        ('do = { deploy = "pikemen" }', True),
        ('side = "red"\ndo = { deploy = "pikemen" }', True),
        ('side = "blue"\ndo = { deploy = "pikemen" }', False),
        ('side = "blue"\ndo = { deploy = "pikemen", side = "rival" }', True),
        ('side = "blue"\ndo = { deploy = "pikemen", side = "team" }', False),
        ('side = "red"\ndo = { side = "rival", do = { deploy = "pikemen" } }', False),
        ('unless = { you_are = "red" }\ndo = { deploy = "pikemen" }', False),
        ('do = { deploy = "pikemen", if = { you_are = "blue" } }', False),
        (
            'do = { if = { you_are = "blue" }, do = { score = 1 }, '
            'otherwise = { deploy = "pikemen" } }',
            True,
        ),
    ],
)
def test_a_deploy_is_reported_exactly_when_no_unit_arrives(script: str, arrives: bool) -> None:
    text = TEMPLATES["empty"].read_text("utf-8")
    text = text.replace("orders = 2", "orders = 2\nreserve = { pikemen = 1 }", 1)
    report = review_file(f'{text}\n[[events]]\nid = "relief"\nwhen = "start"\n{script}')
    game = game_of(report.document())
    state = game.new_state()
    first = state.describe(state.legal_actions()[0])
    assert (first["verb"] == "place") == arrives
    told = ['"pikemen" is not in the reserve of blue, so none is deployed.']
    assert [problem.message for problem in report.problems] == ([] if arrives else told)


def test_mistakes_of_every_kind_are_listed_at_once_in_order() -> None:
    text = design(
        "beasts",
        ("rounds = 3", 'rounds = "many"'),
        ('"field wall"', '"feild wall"'),
        (', crossing = "stone_bridge"', ""),
        (', crossing = "ford"', ""),
        ('"A2b", count = 2', '"A2b", count = 6'),
        ("hand = 2\n", ""),
    )
    with pytest.raises(ScenarioError) as caught:
        read_scenario(text)
    assert [(problem.place, problem.area) for problem in caught.value.problems] == [
        ("rounds", None),
        ("map.hexes[3]", "B2"),
        ("map.hexes[5].areas[1]", "C2b"),
        ("sides.villagers.forces[0]", "A2b"),
        ("legend.hand", None),
    ]
    assert "The river through B1, B2 has no crossing." in str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).problems == caught.value.problems


def test_mistakes_are_told_in_french() -> None:
    with speaking("fr"), pytest.raises(ScenarioError, match=r"(?s)1 erreur.*ligne 21.*Vouliez"):
        read_scenario(design("harbour", ("forest", "forrest")))


def test_a_warning_does_not_fail_the_file() -> None:
    report = review_file(design("harbour", ('"C1"', '"K9"')))
    assert [(problem.severity, problem.area) for problem in report.problems] == [("warning", "K9")]
    assert report.document()["rules"] == "harbour"


@pytest.mark.parametrize("rules", ["harbour", "beasts"])
def test_a_new_unit_that_never_enters_play_gets_a_warning(rules: str) -> None:
    [problem] = review_file(design(rules) + '\n[units.ghosts]\nmelee = "R"\n').problems
    assert (problem.severity, problem.path) == ("warning", ("units", "ghosts"))


def test_a_record_given_as_a_scenario_is_sent_to_replay() -> None:
    with pytest.raises(ScenarioError, match="bourgade replay"):
        read_scenario('{"format": 1}')


def test_a_flaw_of_design_fails_a_file_but_not_a_record() -> None:
    text = design("harbour", (', crossing = "mill"', ""))
    with pytest.raises(ScenarioError, match="no crossing"):
        read_scenario(text)
    assert game_of(tomllib.loads(text)).players == 2
