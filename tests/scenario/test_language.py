"""The whole language, by generation: each key of the manual has an effect, and the log is true.

BOURGADE_FUZZ sets the number of generated scenarios of each sort, for a longer search.
"""

import os
import re
from collections import Counter
from random import Random

import pytest
from support.recipes import PAGE
from support.scripts import PIECES, Writer, scripted

from bourgade import CHANCE, OVER
from bourgade.scenario import game_of
from bourgade.scenario.reading import review_data
from bourgade.village.file.script import Action, Event, Target
from bourgade.village.script.defaults import statements
from bourgade.village.script.grammar import CONDITIONS, EFFECTS, MOMENTS, ROLLED
from bourgade.village.words.prospects import prospects

COUNT = int(os.environ.get("BOURGADE_FUZZ", "4"))


def offered(heading):
    """From a table of the manual: each word, with the other keys that it takes."""
    rows = re.search(rf"(?s)\| {heading} \|.*?\n.*?\n(.*?)\n\n", PAGE)[1].splitlines()
    return {
        word: re.findall(r"`(\w+)`", row.split("|")[3])
        for row in rows
        for word in re.findall(r"`(\w+)[ `]", row.split("|")[1])
    }


def world(events=(), actions=()):
    """Two unlike armies face to face, with something of everything for a rule to act on."""

    def side(name, at, men, rear):
        forces = [{"unit": "men", "at": at, "count": men}, {"unit": "hero", "at": at}]
        forces.append({"unit": "hero", "at": rear})
        return {"id": name, "orders": 2, "forces": forces, "reserve": {"men": 3, "guard": 1}}

    hexes = [
        "plain flag flag relic",
        "plain relic relic relic",
        "plain relic",
        "plain flag relic relic",
    ]
    hexes += ["plain gate monk", "plain gate"]
    gifts = [{"gain": {"gold": 3}}, {"wound": "hero", "all": True}]
    gifts += [{"carry": "relic", "bearer": "hero", "all": True}]
    gifts = {"id": "gifts", "when": "start", "do": [*gifts, {"gain": {"xp": 2}, "side": "red"}]}
    gifts["do"] += [{"damage": "gate", "by": 2, "each": "gate"}, {"turn_up": "any", "in": "A6a"}]
    return {
        "format": 2,
        "rules": "battle",
        "name": "World",
        "rounds": 3,
        "difficulty": "normal",
        "map": {"hexes": [{"at": f"A{n + 1}", "areas": [each]} for n, each in enumerate(hexes)]},
        "units": {"men": {"melee": "R"}, "guard": {}, "hero": {"hp": 4, "melee": "RR"}},
        "sides": [side("red", "A2a", 3, "A1a"), side("blue", "A3a", 2, "A4a")],
        "zones": {"ground": ["A1", "A2"]},
        "goods": {"gold": {}},
        "counters": {"alarm": {"start": 4}},
        "pieces": {"flag": {"size": 0}, **PIECES, "gate": {"size": 0, "hp": 5}, "door": {"hp": 1}},
        "tokens": {"rumours": {"on": "anywhere", "faces": {"wolf": 1, "sheep": 5}}},
        "events": [gifts, *({"id": f"e{n}", **event} for n, event in enumerate(events))],
        "actions": [{"id": f"a{n}", **action} for n, action in enumerate(actions)],
    }


def led_world(effects):
    """The same with heroes that lead, by an action that has these effects."""
    action = {"by": "hero", "side": "red", "bonus": True, "uses": 1, "per": "turn", "do": effects}
    losses = {"when": "start", "do": {"wound": "men", "result": "disrupt", "count": 2}}
    scenario = world([losses], [action]) | {"decks": "core", "legend": {"start_tokens": 9}}
    scenario["units"]["hero"] |= {"shoot": "Y", "range": 2, "command": {"units": 1, "range": 1}}
    scenario["sides"][0]["rally"], scenario["sides"][1]["rally"] = "A1a", "A4a"
    return scenario


def story(game, seed):
    """Each step of a random game: the state, the action, and what the log then gained."""
    rng, state = Random(seed), game.new_state([])
    yield None, None, state.log, state
    while state.player != OVER:
        before, state.log = state.clone(), []
        is_chance = state.player == CHANCE
        action = state.sample(rng.random()) if is_chance else rng.choice(state.legal)
        state.apply(action)
        yield before, action, state.log, state


def assert_differ(one, other):
    """Both pass `check`, and some game of the one goes otherwise in the other."""

    def shown(game, seed):
        for _before, _action, log, state in story(game, seed):
            yield [event for event in log if event["event"] != "happen"], len(state.legal)

    games = [game_of(review_data(each).document()) for each in (one, other)]
    pairs = (zip(*(shown(game, seed) for game in games), strict=False) for seed in range(20))
    assert any(ours != theirs for pair in pairs for ours, theirs in pair)


