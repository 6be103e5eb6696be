"""Changes values in a scenario's text, and keeps its comments, order and layout."""

import copy
import re
import time
from collections.abc import Container, Iterator
from typing import Any

import tomli

from bourgade.core.errors import BourgadeError
from bourgade.scenario.outline import Entry, outline
from bourgade.scenario.reading import Report, review_file
from bourgade.scenario.stocking import Loan
from bourgade.scenario.syntax import quoted, written_key
from bourgade.schema.problems import Place, ScenarioError, _
from bourgade.schema.vocabulary import COMMON

MAX_SECONDS = 3.0  # Of processor time for the changes of one edit.

Change = tuple[Place, Any]  # None removes the value. One past the end of a list adds to it.

COMMA = re.compile(r"(?:\s|#[^\n]*\n)*,")
REST_OF_LINE = re.compile(r"[ \t]*(?:#[^\n]*)?(?:\n|\Z)")


def edit(text: str, changes: list[Change]) -> str:
    """The text with these changes made in turn. Paths are canonical, however the file is spelt."""
    report = review_file(text)
    if report.shape is None:
        raise ScenarioError(report.problems)
    try:
        file = _File(report.text)
        if copies := list(_written_out(report, changes)):
            for path, value in copies:
                file.change(path, value)
            report = review_file(file.text())
            file = _File(report.text)
        for path, value in changes:
            file.change(*_as_typed(report, file.data, path, _without_nulls(value)))
        if tomli.loads(file.text()) == file.data:
            return file.text()
    except (LookupError, TypeError, ValueError, RecursionError, TimeoutError):
        pass
    raise BourgadeError(_("This change does not fit the file. Make it in the file's text instead."))


def _written_out(report: Report, changes: list[Change]) -> Iterator[Change]:
    """What a file must copy from the stock, since its own keys could not say these changes."""
    document = report.shape.document if report.shape else {}
    data = tomli.loads(report.text) if report.loans else {}
    for loan in report.loans:
        touched = {
            table
            for path, value in changes
            for table in loan.tables
            if path[: len(table)] == table and not _overrides(loan, table, path, value)
        }
        if touched:
            key = report.typed_path(loan.key[:-1])
            words = report.dialect.part.vocabulary if report.dialect else COMMON
            typed = [
                each for each in value_at(data, key) if words.recognise(each, [str(loan.key[-1])])
            ]
            yield (*key, typed[0]), None
        for table in loan.tables if touched else ():
            whole = dict(value_at(document, table))
            if table in touched:
                whole.pop("printed", None)
            yield report.typed_path(table), whole


def _overrides(loan: Loan, table: Place, path: Place, value: Any) -> bool:
    """Whether a change removes a stock unit, or sets one whole key of it."""
    is_named = table == loan.key[:-1]
    return is_named and len(path) == len(table) + (value is not None)


def _as_typed(report: Report, data: Any, path: Place, value: Any) -> Change:
    """A change in the file's own spelling, where a short form may stand for a table or a list."""
    typed = report.typed_path(path)
    for end in range(1, len(path)):
        tidy = value_at(report.shape and report.shape.document, path[:end])
        written = value_at(data, typed[:end])
        if (
            written is not None
            and isinstance(tidy, list | dict)
            and type(written) is not type(tidy)
        ):
            tidy = copy.deepcopy(tidy)
            inner = path[end:]
            while len(inner) > 1 and value_at(tidy, inner[:-1]) is None:
                inner, value = inner[:-1], [value] if inner[-1] == 0 else {inner[-1]: value}
            _store(value_at(tidy, inner[:-1]), inner[-1], value)
            return typed[:end], tidy
    return typed, value


