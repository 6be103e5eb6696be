"""What a hint or a review says and draws of a plan, against playing that plan."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from support.long_fights import long_fights
from support.tables import game, played, reaching

from bourgade.bots.builtin import model_for, weights_for
from bourgade.bots.plans import goes_on
from bourgade.core.game import CHANCE
from bourgade.scenario.sources import BUILT_IN
from bourgade.text.locale import speaking
from bourgade.text.narrator import Narrator
from bourgade.web.tables.hints import worded_hint

POSITIONS, PLANS = 12, 5


def random_plan(state, rng, like=()):
    """It follows another for a while, since plans that nearly agree are the hard ones to tell."""
    rules, state, seat = state.get_game(), state.clone(), state.player
    model, plan = model_for(rules, weights_for(rules)), []
    kept = rng.randrange(len(like)) if like else 0
    while not plan or goes_on(model, state, seat, len(plan)):
        plan.append(like[len(plan)] if len(plan) < kept else rng.choice(state.legal))
        state.apply(plan[-1])
    return tuple(plan)


@cache
def hints(name, seed=0):
    """Positions of a game, each with some plans and their hints. The languages take turns."""
    rules, rng = game(name), Random(seed)
    match = played(rules, seed, greedy=seed % 2 == 0)
    chosen = set(rng.sample(match.stops()[:-1], POSITIONS))
    state, found = rules.new_state(), []
    for position, action in enumerate(match.actions):
        if position in chosen:
            narrator = Narrator(
                rules, rng.choice(["en", "fr"]), ["Ana", "Bo", "Cy", "Di"][: rules.players]
            )
            first = random_plan(state, rng)
            plans = dict.fromkeys([first, *(random_plan(state, rng, first) for _ in range(PLANS))])
            told = {plan: hint_of(state, plan, narrator) for plan in plans}
            found.append((state.clone(), narrator, told))
        state.apply(action)
    return found


def hint_of(state, plan, narrator):
    return worded_hint({"plan": list(plan), "rival": []}, state, narrator)


def steps(state, plan):
    """Each step's views before and after, and its events up to the next turn."""
    state, seat = state.clone(), state.player
    for action in plan:
        before, state.log = state.view(seat), []
        state.apply(action)
        names = [event["event"] for event in state.log]
        late = next((n for n, name in enumerate(names) if name in ("turn", "camp", "round")), None)
        yield before, state.view(seat), state.log[:late], late is not None


def ending(state, plan):
    """Units of one kind may swap places, and the position is the same."""
    *_, (_before, view, _events, _late) = steps(state, plan)
    units = sorted(str(unit | {"id": 0}) for unit in view["units"])
    prompt = {key: fact for key, fact in view["prompt"].items() if key != "units"}
    return str([units, prompt, view["areas"], view["seats"], view.get("combat")])


def check_words(state, narrator, plan, hint):
    lines, words = iter(hint["lines"]), narrator.words
    assert not [a for a in state.view(None)["areas"] if re.search(rf"\b{a}\b", hint["label"])]
    for before, after, events, is_late in steps(state, plan):
        for event in events:
            if text := narrator.event(event):
                # The log's own line, in its turn, with any words for an area and its preposition.
                areas = "|".join(before["areas"])
                parts = re.split(rf"(?:\b\w+ )?\b(?:{areas})\b", text)
                pattern = ".+".join(map(re.escape, parts))
                assert any(re.fullmatch(pattern, line) for line in lines), (text, hint["lines"])
        had, has = (view["seats"][state.player].get("stock", {}) for view in (before, after))
        for good in () if is_late or not isinstance(had, dict) else had:
            if has[good] < had[good]:
                with speaking(narrator.lang):
                    noun = words.count("token", good, had[good] - has[good]).split()[1]
                assert noun.rstrip("s") in hint["label"], (good, hint["lines"])


