"""Which answer to a re-roll the page puts forward."""

import pytest
from support.position import battle

from bourgade.text.narrator import Narrator
from bourgade.web.plans.offer import Offer


@pytest.mark.parametrize(
    ("traits", "dice", "main"),
    [
        (["feint"], "white disrupt", "pass"),
        (["feint"], "white disrupt, red kill", "pass"),
        (["feint"], "white disrupt, red shield", "reroll own red shield"),
        (["feint", "shields_push"], "white disrupt, red shield", "pass"),
        ([], "white blank", "pass"),  # That re-roll costs 1 XP.
    ],
)
def test_it_loses_no_hit_and_pays_nothing(traits, dice, main):
    card = {"picture": "pikemen", "melee": "WR"[: dice.count(",") + 1], "traits": traits}
    p = battle(red="A1: own", blue="A2: 2 peasants", units={"own": card}).give(0, xp=1)
    p.order("A1", "melee A2").roll(dice)
    assert p.offers("reroll")
    likely = Offer(p.game, p.state, Narrator(p.game, "en", ["A", "B"])).as_json()["likely"]
    assert p.state.action_text(likely) == main
