"""The sides and the points of a battle, counted again."""

from collections import Counter

from support.checker.contract import check_fog
from support.checker.faults import require
from support.checker.village import check_village, events_by_name


def recount(game, layout, state, view):
    check_village(game, layout, state, view)
    check_fog(state, layout, view)
    scored = Counter()
    for event in events_by_name(state.log)("score"):
        scored[game.teams[event["seat"]]] += event["points"]
    for team, entry in zip(game.teams, view["seats"], strict=True):
        expected = 0 if entry["eliminated"] else scored[team]
        require(entry["score"] == expected, "a team's points are as counted", entry, expected)
    winning = {game.teams[seat] for seat in view["winners"]}
    allies = [seat for seat, team in enumerate(game.teams) if team in winning]
    require(view["winners"] == allies, "allies win together", view["winners"])
