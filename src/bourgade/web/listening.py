"""The sockets that the server listens on, and uvicorn's settings for them."""

import asyncio
import errno
import logging
import os
import socket
import sys
from ipaddress import ip_address
from typing import Final

import uvicorn
from starlette.types import ASGIApp

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import Domain
from bourgade.web.limits import Limits

_ = Domain("server").gettext

DEFAULT_PORT: Final = 8000


def configure(app: ASGIApp, limits: Limits) -> uvicorn.Config:
    logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,  # A table's id is its spectators' key.
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,  # Patches are small, and each compressor takes memory.
        timeout_graceful_shutdown=2,
    )


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A request that is cut short when the server stops, such as a review, is no fault."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket, or an error that says what to change."""
    if port is not None and not 0 <= port <= 65535:
        raise BourgadeError(_("A port is a number from 0 to 65535."))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else [port]:
        try:
            address = socket.getaddrinfo(host, candidate, family, socket.SOCK_STREAM)[0][4]
            _check_overlaps(str(address[0]), candidate)
            listener = socket.create_server(
                address, family=family, backlog=2048, dualstack_ipv6=both
            )
        except (OSError, UnicodeError) as error:
            code = getattr(error, "errno", None) or 0
            if code != errno.EADDRINUSE:
                reason = os.strerror(code) if code > 0 else _("unknown address")
                raise BourgadeError(
                    _("Cannot listen on {host}, port {port}: {reason}.").format(
                        host=host, port=candidate, reason=reason
                    )
                ) from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BourgadeError(
        _("Port {port} is already in use. Choose another with --port.").format(
            port=port or DEFAULT_PORT
        )
    )


def _check_overlaps(host: str, port: int) -> None:
    """Raise EADDRINUSE if another program has the port on an address that overlaps this one.

    macOS and Windows let one program listen on every address and another on 127.0.0.1, and any
    system lets another have ::1, to which a browser may take "localhost". All refuse the very
    same address, so those are tried too.
    """
    if ip_address(host).is_unspecified:
        others = ["127.0.0.1", "::1"]
    else:
        others = [] if sys.platform == "linux" else ["::" if ":" in host else "0.0.0.0"]
    for other in others if port else ():
        try:
            with socket.socket(socket.AF_INET6 if ":" in other else socket.AF_INET) as probe:
                if os.name == "posix":  # The connections of a server just stopped do not count.
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((other, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise
