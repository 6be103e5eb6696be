"""The odds of an offered attack are those of the engine, found by following every roll."""

import os
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from random import Random

import pytest
from support.former import former

from bourgade import CHANCE, OVER
from bourgade.core.dice import DISRUPT, PUSH, SIDES
from bourgade.core.game import STEP_BITS
from bourgade.scenario import game_of
from bourgade.village.features.variety import random_power
from bourgade.village.odds.exact import exact_odds
from bourgade.village.odds.expectation import expectation
from bourgade.village.odds.fight import RESULTS, Fight, Fighter
from bourgade.village.odds.pools import colours
from bourgade.village.rules import powers
from bourgade.village.rules.events import slot_of
from bourgade.village.rules.offers import offered_row
from bourgade.village.rules.roster import slots
from bourgade.workshop.odds.offered import offered_fight
from bourgade.workshop.odds.roll import roll

MOST_DICE = 4  # The rolls to follow multiply by four with each.
TERRAINS = ["plain", "forest", "village", "marsh", "rocky", "rocky wall", "marsh wall"]
TRAITS = [
    "support",
    "retaliation",
    "dodge",
    "terror 1",
    "pikes",
    "stakes",
    "shields_disrupt",
    "shields_push",
    "blanks_disrupt",
    "lucky_blank",
    "hardy",
    "parry",
    "cohesion",
    "halberds",
    "steadfast",
    "armed",
]


RARE = [lambda fight: fight.stakes, lambda fight: fight.supporters()]


def brawl(random, base):
    """Three sides on one hex, with units whose dice and traits are drawn at random."""

    def dice(*counts):
        return "".join(random.choices("KRYW", k=random.choice(counts)))

    def card():
        unit = {"hp": 6, "type": random.choice(["infantry", "cavalry"]), "melee": dice(1, 1, 2)}
        if defence := dice(0, 1, 1, 2):
            unit["defence"] = defence
        if random.random() < 0.3:
            unit |= {"shoot": dice(1, 2), "fire": "direct", "range": 1}
        return unit | {"traits": random.sample(TRAITS, 3)}

    document = deepcopy(base)
    document["rounds"] = 1
    document["map"]["hexes"] = [
        {"at": "A1", "areas": random.choices(TERRAINS, k=3)},
        {"at": "A3", "areas": ["village rally", "village stable", "village well"]},
    ]
    document["units"] |= {
        kind: card() for kind in ("peasants", "sergeants", "griffin", "cockatrice")
    }
    villagers = random.choice([{"peasants": 3}, {"peasants": 1, "sergeants": 1}, {"sergeants": 1}])
    forces = ([{"unit": kind, "at": "A1a", "count": n} for kind, n in villagers.items()],)
    forces += ([{"unit": "griffin", "at": "A1b"}], [{"unit": "cockatrice", "at": "A1c"}])
    for side, units in zip(("villagers", "griffin", "cockatrice"), forces, strict=True):
        document["sides"][side] = {"orders": 1, "forces": units}
    document["legend"] |= {"start_tokens": 1, "start_cards": 1, "hand": 3}
    document["legend"]["cards"] = {"sure_blow": {"count": 3, "cost": 1, "effect": "sure_blow"}}
    return game_of(document)


def accepts(state, fight):
    """Whether the odds have the player take the power on offer."""
    if state.prompt()["id"] != "power":
        return False
    prompt, combat = state.prompt(), state.combat
    party = int(prompt["seat"] != combat.attacker)
    place = slots((combat.units, combat.facing)[party]).index(slot_of(prompt["units"][0]))
    wound = max(0, offered_row(state, state.asked >> STEP_BITS).wounds - 1)
    chosen = [(use.place, use.power.cause, use.wound) for use in fight.chosen[party]]
    return (place, prompt["power"], wound) in chosen


def follow(state, action, chance, fight, found):
    """Add up, in `found`, every way in which the attack can go if no re-roll is bought."""
    state = state.clone()
    state.log = []
    state.apply(action)
    events = {event["event"]: event for event in reversed(state.log)}
    if "results" in events:
        escaped = "dodge" in events and len(events["dodge"]["units"]) == len(fight.defenders)
        results = tuple(0 if escaped else events["results"]["results"][name] for name in RESULTS)
        found[0][results] += chance
        found[1][tuple(events["results"]["retaliation"].values())] += chance
    elif state.player == CHANCE:
        for face, p in state.chance_outcomes():
            follow(state, face, chance * Fraction(round(p * 6), 6), fight, found)
    else:
        answer = state.legal[-1] if accepts(state, fight) else state.legal[0]
        follow(state, answer, chance, fight, found)


