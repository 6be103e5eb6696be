"""The page's HTTP interface: scenarios, making and finding tables, replays and records."""

import asyncio
import json
from bisect import bisect_right
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from bourgade import __version__
from bourgade.core.game import OVER, Json
from bourgade.locale import Domain, language
from bourgade.match import Match, read_record, write_record
from bourgade.scenario import BUILT_IN, built_in, game_of, options_of, read_scenario
from bourgade.scenario.decoding import decode
from bourgade.web.pages.catalogue import catalogue
from bourgade.web.refusal import Refusal
from bourgade.web.storage.store import OWNER
from bourgade.web.tables import wording
from bourgade.web.tables.lobby import Lobby
from bourgade.web.tables.seating import Kind, Level, Script, Seat, Seating, Short
from bourgade.web.tables.shared_game import SharedGame, local_name, shared_game
from bourgade.web.tables.table import Table

_ = Domain("server").gettext
router = APIRouter(prefix="/api")


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def _tokens(request: Request) -> list[str]:
    offered = request.headers.get("authorization", "").removeprefix("Bearer ")
    return [token.strip() for token in offered.split(",")[:16]]


async def _creator(request: Request) -> str:
    visitor = request.state.visitor
    return (
        OWNER
        if visitor.local and await asyncio.to_thread(visitor.is_owner)
        else str(visitor.address)
    )


TheLobby = Annotated[Lobby, Depends(_lobby)]
Tokens = Annotated[list[str], Depends(_tokens)]
Creator = Annotated[str, Depends(_creator)]


class NewSeat(BaseModel):
    kind: Kind
    name: Short | None = None
    level: Level | None = None


class Position(BaseModel):
    table: Short
    at: int = Field(ge=0)


class NewTable(BaseModel):
    scenario: Short | None = None
    text: str | None = Field(None, min_length=0)
    record: Json | None = None
    position: Position | None = Field(None, alias="from")
    seats: list[NewSeat] = Field(min_length=1, max_length=8)
    blank_map: bool | None = None
    script: Script | None = None
    tag: str | None = Field(None, max_length=64)


class Known(BaseModel):
    tables: dict[Short, Annotated[list[Short], Field(max_length=16)]] = Field({}, max_length=200)


class Joining(BaseModel):
    invite: Short
    name: Short = ""
    seat: int | None = None


@router.get("/catalogue/{lang}")
def messages(lang: str) -> Response:
    return Response(catalogue(lang), media_type="application/json")


@router.get("/scenarios")
def scenarios(request: Request) -> Json:
    site = request.app.state.site
    levels = {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}
    return {
        "scenarios": [_built_in_offer(name, language()) for name in BUILT_IN],
        "levels": [{"id": level, "name": name} for level, name in levels.items()],
        "base": site.base(request.state.visitor.ports[1]),
        "online": site.online,
        "version": __version__,
    }


@router.post("/scenarios")
async def upload_scenario(request: Request, lobby: TheLobby) -> Json:
    data = await request.body()
    offer = await lobby.in_thread(lambda: _offer(None, read_scenario(data), language()))
    return {**offer, "text": decode(data)}


@router.post("/tables", status_code=201)
async def create_table(body: NewTable, lobby: TheLobby, creator: Creator) -> Json:
    if [body.scenario, body.text, body.record, body.position].count(None) != 3:
        raise Refusal("invalid", _("A table needs one scenario, record or position."))
    if body.script and any(seat.kind == "friend" for seat in body.seats):
        raise Refusal("invalid", _("Friends cannot be invited to a table with scripted dice."))
    lobby.admit(creator)
    record, upto = body.record, None
    if body.position is not None:
        record, upto = _finished(await lobby.find(body.position.table)).record(), body.position.at
    if record is not None:
        shared, match = await lobby.in_thread(lambda: _from_record(record, upto))
    else:
        shared, match = await lobby.in_thread(lambda: _from_scenario(body))
    if len(body.seats) != shared.game.players:
        raise Refusal(
            "invalid", _("This game has {count} seats.").format(count=shared.game.players)
        )
    seats = [
        Seat.new(number, seat.kind, seat.name or "", seat.level or "normal")
        for number, seat in enumerate(body.seats)
    ]
    seating = Seating(seats=seats, tag=body.tag, script=body.script or Script())
    return {"id": lobby.create(shared, match, seating, creator).id, "tokens": [seating.host]}


