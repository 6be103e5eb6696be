"""The names that the server goes by, and whether a visitor is its own user."""

import os
import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from bourgade.errors import BourgadeError
from bourgade.locale import Domain

_ = Domain("server").gettext

PROXY_HEADERS: Final = ("forwarded", "via", "x-forwarded-", "x-real-ip")
SOCKET_LISTS: Final = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))
TIME_WAIT: Final = "06"


@dataclass(frozen=True, slots=True)
class Visitor:
    """Where a request comes from."""

    address: str  # What the limits are counted against
    local: bool  # From this machine, with no sign of a proxy
    ports: tuple[int, int]  # The visitor's and the server's

    def is_owner(self) -> bool:
        """Whether this is the user who runs the server. Only Linux can tell local users apart."""
        if not self.local:
            return False
        rows = []
        for path in SOCKET_LISTS:
            with suppress(OSError):
                rows += path.read_text().splitlines()[1:]
        if not rows:
            return True
        near, far = (f":{port:04X}" for port in self.ports)
        users = {
            int(row[7])
            for row in (row.split() for row in rows if near in row)
            if row[1].endswith(near) and row[2].endswith(far) and row[3] != TIME_WAIT
        }
        return users == {os.geteuid()}


class Site:
    """Where the server listens, and the address that a proxy gives it."""

    def __init__(self, host: str, public_url: str | None) -> None:
        self.host = host
        self.public_url = None if public_url is None else _checked_origin(public_url)
        self.online = self.public_url is not None or not _is_loopback(host)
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
        peer, port = scope.get("client") or ("unknown", 0)
        local = (
            self.public_url is None
            and _is_loopback(peer)
            and _is_loopback(_host_name(headers["host"]))
            and scope.get("http_version") != "1.0"  # What a bare nginx speaks, and no browser
            and not any(name.startswith(PROXY_HEADERS) for name in headers)
        )
        address = _ip(peer)
        if isinstance(address, IPv6Address):  # One household has a whole /64.
            peer = str(ip_network((int(address), 64), strict=False))
        return Visitor(peer or "unknown", local, (port, (scope.get("server") or ("", 0))[1] or 0))

    def base(self, port: int) -> str | None:
        """The address to put in links for other people, if they can reach the server."""
        if self.public_url is not None or not self.online:
            return self.public_url
        return url_of(self._outward_host, port)

    @cached_property
    def _outward_host(self) -> str:
        address = _ip(self.host)
        if address is None or not address.is_unspecified:
            return self.host
        machine = socket.gethostname()
        with suppress(OSError):
            for found in socket.gethostbyname_ex(machine)[2]:
                if not _is_loopback(found):
                    return found
        return machine.partition(".")[0] + ".local"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _checked_origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and parts.path in ("", "/") and not parts.username:
            place = parts.netloc.removesuffix(f":{usual}") if parts.port else parts.netloc
            return f"{parts.scheme}://{place}"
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
