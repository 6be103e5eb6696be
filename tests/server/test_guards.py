"""What strangers, other sites and greedy clients cannot do."""

import mimetypes
import socket
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from support.server import HERE, UNHURRIED, Hosted, bearer, eventually, raw_request
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from bourgade import BourgadeError
from bourgade.web.access.site import Site
from bourgade.web.limits import Bucket, Limits, Rate
from bourgade.web.run import listen
from bourgade.web.tables.viewer import Viewer

# Headers only: every request goes to the test's own server.
STRANGER = {"x-forwarded-for": "192.0.2.7"}
ANOTHER = {"x-forwarded-for": "192.0.2.8"}
TABLE = {"scenario": "princes", "seats": [HERE, HERE]}
NEVER = 1e-6


def listed(server, headers=None, tables=None):
    answer = server.http.post("/api/tables/list", json={"tables": tables or {}}, headers=headers)
    return {entry["id"]: entry for entry in answer.json()["tables"]}


def create(server, headers):
    return server.http.post("/api/tables", json=TABLE, headers=headers)


def test_the_servers_own_user_finds_their_games_and_only_theirs(server):
    table, tokens = create(server, server.owner).json().values()
    strangers = create(server, STRANGER).json()
    entries = listed(server, server.owner)
    assert (entries[table]["tokens"], entries[table]["held"]) == (tokens, [0, 1])
    assert strangers["id"] not in entries
    known = listed(server, STRANGER, {strangers["id"]: strangers["tokens"], table: [], "x": []})
    assert known.keys() == {strangers["id"], table}
    assert known[strangers["id"]]["host"]
    assert (known[table]["tokens"], known[table]["host"]) == ([], False)


@pytest.mark.parametrize(
    "headers",
    [
        STRANGER,
        {},
        {"x-bourgade-owner": ""},
        {"x-bourgade-owner": "a guess"},
    ],
)
def test_without_the_key_even_a_browser_on_this_machine_lists_nothing(server, headers):
    create(server, server.owner)
    assert listed(server, headers) == {}


def test_the_key_outlasts_a_restart_and_is_private(tmp_path):
    with Hosted(tmp_path) as server:
        table, owner = create(server, server.owner).json()["id"], server.owner
    with Hosted(tmp_path) as server:
        assert list(listed(server, owner)) == [table]
    assert sys.platform == "win32" or (tmp_path / "owner.key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("given", "sent"),
    [("https://games.test:443/", "games.test"), ("https://Été.test", "xn--t-9fab.test")],
)
def test_a_public_address_is_answered_to_as_a_browser_spells_it(tmp_path, given, sent):
    with Hosted(tmp_path, public_url=given) as proxied:
        assert create(proxied, {"host": sent, "origin": f"https://{sent}"}).status_code == 201
        assert proxied.http.get("/api/scenarios").json()["base"] == f"https://{sent}"


def test_every_address_of_ipv6_includes_those_of_ipv4():
    with listen("::", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()


@pytest.mark.parametrize("path", ["/", "/healthz", "/rules", "/api/scenarios"])
def test_head_is_answered_as_get_is(server, path):
    head, get = server.http.head(path), server.http.get(path)
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]


def test_the_systems_media_types_are_not_trusted(tmp_path):
    mimetypes.add_type("text/plain", ".css")
    with Hosted(tmp_path) as server:
        assert "text/css" in server.http.get("/static/css/theme.css").headers["content-type"]


@pytest.mark.parametrize("origin", ["http://evil.test", "http://127.0.0.1:1", "null"])
def test_a_page_from_another_origin_cannot_act(server, origin):
    table, tokens = server.create(**TABLE)
    headers = {"origin": origin, **bearer(tokens)}
    assert create(server, headers).status_code == 403
    assert server.http.post("/api/tables/list", json={}, headers=headers).status_code == 403
    assert server.http.delete(f"/api/tables/{table}", headers=headers).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        server.page(table, tokens, headers={"origin": origin})
    assert server.page(table, tokens, headers={"origin": server.url}).doc["you"]["host"]


def test_another_site_may_link_to_a_page_but_not_embed_one(server):
    for destination, status in (("document", 200), ("image", 403), ("iframe", 403)):
        headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": destination}
        assert server.http.get("/", headers=headers).status_code == status