class _File:
    """A text, and the data that it is meant to hold."""

    def __init__(self, text: str) -> None:
        self.data = tomli.loads(text)
        self._deadline = time.thread_time() + MAX_SECONDS
        self._read(text)

    def _read(self, text: str) -> None:
        if time.thread_time() > self._deadline:
            raise TimeoutError
        self._text = text
        self._entries = {entry.path: entry for entry in outline(text)}
        self._swaps: dict[Place, Any] = {}  # Plain values, replaced together: a map has thousands.

    def text(self) -> str:
        if self._swaps:
            text = self._text
            for entry in sorted(map(self._entries.__getitem__, self._swaps), key=lambda e: -e.end):
                text = text[: entry.value] + _inline(self._swaps[entry.path]) + text[entry.end :]
            self._read(text)
        return self._text

    def change(self, path: Place, value: Any) -> None:
        while len(path) > 1 and value_at(self.data, path[:-1]) is None and value is not None:
            path, value = path[:-1], [value] if path[-1] == 0 else {_key(path[-1]): value}
        old = value_at(self.data, path)
        if _inline(old) == _inline(value):
            return
        if self._is_spread(path) and (keys := _differences(path, old, value, self._entries)):
            for key in keys:
                self.change((*path, key), value_at(value, (key,)))
            return
        _store(value_at(self.data, path[:-1]), path[-1], value)
        if isinstance(old, str | int) and isinstance(value, str | int):
            self._swaps[path] = value
            return
        self.text()
        starts = [path[:end] for end in range(1, len(path) + (value is not None))]
        whole = next((start for start in starts if self._on_one_line(start)), path)
        entry = self._entries.get(whole)
        if entry and entry.value is not None and (value is not None or whole != path):
            self._splice(entry.value, entry.end, _inline(value_at(self.data, whole)))
            return
        self._remove(path)
        if value is not None:
            self._add(path, value)
        elif len(path) > 1 and not self._under(path[:-1]):  # It took its parent with it.
            self._add(path[:-1], value_at(self.data, path[:-1]))

    def _on_one_line(self, path: Place) -> bool:
        """Such a value holds no comment, so it can be written again as a whole."""
        entry = self._entries.get(path)
        if entry is None or entry.value is None:
            return False
        return "\n" not in self._text[entry.value : entry.end]

    def _is_spread(self, path: Place) -> bool:
        return not any(self._on_one_line(path[:end]) for end in range(1, len(path) + 1))

    def _under(self, path: Place) -> list[Entry]:
        return [entry for entry in self._entries.values() if entry.path[: len(path)] == path]

    def _splice(self, start: int, end: int, new: str) -> None:
        self._read(self._text[:start] + new + self._text[end:])

    def _remove(self, path: Place) -> None:
        text, gone = self._text, self._under(path)
        for entry in reversed(gone):
            if entry.holder[: len(path)] == path:
                continue
            end = max([entry.end, *(inner.end for inner in gone if inner.holder == entry.path)])
            start = entry.start
            if self._in_brackets(entry.holder) and (comma := COMMA.match(text, end)):
                text = text[: comma.end() - 1] + text[comma.end() :]
            margin = text.rfind("\n", 0, start) + 1
            if not text[margin:start].strip() and (rest := REST_OF_LINE.match(text, end)):
                start, end = margin, rest.end()
                end += text.endswith("\n\n", 0, start) and text.startswith("\n", end)
            text = text[:start] + text[end:]
        if gone:
            self._read(text)

    def _in_brackets(self, path: Place) -> bool:
        return path in self._entries and self._entries[path].value is not None

    def _add(self, path: Place, value: Any) -> None:
        parent = path[:-1]
        holders = (path[:end] for end in range(len(parent), 0, -1))
        holder = next((start for start in holders if start in self._entries), ())
        inside = [entry for entry in self._under(parent) if entry.path != parent]
        written = [e for e in self._entries.values() if e.holder == holder and e.value is not None]
        beside = [entry for entry in written if entry.path[: len(parent)] == parent]
        headed = any(entry.value is None for entry in inside)
        if headed and isinstance(value, dict):
            self._after_section(inside[-1], _section(path, value))
        elif headed and parent != holder and not beside:
            self._after_section(inside[-1], _section(parent, {path[-1]: value}))
        elif self._in_brackets(holder):
            self._append(self._entries[holder], written, _pair(path[len(holder) :], value))
        else:
            above = beside or written or ([self._entries[holder]] if holder else [])
            self._after(above, _pair(path[len(holder) :], value) + "\n")

    def _after_section(self, member: Entry, lines: str) -> None:
        later = (entry for entry in self._entries.values() if entry.start > member.start)
        end = next((entry.start for entry in later if entry.value is None), len(self._text))
        self._after([entry for entry in self._entries.values() if entry.start < end], "\n" + lines)

    def _after(self, entries: list[Entry], lines: str) -> None:
        end = max((entry.end for entry in entries), default=0)
        rest = REST_OF_LINE.match(self._text, end) if entries else None
        at = rest.end() if rest else 0
        self._splice(at, at, "\n" * (at > 0 and self._text[at - 1] != "\n") + lines)

    def _append(self, holder: Entry, items: list[Entry], new: str) -> None:
        """Add to a list or an inline table that is spread over several lines."""
        text, close = self._text, holder.end - 1
        margin = text.rfind("\n", 0, close) + 1
        if text[margin:close].strip():
            text = f"{text[:close]} {new} {text[close:]}"
        else:
            indent = (
                text[text.rfind("\n", 0, items[-1].start) + 1 : items[-1].start] if items else "x"
            )
            text = f"{text[:margin]}{'  ' if indent.strip() else indent}{new},\n{text[margin:]}"
        if items and not COMMA.match(self._text, items[-1].end):
            text = text[: items[-1].end] + "," + text[items[-1].end :]
        self._read(text)


