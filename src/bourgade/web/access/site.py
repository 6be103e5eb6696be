"""The names that the server goes by, and whether a visitor is its own user."""

import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import idna
from starlette.datastructures import Headers
from starlette.types import Scope

from bourgade.core.errors import BourgadeError
from bourgade.core.files import write_file
from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.web.access import interfaces

_ = Domain("server").gettext

PROXY_HEADERS: Final = ("forwarded", "via", "x-forwarded-", "x-real-ip")
OWNER_HEADER: Final = "x-bourgade-owner"


@dataclass(frozen=True, slots=True)
class Visitor:
    """Where a request comes from."""

    address: str  # What the limits are counted against
    local: bool  # It seems to be on this machine. That lifts limits, and never shows anything.
    is_owner: bool  # It has the owner's key.
    port: int  # The server's

    @property
    def is_trusted(self) -> bool:
        return self.local or self.is_owner


class Site:
    """Where the server listens, and the address that a proxy gives it."""

    def __init__(self, host: str, public_url: str | None) -> None:
        self.key = secrets.token_urlsafe(16)  # The owner's. A data folder keeps one for good.
        self.host = host
        self.public_url = None if public_url is None else _checked_origin(public_url)
        self.started_online = self.public_url is not None or not _is_loopback(host)
        self.opened: str | None = None  # The address that the owner has opened from the page
        machine = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), machine, machine.partition(".")[0] + ".local"}
        if self.public_url is not None:
            self._names.add(_host_name(self.public_url.partition("://")[2]))
        self._names.discard("")

    def answers_to(self, host_header: str) -> bool:
        """A name that is not ours may be a stranger's, pointed at this machine (DNS rebinding)."""
        name = _host_name(host_header)
        return name in self._names or _ip(name) is not None

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        return origin.lower() in (self.public_url, f"http://{host_header.lower()}")

    def visitor(self, scope: Scope, headers: Headers) -> Visitor:
        peer = (scope.get("client") or ("unknown", 0))[0]
        local = (
            self.public_url is None
            and _is_loopback(peer)
            and _is_loopback(_host_name(headers["host"]))
            and scope.get("http_version") != "1.0"  # What a bare nginx speaks, and no browser
            and not any(name.startswith(PROXY_HEADERS) for name in headers)
        )
        address = _ip(peer)
        if isinstance(address, IPv4Address):
            peer = str(address)
        elif address is not None:  # One household has a whole /64.
            peer = str(ip_network((int(address), 64), strict=False))
        is_owner = secrets.compare_digest(headers.get(OWNER_HEADER, "").encode(), self.key.encode())
        return Visitor(peer or "unknown", local, is_owner, (scope.get("server") or ("", 0))[1] or 0)

    def base(self, port: int) -> str | None:
        """The address for other people's links, where a page's own would not do for them."""
        if self.public_url is not None:
            return self.public_url
        host = self._outward_host() if self.started_online else self.opened
        return host and url_of(host, port)

    def reach(self, visitor: Visitor) -> Json:
        """Who can reach the server, as a page needs to know it."""
        return {
            "base": self.base(visitor.port),
            "public": self.public_url is not None,
            "online": self.started_online or self.opened is not None,
            "opened": self.opened is not None,
            "owner": visitor.is_owner,
        }

    def _outward_host(self) -> str | None:
        address = _ip(self.host)
        if address is None or not address.is_unspecified:
            return self.host
        return next((each.address for each in interfaces.connected()), None)


def owner_key(directory: Path) -> str:
    """The secret that proves a browser to be that of the server's own user."""
    path = directory / "owner.key"
    with suppress(OSError, UnicodeError):
        if key := path.read_text("ascii").strip():
            return key
    key = secrets.token_urlsafe(16)
    with suppress(OSError):  # On a full disk it lasts for this run alone.
        path.touch(0o600)
        write_file(path, key)
    return key


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _checked_origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and parts.path in ("", "/") and not parts.username:
            place = parts.netloc.removesuffix(f":{usual}") if parts.port else parts.netloc
            # A browser sends an accented name in its ASCII form.
            name = parts.hostname
            plain = name if name.isascii() else idna.encode(name, uts46=True).decode()
            return f"{parts.scheme}://{place.replace(name, plain)}"
    raise BourgadeError(
        _("The public address must be like https://games.example.org, with no path.")
    )


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(name)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_loopback(name: str) -> bool:
    address = _ip(name)
    return name == "localhost" if address is None else address.is_loopback
