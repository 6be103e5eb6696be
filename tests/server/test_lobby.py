"""Making, joining, listing, replaying and deleting tables."""

import json

import pytest
from support.server import BOT, FRIEND, HERE, bearer
from support.tables import game, played
from websockets.exceptions import ConnectionClosed

from bourgade.match import Match, read_record, write_record
from bourgade.scenario.sources import BUILT_IN, built_in_text
from bourgade.web import DOMAINS

JSON = {"content-type": "application/json"}


def test_every_offered_scenario_and_option_makes_a_table(server):
    offers = server.http.get("/api/scenarios").json()
    assert {offer["id"] for offer in offers["scenarios"]} == set(BUILT_IN)
    assert offers["scenarios"][0]["id"] == "harbour"
    assert [each["id"] for each in offers["scenarios"] if each["variant"]] == [
        each["id"] for each in offers["scenarios"][-2:]
    ]
    assert (offers["online"], offers["base"], len(offers["levels"])) == (False, None, 3)
    for offer in offers["scenarios"]:
        for players, blank in zip(offer["players"], offer["blank_map"] * 3, strict=False):
            bots = offer["tables"][offer["players"].index(players)]["bots"]
            mine = max(set(range(players)) - set(bots))
            seats = [HERE if seat == mine else BOT for seat in range(players)]
            table = server.create(seats, scenario=offer["id"], blank_map=blank)
            layout = server.page(*table).doc["layout"]
            assert (layout["players"], layout["blank_map"]) == (players, blank)


def test_an_uploaded_scenario_is_checked_and_played(server):
    text = built_in_text("princes")
    offer = server.http.post("/api/scenarios", content=text.encode("utf-16")).json()
    page = server.page(*server.create([HERE, HERE], text=offer["text"]))
    assert page.doc["table"]["name"] == offer["name"]
    refusal = server.http.post("/api/scenarios", content=text.replace("rounds", "rouds"))
    assert refusal.status_code == 400 and "rouds" in refusal.json()["error"]


@pytest.mark.parametrize(
    "body",
    [
        {"seats": [HERE] * 4},
        {"seats": [HERE] * 4, "scenario": "../data/harbour.toml"},
        {"seats": [HERE] * 2, "scenario": "beasts"},
        {"seats": [HERE, {"kind": "bot", "level": "os.system"}], "scenario": "harbour"},
        {"seats": [HERE, FRIEND], "scenario": "harbour", "script": {"chance": []}},
        {"seats": [HERE] * 2, "record": {"format": 9}},
        {"seats": [], "scenario": "harbour"},
        {"seats": [{**HERE, "name": "\ud800"}] * 2, "scenario": "princes"},
        {"seats": [HERE] * 2, "scenario": "princes", "script": {"bots": ["\ud800"]}},
        {"seats": [HERE] * 2, "text": "\ud800"},
        [],
    ],
)
def test_a_bad_table_is_refused_in_words(server, body):
    before = len(server.lobby.live)
    answer = server.http.post("/api/tables", content=json.dumps(body), headers=JSON)
    assert (answer.status_code, answer.json()["code"]) == (400, "invalid")
    assert len(server.lobby.live) == before


def test_an_invitation_gives_each_open_seat_once(server):
    table, tokens = server.create([HERE, FRIEND, BOT, FRIEND], scenario="harbour")
    host = server.page(table, tokens)
    invite = host.doc["you"]["invite"]

    def join(**fields):
        return server.http.post(f"/api/tables/{table}/join", json={"invite": invite, **fields})

    assert join(invite="guess").status_code == 403
    assert [join(seat=seat).status_code for seat in (0, 2, 7, -1)] == [409] * 4
    joined = join(name="  Zoé \n", seat=3).json()
    assert [join(seat=3).status_code, join().json()["seat"], join().status_code] == [409, 1, 409]
    for _device in range(2):
        friend = server.page(table, [joined["token"]])
        you = friend.doc["you"]
        assert (you["held"], you["host"], you["invite"]) == ([3], False, None)
    host.sync()
    seat = host.doc["table"]["seats"][3]
    assert (seat["name"], seat["open"], seat["online"]) == ("Zoé", False, True)
    assert host.refused("show", seat=3) == host.refused("rename", seat=3, name="X") == "forbidden"
    spectator = server.page(table)
    assert joined["token"] not in "".join(host.received + spectator.received)
    assert invite not in spectator.received[0] and tokens[0] not in spectator.received[0]


