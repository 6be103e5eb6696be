"""What release 1.1.0 stored of seats and of resignations still opens."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from support.server import Hosted

from bourgade import OVER
from bourgade.web.storage.store import FILE_NAME

RELEASE = Path(__file__).with_name("release-1.1.0")


def test_its_tables_open_and_its_locked_out_owner_is_the_host_again(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((RELEASE / "database.sql").read_text("utf-8"))
    tables = json.loads((RELEASE / "tables.json").read_text("utf-8"))
    conceded, usurped = tables["conceded"], tables["usurped"]
    with Hosted(tmp_path) as server:
        listed = {row["id"] for row in server.listing(headers=server.owner)["tables"]}
        assert listed == {conceded["rematch"], *(table["id"] for table in tables.values())}
        for table in tables.values():
            for seat, tokens in enumerate(table["tokens"]):
                page = server.page(table["id"], tokens)
                assert (page.doc["n"], page.view["winners"]) == (table["n"], table["winners"])
                assert page.doc["you"]["held"] == ([] if (table, seat) == (usurped, 0) else [seat])
        assert server.page(usurped["id"], usurped["tokens"][0]).doc["you"]["invite"]

        record = server.http.get(f"/api/tables/{conceded['id']}/record").content
        view = server.page(server.http.post("/api/import", content=record).json()["id"]).view
        assert (view["player"], view["winners"]) == (OVER, conceded["winners"])


def test_its_record_of_a_resigned_game_opens_unfinished(server):
    data = (RELEASE / "resigned.json").read_bytes()
    made = server.http.post("/api/import", content=data).raise_for_status().json()
    page = server.page(made["id"], made["tokens"])
    assert page.doc["n"] == len(json.loads(data)["steps"]) and page.view["player"] != OVER
    assert [seat["name"] for seat in page.doc["table"]["seats"]] == ["Al", "Bo", "Cy"]
