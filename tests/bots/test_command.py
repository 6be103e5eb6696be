"""The bots use Command, even with weights that know nothing of it."""

from random import Random

import pytest
from support.position import battle

from bourgade import load
from bourgade.bots.builtin import model_for, weights_for
from bourgade.bots.model import NO_VERBS, Model, Networks
from bourgade.games.battle.features.variety import vary

CHIEF = {"chief": {"hp": 3, "melee": "W", "command": {"units": 1, "range": 2}}}
LANE = "plain | plain | plain"


def picks(p, trained):
    """What a bot plays, up to the first roll or the end of the order."""
    model = model_for(p.game, weights_for(p.game))
    model = model if trained else Model(model.extractor, Networks({}))
    texts = []
    while p.prompt in ("act", "who"):
        texts.append(p.offers()[p.state.legal.index(model.pick(p.state, NO_VERBS))])
        p.play(texts[-1])
    return texts


@pytest.mark.parametrize("trained", [True, False])
def test_a_bot_commands_the_unit_that_can_strike_and_strikes_with_it(trained):
    red = "A1: chief; A2: peasants; A3: sergeants"
    p = battle(LANE, red=red, blue="B3: peasants", units=CHIEF).order("A1")
    assert picks(p, trained) == ["command sergeants at A3", "melee B3"]


def test_a_bot_does_not_call_a_unit_away_from_its_goal():
    holding = {"id": "hold", "when": "camp", "if": {"holds": "A2"}, "do": {"score": 2}}
    p = battle(LANE, red="A1: chief; A2: sergeants; A3: peasants", units=CHIEF, events=[holding])
    assert picks(p.order("A1"), trained=False)[0] == "command peasants at A3"


def test_training_makes_up_battles_with_commanders():
    def has_commander(seed):
        scenario = load("vigil").scenario | {"sides": []}
        scenario = {key: value for key, value in scenario.items() if key != "legend"}
        vary(scenario, Random(seed))
        forces = [force["unit"] for side in scenario["sides"] for force in side["forces"]]
        return any("command" in scenario["units"][unit] for unit in forces)

    assert sum(map(has_commander, range(20))) >= 8
