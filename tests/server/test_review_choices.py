"""Which of a table's decisions its review judges."""

from support.lessons import decisions
from support.tables import game, played

from bourgade.web.pages.lessons import rehearse
from bourgade.web.pages.replays import free_choices


def choose(page):
    page.until(lambda: page.view["actions"])
    position = page.doc["n"]
    page.act(page.view["actions"][0])
    page.sync()
    return position


def test_the_steps_of_an_earlier_game_and_of_a_bot_are_nobody_s_decisions(server):
    match = played(game("princes"), until=lambda s: s.view(None)["round"] > 2 and s.player == 0)
    seats = [{"kind": "here"}, {"kind": "bot", "level": "easy"}]
    table, tokens = server.create(seats, record=match.record())
    page = server.page(table, tokens)
    chosen = [choose(page) for _ in range(5)]
    assert free_choices(server.lobby.live[table]) == chosen


def test_a_lesson_s_steps_are_not_the_learner_s_decisions(server):
    request = dict(rehearse("princes")["table"])
    table, tokens = server.create(request.pop("seats"), **request)
    page = server.page(table, tokens)
    for beat, number, _text in decisions("princes"):
        page.until(lambda number=number: page.doc["n"] == number and page.view["actions"])
        page.act({"id": beat["id"]})
    page.sync()
    assert free_choices(server.lobby.live[table]) == []
