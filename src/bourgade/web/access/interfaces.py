"""This machine's addresses, as its own system lists them. Nothing is sent to find them."""

import socket
from ipaddress import IPv4Address, IPv4Network
from typing import Final, NamedTuple

import psutil

# From the likeliest in a home to the least.
HOME_NETWORKS: Final = [IPv4Network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# How the names of containers' bridges, virtual machines' networks and VPNs begin.
VIRTUAL: Final = (
    *("docker", "podman", "br-", "bridge", "virbr", "lxc", "lxd", "veth", "vmnet", "vmware"),
    *("vbox", "virtualbox", "tun", "tap", "utun", "wg", "zt", "tailscale"),
)


class Interface(NamedTuple):
    name: str
    address: str


def connected() -> list[Interface]:
    """The IPv4 addresses that another device might reach, the likeliest first."""
    try:
        up = {name for name, state in psutil.net_if_stats().items() if state.isup}
        listed = psutil.net_if_addrs()
    except OSError:
        return []
    found = [
        Interface(name, entry.address)
        for name, entries in listed.items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (address := IPv4Address(entry.address)).is_loopback and not address.is_link_local
    ]
    return sorted(found, key=lambda each: (each.name.lower().startswith(VIRTUAL), _network(each)))


def local() -> list[Interface]:
    """Those on a private network: the internet cannot route to them."""
    return [each for each in connected() if not IPv4Address(each.address).is_global]


def _network(interface: Interface) -> int:
    address = IPv4Address(interface.address)
    return [*(address in network for network in HOME_NETWORKS), True].index(True)