def check_marks(state, plan, hint):
    legs = {"route": Counter(), "blow": Counter()}
    for trail in hint["marks"]["trails"]:
        legs[trail["style"]].update(zip(trail["areas"], trail["areas"][1:], strict=False))
    walked, aimed = Counter(), set()
    taken = list(steps(state, plan))
    after = taken[-1][1]
    for _before, _after, events, _is_late in taken:
        moves = [e for e in events if e["event"] in ("move", "advance", "pushed")]
        walked.update((event["from"], event["to"]) for event in moves)
        aimed |= {event["to"] for event in events if event["event"] == "attack"}
    assert not walked - legs["route"]
    # Only a step that waits for its die or its tile is drawn and not yet made.
    assert after["player"] == CHANCE or walked == legs["route"]
    assert aimed <= {to for _from, to in legs["blow"]} and (aimed or not legs["blow"])


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_hint_names_and_draws_each_move_attack_and_purchase_of_its_button(name):
    for state, narrator, told in hints(name):
        for plan, hint in told.items():
            check_words(state, narrator, plan, hint)
            check_marks(state, plan, hint)


def check_apart(state, told):
    seen = {}
    for plan, hint in told.items():
        other = seen.setdefault(hint["label"], plan)
        assert other == plan or ending(state, other) == ending(state, plan), (
            hint["label"],
            plan,
            other,
        )


@pytest.mark.parametrize("name", BUILT_IN)
def test_two_plans_that_end_differently_never_read_alike(name):
    for state, _narrator, told in hints(name):
        check_apart(state, told)


def test_a_stack_that_splits_is_told_and_drawn_as_two_journeys():
    def is_pair(state):
        return state.prompt()["id"] == "act" and len(state.prompt()["units"]) > 2

    state, plan, areas = reaching("bridgehead", is_pair).state, [], []
    after = state.clone()
    for _ in range(2):
        offered = after.offered(after.player)
        move = next(a for a in offered if a["verb"] == "move" and a["area"] not in areas)
        areas.append(move["area"])
        for verb in (None, "unit", "go", "done"):
            if verb == "done" and after.prompt()["id"] != "continue":
                continue
            plan.append(
                next(a for a in after.offered(after.player) if a["verb"] == verb)["id"]
                if verb
                else move["id"]
            )
            after.apply(plan[-1])
    plan.append(after.parse_action("done"))
    hint = hint_of(state, plan, Narrator(state.get_game(), "en", ["Ana", "Bo"]))
    assert [trail["areas"][1:] for trail in hint["marks"]["trails"]] == [[area] for area in areas]
    assert [line.split()[1] for line in hint["lines"]] == ["moves", "moves", "does"]


def test_a_move_that_may_be_ambushed_gives_the_risk_that_the_engine_offers():
    def risky(state):
        alone = len(state.prompt().get("units", ())) == 1
        return [a for a in state.offered(state.player) if alone and a.get("risk") == "ambush"]

    state = reaching("harbour-duel", risky).state
    action = risky(state)[0]
    hint = hint_of(state, [action["id"]], Narrator(state.get_game(), "en", ["Ana", "Bo"]))
    risk = f"{1 - float(Fraction(action['chances']['success'])):.0%}"
    assert " moves " in hint["lines"][0]
    assert hint["lines"][1:] == [f"Risk of an ambush on the way: {risk}."]
    assert hint["marks"]["trails"][0]["areas"][1] == action["area"]
    assert risk in [badge.get("text") for badge in hint["marks"]["badges"]]


def test_like_units_are_told_apart_by_their_wounds():
    def has_twins(state):
        if state.prompt()["id"] != "assign":
            return False
        view = state.view(state.player)
        units = [u for u in view["units"] if u["id"] in {a.get("unit") for a in view["actions"]}]
        return len({(u["kind"], u["wounds"]) for u in units}) > len({u["kind"] for u in units})

    matches = (played(long_fights(), seed, has_twins) for seed in range(20))
    state = next(match.state for match in matches if match.state.player >= 0)
    narrator = Narrator(state.get_game(), "en", ["Ana", "Bo", "Cy"])
    told = {(action,): hint_of(state, [action], narrator) for action in state.legal}
    check_apart(state, told)
    assert any(re.search(r"Namely: .*wound", hint["label"]) for hint in told.values())
