"""A table outlives any one person."""

import time

import pytest
from support.server import BOT, FRIEND, HERE, bearer
from support.tables import game, played

from bourgade import OVER
from bourgade.match import Match


class Company:
    """A host and two friends at one table, each with a page."""

    def __init__(self, server, **options):
        self.server = server
        record = Match(game("beasts", 1)).record()
        self.table, tokens = server.create([HERE, FRIEND, FRIEND], record=record, **options)
        self.invite = server.page(self.table, tokens).doc["you"]["invite"]
        server.hang_up()
        joined = [server.join(self.table, self.invite, name=name).json() for name in ("Bo", "Cy")]
        self.tokens = [tokens, *([each["token"]] for each in joined)]
        self.pages = [self.open(seat) for seat in range(3)]

    def open(self, seat):
        return self.server.page(self.table, self.tokens[seat])


def notes(page):
    page.sync()
    return [(note["what"], note["seat"]) for note in page.doc["table"]["notes"][2:]]


def test_the_seat_and_the_role_of_an_absent_host_pass_on_and_the_seat_comes_back(server):
    company = Company(server, patience=600)
    host, bo, cy = company.pages
    assert bo.refused("seat", seat=0, level="easy") == bo.refused("claim") == "forbidden"
    host.ask("patience", seconds=1)
    host.close()
    bo.until(lambda: 0 in bo.doc["table"]["overdue"] and bo.doc["table"]["host_lost"])
    assert server.page(company.table).refused("seat", seat=0, level="easy") == "forbidden"
    assert bo.refused("seat", seat=0, level="easy") is None
    assert bo.doc["you"]["host"] and notes(cy) == [("host", 1), ("away", 0)]
    back = company.open(0)
    assert notes(back)[-1] == ("back", 0)
    assert (back.doc["table"]["seats"][0]["level"], back.doc["you"]["host"]) == (None, False)


def test_with_no_patience_nobody_is_ever_overdue(server, monkeypatch):
    company = Company(server, patience=None)
    company.pages[0].close()
    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 1e9)  # noqa: B008
    page = company.open(1)
    assert (page.doc["table"]["overdue"], page.doc["table"]["host_lost"]) == ([], False)
    assert page.refused("seat", seat=0, level="easy") == "forbidden"


def test_a_host_who_leaves_passes_the_role_on(server):
    host, bo, _cy = Company(server).pages
    assert host.refused("seat", seat=0, level="easy") is None
    assert notes(bo) == [("left", 0), ("host", 1)] and bo.doc["you"]["invite"]
    assert host.refused("seat", seat=0, level=None) is None


def test_resigning_is_for_good_and_the_last_player_wins(server):
    company = Company(server)
    host, bo, cy = company.pages
    assert bo.refused("resign", seat=2) == "forbidden"
    bo.ask("resign", seat=1)
    assert bo.refused("seat", seat=1, level=None) == "invalid" and bo.view["player"] != OVER
    host.ask("resign", seat=0)
    cy.sync()
    assert (cy.view["player"], cy.view["winners"]) == (OVER, [2])
    assert server.listing({company.table: company.tokens[2]})["tables"][0]["winners"] == [2]


def test_a_freed_seat_shuts_out_its_old_token_and_the_old_invitation(server):
    company = Company(server)
    host, bo, cy = company.pages
    assert cy.refused("free", seat=1) == "forbidden"
    assert host.refused("free", seat=1) is None
    assert notes(cy) == [("freed", 1)]
    for page in (bo, company.open(1)):
        page.sync()
        assert (page.doc["you"]["held"], page.view["seats"][1]["hand"]) == ([], None)
    assert server.join(company.table, company.invite).status_code == 403
    assert server.join(company.table, host.doc["you"]["invite"]).json()["seat"] == 1


def test_one_who_joins_twice_keeps_one_seat(server):
    table, tokens = server.create([HERE, FRIEND, FRIEND], scenario="beasts")
    invite = server.page(table, tokens).doc["you"]["invite"]
    first = server.join(table, invite).json()
    path, headers = f"/api/tables/{table}/join", bearer([first["token"]])
    assert server.http.post(path, json={"invite": invite}, headers=headers).json() == first


def test_an_invitation_is_void_once_the_game_is_over(server):
    table, tokens = server.create([HERE, FRIEND], record=played(game("princes", 1)).record())
    invite = server.page(table, tokens).doc["you"]["invite"]
    assert server.join(table, invite, seat=1).status_code == 409


def test_one_press_offers_everyone_the_same_rematch(server):
    company = Company(server)
    host, bo, cy = company.pages
    assert bo.refused("rematch") == "forbidden"
    host.ask("resign", seat=0)
    cy.ask("resign", seat=2)
    assert server.page(company.table).refused("rematch") == "forbidden"
    assert bo.refused("rematch") is cy.refused("rematch") is None
    host.sync()
    (again,) = {page.doc["table"]["rematch"] for page in company.pages}
    for seat, tokens in enumerate(company.tokens):
        page = server.page(again, tokens)
        assert page.doc["you"]["held"] == [seat] and page.view["player"] != OVER
        assert {each["level"] for each in page.doc["table"]["seats"]} == {None}
    assert server.listing({company.table: company.tokens[1]})["tables"][0]["id"] == again


@pytest.mark.parametrize("blank", ["   ", "\u200b\u2060", "\u3164", "\u2800"])
def test_names_and_chat_lines_can_be_seen(server, blank):
    page = server.page(*server.create([HERE, HERE], scenario="princes"))
    assert page.refused("rename", seat=0, name=blank) == "invalid"
    assert page.refused("chat", text=blank) == "invalid"


def test_no_two_seats_have_one_name(server):
    page = server.page(*server.create([{**HERE, "name": "Al"}] * 3, scenario="beasts"))
    page.ask("rename", seat=2, name=" al")
    assert len({seat["name"].casefold() for seat in page.doc["table"]["seats"]}) == 3


def test_a_line_sent_twice_is_said_once_with_its_time(server):
    table, tokens = server.create([HERE, HERE], scenario="princes")
    for _link in range(2):
        answers = server.page(table, tokens).ask("chat", text="Hello", key="k1")
        assert {"type": "received", "key": "k1"} in answers
    (line,) = server.page(table).chat
    assert line["time"] == pytest.approx(time.time(), abs=600)


def test_the_games_that_wait_for_me_come_first_in_pages(server):
    mine = [server.create([HERE, HERE], scenario="princes") for _ in range(3)]
    ended = played(game("princes", 1)).record()
    over = [server.create([HERE, BOT], record=ended) for _ in range(8)]
    known = dict(mine + over)
    first, last = server.listing(known), server.listing(known, page=9)
    assert [entry["id"] for entry in first["tables"][:3]] == [table for table, _ in mine]
    assert (first["yours"], first["pages"], last["page"], len(last["tables"])) == (3, 2, 1, 3)
