"""A script's words for space: this unit, each area, obstacles, loads, and units that are moved."""

import pytest
from support.position import BLUE, RED, battle

from bourgade.scenario import ScenarioError

pytestmark = pytest.mark.engine

UNITS = {
    "men": {"picture": "pikemen", "melee": "R"},
    "hero": {"picture": "captain", "hp": 3, "melee": "R"},
    "riders": {"picture": "knights", "type": "cavalry", "melee": "R"},
    "gun": {"picture": "bombard", "shoot": "R", "range": 3, "min_range": 2, "traits": ["immobile"]},
    "odd": {"picture": "peasants", "traits": ["fireproof", "engineer", "carrier"]},
}
PIECES = {
    "gate": {"size": 0, "hp": 3, "blocks": True},
    "door": {"size": 0, "blocks": "cavalry"},
    "relic": {"size": 0},
    "fire": {"size": 0},
    "monk": {"size": 0, "civilian": True},
}
LIFT, RAM = {"do": {"carry": "relic"}}, {"target": {"within": 1}, "do": {"damage": "gate"}}


def field(lane="plain | plain | plain", *, events=(), actions=(), red="A1: men", **more):
    events = [{"id": f"e{number}", **event} for number, event in enumerate(events)]
    actions = [{"id": f"a{number}", **action} for number, action in enumerate(actions)]
    more = {"blue": "A3: men", "units": UNITS, "pieces": PIECES, "until": None, **more}
    return battle(lane, red=red, events=events, actions=actions, **more)


def loads(p):
    return [(unit["kind"], unit["carries"]) for unit in p.view["units"] if "carries" in unit]


def test_k1_a_gate_blocks_until_it_is_broken():
    fallen = {"when": "break", "piece": "gate", "do": {"score": 2}}
    p = field("plain | plain gate | plain", actions=[RAM], events=[fallen], red="A1: men, odd")
    p.turn(RED).order("A1")
    assert not p.offers("move") and p.why_not("move", area="A2") == ["blocked"]
    p.play("use a0", "pick odd")  # An Engineer does one more.
    assert p.area("A2")["pieces"] == [{"piece": "gate", "damage": 2}]
    p.play("use a0")
    assert (p.pieces("A2"), p.state.scores()) == ([], [2, 0])
    assert p.turn(RED, 2).order("A1").offers("move") == ["move A2"]


def test_k1_a_piece_keeps_out_only_the_units_that_it_names():
    p = field("plain | plain door | plain", red="A1: men, riders").turn(RED).order("A1", "move A2")
    assert p.at("A2") == ["men"]


def test_k1_nobody_is_pushed_into_an_obstacle():
    p = field("plain gate | plain | plain", red="A3: men", blue="A2: men")
    p.turn(RED).order("A3", "melee A2").roll("red push")
    assert p.at("lost") == ["men"]


def test_k1_a_piece_that_no_side_breaks_rewards_nobody():
    events = [{"when": "start", "do": {"damage": "gate", "by": 3}}]
    events += [{"when": "break", "do": [{"score": 1}, {"lose": "you"}, {"place": "relic"}]}]
    p = field("plain | plain gate | plain", events=events).turn(RED)
    assert (p.pieces("A2"), p.state.scores()) == (["relic"], [0, 0])


def test_k2_a_load_goes_with_its_bearer_and_drops_where_it_falls():
    p = field("plain relic | plain | plain", actions=[LIFT], red="A1: 2 men").turn(RED)
    p.order("A1", "use a0", "done").turn(RED, 2).order("A1", "move A2")
    assert len(p.offers("unit")) == 2  # The bearer is not like its comrade.
    p.play(p.offers("unit")[0], "go")
    assert loads(p) == [("men", ["relic"])] and p.pieces("A1") == p.pieces("A2") == []
    p.turn(BLUE).order("A3", "melee A2").roll("red kill")
    assert (loads(p), p.pieces("A2")) == ([], ["relic"])


@pytest.mark.parametrize(("kind", "most"), [("men", 1), ("odd", 3)])
def test_k2_a_unit_carries_one_thing_and_a_carrier_three(kind, most):
    start = {"when": "start", "side": "red", "do": {"carry": "relic", "count": 4}}
    p = field("plain relic relic relic relic | plain | plain", events=[start], red=f"A1: {kind}")
    assert loads(p.turn(RED)) == [(kind, ["relic"] * most)]


