"""The bots pick a thing up, carry it and put it down when a script pays for that."""

import pytest
from support.playing import finished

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
