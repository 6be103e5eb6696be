"""What a script means when it does not say, and what happens when several things do at once."""

import tomllib
from random import Random

import pytest
import tomlkit
from support.designs import design
from support.position import BLUE, RED, battle
from support.recipes import FIRST

from bourgade import OVER, load
from bourgade.cli.story import Story
from bourgade.match import Match, read_record, write_record
from bourgade.scenario import ScenarioError, game_of, read_scenario
from bourgade.text.lexicon import lexicon
from bourgade.village.words import script
from bourgade.village.words.script import rules_of

pytestmark = pytest.mark.engine

THINGS = {"counters": {"nights": {}}, "pieces": {"gate": {"fragile": True, "size": 0}}}
UNITS = {
    "men": {"picture": "pikemen", "melee": "R"},
    "hero": {"picture": "captain", "hp": 3, "melee": "R"},
    "guards": {"picture": "pikemen", "defence": "R", "traits": ["retaliation"]},
    "giant": {"picture": "captain", "melee": "G"},
}
INTO_A2 = {"when": "enter", "in": "A2a"}


def field(*events, red="A1: 3 men", blue="A3: men", lane="plain | plain | plain", **more):
    events = [{"id": f"e{number}", **event} for number, event in enumerate(events)]
    more = {"units": UNITS, "until": None, **THINGS, **more}
    return battle(lane, red=red, blue=blue, events=events, **more)


def acting(action, *events, **more):
    p = field(*events, actions=[{"id": "it", **action}], **more).turn(RED).give(RED, xp=2)
    return p.order("A1")


@pytest.mark.parametrize(("more", "points"), [({}, 3), ({"together": True}, 1)])
def test_each_unit_that_enters_counts(more, points):
    p = field({**INTO_A2, **more, "do": {"score": 1}}).turn(RED).order("A1", "move A2", "all")
    assert p.state.scores() == [points, 0]


def test_each_unit_that_enters_is_the_one_that_leaves():
    exit = {**INTO_A2, "do": [{"score": 1}, {"withdraw": "men"}]}
    p = field(exit, red="A1: 2 men; A2: men").turn(RED).order("A1", "move A2", "all")
    assert (p.state.scores(), p.at("A2")) == ([2, 0], ["men"])


@pytest.mark.parametrize(("more", "left"), [({}, 2), ({"count": 2}, 1), ({"all": True}, 0)])
@pytest.mark.parametrize("verb", ["withdraw", "wound"])
def test_one_unit_unless_it_says_how_many(verb, more, left):
    p = field({"when": "start", "side": "red", "do": {verb: "men", **more}}, red="A1: 3 men, hero")
    assert p.turn(RED).at("A1").count("men") == left


def test_an_army_that_marches_off_keeps_its_points():
    p = field({**INTO_A2, "do": [{"score": 5}, {"withdraw": "men"}]}, red="A1: men")
    p.turn(RED).order("A1", "move A2").until("over")
    assert (p.state.scores(), p.state.winners()) == ([5, 0], [RED])


def test_a_beast_that_withdraws_is_not_eliminated():
    flight = {"id": "off", "when": "turn", "side": "griffin", "do": [{"withdraw": "griffin"}]}
    scenario = tomllib.loads(design("beasts")) | {"format": 2, "events": [flight]}
    match, rng = Match(game_of(scenario)), Random(0)
    while not any(event["event"] == "withdraw" for event in match.events(None)):
        match.apply(rng.choice(match.state.legal))
    assert not match.state.is_out(1)


def test_an_effect_of_a_fight_finds_your_units_anywhere():
    do = [{"grant": "feint", "to": "hero", "until": "game"}, {"heal": "hero"}]
    p = field({"when": "defeat", "do": do}, red="A1: hero", blue="A2: 2 men").turn(RED)
    p.wound("hero", 1).order("A1", "melee A2").roll("red kill").until("order")
    hero = next(unit for unit in p.view["units"] if unit["kind"] == "hero")
    assert (hero["boons"], p.wounds("hero")) == (["feint"], 0)


