"""Turn notices, sent through Apprise to a chat of the tests' own."""

import asyncio
import json
import logging
import sqlite3
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
from support.chat_service import SECRET, ChatService
from support.company import Company
from support.server import BOT, FRIEND, HERE, PATIENCE, UNHURRIED, Hosted, eventually, running
from support.tables import game, played

from bourgade import BourgadeError
from bourgade.text.locale import speaking
from bourgade.web.limits import Rate
from bourgade.web.notices import watcher
from bourgade.web.notices.channels import Channels
from bourgade.web.notices.wording import inert
from bourgade.web.tables import absence, hosting, seating

AWAY = 1000
LIMITS = replace(UNHURRIED, away_seconds=AWAY, silent_seconds=10 * AWAY)


@pytest.fixture
def chat(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ChatService() as service:
        yield service


@pytest.fixture
def later(monkeypatch):
    """Moves the tables' clock on by some seconds."""
    ahead = []
    clock = SimpleNamespace(time=lambda: time.time() + sum(ahead))
    for module in (absence, hosting, seating, watcher):
        monkeypatch.setattr(module, "time", clock)
    return ahead.append


@contextmanager
def watched(data_dir, chat, limits=LIMITS, **options):
    """A server, and a function that has it look for notices now and gives those that it sent."""
    channels = Channels(chat.address)
    with Hosted(data_dir, limits, channels=channels, **options) as server:

        def sent():
            loop = server._server.servers[0].get_loop()
            asyncio.run_coroutine_threadsafe(server.app.state.watcher.look(), loop).result(PATIENCE)
            channels.send("end")
            return list(iter(lambda: chat.next()["message"], "end"))

        yield server, sent


def awaiting_bo(server):
    return Company(server, played(game("beasts", 3), until=lambda s: s.player == 1).record())


def test_each_wait_gets_one_notice_even_across_a_restart(tmp_path, chat, later):
    with watched(tmp_path, chat) as (server, sent):
        company = awaiting_bo(server)
        name = company.pages[0].doc["table"]["name"]
        expected = [f"It is Bo’s turn in {name}."]
        later(2 * AWAY)
        assert sent() == []  # Bo's page is open.
        company.hang_up(1)
        assert sent() == []
        later(AWAY)
        assert sent() == expected
        company.pages[1] = company.open(1)
        company.hang_up(1)
        later(20 * AWAY)
        assert sent() == []
    with watched(tmp_path, chat) as (company.server, sent):
        later(2 * AWAY)
        assert sent() == []
        bo = company.open(1)
        bo.act(bo.view["actions"][0])
        awaited = bo.doc["table"]["seats"][bo.view["player"]]["name"]
    with watched(tmp_path, chat) as (server, sent):
        later(2 * AWAY)
        assert not server.lobby.live
        assert sent() == [f"It is {awaited}’s turn in {name}."]
        assert sent() == []


def test_a_forgotten_tab_only_delays_the_notice_which_holds_no_secret(tmp_path, chat, later):
    with speaking("fr"), watched(tmp_path, chat, public_url="https://games.test") as (server, sent):
        company = awaiting_bo(server)
        name = company.server.page(company.table, lang="fr").doc["table"]["name"]
        later(10 * AWAY)
        assert sent() == [
            f"C’est à Bo de jouer dans «\xa0{name}\xa0». https://games.test/t/{company.table}"
        ]


def test_no_notice_goes_out_unless_a_person_waits_for_a_person(tmp_path, chat, later):
    with watched(tmp_path, chat) as (server, sent):
        awaiting_bo(server)
        server.hang_up()
        later(absence.WEEK + 1)  # That game is abandoned.
        for seats in ([HERE, BOT], [HERE, HERE], [HERE, FRIEND], [FRIEND, HERE]):
            server.create(seats, scenario="princes")
        Company(server, played(game("beasts", 3), until=lambda s: s.player == 0).record())
        later(10 * AWAY)
        assert [text.split("’")[0] for text in sent()] == ["It is Al"]


def test_a_notice_waits_for_room_on_the_disk_and_for_the_limit(tmp_path, chat, later, monkeypatch):
    def full(*_arguments):
        raise sqlite3.OperationalError("database or disk is full")

    with watched(tmp_path, chat, replace(LIMITS, notices=Rate(1e-9, 3))) as (server, sent):
        awaiting_bo(server)
        later(10 * AWAY)
        with monkeypatch.context() as patch:
            patch.setattr(server.lobby.services.store, "set_seating", full)
            assert sent() == []
        awaiting_bo(server), awaiting_bo(server)
        later(10 * AWAY)
        assert len(sent()) == 2
    with watched(tmp_path, chat) as (server, sent):
        assert len(sent()) == 1


def test_a_stalled_service_holds_up_no_table_and_no_other_service(tmp_path, chat):
    with ChatService() as stalled:
        stalled.answering.clear()
        channels = Channels(f"{stalled.address}?rto=600, {chat.address}")
        with Hosted(tmp_path, replace(UNHURRIED, away_seconds=0.2), channels=channels) as server:
            company = awaiting_bo(server)
            company.hang_up(1)
            assert "Bo" in stalled.next()["message"] and "Bo" in chat.next()["message"]
            bo = company.open(1)
            bo.act(bo.view["actions"][0])
            server.hang_up()
            assert "turn" in chat.next()["message"] and stalled.posts.empty()


def test_a_failure_is_logged_without_the_address(chat, caplog):
    caplog.set_level(1)
    chat.status = 500
    Channels(chat.address).send("Hello")
    eventually(lambda: "address number 1" in caplog.text)
    assert SECRET not in caplog.text and "127.0.0.1" not in caplog.text
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


@pytest.mark.parametrize("bad", [f"nonsense://{SECRET}", f"tgram://{SECRET}", f"json://[{SECRET}"])
def test_a_bad_address_is_named_by_its_number_alone(chat, bad, caplog):
    caplog.set_level(1)
    with pytest.raises(BourgadeError, match="address number 2") as refusal:
        Channels(f"{chat.address} {bad}")
    assert SECRET not in f"{refusal.value} {refusal.value.__context__} {caplog.text}"


def test_without_apprise_the_error_says_what_to_install(chat, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    assert not Channels(" ")
    with pytest.raises(BourgadeError, match=r"\[notify\]"):
        Channels(chat.address)


def test_the_server_reads_the_variable_and_shows_it_nowhere(tmp_path, chat, monkeypatch):
    monkeypatch.setenv("BOURGADE_NOTIFY", chat.address)
    with running(tmp_path) as server:
        said = [server.process.stdout.readline() for _ in range(2)]
        assert "Turn notices" in said[-1]
        said.append(server.http.get("/api/scenarios", headers=server.owner).text)
    assert SECRET not in "".join(said)


HOSTILE = [
    *["@everyone", "<@&123>", "<!channel>", "<at>Bo</at>", "＠bo", "#tag", "**a** _b_ `c` ~d~ |e|"],
    *["[a](http://b.test)", "www.b.test", ":smile:", "&lt;", "{{app_id}}", "a\\nb\n/kick"],
]


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_holds_no_mention_link_or_markup(name):
    assert not set(inert(name)) & set("@＠#<>&*_`~|[]{}:/\\.\n")


def test_names_reach_the_service_as_text_and_usual_ones_unchanged(tmp_path, chat, later):
    for name in ("Chloé", "Jean-Noël d'Arc", "J. R. (the elder)", "李雷 🐑"):
        assert inert(name) == name
    with watched(tmp_path, chat) as (server, sent):
        record = played(game("beasts", 3), until=lambda state: state.player == 1).record()
        record["scenario"] = record["scenario"] | {"name": "<b>@here</b>"}
        Company(server, record).pages[1].ask("rename", seat=1, name="@everyone")
        later(10 * AWAY)
        assert sent() == ["It is (at)everyone’s turn in ＜b＞(at)here＜／b＞."]
    Channels(f"{chat.address}?format=html").send("a <b>")
    assert "<b>" not in json.dumps(chat.next())
