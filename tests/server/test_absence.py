"""The rules for absent players take nothing from one who keeps nobody waiting."""

import sys
import time
from types import SimpleNamespace

import pytest
from support.company import Company, notes
from support.server import BOT, FRIEND, HERE, Hosted, bearer, eventually
from support.tables import game, played, quiet_actions, reaching

from bourgade.web.tables import absence, hosting, seating

PATIENCE = 1000


@pytest.fixture
def later(monkeypatch):
    """Moves the tables' clock on by some seconds."""
    ahead = []
    clock = SimpleNamespace(time=lambda: time.time() + sum(ahead))
    for module in (absence, hosting, seating):
        monkeypatch.setattr(module, "time", clock)
    return ahead.append


def awaiting(server, seat, **options):
    record = played(game("beasts", 3), until=lambda state: state.player == seat).record()
    return Company(server, record, **{"patience": PATIENCE, **options})


def seen(company):
    return company.server.page(company.table).doc["table"]


def test_patience_runs_from_the_start_of_the_wait_whoever_comes_and_goes(server, later):
    company = awaiting(server, 1)
    company.hang_up(2)
    later(5 * PATIENCE)
    assert seen(company)["overdue"] == [1]
    company.play_until_the_turn_of(2)
    assert seen(company)["overdue"] == []
    assert company.pages[1].refused("seat", seat=2, level="easy") == "forbidden"
    later(0.6 * PATIENCE)
    company.open(2).ask("rename", seat=2, name="Cyril")
    later(0.6 * PATIENCE)
    assert company.open(2).doc["table"]["overdue"] == [2]


def test_each_decision_and_each_new_holder_gets_the_whole_patience(server, later):
    match = reaching("beasts", lambda state: state.player == 1 and quiet_actions(state))
    company = Company(server, match.record(), patience=PATIENCE)
    host, bo, _cy = company.pages
    later(2 * PATIENCE)
    bo.act({"id": quiet_actions(match.state)[0]})
    assert seen(company)["overdue"] == []
    host.ask("free", seat=1)
    later(2 * PATIENCE)
    assert seen(company)["overdue"] == [1]
    server.join(company.table, host.doc["you"]["invite"])
    assert seen(company)["overdue"] == []


def test_a_restart_does_not_reset_the_wait(tmp_path, later):
    with Hosted(tmp_path) as server:
        company = awaiting(server, 1)
    later(1.1 * PATIENCE)
    with Hosted(tmp_path) as server:
        assert server.page(company.table, company.tokens[1]).doc["table"]["overdue"] == [1]


def test_a_host_who_owes_no_decision_keeps_the_seat_and_the_role(server, later):
    company = awaiting(server, 1)
    company.hang_up(0)
    later(100 * PATIENCE)
    for guest in company.pages[1:]:
        asked = [guest.refused("free", seat=0), guest.refused("seat", seat=0, level="easy")]
        assert {*asked, guest.refused("claim"), guest.refused("patience", seconds=1)} == {
            "forbidden"
        }


def test_a_bot_for_the_host_makes_nobody_the_host_and_only_a_person_takes_the_seat_back(
    server, later
):
    company = awaiting(server, 0)
    _host, bo, cy = company.pages
    company.hang_up(0)
    later(2 * PATIENCE)
    assert server.page(company.table).refused("seat", seat=0, level="easy") == "forbidden"
    assert bo.refused("seat", seat=0, level="easy") is None
    assert cy.refused("seat", seat=0, level="normal") is None
    assert notes(bo) == [("away", 0)] and not bo.doc["you"]["host"]
    assert notes(company.open(0, attended=False)) == [("away", 0)]
    assert bo.refused("claim") is None and bo.doc["you"]["host"]
    back = company.open(0)
    assert notes(back)[-2:] == notes(bo)[-2:] == [("back", 0), ("host", 0)]
    assert back.doc["you"]["host"] and not bo.doc["you"]["host"]