def bearing(*effects, lane="plain relic | plain | plain", red="A1: men"):
    """Red picks a relic up as the game starts, and then these effects run for it."""
    start = {"when": "start", "side": "red", "do": [{"carry": "relic"}, *effects]}
    return field(lane, events=[start], red=red).turn(RED)


@pytest.mark.parametrize(
    ("effect", "kept", "lying"),
    [
        ({"remove": "relic"}, False, []),
        ({"remove": "relic", "in": "A2"}, True, []),
        ({"shift": "relic", "into": "A2"}, False, ["A2"]),
        ({"place": "relic", "in": "relic"}, True, ["A1"]),
        ({"do": [{"place": "relic", "in": "A1"}, {"remove": "relic"}]}, True, []),
        ({"do": [{"place": "relic", "in": "A2"}, {"remove": "relic", "all": True}]}, False, []),
        ({"wound": "men"}, False, ["A1"]),
        ({"withdraw": "men"}, False, []),
        ({"replace": "men", "with": "hero"}, False, ["A1"]),
    ],
    ids=str,
)
def test_k2_what_an_effect_does_to_a_carried_piece(effect, kept, lying):
    p = bearing(effect, red={"forces": "A1: men; H1: gun", "reserve": {"hero": 1}})
    assert bool(loads(p)) == kept
    assert [area for area in ("A1", "A2", "A3") if "relic" in p.pieces(area)] == lying


@pytest.mark.parametrize(("place", "count"), [("anywhere", 2), ("A1", 2), ("A2", 0)])
def test_k2_a_carried_piece_counts_in_its_bearer_s_area(place, count):
    score = {"score": 1, "for_each": {"pieces": "relic", "in": place}}
    p = bearing(score, lane="plain relic relic | plain | plain")
    assert (loads(p), p.state.scores()) == ([("men", ["relic"])], [count, 0])


def test_k2_a_piece_is_removed_from_the_unit_that_acts_and_is_never_picked_from_a_bearer():
    start = {"when": "start", "side": "red", "do": {"carry": "relic", "all": True}}
    offer = {"by": "riders", "uses": 1, "do": {"remove": "relic"}}
    point = {"target": {"pieces": "relic"}, "do": {"score": 1}}
    lane = "plain relic relic | plain | plain"
    p = field(lane, events=[start], actions=[offer, LIFT, point], red="A1: men, riders").turn(RED)
    assert loads(p.order("A1", "use a0")) == [("men", ["relic"])]
    assert p.turn(RED, 2).order("A1").offers("use") == ["use a2"]


def test_k2_a_hero_who_levels_up_keeps_the_load():
    units = UNITS | {"squire": {"picture": "captain", "becomes": {"unit": "hero", "cost": {}}}}
    p = field("plain relic | plain | plain", actions=[LIFT], red="A1: squire", units=units)
    assert loads(p.turn(RED).order("A1", "use a0", "promote squire")) == [("hero", ["relic"])]


def test_this_unit_suffers_alone_even_when_its_action_has_a_target():
    dare = {"target": {"in": "adjacent", "within": 1}, "do": {"wound": "this"}}
    p = field(actions=[dare], red="A1: men, hero").turn(RED).order("A1", "use a0", "pick hero")
    assert (p.wounds("hero"), p.at("A1")) == (1, ["hero", "men"])


def test_fire_spreads_once_from_each_area_and_spares_the_fireproof():
    do = [{"each": "fire", "wound": "any", "result": "fire", "all": True}]
    do += [{"each": "fire", "place": "fire", "in": ["adjacent", "not fire"]}]
    lane = "plain fire | plain | plain"
    p = field(lane, events=[{"when": "camp", "do": do}], red="A1: men, odd").turn(RED, 2)
    assert p.at("A1") == ["odd"]
    assert [p.pieces(area) for area in ("A1", "A2", "A3")] == [["fire"], ["fire"], []]


def test_an_immobile_unit_stays_and_keeps_its_minimum_range():
    p = field(red="A1: gun", blue="A2: men; A3: men").turn(RED).order("A1")
    assert p.offers() == ["done", "shoot A3"]
    p = field(red="A2: gun", blue="A3: men").turn(BLUE).order("A3", "melee A2").roll("red push")
    assert p.at("lost") == ["gun"]


