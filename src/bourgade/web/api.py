"""Making, finding, joining and deleting tables."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from bourgade.core.game import Json
from bourgade.match import Match, read_record
from bourgade.scenario import read_scenario
from bourgade.scenario.options import at_difficulty, options_of
from bourgade.scenario.sources import built_in
from bourgade.text.locale import Domain, language
from bourgade.web.asking import TheLobby, TheVisitor, Tokens, as_json
from bourgade.web.pages.offers import scenarios, side_names
from bourgade.web.pages.replays import finished
from bourgade.web.refusal import Refusal
from bourgade.web.tables.listing import Shelf
from bourgade.web.tables.seating import (
    SLOW_PATIENCE,
    STAND_IN,
    Kind,
    Patience,
    Script,
    Seat,
    Seating,
    Short,
    new_token,
)
from bourgade.web.tables.shared_game import SharedGame, shared_game
from bourgade.web.tables.standing import SET_UP

_ = Domain("server").gettext
router = APIRouter(prefix="/api")

MOST_KNOWN = 10_000


class NewSeat(BaseModel):
    kind: Kind
    name: Short | None = None
    level: Short = "normal"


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
    difficulty: Short | None = None
    patience: Patience = SLOW_PATIENCE
    quick_start: bool = False  # Whether a bot answers the set-up for the people at this screen
    script: Script | None = None
    tag: str | None = Field(None, max_length=64)


class Known(BaseModel):
    tables: dict[Short, Annotated[list[Short], Field(max_length=16)]] = Field(
        {}, max_length=MOST_KNOWN
    )
    forgotten: list[Short] = Field([], max_length=MOST_KNOWN)
    pages: dict[Shelf, Annotated[int, Field(ge=0)]] = {}


class Invitation(BaseModel):
    invite: Short


class Joining(Invitation):
    token: str = Field(default_factory=new_token, pattern="^[A-Za-z0-9_-]{22,64}$")
    name: Short = ""
    seat: int | None = None


@router.post("/tables", status_code=201)
async def create_table(body: NewTable, lobby: TheLobby, visitor: TheVisitor) -> Json:
    if [body.scenario, body.text, body.record, body.position].count(None) != 3:
        raise Refusal("invalid", _("A table needs one scenario, record or position."))
    if body.script and any(seat.kind == "friend" for seat in body.seats):
        raise Refusal("invalid", _("Friends cannot be invited to a table with scripted dice."))
    lobby.admit(visitor)
    record, upto = body.record, None
    if body.position is not None:
        record, upto = finished(await lobby.find(body.position.table)).record(), body.position.at
    if record is not None:
        shared, match = await lobby.in_thread(lambda: _from_record(record, upto, body.difficulty))
    else:
        shared, match = await lobby.in_thread(lambda: _from_scenario(body))
    game = shared.game
    if len(body.seats) != game.players:
        raise Refusal("invalid", _("This game has {count} seats.").format(count=game.players))
    for number, seat in enumerate(body.seats):
        if seat.kind == "bot":
            lobby.services.bots.check(seat.level, game.rules)
        elif number in game.bot_seats:
            raise Refusal("invalid", _("Seat {number} is a bot’s.").format(number=number + 1))
    seats = [
        Seat.new(n, seat.kind, seat.name or "", seat.level) for n, seat in enumerate(body.seats)
    ]
    for seated in seats:
        if body.quick_start and seated.kind == "here":
            seated.standing = dict.fromkeys(SET_UP, 0)  # The set-up is round 0.
    script = body.script or Script()
    seating = Seating(seats=seats, tag=body.tag, script=script, patience=body.patience)
    seating.inherited = len(match.steps)
    seating.head_start = body.position is not None and bool(match.steps)
    return {"id": lobby.create(shared, match, seating, visitor).id, "tokens": [seating.host]}


@router.post("/import", status_code=201)
async def import_record(request: Request, lobby: TheLobby, visitor: TheVisitor) -> Json:
    """An unfinished game opens as one to go on with, at one screen."""
    lobby.admit(visitor)
    data = await request.body()
    record = await lobby.in_thread(lambda: read_record(data))
    shared, match = await lobby.in_thread(lambda: _from_record(record, None, None))
    names, bots = record.get("names") or [""] * shared.game.players, shared.game.bot_seats
    seats = [Seat.new(n, "bot" if n in bots else "here", s, STAND_IN) for n, s in enumerate(names)]
    table = lobby.create(shared, match, Seating(seats=seats, head_start=True), visitor)
    return {"id": table.id, "tokens": [table.seating.host], "over": table.is_over}


@router.post("/tables/list")
async def list_tables(body: Known, lobby: TheLobby, visitor: TheVisitor) -> Response:
    return as_json(await _listing(body, lobby, visitor))


@router.post("/start")
async def start_screen(
    body: Known, offer: Annotated[Json, Depends(scenarios)], lobby: TheLobby, visitor: TheVisitor
) -> Response:
    """Both in one answer, since a second connection would cost a round trip."""
    return as_json({"offer": offer, "games": await _listing(body, lobby, visitor)})


@router.get("/tables/{table_id}/tokens")
async def owners_tokens(table_id: str, lobby: TheLobby, visitor: TheVisitor) -> Json:
    return {"tokens": lobby.owners_tokens(table_id, visitor)}


@router.post("/tables/{table_id}/invitation")
async def check_invitation(table_id: str, body: Invitation, lobby: TheLobby) -> Json:
    """Why it would be refused, if it would, so that a page offers no seat that it cannot give.

    Otherwise, all that a page needs to offer one before it has loaded the table.
    """
    table = await lobby.find(table_id)
    try:
        table.hosting.open_seats(body.invite)
    except Refusal as refusal:
        return {"refusal": str(refusal)}
    sides = await lobby.in_thread(lambda: side_names(table.match.game))
    return {"refusal": None, "table": table.audience.table(language()), "sides": sides}


@router.post("/tables/{table_id}/join")
async def join_table(table_id: str, body: Joining, lobby: TheLobby, tokens: Tokens) -> Json:
    table = await lobby.find(table_id)
    seat = table.hosting.join(body.invite, body.name, body.seat, tokens, body.token)
    return {"seat": seat, "token": table.seating.seats[seat].token}


@router.delete("/tables/{table_id}", status_code=204)
async def delete_table(table_id: str, lobby: TheLobby, tokens: Tokens) -> None:
    lobby.delete(table_id, tokens)


async def _listing(known: Known, lobby: TheLobby, visitor: TheVisitor) -> Json:
    forgotten = set(known.forgotten)
    return await lobby.listing(known.tables, forgotten, known.pages, owner=visitor.is_owner)


def _from_record(
    record: Json, upto: int | None, difficulty: str | None
) -> tuple[SharedGame, Match]:
    """A game that starts afresh may do so at another difficulty."""
    if upto == 0:
        record = record | {"scenario": at_difficulty(record["scenario"], difficulty)}
    match = Match.from_record(record, upto)
    return _ready(shared_game(match.game.scenario, **match.game.options())), match


def _from_scenario(body: NewTable) -> tuple[SharedGame, Match]:
    document = _built_in(body.scenario or "") if body.text is None else read_scenario(body.text)
    blank_map = body.blank_map
    if blank_map is None:
        blank_map = options_of(document)["default_blank_map"]
    shared = shared_game(at_difficulty(document, body.difficulty), len(body.seats), blank_map)
    return _ready(shared), Match(shared.game)


def _ready(shared: SharedGame) -> SharedGame:
    shared.reference(language())
    return shared


_built_in = cache(built_in)
