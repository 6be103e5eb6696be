"""What the checks raise, and how they compare states."""

from bourgade import Game
from bourgade.core.rule_set import RuleSet

LEFT_OUT = ("log", "_ranges", "_near", "_granted")  # All but the first are caches.
_FIELDS = {}
_ATOMS = {int, bool, str, float, bytes, type(None)}


class Fault(Exception):
    """The engine broke a promise."""


def require(holds, promise, *evidence):
    if not holds:
        raise Fault(f"{promise}: {evidence}" if evidence else promise)


def frozen(thing, tables=False):
    """A deep copy as plain values, of compiled objects too. A state's game and log are left out."""
    kind = type(thing)
    if kind in _ATOMS:
        return thing
    if kind is set or kind is frozenset:
        return frozenset(thing)
    if kind is bytearray:
        return bytes(thing)
    if kind is list or kind is tuple:
        if _ATOMS.issuperset(map(type, thing)):
            return tuple(thing)
        return tuple([frozen(item) for item in thing])
    if kind is dict:
        return {key: frozen(item) for key, item in thing.items()}
    if kind is RuleSet or (not tables and isinstance(thing, Game)):
        return None
    if kind not in _FIELDS:
        names = [name for name in dir(thing) if not name.startswith("__") and name not in LEFT_OUT]
        _FIELDS[kind] = [name for name in names if not callable(getattr(thing, name))]
    return {name: frozen(getattr(thing, name)) for name in _FIELDS[kind]}


def require_same(before, after, promise):
    """For two frozen states, or two views."""
    if before != after:
        require(False, promise, *[key for key in before if before[key] != after.get(key)])