def test_names_and_chat_stay_text(server):
    markup = "<b>{name}%s</b>"
    table, tokens = server.create([{**HERE, "name": markup}, FRIEND], scenario="harbour")
    page, spectator = server.page(table, tokens), server.page(table)
    assert any(markup in line["text"] for line in page.log if line["text"])
    page.ask("chat", text="<script>\u202e\x00hi</script>", name="Someone else")
    spectator.ask("chat", text="Bravo", name="Ann")
    assert page.refused("chat", text="x" * 501) == page.refused("chat", text=" ") == "invalid"
    assert server.page(table).chat == page.chat
    assert [(line["name"], line["seat"], line["text"]) for line in page.chat] == [
        (markup, 0, "<script>hi</script>"),
        ("Ann", None, "Bravo"),
    ]
    page.ask("rename", seat=0, name="Berthe")
    spectator.sync()
    assert not any(markup in (line["text"] or "") for line in spectator.log)
    assert "limit" in {page.refused("chat", text="again") for _ in range(100)}
    assert "limit" in {page.refused("rename", seat=0, name="B") for _ in range(25)}


def test_only_the_host_deletes_a_table(server):
    table, tokens = server.create([HERE, HERE], scenario="princes")
    page = server.page(table, tokens)
    seat_token = page.doc["you"]["tokens"]["0"]
    path = f"/api/tables/{table}"
    assert server.http.delete(path, headers=bearer([seat_token])).status_code == 403
    assert server.http.delete(path, headers=bearer(tokens)).status_code == 204
    assert "no such table" in page.read()["error"]
    for gone in (page, server.page(table, tokens)):
        with pytest.raises(ConnectionClosed) as closed:
            gone.read()
        assert closed.value.rcvd.code == 4404
    assert server.http.get(f"{path}/replay").status_code == 404


def test_a_finished_game_is_imported_replayed_forked_and_exported(server):
    match = played(game("harbour", 1))
    record = {**match.record(), "names": ["A", "B", "C", "Dédé"]}
    table = server.http.post("/api/import", content=write_record(record)).json()["id"]
    assert read_record(server.http.get(f"/api/tables/{table}/record").content) == record

    whole = server.http.get(f"/api/tables/{table}/replay?full=1&lang=fr").json()
    assert whole["stops"] == match.stops() and whole["at"] == len(match.steps)
    assert len(whole["log"]) == match.log_length and whole["layout"]["rules"] == "harbour"
    at = whole["stops"][20]
    earlier = Match.from_record(record, at)
    shown = server.http.get(f"/api/tables/{table}/replay?at={at}&seat=2").json()
    assert shown["view"] == earlier.state.view(2) | {"actions": [], "unavailable": []}
    assert shown["log_length"] == earlier.log_length
    assert server.http.get(f"/api/tables/{table}/replay?at=-5").json()["at"] == whole["stops"][0]

    fork, _tokens = server.create([HERE] * 4, **{"from": {"table": table, "at": at}})
    assert server.page(fork).view == earlier.state.view(None)
    for bad in (write_record(record | {"steps": earlier.steps}), write_record(record)[:-40]):
        assert server.http.post("/api/import", content=bad).json()["code"] == "invalid"


def test_pages_catalogues_and_errors_come_in_the_readers_language(server):
    for path in ("/", "/t/any", "/t/any/replay", "/rules", "/editor", "/odds"):
        assert "text/html" in server.http.get(path).raise_for_status().headers["content-type"]
    assert server.http.get("/static/any/catalogue/en.json").json()["messages"] == {}
    assert len(server.http.get("/static/any/catalogue/fr.json").json()["messages"]) > 10 * len(
        DOMAINS
    )
    assert server.http.get("/static/any/catalogue/de.json").status_code == 404
    missing = server.http.get("/api/tables/none/record", headers={"accept-language": "de,fr-CH"})
    assert missing.json()["error"].startswith("Cette table")
    table, _tokens = server.create([HERE] * 4, scenario="harbour")
    assert server.page(table, lang="fr").doc["prompt"] != server.page(table).doc["prompt"]
