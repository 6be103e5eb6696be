"""However a game ends, its record tells the result; and one who has gone spoils nothing."""

from itertools import permutations

import pytest
from support.company import Company
from support.server import BOT, HERE, bearer
from support.tables import game, played

from bourgade import OVER
from bourgade.match import Match, read_record


def imported(server, table):
    """The record of a table, and a page at the table that importing it makes."""
    data = server.http.get(f"/api/tables/{table}/record").raise_for_status().content
    made = server.http.post("/api/import", content=data).raise_for_status().json()
    assert made["over"] and server.http.get(f"/api/tables/{made['id']}/record").content == data
    return read_record(data), server.page(made["id"], made["tokens"])


def result(page):
    resigned = [seat["resigned"] for seat in page.doc["table"]["seats"]]
    return page.view["player"], page.view["winners"], resigned


@pytest.mark.parametrize("name", ["harbour", "beasts", "princes", "vigil", "bridgehead"])
def test_a_resigned_game_imports_with_the_winners_that_the_table_showed(server, name):
    rules = game(name)
    seats = [BOT if seat in rules.bot_seats else HERE for seat in range(rules.players)]
    table, tokens = server.create(seats, scenario=name)
    page = server.page(table, tokens)
    for seat in page.doc["you"]["held"]:
        page.ask("resign", seat=seat)
    record, again = imported(server, table)
    assert result(again) == result(page) and page.view["player"] == OVER
    assert Match.from_record(record).winners() == page.view["winners"] != []


def test_a_game_that_is_played_out_remembers_who_resigned(server):
    match = played(game("princes", 1))
    seats = [HERE] * match.game.players
    table, _tokens = server.create(seats, record=match.record() | {"resigned": [1]})
    record, page = imported(server, table)
    assert record["resigned"] == [1] and result(page)[1:] == (
        match.winners(),
        [seat == 1 for seat in range(match.game.players)],
    )


def out(state):
    return [seat for seat, side in enumerate(state.view(None)["seats"]) if side["eliminated"]]


@pytest.fixture(scope="module")
def one_side_out():
    matches = (played(game("beasts"), seed, out, greedy=True) for seed in range(100))
    return next(match for match in matches if match.state.player != OVER)


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_resigning_never_crowns_a_side_that_is_out(server, one_side_out, order):
    (gone,) = out(one_side_out.state)
    table, tokens = server.create([HERE] * 3, record=one_side_out.record())
    page = server.page(table, tokens)
    quitter, last = (seat for seat in order if seat != gone)
    for seat in order[: order.index(quitter) + 1]:
        assert page.refused("resign", seat=seat) is None
    assert result(page)[:2] == result(imported(server, table)[1])[:2] == (OVER, [last])


def test_an_unfinished_record_opens_as_a_game_to_go_on_with(server):
    match = played(game("princes"), until=lambda state: state.view(None)["round"] == 2)
    made = server.http.post("/api/import", json=match.record()).json()
    page = server.page(made["id"], made["tokens"], show=match.state.player)
    assert not made["over"] and page.doc["n"] == len(match.steps)
    page.act(page.view["actions"][0])


@pytest.mark.parametrize("going", [{"kind": "resign"}, {"kind": "seat", "level": "easy"}])
def test_a_host_who_has_gone_cannot_delete_what_the_others_are_playing(server, going):
    company = Company(server)
    host, bo, cy = company.pages
    assert [company.row(seat)["may_delete"] for seat in range(3)] == [True, False, False]

    def delete(seat):
        path = f"/api/tables/{company.table}"
        return server.http.delete(path, headers=bearer(company.tokens[seat])).status_code

    assert host.refused(**going, seat=0) is None
    assert not any(company.row(seat)["may_delete"] for seat in range(3))
    assert [delete(seat) for seat in range(3)] == [403] * 3
    bo.ask("resign", seat=1)
    cy.ask("resign", seat=2)
    assert company.row(0)["over"] and company.row(0)["may_delete"] and delete(0) == 204
