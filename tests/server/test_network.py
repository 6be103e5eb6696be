"""Opening the server to the local network, and what brings other devices to it."""

import socket
from io import BytesIO
from types import SimpleNamespace

import httpx
import psutil
import pytest
from PIL import Image
from support.network import WIFI, pretend_wifi
from support.server import HERE, Hosted, Page, eventually
from websockets.exceptions import ConnectionClosed

from bourgade.web.access import interfaces
from bourgade.web.access.site import Site

OPEN = {"address": WIFI.address}


@pytest.fixture(autouse=True)
def wifi(monkeypatch):
    pretend_wifi(monkeypatch)


def answers_on_wifi(server):
    try:
        return server.http.get(f"http://{WIFI.address}:{server.port}/healthz").is_success
    except httpx.TransportError:
        return False


def test_the_owner_opens_and_closes_it_and_a_restart_leaves_it_closed(tmp_path):
    with Hosted(tmp_path) as server:
        base = f"http://{WIFI.address}:{server.port}"
        assert not answers_on_wifi(server)
        reach = server.http.put("/api/network", json=OPEN, headers=server.owner).json()
        assert (reach["base"], reach["online"], reach["opened"]) == (base, True, True)
        table, tokens = server.create([HERE, HERE], scenario="princes")
        here = server.page(table, tokens, show=0)
        phone = Page(server.socket_url(table).replace("127.0.0.1", WIFI.address), tokens)

        reach = server.http.delete(f"{base}/api/network", headers=server.owner).json()
        assert (reach["base"], reach["online"], reach["opened"]) == (None, False, False)
        with pytest.raises(ConnectionClosed):
            phone.until(lambda: False)
        phone.close()
        eventually(lambda: not answers_on_wifi(server))
        here.act(here.view["actions"][0])

        for _ in range(2):
            server.http.delete("/api/network", headers=server.owner)
            server.http.put("/api/network", json=OPEN, headers=server.owner).raise_for_status()
        assert answers_on_wifi(server)
    with Hosted(tmp_path) as again:
        assert not again.http.get("/api/scenarios").json()["online"]
        socket.create_server((WIFI.address, server.port)).close()  # The port was given up.


def test_nobody_else_opens_it_and_only_on_a_listed_address(server):
    for method in ("GET", "PUT", "DELETE"):
        assert server.http.request(method, "/api/network", json=OPEN).status_code == 403
    for address in ("127.0.0.3", "localhost", "nonsense"):
        answer = server.http.put("/api/network", json={"address": address}, headers=server.owner)
        assert answer.status_code == 400
    with socket.create_server((WIFI.address, server.port)):
        answer = server.http.put("/api/network", json=OPEN, headers=server.owner)
    assert "already in use" in answer.json()["error"]
    assert not server.http.get("/api/scenarios").json()["online"]


def test_the_homes_address_is_found_first_with_no_socket(monkeypatch):
    monkeypatch.undo()
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth1": "11.0.0.9"}
    cards |= {"eth0": "169.254.1.1", "down": "192.168.0.2", "wlan0": "192.168.1.20"}
    listed = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    states = {name: SimpleNamespace(isup=name != "down") for name in cards}
    with monkeypatch.context() as patch:
        patch.setattr(psutil, "net_if_addrs", lambda: listed)
        patch.setattr(psutil, "net_if_stats", lambda: states)
        patch.setattr(socket, "socket", None)
        assert [each.name for each in interfaces.local()] == ["wlan0", "tun0", "docker0"]
        assert Site("0.0.0.0", None).base(8000) == "http://192.168.1.20:8000"


def test_a_qr_code_is_drawn_for_a_link_and_for_nothing_larger(server):
    def draw(url):
        return server.http.post("/api/qr", json={"url": url})

    longest = f"{server.url}/t/{'a' * 24}#token={','.join(['b' * 32] * 16)}"
    assert draw(longest).json()["image"].startswith("data:image/svg+xml")
    assert [draw(url).status_code for url in ("", "a" * 801, "é")] == [400] * 3


def test_the_manifests_icons_have_the_sizes_that_it_gives(server):
    icons = server.http.get("/manifest.webmanifest").json()["icons"]
    sizes = [Image.open(BytesIO(server.http.get(icon["src"]).content)).size for icon in icons]
    assert [f"{width}x{height}" for width, height in sizes] == [icon["sizes"] for icon in icons]
    assert {192, 512} == {width for width, _height in sizes}