@router.post("/import", status_code=201)
async def import_record(request: Request, lobby: TheLobby, creator: Creator) -> Json:
    lobby.admit(creator)
    data = await request.body()
    record = await lobby.in_thread(lambda: read_record(data))
    shared, match = await lobby.in_thread(lambda: _from_record(record, None))
    if match.state.player != OVER:
        raise Refusal("invalid", _("This record stops before the end of its game."))
    names = record.get("names") or [""] * shared.game.players
    seating = Seating(seats=[Seat.new(n, "here", name, "normal") for n, name in enumerate(names)])
    return {"id": lobby.create(shared, match, seating, creator).id, "tokens": [seating.host]}


@router.post("/tables/list")
async def list_tables(body: Known, lobby: TheLobby, creator: Creator) -> Response:
    return _json({"tables": lobby.listing(body.tables, owner=creator == OWNER)})


@router.post("/tables/{table_id}/join")
async def join_table(table_id: str, body: Joining, lobby: TheLobby) -> Json:
    table = await lobby.find(table_id)
    seat = table.join(body.invite, body.name, body.seat)
    return {"seat": seat, "token": table.seating.seats[seat].token}


@router.delete("/tables/{table_id}", status_code=204)
async def delete_table(table_id: str, lobby: TheLobby, tokens: Tokens) -> None:
    lobby.delete(table_id, tokens)


@router.get("/tables/{table_id}/record")
async def export_record(table_id: str, lobby: TheLobby) -> Response:
    table = await lobby.find(table_id)
    text = write_record({**_finished(table).record(), "names": table.seating.names()})
    attachment = f'attachment; filename="{table.shared.game.rules}-{table.id[:6]}.json"'
    return Response(text, 200, {"content-disposition": attachment}, "application/json")


@router.get("/tables/{table_id}/replay")
async def replay(
    table_id: str,
    lobby: TheLobby,
    tokens: Tokens,
    at: int | None = None,
    seat: int | None = None,
    full: bool = False,
) -> Response:
    table = await lobby.find(table_id)
    match, lang = table.match, language()
    readable = (
        range(match.game.players) if match.state.player == OVER else table.seating.held(tokens)
    )
    if seat is not None and seat not in readable:
        raise Refusal("forbidden", _("You do not hold that seat."))
    stops = match.stops()
    at = stops[-1] if at is None else stops[max(0, bisect_right(stops, at) - 1)]
    narrator = table.audience.narrator(lang)
    view: Json = {**match.state_at(at).view(seat), "actions": [], "unavailable": []}
    secrets = {} if seat is None else wording.secret_lines(narrator, match.secret_events(seat))
    answer = {
        "at": at,
        "stops": stops,
        "view": view,
        "prompt": narrator.prompt({**view, "seat": None}),
        "speech": narrator.speech(view),
        "log_length": match.log_length_at(at),
        "secrets": secrets,
    }
    if full:
        answer |= json.loads(b"{%b}" % table.shared.reference(lang))
        answer["table"] = table.audience.table(lang)
        answer["log"] = wording.log_lines(narrator, match.events(None))
    return _json(answer)


def _json(value: Any) -> Response:
    return Response(to_json(value), media_type="application/json")


def _finished(table: Table) -> Match:
    """A match whose record may leave the server: until the end, it would tell the hands."""
    if table.match.state.player != OVER:
        raise Refusal("forbidden", _("The record of a game is secret until the game is over."))
    return table.match


def _from_record(record: Json, upto: int | None) -> tuple[SharedGame, Match]:
    match = Match.from_record(record, upto)
    return shared_game(match.game.scenario, **match.game.options()), match


def _from_scenario(body: NewTable) -> tuple[SharedGame, Match]:
    document = _built_in(body.scenario or "") if body.text is None else read_scenario(body.text)
    blank_map = body.blank_map
    if blank_map is None:
        blank_map = options_of(document)["default_blank_map"]
    shared = shared_game(document, len(body.seats), blank_map)
    return shared, Match(shared.game)


_built_in = cache(built_in)


@cache
def _built_in_offer(name: str, lang: str) -> Json:
    return _offer(name, _built_in(name), lang)


def _offer(name: str | None, document: Json, lang: str) -> Json:
    """A scenario and its options, for the start screen."""
    options = options_of(document)
    return {
        "id": name,
        "rules": document["rules"],
        "name": local_name(document["name"], lang),
        "rounds": document["rounds"],
        "sides": game_of(document, players=max(options["players"])).layout()["sides"],
        **options,
    }
