"""Bringing other devices to the table: QR codes, the local network, and installing the page."""

import asyncio
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.web.access import interfaces
from bourgade.web.access.network import LocalNetwork
from bourgade.web.access.site import Site
from bourgade.web.asking import TheLobby, TheVisitor
from bourgade.web.build import FILES
from bourgade.web.refusal import Refusal
from bourgade.web.tables.seating import Short

_ = Domain("server").gettext
router = APIRouter()

MANIFEST: Final = {
    **{"name": "Bourgade", "id": "/", "start_url": "/", "scope": "/", "display": "standalone"},
    **{"theme_color": "#2e2219", "background_color": "#f3e9d2"},
    "icons": [
        {"src": f"/static/art/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


class Link(BaseModel):
    url: str = Field(min_length=1, max_length=800, pattern="^[!-~]+$")


class Opening(BaseModel):
    address: Short


async def _network(request: Request, visitor: TheVisitor) -> LocalNetwork:
    if not visitor.is_owner:
        raise Refusal("forbidden", _("Only the server’s owner can do that."))
    network: LocalNetwork = request.app.state.network
    return network


OwnersNetwork = Annotated[LocalNetwork, Depends(_network)]


@router.post("/api/qr")
async def qr_code(body: Link, lobby: TheLobby) -> Json:
    """The link comes in the body: it holds a secret, and a proxy logs addresses."""
    return {"image": await lobby.in_thread(lambda: _drawn(body.url))}


@router.get("/api/network")
async def local_addresses(_network: OwnersNetwork) -> Json:
    return {"interfaces": [each._asdict() for each in await asyncio.to_thread(interfaces.local)]}


@router.put("/api/network")
async def open_network(
    body: Opening, request: Request, network: OwnersNetwork, visitor: TheVisitor
) -> Json:
    site: Site = request.app.state.site
    await network.open(body.address, visitor.port)
    return site.reach(visitor)


@router.delete("/api/network")
async def close_network(request: Request, network: OwnersNetwork, visitor: TheVisitor) -> Json:
    site: Site = request.app.state.site
    network.close()
    return site.reach(visitor)


@router.get("/manifest.webmanifest")
async def manifest() -> JSONResponse:
    return JSONResponse(MANIFEST, media_type="application/manifest+json")


@router.get("/sw.js")
async def service_worker() -> Response:
    """A worker serves only the pages under its own address, so it is not under /static."""
    return Response(FILES["sw.js"], media_type="text/javascript")


def _drawn(url: str) -> str:
    import segno

    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