@pytest.mark.parametrize("host", ["evil.test", "localhost.evil.test", "[", ""])
def test_a_name_that_is_not_the_servers_is_refused(server, host):
    assert create(server, {"host": host, "origin": f"http://{host}"}).status_code == 403


@pytest.mark.parametrize("url", ["games.test", "https://games.test/play", "https://a:b", "ftp://a"])
def test_a_bad_public_address_is_refused(url):
    with pytest.raises(BourgadeError, match="public address"):
        Site("127.0.0.1", url)


def test_pages_carry_a_strict_policy_and_files_stay_in_their_folder(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    assert server.http.get("/api/scenarios").headers["cache-control"] == "no-store"
    assert server.http.get("/static/%2e%2e/schema.sql").status_code == 404


def test_sizes_and_silences_are_limited(tmp_path):
    limits = replace(UNHURRIED, body_bytes=1000)
    with Hosted(tmp_path, limits) as server:
        assert server.http.post("/api/import", content=b" " * 1001).status_code == 413
        assert server.http.post("/api/import", content=iter([b" " * 600] * 2)).status_code == 413
        page = server.page(*server.create(**TABLE))
        assert page.last_words("chat", text="x" * limits.message_bytes)[1] == 1009
    with Hosted(tmp_path, replace(UNHURRIED, hello_seconds=0.01, body_seconds=0.01)) as server:
        slow = b"POST / HTTP/1.0\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        assert b" 408 " in raw_request(server.port, slow)
        with (
            connect(server.socket_url("any"), proxy=None) as silent,
            pytest.raises(ConnectionClosed, match="1008"),
        ):
            silent.recv()


def test_requests_and_new_tables_are_limited_for_each_address(tmp_path):
    limits = replace(UNHURRIED, requests=Rate(NEVER, 4), new_tables=Rate(NEVER, 2))
    with Hosted(tmp_path, limits) as server:
        assert [create(server, STRANGER).status_code for _ in range(3)] == [201, 201, 429]
        assert [server.http.get("/", headers=STRANGER).status_code for _ in "ab"] == [200, 429]
        assert server.http.get("/healthz", headers=STRANGER).status_code == 200
        assert create(server, ANOTHER).status_code == 201
        assert {create(server, None).status_code for _ in range(5)} == {201}


def test_stored_tables_are_limited_and_a_stale_one_makes_room(tmp_path):
    with Hosted(tmp_path, replace(UNHURRIED, tables=3, tables_per_address=1)) as server:
        own = create(server, server.owner).json()["id"]
        first = create(server, STRANGER).json()["id"]
        assert "too many tables" in create(server, STRANGER).json()["error"]
        create(server, server.owner)
        assert "full" in create(server, ANOTHER).json()["error"]
        with closing(sqlite3.connect(tmp_path / "bourgade.sqlite3")) as db, db:
            db.execute("UPDATE progress SET updated = key")
        assert create(server, ANOTHER).status_code == 201
        assert listed(server, STRANGER, {own: [], first: []}).keys() == {own}


def test_sockets_spectators_and_live_tables_are_limited(tmp_path):
    limits = replace(UNHURRIED, sockets=3, sockets_per_address=1, spectators=1, live_tables=1)
    with Hosted(tmp_path, limits) as server:
        table, tokens = server.create(**TABLE)
        server.page(table, headers=STRANGER)
        with pytest.raises(InvalidStatus):
            server.page(table, tokens, headers=STRANGER)
        assert server.page(table).first["code"] == "limit"
        assert create(server, None).status_code == 429
        assert [server.page(table, tokens).first["type"] for _ in "ab"] == ["state"] * 2
        with pytest.raises(InvalidStatus):
            server.page(table, tokens)
        server.hang_up()
        eventually(lambda: not server.lobby.live[table].audience.viewers)
        newer, _tokens = server.create(**TABLE)
        assert list(server.lobby.live) == [newer]


def test_messages_past_the_rate_must_wait():
    bucket = Bucket(Rate(0.001, 2))
    assert [round(bucket.borrow(), -3) for _ in range(4)] == [0, 0, 1000, 2000]


def test_a_page_that_stops_reading_is_dropped():
    viewer = Viewer("en", [], Limits(backlog_bytes=100))
    viewer.send(b"x" * 101)
    assert viewer.close_code is None
    viewer.send(b"x")
    assert viewer.close_code == 1013
