"""Sends a page's HTML in the form that opens soonest on a slow link.

Its styles come inside it, so that the first answer is enough to draw something. It names every
module that it will import, which a browser would otherwise discover one level at a time.
"""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import sha256
from html import escape
from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from bourgade.text.locale import Domain, language, speaking
from bourgade.web.access.guard import POLICY
from bourgade.web.build import FILES
from bourgade.web.pages.static import ROOT

_ = Domain("server").gettext
router = APIRouter()

STYLESHEET: Final = re.compile(r'<link rel="stylesheet" href="/static/([^"]+)" />\s*')
SCRIPT: Final = re.compile(r'<script type="module" src="/static/([^"]+)">')
IMPORT: Final = re.compile(r'^(?:import|(?:import|export)\s[^;"()=]*\sfrom) "(\.[^"]+)";', re.M)
OPENING: Final = (
    '<div class="opening"><strong>Bourgade</strong><p role="status">{now}</p><p>{later}</p></div>'
)


@router.get("/")
@router.get("/lessons")
async def start(request: Request) -> Response:
    return client_page(request, "index.html", "js/start/start.js")


@router.get("/t/{table_id}")
async def table(request: Request) -> Response:
    html = _with_opening("index.html", language())
    return document(request, html, "js/online/invitation.js", later=("js/table/table.js",))


@router.get("/t/{table_id}/replay")
async def replay(request: Request) -> Response:
    return client_page(request, "index.html", "js/table/replay.js")


@router.get("/editor")
async def editor(request: Request) -> Response:
    return client_page(request, "editor/index.html")


@router.get("/odds")
async def odds(request: Request) -> Response:
    return client_page(request, "odds/index.html")


def client_page(request: Request, name: str, *screens: str) -> Response:
    """A page that its script draws. `screens` are the modules that the script will ask for."""
    return document(request, _with_opening(name, language()), *screens)


def document(
    request: Request, html: str, *screens: str, later: tuple[str, ...] = (), status: int = 200
) -> Response:
    """What only `later` needs is named in a template, for the script to preload when it likes."""
    content, headers = _prepared(html, screens, later, language())
    if status == 200 and request.headers.get("if-none-match") == headers["etag"]:
        return Response(None, 304, headers)
    return HTMLResponse(content, status, headers)


def module_graph(entries: Iterable[str]) -> list[str]:
    """These modules and all that they import, short of what waits for an `import()`."""
    found = list(entries)
    for name in found:
        found += [each for each in _imports(name) if each not in found]
    return found


@cache
def _imports(name: str) -> list[str]:
    paths = dict.fromkeys(IMPORT.findall(FILES[name].decode()))
    return [posixpath.normpath(posixpath.join(name, "..", path)) for path in paths]


@cache
def _with_opening(name: str, lang: str) -> str:
    with speaking(lang):
        now, later = _("Loading…"), _("This is taking long. If nothing comes, reload the page.")
    opening = OPENING.format(now=escape(now), later=escape(later))
    html = FILES[name].decode().replace('<html lang="en">', f'<html lang="{lang}">')
    return html.replace("<body>", f"<body>{opening}")


@lru_cache(maxsize=32)
def _prepared(
    html: str, screens: tuple[str, ...], later: tuple[str, ...], lang: str
) -> tuple[bytes, dict[str, str]]:
    head, end, body = html.partition("</head>")
    # A browser reads every line end as \n before it checks the hash.
    style = re.sub(r"\r\n?", "\n", "".join(FILES[n].decode() for n in STYLESHEET.findall(head)))
    # A module is one and the same whether or not the address that imports it names the build.
    folders = sorted({name.partition("/")[0] for name in FILES if "/" in name})
    imports = json.dumps({"imports": {f"/static/{f}/": f"{ROOT}{f}/" for f in folders}})
    modules = module_graph([*SCRIPT.findall(head), *screens])
    early = [_preload(name) for name in modules]
    if rest := [_preload(name) for name in module_graph(later) if name not in modules]:
        early += ["<template>", *rest, "</template>"]
    if lang != "en":
        catalogue = f"{ROOT}catalogue/{lang}.json"
        early.insert(0, f'<link rel="preload" as="fetch" crossorigin href="{catalogue}">')
    head = STYLESHEET.sub("", head).replace('="/static/', f'="{ROOT}')
    head = head.replace("<script", f'<script type="importmap">{imports}</script><script', 1)
    content = "".join([head, *early, f"<style>{style}</style>", end, body]).encode()
    policy = f"{POLICY}; style-src 'self' {_source(style)}; script-src 'self' {_source(imports)}"
    etag = f'W/"{sha256(content).hexdigest()[:16]}"'
    return content, {"content-security-policy": policy, "etag": etag, "vary": "accept-language"}


def _preload(name: str) -> str:
    return f'<link rel="modulepreload" href="{ROOT}{name}">'


def _source(inline: str) -> str:
    """What lets this one text through the content security policy."""
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
