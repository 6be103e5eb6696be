"""The client's files. Pages ask for `/static/BUILD/NAME`, which a browser need never ask again."""

import mimetypes
import re
from pathlib import PurePosixPath
from typing import Final

from fastapi import APIRouter, HTTPException, Response

from bourgade.web.build import BUILD, FILES
from bourgade.web.pages.catalogue import catalogue

router = APIRouter()

ROOT: Final = f"/static/{BUILD}/"
FOR_GOOD: Final = "max-age=31536000, immutable"
# The Windows registry can give any of these another type, and browsers then refuse them.
MEDIA_TYPES: Final = {
    **{".html": "text/html", ".css": "text/css"},
    **{".js": "text/javascript", ".svg": "image/svg+xml"},
}


@router.get("/static/{build}/catalogue/{lang}.json")
def messages(build: str, lang: str) -> Response:
    return _answer(catalogue(lang), "application/json", build)


@router.get("/static/{path:path}")
async def file(path: str) -> Response:
    build, _slash, name = path.partition("/")
    if not re.fullmatch("[0-9a-f]{12}", build):
        name = path
    if name not in FILES:
        raise HTTPException(404)
    media_type = MEDIA_TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
    return _answer(FILES[name], media_type, build)


def _answer(content: bytes, media_type: str | None, build: str) -> Response:
    """A page of another build gets this one's file, not to keep. It is about to reload."""
    caching = FOR_GOOD if build == BUILD else "no-store"
    return Response(content, headers={"cache-control": caching}, media_type=media_type)
