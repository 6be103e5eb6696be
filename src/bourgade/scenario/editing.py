"""Changes values in a scenario's text, and keeps its comments, order and layout."""

import json
import time
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Table, Whitespace

from bourgade.errors import BourgadeError
from bourgade.scenario.reading import review_file
from bourgade.scenario.syntax import STRICT_KEY
from bourgade.schema.problems import Place, ScenarioError, _

MAX_SECONDS = 3.0  # Of processor time for the changes of one edit.

Change = tuple[Place, Any]  # None removes the value. One past the end of a list adds to it.


def edit(text: str, changes: list[Change]) -> str:
    """The text with these changes made in turn. Paths are canonical, however the file is spelt."""
    report = review_file(text)
    if report.shape is None:
        raise ScenarioError(report.problems)
    try:
        root = tomlkit.parse(report.text)
        deadline = time.thread_time() + MAX_SECONDS
        for path, value in changes:
            if time.thread_time() > deadline:
                raise TimeoutError
            typed = report.typed_path(path)
            if not _swap(root, typed, value):
                _change(root, typed, value)
        return tomlkit.dumps(root)
    except (LookupError, TypeError, ValueError, RecursionError, TimeoutError, TOMLKitError):
        message = _("This change does not fit the file. Make it in the file's text instead.")
        raise BourgadeError(message) from None


def _swap(parent: Any, path: Place, value: Any) -> bool:
    """Replace one plain value by another where it stands, which is much quicker in a long list."""
    for step in path:
        if not _holds(parent, step):
            return False
        holder, parent = parent, parent[step]
    if not isinstance(parent, str | int) or not isinstance(value, str | int):
        return False
    if parent != value:
        holder[path[-1]] = _item(value, headed=False)
    return True


def _change(parent: Any, path: Place, value: Any) -> None:
    key, rest = path[0], path[1:]
    present = _holds(parent, key)
    old = parent[key] if present else None
    if rest and present and not _on_one_line(old):
        _change(old, rest, value)
        return
    if rest:
        # A value on one line holds no comment, so it is written again as a whole.
        value = _changed(old.unwrap() if isinstance(old, Item) else None, rest, value)
    if value is None:
        if present:
            _remove(parent, key)
    elif isinstance(parent, list) and not present:
        parent.append(_item(value, isinstance(parent, AoT)))
    elif isinstance(value, dict) and isinstance(old, dict) and not _on_one_line(old):
        for name in [*old, *(name for name in value if name not in old)]:
            _change(old, (name,), value.get(name))
    elif not present:
        tail = _lift_tail(parent)
        parent[key] = _item(value, any(isinstance(other, Table) for other in parent.values()))
        _restore_tail(parent, tail)
    elif (old.unwrap() if isinstance(old, Item) else old) != value:
        parent[key] = _item(value, headed=False)


def _remove(parent: Any, key: str | int) -> None:
    siblings = list(parent.values() if isinstance(parent, dict) else parent)
    index = list(parent).index(key) if isinstance(parent, dict) else int(key)
    tail = "".join(item.as_string() for item in _lift_tail(siblings[index]))
    before, after = siblings[:index][-1:], siblings[index + 1 :][:1]
    del parent[key]
    if "#" in tail and after and isinstance(after[0], Table):
        after[0].trivia.indent = tail.lstrip("\n") + after[0].trivia.indent
    elif "#" in tail and before:
        _restore_tail(before[0], [Whitespace(tail.lstrip("\n"))])


def _lift_tail(table: Any) -> list[Item]:
    """Take off a table's last blank lines and comments: they introduce the next heading."""
    tail: list[Item] = []
    while isinstance(table, Table) and table.value.body:
        if not isinstance(table.value.body[-1][1], Comment | Whitespace):
            break
        tail.insert(0, table.value.body.pop()[1])
    return tail


def _restore_tail(table: Any, tail: list[Item]) -> None:
    if isinstance(table, Table):
        table.value.body.extend((None, item) for item in tail)


def _holds(parent: Any, key: str | int) -> bool:
    if isinstance(parent, list) and isinstance(key, int) and 0 <= key <= len(parent):
        return key < len(parent)
    if isinstance(parent, dict) and isinstance(key, str):
        return key in parent
    raise LookupError(key)


def _changed(data: Any, path: Place, value: Any) -> Any:
    """Plain data with one change."""
    if not path:
        return value
    key = path[0]
    if data is None:
        data = [] if isinstance(key, int) else {}
    inner = _changed(data[key] if _holds(data, key) else None, path[1:], value)
    if isinstance(key, int):
        return [*data[:key], *([] if inner is None else [inner]), *data[key + 1 :]]
    return {name: item for name, item in (data | {key: inner}).items() if item is not None}


def _on_one_line(item: Any) -> bool:
    return isinstance(item, InlineTable | Array) and "\n" not in item.as_string()


def _item(value: Any, headed: bool) -> Item:
    """A table gets a [heading] among tables that have one; all else is written on one line."""
    if not (headed and isinstance(value, dict)):
        return tomlkit.value(_inline(value))
    table = tomlkit.table()
    for key, inner in value.items():
        table[key] = tomlkit.value(_inline(inner))
    return table


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_inline(item) for item in value)}]"
    if isinstance(value, dict):
        pairs = (
            f"{key if STRICT_KEY.fullmatch(key) else _inline(key)} = {_inline(item)}"
            for key, item in value.items()
            if item is not None
        )
        return f"{{ {', '.join(pairs)} }}" if value else "{}"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", " ")
