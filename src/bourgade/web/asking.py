"""What the routes are given: the lobby, the visitor, and the tokens that a request carries."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from pydantic_core import to_json

from bourgade.web.access.site import Visitor
from bourgade.web.tables.lobby import Lobby


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def _tokens(request: Request) -> list[str]:
    offered = request.headers.get("authorization", "").removeprefix("Bearer ")
    return [token.strip() for token in offered.split(",")[:16]]


async def _visitor(request: Request) -> Visitor:
    visitor: Visitor = request.state.visitor
    return visitor


TheLobby = Annotated[Lobby, Depends(_lobby)]
Tokens = Annotated[list[str], Depends(_tokens)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]


def as_json(value: Any) -> Response:
    """Far quicker than FastAPI's own encoding, for a large answer."""
    return Response(to_json(value), media_type="application/json")
