"""The scenario language, one word at a time."""

import pytest
from support.position import BLUE, RED, battle, harbour

from bourgade.scenario import ScenarioError

pytestmark = pytest.mark.engine

LANE = "plain | forest tree | plain"
THINGS = {"counters": {"alarm": {"start": 1}}, "goods": {"gold": {}}, "pieces": {"flag": {}}}


def with_event(do, when="turn", **event):
    red = {"forces": "A1: 2 pikemen, cart", "reserve": {"archers": 2}}
    events = [{"id": "it", "when": when, "do": do, **event}]
    return battle(LANE, red=red, blue="A3: peasants", events=events, until=None, **THINGS)


@pytest.mark.parametrize(
    ("when", "times"), [("start", 1), ("round", 3), ("turn", 6), ("camp", 3), ("end", 1)]
)
def test_each_moment_of_the_clock(when, times):
    assert with_event({"raise": "alarm"}, when).until("over").view["counters"]["alarm"] == 1 + times


@pytest.mark.parametrize(
    ("limit", "scores"),
    [
        ({"side": "blue"}, [0, 3]),
        ({"round": 2}, [1, 1]),
        ({"from_round": 2}, [2, 2]),
        ({"until_round": 1}, [1, 1]),
        ({"uses": 2}, [2, 2]),
        ({"if": {"holds": "A1"}}, [3, 0]),
        ({"unless": {"units": "pikemen", "at_least": 2}}, [0, 3]),
        ({"if": {"units": "cart", "side": "rival"}}, [0, 3]),
        ({"if": [{"pieces": "tree", "in": "forest"}, {"you_are": "red"}]}, [3, 0]),
        ({"if": {"has": "points", "at_most": 1}}, [2, 2]),
        ({"if": {"counter": "alarm", "at_least": 2}}, [0, 0]),
    ],
)
def test_filters_and_conditions(limit, scores):
    assert with_event({"score": 1}, **limit).until("over").state.scores() == scores


def test_points_are_named_after_their_rule_and_can_be_counted():
    p = with_event({"score": 2, "for_each": {"units": "any"}}).turn(RED)
    assert p.points(RED) == {"it": 6}


def test_goods_are_gained_and_never_spent_below_nothing():
    do = [{"gain": {"gold": 3, "xp": 1}}, {"spend": {"gold": 1, "xp": 5}}]
    assert with_event(do).turn(RED).stock(RED) == {"gold": 2}


def test_units_come_from_the_reserve_while_it_lasts():
    p = with_event({"deploy": "archers", "count": 5, "in": "A2a"}, side="red").turn(RED)
    assert (p.at("A2"), p.at("reserve")) == (["archers"] * 2, [])


def test_units_are_wounded_healed_and_withdrawn():
    assert with_event({"wound": "cart"}).turn(RED).wounds("cart") == 1
    assert with_event([{"wound": "cart"}, {"heal": "any"}]).turn(RED).wounds("cart") == 0
    assert with_event({"withdraw": "pikemen", "count": 2}).turn(RED).at("A1") == ["cart"]


def test_pieces_come_and_go():
    do = [{"remove": "tree", "in": "A2a"}, {"place": "flag", "in": "A2a"}]
    assert with_event(do, "start").turn(RED).pieces("A2") == ["flag"]


@pytest.mark.parametrize(("face", "score"), [("shield", 3), ("kill", -1)])
def test_a_roll_is_a_chance_step(face, score):
    p = with_event({"roll": "K", "shield": {"score": 3}, "otherwise": {"score": -1}}).until(
        "script_roll"
    )
    assert p.roll(f"black {face}").state.scores() == [score, 0]


def test_a_choice_is_the_players():
    p = with_event({"choose": [{"score": 1}, {"gain": {"gold": 2}}]}).until("choice")
    assert p.player == RED and p.play(p.offers()[1]).stock(RED) == {"gold": 2}


@pytest.mark.parametrize(
    ("do", "winners"),
    [({"win": "you"}, [RED]), ({"lose": "you"}, [BLUE]), ([{"score": -1}, {"end": True}], [BLUE])],
)
def test_a_rule_can_end_the_game_at_once(do, winners):
    p = with_event(do).until("over")
    assert (p.view["round"], p.state.winners()) == (1, winners)


def test_a_unit_sets_off_an_event_where_it_enters():
    p = with_event({"place": "flag"}, "enter", unit="cart", **{"in": "forest"}).turn(RED)
    assert p.order("A1", "move A2", "unit pikemen", "go").pieces("A2") == ["tree"]
    assert p.play("move A2", "all").pieces("A2") == ["flag", "tree"]


def test_a_granted_trait_lasts_as_long_as_it_says():
    def dice(until):
        do = {"grant": "armed", "to": "pikemen", "until": until}
        events = [{"id": "it", "when": "turn", "round": 1, "do": do}]
        p = battle(LANE, red="A1: pikemen", blue="A2: cart", events=events)
        return p.turn(RED, 2).order("A1", "melee A2").dice()

    assert (dice("round"), dice("game")) == (["white"], ["white", "yellow"])


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"events": [{"id": "it", "when": "fall", "do": {"wound": "any"}}]}, "for ever"),
        ({"actions": [{"id": "it", "bonus": True, "do": {"score": 1}}]}, "for ever"),
        ({"events": [{"id": "it", "when": "camp", "do": {"deploy": "archerz"}}]}, "archers"),
        ({"events": [{"id": "it", "when": "camp", "do": {"score": 1, "end": True}}]}, "end"),
        ({"events": [{"id": "it", "when": "camp", "do": {"score": "1 + 1"}}]}, "number"),
    ],
)
def test_a_loop_or_a_slip_gets_its_line_and_its_cause(rules, cause):
    with pytest.raises(ScenarioError, match=cause) as refusal:
        battle(LANE, **rules)
    assert all(problem.line and problem.fix for problem in refusal.value.problems)


def test_a_format_1_game_has_no_script():
    assert "counters" not in harbour().view
