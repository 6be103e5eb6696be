"""With the units of a designer's file, the odds page answers as the table does."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest
import tomlkit
from support.position import RED, battle

from bourgade import CHANCE, OVER, BourgadeError
from bourgade.scenario import game_of, read_scenario
from bourgade.scenario.sources import BUILT_IN
from bourgade.text.locale import speaking
from bourgade.web.pages.odds import answer
from bourgade.workshop.odds.offered import attack_odds

NAMES = ["St. Michael", "Joan, the Maid", "Wall", "Red", "2nd Lancers", "Guard", "Guard", "A / B"]
BOONS = ["support", "retaliation", "dodge", "pikes", "armed", "parry", "hardy", "shields_push"]
TERRAINS = ["plain", "forest", "marsh", "rocky"]


def generated(random):
    """Two stacks side by side, whose cards grant traits. An event grants one more."""
    kinds = ["zed", "mid", "abe", "guard_2"]

    def card(name):
        aura = {"traits": random.sample(BOONS, 2)}
        aura |= random.choice([{}, {"to": "any"}, {"to": random.choice(kinds)}])
        aura |= random.choice([{}, {}, {"in": random.choice(TERRAINS)}])
        dice = {key: random.choice("KRYW") for key in ("melee", "shoot", "defence")}
        return {"name": name, "picture": "captain", "hp": 6, "grants": [aura], **dice}

    def side(name, at):
        forces = [{"unit": kind, "at": at} for kind in random.choices(kinds, k=3)]
        return {"id": name, "orders": 2, "forces": forces}

    hexes = [{"at": at, "areas": [random.choice(TERRAINS)]} for at in ("A1", "B1")]
    gift = {"grant": random.choice(BOONS), "to": "mid", "in": "anywhere", "until": "game"}
    return tomlkit.dumps(
        {
            **{"format": 2, "rules": "battle", "name": "Brawl", "rounds": 2},
            "map": {"hexes": hexes},
            "units": dict(zip(kinds, map(card, random.sample(NAMES, 4)), strict=True)),
            "sides": [side("red", "A1a"), side("blue", "B1a")],
            "events": [{"id": "gift", "when": "round", "round": 2, "do": [gift]}],
        }
    )


def attacks(game, random):
    state = game.new_state()
    while state.player != OVER:
        for action in state.legal_actions() if state.player != CHANCE else []:
            if attack := state.describe(action).get("attack"):
                yield attack
        state.apply(random.choice(state.legal_actions()))


def written(attack, choices, buttons):
    """The text that the page's controls write. `buttons` presses those of the granted traits."""
    sides = []
    for party in ("attackers", "defenders"):
        boons = attack.get("boons", {}).get(party) or [[]] * len(attack[party])
        words = []
        for kind, had in list(zip(attack[party], boons, strict=True))[::-1]:
            words.append(f"1 {choices['units'][kind]['word']}")
            offered = [trait for trait in choices["units"][kind]["grantable"] if trait in had]
            words += [f"with {choices['traits'][trait]}" for trait in offered if buttons]
        sides.append(" ".join(words))
    extras = [choices["terrains"][attack["terrain"]], *["ranged"] * attack["ranged"]]
    return ", ".join([" : ".join(sides), *extras])


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_page_gives_the_odds_of_the_table(lang):
    random, seen = Random(lang), Counter()
    for _ in range(25):
        text = generated(random)
        game = game_of(read_scenario(text))
        kinds = game.layout()["kinds"]
        with speaking(lang):
            choices = answer("choices", "", None, text)
            for attack in list(attacks(game, random))[::2]:
                page = answer("odds", written(attack, choices, True), None, text)
                table = attack_odds(kinds, attack)
                assert (page["attack"], page["defence"]) == (table["attack"], table["defence"])
                assert page["headlines"][0]["share"] == table["hit"]
                assert ("ranged" in page["setup"]["options"]) == attack["ranged"]
                seen.update(boons="boons" in attack, shots=attack["ranged"])
    assert seen["boons"] > 20 and seen["shots"] > 10


def test_what_a_card_always_grants_is_counted_unasked():
    page = answer("odds", "blacksmith 2 peasants", "vigil", None)
    assert len(page["attack"]) == 5
    assert "Peasants: counted with Well armed and Retaliation." in page["notes"]
    alone = answer("odds", "2 peasants", "vigil", None)
    assert len(alone["attack"]) == 2 and "counted without" in alone["notes"][0]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("scenario", [None, *BUILT_IN])
def test_every_unit_of_the_list_reads_back(scenario, lang):
    with speaking(lang):
        for kind, unit in answer("choices", "", scenario, None)["units"].items():
            setup = answer("odds", f"R : 2 {unit['word']} 1K", scenario, None)["setup"]
            assert setup["defence"]["units"] == {kind: 2}


def test_a_name_that_two_cards_share_is_not_guessed():
    text = next(t for n in range(50) if (t := generated(Random(n))).count('"Guard"') == 2)
    with pytest.raises(BourgadeError, match=r"Several units have that name.*\[\w+\], \[\w+\]"):
        answer("odds", "guard", None, text)


def duellists(melee="Y", **terms):
    """A yellow die hits 1 time in 6, and 3 times in 6 once its two Blanks are Kills."""
    power = {"when": "melee", "change": "blank", "into": "kill", **terms}
    units = {"own": {"picture": "captain", "melee": melee, "powers": power}}
    return battle(red="A1: own, own", blue="A2: peasants", units=units)


@pytest.mark.parametrize(("xp", "missed"), [(0, 5 * 5), (1, 5 * 5), (2, 3 * 5), (4, 3 * 3)])
def test_the_table_counts_a_power_for_the_units_that_its_player_can_pay_for(xp, missed):
    state = duellists(cost={"xp": 2}).give(RED, xp=xp).order("A1", "melee A2").state
    attack = state.describe(state.parse_action("all"))["attack"]
    odds = attack_odds(state.get_game().layout()["kinds"], attack)
    assert odds["hit"] == pytest.approx(1 - missed / 36)
    assert ("31% to hit if no power is chosen" in odds["text"]) == (xp >= 2)
    assert ("counts as used whenever it is offered" in odds["note"]) == (xp >= 2)


@pytest.mark.parametrize(
    ("melee", "terms", "note", "missed"),
    [
        ("Y", {"cost": {"xp": 2}}, "Counted: Own.", Fraction(3 * 3, 36)),
        ("Y", {"uses": 1}, "Counted for 1 of 2 units: Own.", Fraction(3 * 5, 36)),
        ("Y" * 6, {"uses": 2}, "Counted: Own.", Fraction(1, 2) ** 12),
    ],
)
def test_the_calculator_says_how_far_it_counts_a_power(melee, terms, note, missed):
    text = tomlkit.dumps(duellists(melee, **terms).state.get_game().scenario)
    page = answer("odds", "2 own : peasants", None, text)
    assert Fraction(page["headlines"][0]["p"]) == 1 - missed
    assert page["notes"][0].startswith(note)
    assert page["notes"][1].startswith("If no power is chosen")


def test_a_power_with_too_many_rolls_is_left_out_and_the_page_says_so():
    power = {"when": "melee", "reroll": "blank", "uses": 1}
    p = battle(red="A1: own", units={"own": {"melee": "Y" * 6, "powers": power}})
    page = answer("odds", "own", None, tomlkit.dumps(p.state.get_game().scenario))
    assert Fraction(page["headlines"][0]["p"]) == 1 - Fraction(5, 6) ** 6
    assert page["notes"][0].startswith("Not counted: Own.")
    assert "too many dice" in page["notes"][1]