def launches(state, action, facts):
    """Whether the action starts this very attack, with no question left about who or where."""
    state = state.clone()
    state.log = []
    state.apply(action)
    attack = next((event for event in state.log if event["event"] == "attack"), None)
    return attack and attack["to"] == facts.get("area", attack["to"])


def test_offered_attacks_have_the_engine_s_odds():
    random, base = Random(5), former("beasts")
    checked = set()
    while len(checked) < 250 or not all(any(map(fact, checked)) for fact in RARE):
        game = brawl(random, base)
        kinds, state = game.layout()["kinds"], game.new_state()
        while state.player != OVER:
            for action in state.legal_actions() if state.player != CHANCE else []:
                facts = state.describe(action)
                if "attack" not in facts or not launches(state, action, facts):
                    continue
                fight = offered_fight(kinds, facts["attack"])
                dice = len(colours(fight.attack() + fight.defence())) + fight.cover
                dice += sum("parry" in unit.traits for unit in fight.defenders)
                if fight in checked or dice > MOST_DICE + (
                    len(fight.attackers + fight.defenders) > 3
                ):
                    continue
                checked.add(fight)
                found = Counter(), Counter()
                follow(state, action, Fraction(1), fight, found)
                odds = exact_odds(fight)
                assert (dict(odds.outcomes()), odds.retaliation) == found, fight
            state.apply(random.choice(state.legal_actions()))

    for fact in ("ranged", "gigantic", "wall", "sure_blow", "terror", "cover"):
        assert any(getattr(fight, fact) for fight in checked), fact
    defenders = [fight.defenders for fight in checked]
    assert any("parry" in units[0].traits and units[0].defence for units in defenders if units)
    assert any(len(units) == 3 and "cohesion" in units[0].traits for units in defenders)
    for face in (DISRUPT, PUSH):
        assert any(fight.halves[0].cancelled[face] for fight in checked)
    assert {fight.terrain for fight in checked} == {name.split()[0] for name in TERRAINS}


KINDS = ["one", "two", "three"]
FIGHTS = max(300, 4 * int(os.environ.get("BOURGADE_FUZZ", "0")))


def skirmish(random, power=random_power):
    """Two sides on two hexes, with cards whose powers are drawn at random."""

    def card():
        unit = {"hp": 3, "type": random.choice(["infantry", "cavalry"])}
        unit |= {"melee": random.choice("KRYW") + random.choice(["", "", "Y"])}
        unit |= {"defence": random.choice(["", "K", "R", "Y", "W", "W"])}
        unit |= {"shoot": random.choice("RY")} if random.random() < 0.3 else {}
        unit["powers"] = [power(random, KINDS) for _ in range(3)]
        return unit | {"traits": ["charge", random.choice(TRAITS)]}

    def side(name, at):
        forces = [{"unit": kind, "at": at} for kind in random.choices(KINDS, k=2)]
        return {"id": name, "orders": {"charge": 2}, "forces": forces}

    hexes = [{"at": at, "areas": random.choices(TERRAINS, k=2)} for at in ("A1", "A2")]
    return game_of(
        {"format": 2, "rules": "battle", "name": "Skirmish", "rounds": 3, "map": {"hexes": hexes}}
        | {"units": {kind: card() for kind in KINDS}}
        | {"events": [{"id": "pay", "when": "round", "do": {"gain": {"xp": 1}}}]}
        | {"sides": [side("red", "A1a"), side("blue", "A1b")]}
    )


def offered_attacks(random, power=random_power):
    """Endless attacks, each as its state, the action that starts it and its fight."""
    while True:
        game = skirmish(random, power)
        kinds, state = game.layout()["kinds"], game.new_state()
        while state.player != OVER:
            for action in state.legal_actions() if state.player != CHANCE else []:
                facts = state.describe(action)
                if "attack" in facts and launches(state, action, facts):
                    yield state, action, offered_fight(kinds, facts["attack"])
            state.apply(random.choice(state.legal_actions()))


