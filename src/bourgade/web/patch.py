"""What changed between two JSON values, as the assignments that turn one into the other."""

from typing import Any

Path = tuple[str | int, ...]
Change = tuple[Path, Any]


def changes(old: Any, new: Any, path: Path = ()) -> list[Change]:
    """The assignments for two values that differ. A container of another shape goes whole.

    >>> changes({"a": [1, 2], "b": []}, {"a": [1, 3], "b": [4]})
    [(('a', 1), 3), (('b',), [4])]
    """
    found: list[Change] = []
    if type(old) is dict and type(new) is dict and old.keys() == new.keys():
        for key, value in new.items():
            if value != old[key]:
                found += changes(old[key], value, (*path, key))
    elif type(old) is list and type(new) is list and len(old) == len(new):
        for index, value in enumerate(new):
            if value != old[index]:
                found += changes(old[index], value, (*path, index))
    else:
        found.append((path, new))
    return found
