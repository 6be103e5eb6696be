"""With the units of a designer's file, the odds page answers as the table does."""

from collections import Counter
from random import Random

import pytest
import tomlkit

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