@pytest.mark.parametrize(("xp", "score"), [(1, 1), (2, 3)])
def test_an_option_must_be_paid_in_full(xp, score):
    pay = {"do": [{"spend": {"xp": 2}}, {"score": 3}]}
    p = field(
        {"when": "start", "do": {"gain": {"xp": xp}}},
        {"when": "turn", "side": "red", "do": {"choose": [pay, {"score": 1}]}},
    )
    p = p.until("choice").play("choose 1") if xp == 2 else p.turn(RED)
    assert p.state.scores() == [score, 0]


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ({"do": [{"spend": {"xp": 2}}, {"score": 1}]}, None),
        ({"do": [{"spend": {"xp": 3}}, {"score": 1}]}, "unpaid"),
        ({"do": [{"spend": {"xp": 3}, "or_less": True}, {"score": 1}]}, None),
        ({"do": [{"gain": {"xp": 1}}, {"spend": {"xp": 3}}]}, None),
        ({"do": {"spend": {"xp": 1}, "for_each": {"units": "men"}}}, "unpaid"),
        ({"cost": {"xp": 1}, "do": [{"spend": {"xp": 2}}, {"score": 1}]}, "unpaid"),
        ({"cost": {"xp": 1}, "do": [{"deploy": "hero"}, {"say": "Here he is!"}]}, "no_effect"),
        ({"cost": {"xp": 1}, "do": {"roll": "K", "shield": {"heal": "any"}}}, "no_effect"),
        ({"cost": {"xp": 2}, "do": {"score": 1, "if": {"has": "xp"}}}, "no_effect"),
        ({"cost": {"xp": 1}, "do": {"say": "The ford is to the north."}}, None),
    ],
)
def test_an_action_is_offered_if_it_can_be_paid_and_would_do_something(action, why):
    p = acting(action, blue={"forces": "A3: men", "reserve": {"hero": 1}})
    assert (bool(p.offers("use")), p.why_not("use")) == (not why, [why] if why else [])


def test_only_targets_where_something_would_happen_are_offered():
    p = acting(
        {"target": {"within": 1}, "do": {"remove": "tree"}}, lane="plain | plain tree | plain"
    )
    assert [each["areas"] for each in p.state.view(RED)["actions"] if each["verb"] == "use"] == [
        ["A2a"]
    ]


@pytest.mark.parametrize(
    ("do", "nights"),
    [
        ([{"raise": "nights"}, {"score": 1}], 3),
        ({"if": {"counter": "nights", "at_most": 9}, "do": [{"score": 1}, {"raise": "nights"}]}, 3),
        ({"side": "any", "do": [{"raise": "nights"}, {"score": 1}]}, 6),
    ],
)
def test_a_shared_effect_happens_once_beside_those_for_each_side(do, nights):
    p = field({"when": "camp", "do": do}).until("over")
    assert (p.view["counters"]["nights"], p.state.scores()) == (nights, [3, 3])


@pytest.mark.parametrize("ahead", ["red", "blue"])
@pytest.mark.parametrize(
    ("endings", "is_draw"),
    [
        ([{"lose": "you"}], True),
        ([{"lose": "red"}, {"lose": "blue"}], True),
        ([{"wound": "men", "all": True}], True),
        ([{"win": "you"}], False),
        ([{"win": "red"}, {"win": "blue"}], False),
    ],
)
def test_the_order_of_the_sides_never_decides(endings, is_draw, ahead):
    lead = {"when": "start", "side": ahead, "do": {"score": 1}}
    p = field(lead, *({"when": "camp", "do": do} for do in endings)).until("over")
    winners = [] if is_draw else [["red", "blue"].index(ahead)]
    assert (p.view["round"], p.state.winners()) == (1, winners)