def test_a_script_moves_each_unit_once_and_a_forest_stops_it():
    march = {"when": "start", "side": "red", "do": {"move": "any", "steps": 2, "count": 3}}
    p = field("plain | forest | plain", events=[march], red="A1: 2 men", blue="H3: men").turn(RED)
    assert p.at("A2") == ["men", "men"]


def test_the_rival_that_pushes_picks_the_way():
    shove = {"target": {"units": "any", "side": "rival", "within": 1}}
    shove["do"] = {"wound": "any", "result": "push", "side": "rival"}
    p = field(actions=[shove], red="A2: men", lane="plain | plain | plain | plain")
    p.turn(RED).order("A2", "use a0")
    assert (p.prompt, p.player, p.targets("send")) == ("destination", RED, {"A4", "B3"})


def test_a_unit_that_changes_sides_steps_away_from_its_comrades():
    turn = {
        "when": "start",
        "side": "red",
        "do": {"replace": "men", "with": "hero", "joins": "blue"},
    }
    blue = {"forces": "A3: men", "reserve": {"hero": 1}}
    p = field(events=[turn], red="A1: 2 men", blue=blue).turn(RED)
    assert (p.at("A1", RED), p.at("A2", BLUE)) == (["men"], ["hero"])


def test_a_unit_leaves_a_zone_only_when_it_steps_out_of_it():
    leave = {"when": "leave", "in": "home", "do": {"score": 1}}
    p = field(events=[leave], zones={"home": ["A1", "A2"]}, blue="H3: men").turn(RED)
    assert p.order("A1", "move A2").state.scores() == [0, 0]
    assert p.order("A2", "move A3").state.scores() == [1, 0]


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ("red kill", {"e0": 1}),
        ("red disrupt", {"e1": 1}),
        ("red disrupt, doom death", {"e0": 1, "e1": 1}),
    ],
)
def test_a_fate_tells_the_destroyed_from_the_disrupted(dice, points):
    events = [{"when": "fall", "fate": f, "do": {"score": 1}} for f in ("destroyed", "disrupted")]
    p = field(events=events, red="A2: men", blue={"forces": "A3: men; H3: men", "rally": "H3a"})
    blow, *doom = dice.split(", ")
    p.turn(RED).order("A2", "melee A3").roll(blow)
    if doom:
        p.until("doom").roll(*doom)
    assert p.points(BLUE) == points


def test_stakes_terrain_and_civilians_at_set_up():
    do = [{"place": "stakes", "in": "A1"}, {"terrain": "marsh", "in": "A2"}]
    do += [{"shift": "civilians", "into": "A3"}]
    p = field("plain monk | plain | plain", events=[{"when": "start", "do": do}]).turn(RED)
    assert (p.pieces("A1"), p.area("A2")["terrain"], p.pieces("A3")) == (
        ["stakes"],
        "marsh",
        ["monk"],
    )


def test_some_rounds_and_several_dice():
    event = {
        "when": "turn",
        "side": "red",
        "round": [1, 3],
        "do": {"roll": "KR", "kill": {"score": 1}},
    }
    p = field(events=[event]).until("script_roll").roll("black kill, red kill")
    assert p.until("script_roll").state.round == 3 and p.state.scores() == [2, 0]


@pytest.mark.parametrize(
    ("effect", "message", "fix"),
    [
        ({"wound": "this"}, 'no "this"', "Name a kind"),
        ({"wound": ["this", "men"]}, "cannot be in a list", "entry of its own"),
        ({"place": "fire", "in": "adjacent"}, 'no "here"', "Name a zone"),
        ({"place": "fire", "in": ["plain", "not fyre"]}, "fyre", 'Did you mean "fire"?'),
        ({"damage": "relic"}, "no hit points", "hp = 4"),
        ({"carry": "gate"}, "cannot be carried", "takes no space"),
        ({"replace": "men"}, "what replaces", "with = "),
        ({"replace": "men", "with": "hero"}, "No reserve has", "reserve = "),
        (
            {
                "each": "anywhere",
                "do": {
                    "each": "anywhere",
                    "do": {"each": "anywhere", "place": "fire", "count": 48},
                },
            },
            "between two decisions",
            "fewer",
        ),
    ],
)
def test_a_mistake_has_its_line_and_a_fix(effect, message, fix):
    with pytest.raises(ScenarioError) as error:
        field(events=[{"when": "camp", "do": effect}])
    problem = error.value.problems[0]
    assert problem.line and message in problem.message and fix in problem.fix
