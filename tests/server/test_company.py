"""A table outlives any one person."""

import time

import pytest
from support.company import Company, notes
from support.server import BOT, FRIEND, HERE, bearer
from support.tables import game, played

from bourgade import OVER


def test_a_host_who_leaves_passes_the_role_on(server):
    host, bo, _cy = Company(server).pages
    assert host.refused("seat", seat=0, level="easy") is None
    assert notes(bo) == [("left", 0), ("host", 1)] and bo.doc["you"]["invite"]
    assert bo.refused("patience", seconds=60) is None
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
    assert notes(cy) == [("resigned", 1), ("resigned", 0)]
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


def test_the_games_where_people_wait_for_me_come_first_and_idle_ones_are_set_apart(server):
    def awaiting(seat):
        record = played(game("beasts", 3), until=lambda state: state.player == seat).record()
        company = Company(server, record)
        return company.table, company.tokens[0]

    def touched(**options):
        made = server.create([HERE, HERE], scenario="princes", **options)
        page = server.page(*made, show=0)
        page.act(page.view["actions"][0])
        return made

    mine, theirs, solo, lesson = awaiting(0), awaiting(1), touched(), touched(tag="lesson:princes")
    untouched = server.create([HERE, BOT], scenario="princes")
    ended = played(game("princes", 1)).record()
    over = [server.create([HERE, BOT], record=ended) for _ in range(9)]
    known = dict([mine, theirs, solo, lesson, untouched, *over])
    listing = server.listing(known, {"finished": 9})
    assert [(row["id"], row["shelf"], row["yours"]) for row in listing["tables"]] == [
        *[(mine[0], "current", True), (theirs[0], "current", False), (solo[0], "current", True)],
        *[(untouched[0], "aside", True), (lesson[0], "aside", True)],
        (over[0][0], "finished", False),
    ]
    assert listing["yours"] == 2 and listing["pages"]["finished"] == {"number": 1, "count": 2}


def test_a_forgotten_rematch_stays_out_of_the_list_until_it_is_opened(server):
    company = Company(server)
    host, bo, cy = company.pages
    host.ask("resign", seat=0)
    cy.ask("resign", seat=2)
    bo.ask("rematch")
    again, tokens = bo.doc["table"]["rematch"], company.tokens[2]

    def listed(*known):
        body = {"tables": dict.fromkeys(known, tokens), "forgotten": [again]}
        return [
            row["id"] for row in server.http.post("/api/tables/list", json=body).json()["tables"]
        ]

    assert listed(company.table) == [company.table]
    assert listed(company.table, again) == [again, company.table]


def test_asking_again_for_a_seat_after_a_lost_answer_uses_up_no_other(server):
    table, tokens = server.create([HERE, FRIEND, FRIEND], scenario="beasts")
    invite, token = server.page(table, tokens).doc["you"]["invite"], "mine" * 8
    answers = [server.join(table, invite, token=token).json() for _try in range(2)]
    assert answers == [{"seat": 1, "token": token}] * 2
    assert server.join(table, invite, token="short").status_code == 400
    assert server.join(table, invite).json()["seat"] == 2


def test_a_change_of_seats_that_is_sent_again_succeeds_and_changes_nothing(server):
    company = Company(server)
    host = company.pages[0]
    assert [host.refused("free", seat=0, key="k0") for _try in range(2)] == ["invalid"] * 2
    assert host.refused("free", seat=1, key="k1") is host.refused("free", seat=1) is None
    server.join(company.table, host.doc["you"]["invite"])
    assert company.open(0).ask("free", seat=1, key="k1") == [{"type": "received", "key": "k1"}]
    assert notes(host) == [("freed", 1), ("joined", 1)]


def test_an_invitation_can_be_checked_before_a_seat_is_offered(server):
    company = Company(server)
    host = company.pages[0]

    def refusal(invite):
        path = f"/api/tables/{company.table}/invitation"
        return server.http.post(path, json={"invite": invite}).json()["refusal"]

    assert "Every seat is taken" in refusal(company.invite)
    host.ask("free", seat=1)
    assert "no longer valid" in refusal(company.invite)
    assert refusal(host.doc["you"]["invite"]) is None
