"""The bots pick a thing up, carry it and put it down when a script pays for that."""

import pytest
from support.playing import finished

from bourgade.bots import make_bot
from bourgade.scenario import game_of

HOMES = {"west": "A1a", "east": "E1a"}
LADEN = {"carries": "sack", "by": "this"}


def deliveries(side, home):
    """Three ways to say that a sack brought home is worth points: as actions, and as events."""
    rule = {"id": f"{side}_paid", "side": side}
    pay = [{"remove": "sack"}, {"score": 2}]
    store = {"id": f"{side}_store", "side": side, "in": home, "do": {"drop": "sack"}}
    count = {"score": 2, "for_each": {"pieces": "sack", "in": home}}
    return {
        "entering": ([], [rule | {"when": "enter", "in": home, "if": LADEN, "do": pay}]),
        "dropping": ([store | {"if": LADEN, "do": [{"drop": "sack"}, *pay]}], []),
        "storing": ([store], [rule | {"when": "end", "do": count}]),
    }


def granary(way):
    """Each side has one porter, and three sacks lie two steps from its home."""
    areas = {"C1": "plain sack sack sack", "C2": "plain sack sack sack"}
    hexes = ["A1", "B1", "C1", "C2", "D1", "E1"]
    rules = [deliveries(side, home)[way] for side, home in HOMES.items()]
    return game_of(
        {
            **{"format": 2, "rules": "battle", "name": "Granary", "rounds": 6},
            "map": {"hexes": [{"at": at, "areas": [areas.get(at, "plain")]} for at in hexes]},
            "pieces": {"sack": {"picture": "flour", "size": 0}},
            "units": {"porter": {"picture": "peasants", "defence": "W"}},
            "sides": [
                {"id": side, "orders": 3, "forces": [{"unit": "porter", "at": home}]}
                for side, home in HOMES.items()
            ],
            "actions": [{"id": "lift", "do": {"carry": "sack"}}]
            + [action for actions, _ in rules for action in actions],
            "events": [event for _, events in rules for event in events],
        }
    )


@pytest.mark.parametrize("spec", ["greedy", "search:20"])
@pytest.mark.parametrize("way", ["entering", "dropping", "storing"])
def test_each_side_brings_a_sack_home(way, spec):
    game = granary(way)
    assert min(min(finished(game, seed, spec).scores()) for seed in range(2)) >= 2


def test_a_sack_that_counts_at_home_is_not_lifted_again():
    game = granary("storing")
    model = make_bot("greedy", game, 0).model
    state = game.new_state()
    texts = ["move B1a", "move C1a", "use lift", "move B1a", "move A1a", "use west_store"]
    for text in texts:
        state = activated(state)
        state.apply(state.parse_action(text))
    state = activated(state)
    lift = state.parse_action("use lift")
    assert lift not in model.options(state, frozenset())


def activated(state):
    """The west's porter, about to act. Any other decision ends a turn."""
    while True:
        offers = {state.action_text(action): action for action in state.legal_actions()}
        orders = [text for text in offers if text.startswith("order") and state.player == 0]
        state.apply(offers[orders[0] if orders else "end"])
        if orders:
            return state