def rolls_of(fight):
    chosen = [use.power for uses in fight.chosen for use in uses]
    every = [*chosen, *(power for party in fight.parties for power in party.powers)]
    rolls = len(colours(fight.attack() + fight.defence())) + fight.cover + fight.terror
    rolls += sum(len(power.dice) for power in chosen)
    return rolls + sum(power.verb == powers.REROLL for power in every)


def test_generated_powers_have_the_engine_s_odds():
    wanted = {*powers.VERBS, "against", "in", "with", "to", "per_wound", "count", "dice", "charge"}
    seen, checked = Counter(), set()
    for state, action, fight in offered_attacks(Random(2)):
        in_force = [power for party in fight.parties for power in party.powers]
        if fight in checked or rolls_of(fight) > MOST_DICE:
            continue
        checked.add(fight)
        found = Counter(), Counter()
        follow(state, action, Fraction(1), fight, found)
        odds = exact_odds(fight)
        assert (dict(odds.outcomes()), odds.retaliation) == found, [p.row for p in in_force]
        seen.update({word for power in in_force for word in [*power.row, power.row["when"]]})
        if len(checked) >= FIGHTS and min(seen[word] for word in wanted) >= 5:
            break


def optional_power(random, kinds):
    row = random_power(random, kinds)
    if "cost" in powers.VERBS[next(verb for verb in powers.VERBS if verb in row)]:
        row |= random.choice([{}, {"cost": {"xp": 1}}, {"uses": 1, "per": "turn"}, {"uses": 2}])
    return row | ({"into": "blank"} if "soften" in row and random.random() < 0.3 else {})


def every_roll(fight):
    """The chances of the calculator's own rolls, from each run of faces that they can ask for."""
    found, runs = (Counter(), Counter()), [((), Fraction(1))]
    while runs:
        faces, chance = runs.pop()
        given = list(faces)
        try:
            rolled = roll(fight, lambda die, given=given: given.pop(0) if given else {}[die])
        except KeyError as wanted:
            sides = enumerate(SIDES[wanted.args[0]])
            runs += [((*faces, face), chance * Fraction(n, 6)) for face, n in sides if n]
        else:
            found[0][tuple(rolled["result"].values())] += chance
            found[1][tuple(rolled["retaliation"].values())] += chance
    return found


def test_powers_with_a_price_or_a_limit_have_the_engine_s_odds():
    verbs = [verb for verb, keys in powers.VERBS.items() if "cost" in keys]
    wanted = {(1, word) for word in [*verbs, "to", "per_wound", "cover", "rocky", "short"]}
    wanted |= {(0, word) for word in ["add", "change", "reroll", "count", "to", "short"]}
    seen, checked = Counter(), set()
    for state, action, fight in offered_attacks(Random(4), optional_power):
        if fight in checked or not any(fight.offers()) or rolls_of(fight) > MOST_DICE:
            continue
        checked.add(fight)
        found = Counter(), Counter()
        follow(state, action, Fraction(1), fight, found)
        odds = exact_odds(fight)
        assert (dict(odds.outcomes()), odds.retaliation) == found == every_roll(fight), fight
        for party, (uses, offers) in enumerate(zip(fight.chosen, fight.offers(), strict=True)):
            words = {word for use in uses for word in use.power.row}
            words |= {fight.terrain, fight.cover and "cover"} if uses else set()
            seen.update((party, word) for word in [*words, len(uses) < len(offers) and "short"])
        if len(checked) >= FIGHTS and min(seen[each] for each in wanted) >= 5:
            break


def test_the_bots_expectation_is_the_mean_of_the_exact_odds():
    random = Random(3)
    for _ in range(30):
        kinds = skirmish(random).layout()["kinds"]
        for _ in range(6):
            parties = [sorted(random.choices(KINDS, k=random.randint(1, 3))) for _ in range(2)]
            fight = Fight(
                *(tuple(Fighter.of(kinds, kind) for kind in party) for party in parties),
                terrain=random.choice(TERRAINS).split()[0],
                stakes=random.random() < 0.2,
            )
            odds, mean = exact_odds(fight), expectation(fight)
            ripostes = sum(p * sum(results) for results, p in odds.retaliation.items())
            pushes = odds.mean("push") + odds.mean("trample")
            assert mean[1:] == pytest.approx((odds.mean("kill"), pushes, ripostes))
            for left in range(12):
                wounds = sum(odds.at_least("hits", count + 1) for count in range(left))
                assert mean.wounds[min(left, len(mean.wounds) - 1)] == pytest.approx(wounds)