def test_the_last_team_standing_wins_whatever_the_end_events_say():
    rout = {"when": "camp", "side": "red", "do": {"wound": "men", "all": True}}
    p = field(rout, {"when": "end", "do": {"lose": "blue"}}).until("over")
    assert (p.state.winners(), p.state.outcome()["ending"]) == ([BLUE], "elimination")


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("verb", ["wound", "withdraw"])
def test_no_event_happens_for_a_unit_that_is_gone(verb, together):
    events = [{**INTO_A2, "together": together, "do": do} for do in ({verb: "men"}, {"win": "you"})]
    p = field(*events, red="A1: men; H1: hero").turn(RED).order("A1", "move A2")
    assert p.at("A2") == [] and p.player != OVER


def test_an_attacker_falls_where_it_stood():
    grave = {"when": "fall", "do": {"place": "gate"}}
    p = field(grave, red="A1: men; H1: hero", blue="A2: guards").turn(RED).order("A1", "melee A2")
    p.roll("red shield").roll("red kill").until("order")
    assert (p.pieces("A1"), p.pieces("A2")) == (["gate"], [])


@pytest.mark.parametrize(("pieces", "left"), [("gate wall", ["wall"]), ("tree wall", ["tree"])])
def test_a_trample_destroys_what_is_fragile(pieces, left):
    p = field(red="A1: giant", blue="A2: men", lane=f"plain | plain {pieces} | plain").turn(RED)
    p.order("A1", "melee A2").roll("purple trample").until("order")
    assert (p.pieces("A2"), p.at("A2")) == (left, ["men"])


def ford(event):
    return read_scenario(FIRST + tomlkit.dumps({"events": [{"id": "it", **event}]}))


@pytest.mark.parametrize("do", [{"deploy": "pikemen"}, {"place": "wall"}])
def test_nothing_is_sent_where_it_cannot_stand(do):
    for place in ("B2r", "forest"):
        with pytest.raises(ScenarioError, match="never arrives"):
            ford({"when": "camp", "do": {**do, "in": place}})
    for place in ("B2", "B2x", "marsh"):
        assert ford({"when": "camp", "do": {**do, "in": place}})


def test_the_log_tells_what_happens_before_the_first_step(capsys):
    do = [{"say": "Hold the line!"}, {"score": 5}, {"win": "you"}]
    game = game_of(ford({"name": "Surrender", "when": "start", "side": "guards", "do": do}))
    Story(Match(game), ["Alix", "Bea"]).conclude()
    told = " ".join(capsys.readouterr().out.split())
    assert "Hold the line! Bea scores 5 points" in told
    assert "Surrender. The game is over: Bea wins" in told
    assert "round" in [event["event"] for event in Match(load("vigil")).events(None)]


def test_whatever_depth_passes_check_can_be_replayed():
    deepest = 0
    for depth in range(1, 30):
        do = '{ roll = "K", shield = ' * depth + "{ score = 1 }" + " }" * depth
        try:
            document = read_scenario(f'{FIRST}[[events]]\nid = "it"\nwhen = "start"\ndo = {do}')
        except ScenarioError:
            break
        assert Match.from_record(read_record(write_record(Match(game_of(document)).record())))
        deepest = depth
    assert 14 <= deepest < 29


@pytest.mark.parametrize(
    ("event", "parts"),
    [
        ({"when": "defeat", "do": {"heal": "hero"}}, ["anywhere on the map"]),
        (
            {**INTO_A2, "do": {"wound": "men"}},
            ["each such unit", "1 of your", "in this area", "is the first"],
        ),
        ({**INTO_A2, "together": True, "do": {"score": 1}}, ["once for those"]),
        ({"when": "camp", "if": {"units": "men"}, "do": {"score": 1}}, ["each side", "on the map"]),
        ({"when": "camp", "do": [{"raise": "nights"}, {"score": 1}]}, ["1; for each side (score"]),
        ({"when": "turn", "do": {"spend": {"xp": 2}}}, ["lose up to 2"]),
        ({"when": "turn", "do": {"choose": [{"spend": {"xp": 2}}, {"score": -1}]}}, ["pay 2"]),
    ],
)
def test_the_sentence_shows_the_defaults(event, parts):
    words = lexicon(field(event).state.game)
    sentence = script.sentence(words, rules_of(words.game)["S1"])
    assert all(part in sentence for part in parts), sentence
