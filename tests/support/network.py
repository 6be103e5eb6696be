"""A second loopback address stands in for the local network, so that no test listens beyond it."""

from bourgade.web.access import interfaces

WIFI = interfaces.Interface("wifi", "127.0.0.2")


def pretend_wifi(monkeypatch):
    monkeypatch.setattr(interfaces, "local", lambda: [WIFI])
