"""What every request passes first: Host and Origin checks, rate and size limits, safe headers."""

import asyncio
from typing import Final
from urllib.parse import parse_qs

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bourgade.text.locale import LANGUAGES, Domain, speaking
from bourgade.web.access.site import Site, Visitor
from bourgade.web.build import BUILD
from bourgade.web.limits import Buckets, Limits
from bourgade.web.refusal import Refusal, explain

_ = Domain("server").gettext

POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
SAFE_HEADERS: Final = {
    "content-security-policy": POLICY,
    "x-bourgade-build": BUILD,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
SOCKET_COST: Final = 5


class Guard:
    """ASGI middleware. It also sets the language, and puts a `Visitor` in the request's state."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits
        self._requests = Buckets(limits.requests)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}  # The server, which has its own, drops the body.
        if scope["type"] == "lifespan" or (scope["type"], scope["path"]) == ("http", "/healthz"):
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        is_http = scope["type"] == "http"
        if is_http:
            send = _with_safe_headers(send, scope["path"])
        with speaking(_language(scope, headers)):
            try:
                scope.setdefault("state", {})["visitor"] = self._admit(scope, headers)
                if is_http:
                    receive = await self._with_whole_body(headers, receive)
            except Refusal as refusal:
                if is_http:
                    status, body = explain(refusal)
                    await JSONResponse(body, status)(scope, receive, send)
                else:
                    await send({"type": "websocket.close", "code": 1008})
                return
            await self._app(scope, receive, send)

    def _admit(self, scope: Scope, headers: Headers) -> Visitor:
        host = headers.get("host", "")
        if not self._site.answers_to(host):
            raise Refusal(
                "forbidden",
                _("This server does not answer to that name. Add it with --public-url."),
            )
        origin = headers.get("origin")
        is_foreign = origin is not None and not self._site.is_own_origin(origin, host)
        # A browser sends no Origin with an image or a script, but it says where they come from.
        is_embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site") and (
            headers.get("sec-fetch-dest") != "document" or scope.get("method") != "GET"
        )
        if is_foreign or (is_embedded and origin is None):
            raise Refusal("forbidden", _("A page from another site cannot use this server."))
        visitor = self._site.visitor(scope, headers)
        cost = SOCKET_COST if scope["type"] == "websocket" else 1
        is_free = visitor.is_trusted or scope["path"].startswith("/static/")
        if not is_free and not self._requests.take(visitor.address, cost):
            raise Refusal("limit", _("Too many requests. Wait a moment."))
        return visitor

    async def _with_whole_body(self, headers: Headers, receive: Receive) -> Receive:
        limit = self._limits.body_bytes
        too_large = Refusal(
            "limit", _("The upload is larger than {limit} kB.").format(limit=limit // 1024), 413
        )
        length = headers.get("content-length", "")
        if length.isdecimal() and (len(length) > 18 or int(length) > limit):
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(self._limits.body_seconds):
                while True:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise TimeoutError
                    body += message.get("body", b"")
                    if len(body) > limit:
                        raise too_large
                    if not message.get("more_body"):
                        break
        except TimeoutError:
            raise Refusal("limit", _("The upload did not finish."), 408) from None
        waiting = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return replay


def _with_safe_headers(send: Send, path: str) -> Send:
    caching = "no-store" if path.startswith("/api/") else "no-cache"

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in SAFE_HEADERS.items():
                headers.setdefault(name, value)
            headers.setdefault("cache-control", caching)
        await send(message)

    return sending


def _language(scope: Scope, headers: Headers) -> str:
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [])
    accepted = [part.strip()[:2].lower() for part in headers.get("accept-language", "").split(",")]
    return next((lang for lang in [*asked, *accepted] if lang in LANGUAGES), "en")
