"""Looking back at a table: its positions, its record and its review."""

import asyncio
from bisect import bisect_right

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.match import Match, write_record
from bourgade.text.labels import Labels
from bourgade.text.locale import Domain, language
from bourgade.text.narrator import Narrator
from bourgade.village.words.goals import goals
from bourgade.web.asking import TheLobby, Tokens, as_json
from bourgade.web.log_parts import with_log
from bourgade.web.pages.lessons import dictated
from bourgade.web.refusal import Refusal
from bourgade.web.tables.table import Table

_ = Domain("server").gettext
router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/record")
async def export_record(table_id: str, lobby: TheLobby) -> Response:
    table = await lobby.find(table_id)
    record = {**finished(table).record(), "names": table.seating.names()}
    attachment = f'attachment; filename="{table.shared.game.rules}-{table.id[:6]}.json"'
    text = await lobby.in_thread(lambda: write_record(record))
    return Response(text, 200, {"content-disposition": attachment}, "application/json")


@router.get("/review")
async def review(table_id: str, lobby: TheLobby) -> Response:
    """It is worked out once for all who ask, unless it fails."""
    table, lang = await lobby.find(table_id), language()
    match, seating = finished(table), table.seating
    task = table.reviews.get(lang)
    if task is None or (task.done() and task.exception()):
        work = lobby.services.jobs.reviews.run(
            reviewed, match.record(), seating.names(), free_choices(table)
        )
        task = table.reviews[lang] = asyncio.create_task(work)
    return as_json(await asyncio.shield(task))


@router.get("/replay")
async def replay(
    table_id: str,
    lobby: TheLobby,
    tokens: Tokens,
    at: int | None = None,
    seat: int | None = None,
    full: bool = False,
) -> Response:
    lang = language()
    table = await lobby.prepared(table_id, lang)
    match, held, chronicle = table.match, table.seating.held(tokens), table.audience.chronicle(lang)
    if seat is not None and seat not in (range(match.game.players) if table.is_over else held):
        raise Refusal("forbidden", _("You do not hold that seat."))
    stops = await lobby.in_thread(match.stops)
    at = stops[-1] if at is None else stops[max(0, bisect_right(stops, at) - 1)]
    state = await lobby.in_thread(lambda: match.state_at(at))
    await table.runs.wait()
    view: Json = {**state.view(seat), "actions": [], "unavailable": []}
    view = table.ended(view) if at == stops[-1] else view
    answer = {
        "at": at,
        "stops": stops,
        "view": view,
        "prompt": Labels(chronicle.narrator, {**view, "seat": None}).prompt(),
        "speech": chronicle.narrator.speech(view),
        "goals": goals(table.shared.game, view, lang),
        "log_length": match.log_length_at(min(at, len(match.steps))),  # An undo may have come.
        "secrets": {} if seat is None else chronicle.secrets(seat),
    }
    if not full:
        return as_json(answer)
    chat = lobby.services.store.chat(table.key)
    answer |= {"table": table.audience.table(lang), "held": held, "chat": chat}
    parts = to_json(answer)[1:-1], table.shared.reference(lang)
    body = with_log(b"%b,%b" % parts, chronicle.lines(0))
    return StreamingResponse(body, media_type="application/json")


def finished(table: Table) -> Match:
    """A match whose record may leave the server: until the end, it would tell the hands."""
    if not table.is_over:
        raise Refusal("forbidden", _("The record of a game is secret until the game is over."))
    return table.match


def free_choices(table: Table) -> list[int]:
    """Where a person chose, rather than a bot, a standing answer, a lesson or an earlier game."""
    match, seats = table.match, table.seating.seats
    start = max(table.seating.inherited, dictated(table.seating.tag, match.steps))
    return [
        position
        for position in range(start, len(match.steps))
        if match.was_chosen(position) and seats[match.players[position]].kind != "bot"
    ]


def reviewed(record: Json, names: list[str], choices: list[int]) -> Json:
    from bourgade.workshop.review import Review, worded

    match = Match.from_record(record)
    return worded(Review(match).run(set(choices)), match, Narrator(match.game, language(), names))