POINT = {"score": 1}
VALUES = {
    **{"score": 1, "gain": {"gold": 1}, "spend": {"gold": 2}, "raise": "alarm", "lower": "alarm"},
    **{"deploy": "men", "withdraw": "men", "wound": "men", "heal": "hero", "grant": "armed"},
    **{"place": "flag", "remove": "flag", "roll": "K", "choose": [POINT, {"score": 2}]},
    **{"say": "Hark!", "win": "you", "lose": "you", "end": True, "do": [POINT]},
    **{"for_each": {"units": "hero"}, "or_less": True, "by": 2, "count": 2, "all": True},
    **{"in": "A4a", "to": "hero", "until": "game", "side": "rival"},
    **{"if": {"has": "xp", "at_least": 9}, "unless": {"counter": "alarm"}},
    **{"set": "alarm", "value": 2, "result": "push", "move": "hero", "steps": 2, "into": "A2a"},
    **{"replace": "hero", "with": "men", "joins": "rival", "shift": "flag", "terrain": "hill"},
    **{"damage": "gate", "repair": "gate", "carry": "relic", "drop": "relic", "bearer": "shooters"},
    **{"turn_up": "rumours", "rule_out": "wolf", "trace": "wolf", "each": "flag"},
    **{key: [POINT] for key in [*ROLLED, "otherwise"]},
}
# The keys without which an effect does too little, and the values that then make a difference.
NEEDED = {"replace": {"with": "men"}, "trace": {"in": "ground"}, "set": {"value": 1}}
NEEDED |= {"move": {"side": "blue"}}
OTHER_VALUES = {"replace": {"with": "guard"}, "move": {"side": "you"}, "rally": {"into": "A2a"}}
LEADING = {"rally": "men", "rally_point": "A2a", "activate": "hero", "shoot": "hero"}
LEADING |= {"extend": "units", "recover": 1}
DICE = {"push": "W", "blank": "Y", "trample": "G"}


def test_the_manual_and_the_checker_have_the_same_words():
    assert offered("Effect") == EFFECTS and offered("Condition") == CONDITIONS
    table = PAGE[PAGE.index("## Events and actions") : PAGE.index("## Conditions")]
    fields = (model.model_fields.items() for model in (Event, Action, Target))
    keys = {field.alias or name for each in fields for name, field in each}
    assert keys | {*MOMENTS} <= {*re.findall(r"`(\w+)`", table)}
    assert keys - {"id", "name", "text", "when", "do", "target"} == {
        key for _rule, change in RULE_KEYS for key in change.get("target", change)
    }


@pytest.mark.parametrize("verb", offered("Effect"))
def test_each_effect_and_each_of_its_keys_changes_the_game(verb):
    def with_effect(*do):
        if verb in LEADING:
            return led_world([*do, {"say": "Done."}])
        if verb == "spend":
            return world(actions=[{"side": "red", "do": [*do, {"say": "Paid."}]}])
        return world([{"when": "turn", "side": "red", "round": 1, "do": [*do, {"say": "So."}]}])

    needed = NEEDED.get(verb, {})
    values = VALUES | LEADING | OTHER_VALUES.get(verb, {})
    assert prospects(game_of(review_data(with_effect({verb: values[verb], **needed})).document()))
    assert_differ(with_effect(), with_effect({verb: values[verb], **needed}))
    for key in [*offered("Effect")[verb], "side", "if", "unless"]:
        if (verb, key) == ("end", "side"):
            continue  # It ends for everyone.
        effect = {verb: DICE.get(key, values[verb]), **needed}
        effect |= {"if": VALUES["if"]} if (verb, key) == ("do", "otherwise") else {}
        assert_differ(with_effect(effect), with_effect(effect | {key: values[key]}))


@pytest.mark.parametrize("verb", offered("Condition"))
def test_each_condition_and_each_of_its_keys_changes_the_game(verb):
    def with_test(**test):
        return world([{"when": "turn", "do": POINT, **test}])

    words = {"holds": "A1a", "units": "men", "pieces": "flag", "has": "xp", "counter": "alarm"}
    words |= {"carries": "relic", "hidden": "rumours", "shows": "sheep"}
    test = {verb: words.get(verb, "red")}
    assert_differ(with_test(), with_test(unless=test))
    values = {"in": "A5a", "side": "rival", "at_least": 9, "at_most": 0, "by": "shooters"}
    values |= {"in": "A6a"} if verb == "hidden" else {}
    for key in offered("Condition")[verb]:
        base = test | ({"at_least": 3} if (verb, key) == ("units", "side") else {})
        base |= {"in": "A1a"} if (verb, key) == ("carries", "side") else {}
        assert_differ(with_test(unless=base), with_test(unless=base | {key: values[key]}))


