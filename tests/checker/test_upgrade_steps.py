"""With the changelog's edit to its script, a game of revision 1 plays the same under revision 2."""

import pytest
from support.fixtures import FOLDER, result_of

from bourgade.match import Match, read_record


def effects(value):
    """Every table at or below this value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from effects(each)


def beside(key, added):
    def edit(scenario):
        for entry in list(effects(scenario["events"])):
            if key in entry:
                entry.update(added)

    return edit


def wrap_for_each_side(scenario):
    for event in scenario["events"]:
        event["do"] = [{"side": "any", "do": event["do"]}]


def let_the_first_ending_decide(scenario):
    scenario["counters"] = {"over": {}}
    for event in scenario["events"]:
        event["do"].append({"raise": "over"})
        event["unless"] = [{"counter": "over"}]


def lose_with_the_last_unit(scenario):
    scenario["events"][0]["do"].append({"lose": "you", "unless": [{"units": "any"}]})


def withdraw_all_and_lose(scenario):
    beside("withdraw", {"all": True})(scenario)
    lose_with_the_last_unit(scenario)


def raise_a_spare_counter(scenario):
    scenario["counters"] = {"spare": {}}
    for action in scenario["actions"]:
        action["do"].append({"raise": "spare"})


def remove_fragile(scenario):
    for piece in scenario["pieces"].values():
        piece["fragile"] = False


def reverse_the_events(scenario):
    scenario["events"].reverse()


EDITS = {
    "enter-once": beside("when", {"together": True}),
    "withdraw-all": withdraw_all_and_lose,
    "grant-nobody": beside("grant", {"in": "here"}),
    "spend-free": beside("spend", {"or_less": True}),
    "clock-twice": wrap_for_each_side,
    "both-lose": let_the_first_ending_decide,
    "exit-loses": lose_with_the_last_unit,
    "empty-reserve": raise_a_spare_counter,
    "fragile": remove_fragile,
    "dead-runner": reverse_the_events,
}


@pytest.mark.parametrize("case", EDITS)
def test_an_edit_brings_back_the_former_behaviour(case):
    record = read_record((FOLDER / "revision-1" / f"script-{case}.json").read_bytes())
    former = result_of(Match.from_record(record))
    EDITS[case](record["scenario"])
    if case == "exit-loses":  # The side loses, but is not stripped of its points.
        del record["scores"]
    today = result_of(Match.from_record(record | {"rules_revision": 2}))
    assert (today["winners"], today["stocks"]) == (former["winners"], former["stocks"])
    if case != "dead-runner":  # The runner now wins first, and is then killed all the same.
        assert today["units"] == former["units"]
    assert today["counters"].items() >= former["counters"].items()