def value_at(data: Any, path: Place) -> Any:
    """The value at a path, or None."""
    for step in path:
        if isinstance(data, list) and isinstance(step, int):
            data = data[step] if 0 <= step < len(data) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def _store(parent: Any, key: str | int, value: Any) -> None:
    if isinstance(parent, list) and isinstance(key, int) and 0 <= key <= len(parent):
        parent[key : key + 1] = [] if value is None else [value]
    elif value is None:
        del parent[key]
    else:
        parent[_key(key)] = value


def _key(step: str | int) -> str:
    if not isinstance(step, str):
        raise LookupError(step)
    return step


def _differences(path: Place, old: Any, new: Any, written: Container[Place]) -> list[str | int]:
    """The keys to change one by one, so that the comments between them stay; none for a whole."""
    if isinstance(old, dict) and isinstance(new, dict):
        in_order = [key for key in old if key in new] == [*new][: len(old.keys() & new.keys())]
        keys = [*new, *(key for key in old if key not in new)]
        return keys if in_order or isinstance(path[-1], int) else []
    if not isinstance(old, list) or not isinstance(new, list):
        return []
    if path not in written and not all(isinstance(item, dict) for item in new):
        return []
    return [*range(len(new)), *reversed(range(len(new), len(old)))]


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def _section(path: Place, table: dict[Any, Any]) -> str:
    name = ".".join(written_key(step) for step in path if isinstance(step, str))
    heading = f"[[{name}]]" if isinstance(path[-1], int) else f"[{name}]"
    return "\n".join([heading, *(_pair((key,), value) for key, value in table.items()), ""])


def _pair(keys: Place, value: Any) -> str:
    if isinstance(keys[0], int):
        return _inline(value)
    return f"{'.'.join(written_key(_key(key)) for key in keys)} = {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_inline(item) for item in value)}]"
    if isinstance(value, dict):
        pairs = ", ".join(_pair((key,), item) for key, item in value.items())
        return f"{{ {pairs} }}" if value else "{}"
    return quoted(value) if isinstance(value, str) else str(value).lower()
