"""What the rules of thumb of the Wild Beasts make each side do, in small positions."""

from random import Random

import pytest
from support.position import COCKATRICE, GRIFFIN, VILLAGERS, beasts

import bourgade
from bourgade import CHANCE, OVER
from bourgade.bots import make_bot
from bourgade.bots.builtin import policy_for

pytestmark = pytest.mark.engine

LONG = " | ".join(["plain"] * 8)


def choice(p):
    """What greedy would do, as text."""
    action = make_bot("greedy", p.game, 0).decide(p.state)
    return p.offers()[p.state.legal.index(action)]


def until_dice(p):
    """Let greedy play the seat's turn up to its first roll or its end, and list its actions."""
    seat, round_, played = p.player, p.state.round, []
    while p.player == seat and p.state.round == round_:
        played.append(choice(p))
        p.play(played[-1])
    return played


def test_the_villagers_drive_a_herd_into_the_stable():
    p = beasts("village stable | plain | plain", villagers="A3: peasants, sheep")
    until_dice(p)
    assert p.at("stable") == ["sheep"]


def test_a_herd_takes_the_bridge_rather_than_wait_on_the_bank():
    water = {"river": ["n", "s"], "crossing": "stone_bridge", "areas": ["plain", "plain"]}
    p = beasts("plain | village stable", B2=water, C2="plain", villagers="B2a: horse; H5: peasants")
    until_dice(p)
    assert p.at("B2b") == ["horse"]


def test_peasants_go_to_the_well_and_call_the_unicorn_away_from_the_beasts():
    lane = "plain | village well | forest | plain | plain | forest | plain"
    p = beasts(lane, villagers="A1: peasants", griffin="A7", stock={"legend": 1})
    assert "call unicorn A3" in until_dice(p)


def test_the_villagers_keep_the_token_that_the_unicorn_costs():
    p = beasts("plain | village well | forest", villagers="A1: peasants", stock={"legend": 1})
    p.deal(VILLAGERS, "insight")
    assert "play insight" in p.offers()
    assert until_dice(p)[:3] == ["order activation A1", "move A2", "call unicorn A3"]


def test_the_villagers_burn_the_grove_that_a_wounded_beast_is_nearest():
    lane = "plain bush | plain | plain bush | plain | plain"
    p = beasts(lane, villagers="A2: peasants", griffin="A5").wound("griffin", 3).order("A2")
    assert p.targets("burn") == {"A1", "A3"}
    assert choice(p) == "burn A3"


@pytest.mark.parametrize(("devoured", "target"), [([0, 6, 0], "A1"), ([0, 0, 6], "A3")])
def test_bows_shoot_the_beast_that_is_ahead(devoured, target):
    p = beasts(LONG, villagers="A2: short_bows", griffin="A1", cockatrice="A3")
    p.state.devoured = devoured
    assert until_dice(p)[-1] == f"shoot {target}"


def test_a_beast_prefers_an_ox_to_a_sheep():
    p = beasts(LONG, villagers="A1: sheep; A3: ox; H5: peasants", cockatrice="A2")
    assert until_dice(p.turn(COCKATRICE))[-1] == "shoot A3"


def test_the_griffin_crosses_the_map_to_hunt():
    p = beasts(LONG, villagers="A6: 2 ox; H5: peasants", griffin="A1")
    assert until_dice(p.turn(GRIFFIN))[-1] == "melee A6"


def test_the_griffin_moves_before_it_strikes_so_that_a_charge_is_not_wasted():
    p = beasts(LONG, villagers="A2: 3 ox; H5: peasants", griffin="A1").turn(GRIFFIN)
    played = until_dice(p.give(GRIFFIN, charge=1))
    assert played == ["order charge A1", "move A3", "melee A2"]


def test_the_cockatrice_aims_at_the_ox_and_not_at_its_guard():
    p = beasts(LONG, villagers="A1: ox, peasants", cockatrice="A2").turn(COCKATRICE)
    p.order("A2", "shoot A1").roll("yellow disrupt, yellow shield, white shield")
    assert choice(p) == "animals"


@pytest.mark.parametrize(("devoured", "target"), [([0, 0, 0], "A1"), ([0, 12, 0], "A3")])
def test_a_beast_turns_from_the_herds_on_the_other_when_that_one_is_winning(devoured, target):
    p = beasts(LONG, villagers="A1: ox; H5: peasants", cockatrice="A2", griffin="A3")
    p.state.devoured = devoured
    assert until_dice(p.wound("griffin", 1).turn(COCKATRICE))[-1] == f"shoot {target}"


def test_a_wounded_beast_leaves_its_prey_to_eat_a_grove():
    lane = "plain | plain | plain | plain bush"
    p = beasts(lane, villagers="A1: sheep; H5: peasants", cockatrice="A2").turn(COCKATRICE)
    assert "eat grove" in until_dice(p.wound("cockatrice", 4).give(COCKATRICE, xp=2))
    assert p.wounds("cockatrice") == 3


@pytest.mark.parametrize(("wounds", "stays"), [(0, True), (3, False)])
def test_the_griffin_dares_the_bows_only_while_it_is_healthy(wounds, stays):
    p = beasts(LONG, villagers="A1: short_bows, 3 ox", griffin="A2").turn(GRIFFIN)
    played = until_dice(p.wound("griffin", wounds))
    assert (played[-1] == "melee A1") is stays
    assert (p.at("A2") == ["griffin"]) is stays


def test_a_side_is_worth_less_for_wounds_and_for_herds_far_from_home():
    def worth(seat, herd="A2", wounds=0):
        p = beasts("village stable | " + LONG, villagers=f"{herd}: 2 ox; H5: peasants")
        worths = policy_for(p.game).worth(p.wound("griffin", wounds).state)
        return worths[seat] - worths[COCKATRICE]

    assert worth(VILLAGERS, herd="A8") < worth(VILLAGERS)
    assert worth(GRIFFIN, wounds=3) < worth(GRIFFIN, wounds=1) < worth(GRIFFIN)


def wins(game, seat, spec, games):
    """How often a bot wins in one seat, with greedy in the others."""
    won = 0
    for seed in range(games):
        bots = [make_bot(spec if s == seat else "greedy", game, seed) for s in range(3)]
        dice = Random(seed)
        state = game.new_state()
        while state.player != OVER:
            if state.player == CHANCE:
                state.advance(state.sample(dice.random()))
            else:
                state.advance(bots[state.player].decide(state))
        won += seat in state.winners()
    return won


@pytest.mark.parametrize("seat", [VILLAGERS, GRIFFIN, COCKATRICE])
def test_greedy_wins_more_than_random_on_each_side(seat):
    game = bourgade.load("beasts")
    assert wins(game, seat, "greedy", 25) > wins(game, seat, "random", 25)
