"""What changed between two JSON values, as the assignments that turn one into the other."""

from collections.abc import Iterable
from itertools import compress, count
from operator import ne
from typing import Any

Path = tuple[str | int, ...]
Change = tuple[Path, Any]


def changes(old: Any, new: Any, path: Path = ()) -> list[Change]:
    """The assignments for two values that differ. A container of another shape goes whole.

    >>> changes({"a": [1, 2], "b": []}, {"a": [1, 3], "b": [4]})
    [(('a', 1), 3), (('b',), [4])]
    """
    # Nearly all of a view is unchanged, so the search runs in `compress` and `map`, not in a loop.
    differing: Iterable[Any]
    if type(old) is dict and type(new) is dict and list(old) == list(new):
        differing = compress(new, map(ne, old.values(), new.values()))
    elif type(old) is list and type(new) is list and len(old) == len(new):
        differing = compress(count(), map(ne, old, new))
    else:
        return [(path, new)]
    found: list[Change] = []
    for key in differing:
        found += changes(old[key], new[key], (*path, key))
    return found