ENTER, ONCE, AIMED = {"when": "enter"}, {"uses": 1}, {"target": {"within": 1}}
CAUSE = {"when": "turn", "do": [{"damage": "gate", "by": 3}, {"turn_up": "any"}]}
RULE_KEYS = [
    *((ENTER, {key: 2}) for key in ("round", "from_round", "until_round", "uses")),
    *((rule, {"in": "A2a"}) for rule in (ENTER, {})),
    *((rule, {"side": "blue"}) for rule in (ENTER, {})),
    *((ENTER, {key: VALUES[key]}) for key in ("if", "unless")),
    (ENTER, {"rounds": [1, 3]}),
    ({"when": "fall"}, {"fate": "disrupted"}),
    ({"when": "break"}, {"piece": "door"}),
    ({"when": "find"}, {"face": "wolf"}),
    (ENTER, {"unit": "hero"}),
    (ENTER, {"together": True}),
    (ENTER, {"difficulty": ["hard"]}),
    (ENTER | ONCE, {"per": "round"}),
    ({}, {"by": "men"}),
    ({}, {"cost": {"gold": 2}}),
    (ONCE, {"bonus": True}),
    ({"target": {}}, AIMED),
    (AIMED, {"target": {"within": 1, "units": "men"}}),
    (AIMED, {"target": {"within": 1, "pieces": "flag"}}),
    (AIMED, {"target": {"within": 1, "in": "A2a"}}),
    ({"target": {"units": "any"}}, {"target": {"units": "any", "side": "rival"}}),
]


@pytest.mark.parametrize(("rule", "change"), RULE_KEYS, ids=str)
def test_each_key_of_a_rule_changes_the_game(rule, change):
    def with_rule(rule):
        if "when" in rule:
            return world([{"do": POINT, **rule}, CAUSE])
        return world(actions=[{"do": POINT, **rule}])

    assert_differ(with_rule(rule), with_rule(rule | change))


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_moment_comes(moment):
    assert_differ(world([CAUSE]), world([CAUSE, {"when": moment, "do": POINT}]))


def generated(rules, seed):
    """For a battle, rules drawn at random on a world where most of them have something to do."""
    rng = Random(seed)
    if rules != "battle":
        return game_of(scripted(rules, rng))
    scoring = {"id": "rent", "when": "camp", "do": {"score": 1}}
    writer, document = Writer(rng, ["men", "hero"]), world([scoring])
    for number in range(10):
        table = "actions" if number % 2 else "events"
        rule = writer.event(f"r{number}")
        if table == "actions":
            rule = writer.action(f"r{number}") | {"cost": {"gold": 1}}
        more = document | {table: [*document[table], rule]}
        document = document if review_data(more).mistakes else more
    return game_of(document)


@pytest.mark.parametrize("rules", ["battle", "beasts", "harbour"])
def test_the_log_agrees_with_the_score_sheet_and_names_the_result(rules):
    lines = 0
    for seed in range(2 * COUNT if rules == "battle" else COUNT // 2):
        game = generated(rules, seed)
        steps = list(story(game, seed))
        log, state = [event for step in steps for event in step[2]], steps[-1][3]
        logged = Counter()
        for event in log:
            if event["event"] == "score":
                logged[game.teams[event["seat"]], event["cause"]] += event["points"]
        lines += len(logged)
        for seat, points in enumerate(state.outcome()["points"]):
            for said in statements(game.scenario) if not state.sides[seat].out else []:
                assert points.get(said.name, 0) == logged[game.teams[seat], said.name]
        end = [log[-1][key] for key in ("event", "why", "scores", "winners")]
        assert end == ["end", state.outcome()["ending"], state.scores(), state.winners()]
    assert lines or rules != "battle"


def test_whatever_takes_a_price_changes_something_or_rolls_for_it():
    paid = 0
    for seed in range(2 * COUNT):
        game = generated("battle", seed)
        rules = {rule.said.name: rule for rule in game.program.rules}
        for before, action, log, state in story(game, seed):
            if before and log and log[0]["event"] == "use" and rules[log[0]["cause"]].has_deeds:
                paid += 1
                is_asked = state.prompt().get("cause") == log[0]["cause"]
                is_drawing = state.prompt()["id"] in ("draw", "discard")
                changes = [each for each in log[1:] if each["rule"] in (log[0]["rule"], "C20")]
                changes = [each for each in changes if each["event"] != "say"]
                assert changes or is_asked or is_drawing or state.player == OVER, (seed, action)
    assert paid >= COUNT
