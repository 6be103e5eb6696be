"""The engine's chance tree gives exactly the odds of an independent enumeration."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from support.enumeration import Attack, odds
from support.position import BLUE, RED, beasts, harbour

from bourgade import CHANCE

pytestmark = pytest.mark.engine

GROUNDS = ["plain", "field", "hill", "village", "forest", "marsh", "rocky", "plain wall"]


def attack(attackers, verb, defenders, ground="plain", **more):
    return Attack(tuple(attackers.split()), verb, tuple(defenders.split()), ground, **more)


ATTACKS = [
    *[attack("knights", "melee", "archers pikemen", ground) for ground in GROUNDS],
    *[attack("sergeants", "melee", "archers knights", ground) for ground in GROUNDS],
    *[attack("archers", "shoot", "sergeants", ground) for ground in GROUNDS],
    attack("peasants peasants", "melee", "sergeants"),
    attack("peasants peasants peasants", "melee", "pikemen"),
    attack("pikemen", "melee", "knights"),
    attack("knights", "melee", "sergeants wolves", "forest"),
    attack("sergeants", "melee", "archers sergeants", "rocky"),
    attack("sergeants", "melee", "wolves wolves", "village"),
    attack("sergeants", "melee", "archers", "forest wall"),
    attack("wolves", "melee", "cart", "marsh"),
    attack("pikemen wolves", "melee", "plague_bearers"),
    attack("peasants peasants peasants", "melee", "plague_bearers"),
    attack("knights", "melee", "pikemen plague_bearers"),
    attack("plague_bearers", "melee", "plague_bearers plague_bearers"),
    attack("sergeants", "melee", "archers", "forest", stakes=True),
    attack("archers", "shoot", "archers", stakes=True),
    attack("archers", "shoot", "pikemen", sure_blow=True),
    attack("pikemen", "melee", "plague_bearers", sure_blow=True),
    attack("peasants peasants", "melee", "pikemen", xp=True),
    attack("short_bows", "shoot", "griffin", "forest"),
    attack("unicorn", "melee", "cockatrice"),
    attack("unicorn", "melee", "griffin", "rocky"),
    attack("griffin", "melee", "unicorn"),
    attack("griffin", "melee", "cockatrice", "marsh"),
    attack("griffin", "melee", "sergeants", xp=True),
    attack("cockatrice", "shoot", "peasants short_bows", "village"),
    attack("cockatrice", "gigantic", "unicorn", "forest"),
    attack("cockatrice", "gigantic", "sergeants short_bows", "rocky"),
    attack("griffin", "gigantic", "cockatrice", "plain wall"),
]
SEATS = {"griffin": 1, "cockatrice": 2}


def forces(area, units):
    return f"{area}: " + ", ".join(f"{count} {kind}" for kind, count in Counter(units).items())


def declared(attack):
    """The position just after the attack is declared, from A1 against A2, with room to push."""
    lane = f"plain | {attack.ground} | plain"
    if SEATS.keys() & {*attack.attackers, *attack.defenders}:
        sides = {"villagers": "H5: peasants"}
        for area, units in (("A1", attack.attackers), ("A2", attack.defenders)):
            if units[0] in SEATS:
                sides[units[0]] = area
            else:
                sides["villagers"] += "; " + forces(area, units)
        p, seat = beasts(lane, **sides), SEATS.get(attack.attackers[0], 0)
    else:
        red, blue = forces("A1", attack.attackers), forces("A2", attack.defenders)
        p, seat = harbour(lane, red=red, blue=blue, army={"wolves": 2, "plague_bearers": 2}), RED
    if attack.stakes:
        p.turn(BLUE).order("A2", "stakes")
    p.turn(seat).give(seat, xp=attack.xp)
    if attack.sure_blow:
        p.give(seat, legend=1).deal(seat, "sure_blow").play("play sure_blow")
    p.order("A1", f"{attack.verb} A2")
    return p.play("all") if p.prompt == "who" else p


def walk(state, events, chance, lone, outcomes):
    """Add up the leaves under a state, which is played on in place."""
    while state.combat is not None and state.player != CHANCE:
        offered = state.offered(state.player)
        again = [action for action in offered if action["text"].endswith("yellow blank")]
        state.apply((again or offered)[0]["id"])
    events = events + state.log
    if state.combat is None:
        outcomes[outcome(events, lone)] += chance
        return
    for action, p in state.chance_outcomes():
        branch = state.clone()
        branch.log = []
        branch.apply(action)
        walk(branch, events, chance * Fraction(round(p * 6), 6), lone, outcomes)


def outcome(events, lone):
    [tally] = [event for event in events if event["event"] == "results"]
    return (
        tuple(tally["results"][face] for face in ("kill", "disrupt", "push", "trample")),
        (tally["retaliation"]["kill"], tally["retaliation"]["disrupt"]),
        sum(len(event["units"]) for event in events if event["event"] == "dodge"),
        sum(e["wounds"] for e in events if e["event"] == "wound" and e["kinds"] == lone),
    )


def engine_odds(attack):
    state = declared(attack).state
    state.log = []
    outcomes = Counter()
    walk(state, [], Fraction(1), list(attack.defenders), outcomes)
    return dict(outcomes)


def title(attack):
    extras = [name for name in ("stakes", "sure_blow", "xp") if getattr(attack, name)]
    return " ".join([*attack.attackers, attack.verb, *attack.defenders, attack.ground, *extras])


@pytest.mark.parametrize("attack", ATTACKS, ids=title)
def test_the_engines_odds_are_those_of_the_rules(attack):
    expected = odds(attack)
    assert sum(expected.values()) == 1
    assert engine_odds(attack) == expected


def test_the_enumeration_agrees_with_a_sum_on_paper():
    # A red die shows a Kill 2 times in 6, and a yellow one shows no Shield 5 times in 6.
    outcomes = odds(attack("sergeants", "melee", "pikemen"))
    assert outcomes[(1, 0, 0, 0), (0, 0), 0, 0] == Fraction(2, 6) * Fraction(5, 6)


@pytest.mark.parametrize(
    "change", [{"ground": "forest"}, {"ground": "marsh"}, {"ground": "rocky"}, {"stakes": True}]
)
def test_the_comparison_tells_one_rule_from_another(change):
    plain = attack("sergeants", "melee", "archers")
    assert engine_odds(plain) != odds(replace(plain, **change))