def test_a_guest_as_host_frees_only_an_overdue_seat_and_never_shuts_out_the_owner(server, later):
    company = awaiting(server, 0, headers=server.owner)
    _host, bo, _cy = company.pages
    company.hang_up(0)
    later(2 * PATIENCE)
    assert bo.refused("free", seat=0) == "forbidden"
    assert bo.refused("claim") is None
    assert bo.refused("free", seat=2) == bo.refused("patience", seconds=1) == "forbidden"
    assert bo.refused("patience", seconds=PATIENCE + 1) is None
    path = f"/api/tables/{company.table}"
    assert server.http.delete(path, headers=bearer(company.tokens[1])).status_code == 403
    assert bo.refused("free", seat=0) is None
    server.join(company.table, bo.doc["you"]["invite"], name="Usurper").raise_for_status()

    assert server.http.get(f"{path}/tokens").json() == {"tokens": []}
    tokens = server.http.get(f"{path}/tokens", headers=server.owner).json()["tokens"]
    owner = server.page(company.table, tokens)
    assert owner.refused("free", seat=0) is None
    body = {"invite": owner.doc["you"]["invite"]}
    server.http.post(f"{path}/join", json=body, headers=bearer(tokens)).raise_for_status()
    assert notes(bo)[-1] == ("host", 0) and not bo.doc["you"]["host"]
    assert owner.sync() and owner.doc["you"]["held"] == [0]


def test_the_owners_key_opens_no_table_of_a_visitor(server):
    table, _tokens = server.create([HERE, FRIEND], scenario="princes")
    answer = server.http.get(f"/api/tables/{table}/tokens", headers=server.owner)
    assert answer.json() == {"tokens": []}


def test_at_a_table_that_waits_for_ever_all_the_others_can_agree_to_go_on(server, later):
    company = awaiting(server, 0, patience=None)
    _host, bo, cy = company.pages
    assert bo.refused("agree", seat=0) == "conflict"
    company.hang_up(0)
    later(1e9)
    assert (seen(company)["overdue"], seen(company)["host_lost"]) == ([], False)
    assert bo.refused("seat", seat=0, level="easy") == "forbidden"
    assert bo.refused("agree", seat=2) == "conflict"
    assert server.page(company.table).refused("agree", seat=0) == "forbidden"
    assert bo.refused("agree", seat=0) is bo.refused("agree", seat=0) is None
    assert seen(company)["vote"] == {"seat": 0, "agreed": [1], "missing": [2]}
    n = cy.doc["n"]
    assert cy.refused("agree", seat=0) is None
    cy.until(lambda: cy.doc["n"] > n)
    assert notes(cy) == [("agreed", 0)]
    assert notes(company.open(0))[-1] == ("back", 0)


def test_neither_an_open_tab_nor_a_second_absence_stops_a_table_for_good(server, later):
    company = awaiting(server, 0, patience=None)
    company.hang_up(2)
    later(absence.WEEK + 1)
    company.pages[1].ask("agree", seat=0)
    assert notes(company.pages[1]) == [("agreed", 0)]


def test_agreement_is_for_one_wait_and_only_where_no_patience_is_set(server):
    company = awaiting(server, 1, patience=None)
    host, _bo, cy = company.pages
    company.hang_up(1)
    cy.ask("agree", seat=1)
    company.pages[1] = company.open(1)
    company.play_until_the_turn_of(2)
    company.hang_up(2)
    assert seen(company)["vote"] == {"seat": 2, "agreed": [], "missing": [0, 1]}
    host.ask("patience", seconds=PATIENCE)
    assert company.pages[1].refused("agree", seat=2) == "conflict"


def test_after_a_restart_a_bot_plays_before_anyone_opens_its_table(tmp_path):
    match = reaching("princes", lambda state: len(state.legal) > 1)
    players = range(match.game.players)
    bot = match.state.player
    seats = [BOT if seat == bot else HERE for seat in players]
    with Hosted(tmp_path, bot_command=[sys.executable, "-c", "input(); input()"]) as server:
        table, tokens = server.create(seats, record=match.record())
        for others in ([HERE for _seat in players], [BOT for _seat in players]):
            server.create(others, record=match.record())
    with Hosted(tmp_path) as server:
        eventually(lambda: server.listing({table: tokens})["tables"][0]["player"] != bot)
        assert list(server.lobby.live) == [table]
