"""Where each value stands in a TOML text, which `tomli` does not say."""

import re
from dataclasses import dataclass

import tomli

from bourgade.schema.problems import Place

STRING = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*"{3,5}'
    r"|'''(?:[^']|'(?!''))*'{3,5}"
    r'|"(?!"")(?:[^"\\\n]|\\.)*"'
    r"|'(?!'')[^'\n]*'"
)
TOKEN = re.compile(rf"""{STRING}|#[^\n]*|[\[\]{{}}=,\n]|[^\s\[\]{{}}=,#"']+""")
PLAIN_KEYS = re.compile(r"[\w.-]+", re.ASCII)


@dataclass
class Entry:
    """A [heading], a `key = value` or an item of a list, with its offsets in the text."""

    path: Place
    holder: Place  # The heading, list or inline table that it is written in.
    line: int
    start: int
    value: int | None  # Where the value starts. A heading has none.
    end: int


def outline(text: str) -> list[Entry]:
    """The entries of valid TOML, in the order of the text."""
    entries: list[Entry] = []
    rows: dict[Place, int] = {}  # The last index so far of each list.
    opened: list[Entry] = []  # The lists and inline tables around this point.
    section: Place = ()
    pending: Entry | None = None  # A key that awaits its value.
    line, start, last = 1, None, 0
    for token in TOKEN.finditer(text + "\n"):
        word, holder = token.group(), opened[-1].path if opened else section
        in_list = bool(opened) and text[opened[-1].value or 0] == "["
        if word == "\n" and start is not None:
            section = _heading(text[start:last], rows)
            entries.append(Entry(section, (), line, start, None, last))
            start = None
        elif word == "=":
            path = (*holder, *_keys(text[start:last]))
            pending, start = Entry(path, holder, line, start or 0, None, 0), None
        elif word in "]}" and opened:
            opened.pop().end = token.end()
        elif word[0] in "#,\n":
            pass
        elif pending or in_list:
            if pending is None:
                rows[holder] = rows.get(holder, -1) + 1
                pending = Entry((*holder, rows[holder]), holder, line, token.start(), None, 0)
            pending.value, pending.end = token.span()
            entries.append(pending)
            opened += [pending] if word in "[{" else []
            pending = None
        else:
            start, last = token.start() if start is None else start, token.end()
        line += word.count("\n")
    return entries


def _heading(written: str, rows: dict[Place, int]) -> Place:
    path: Place = ()
    keys = _keys(written.strip("[]"))
    for depth, key in enumerate(keys, 1):
        path += (key,)
        if written.startswith("[[") and depth == len(keys):
            rows[path] = rows.get(path, -1) + 1
        if path in rows:
            path += (rows[path],)
    return path


def _keys(written: str) -> list[str]:
    if PLAIN_KEYS.fullmatch(written):
        return written.split(".")
    keys, table = [], tomli.loads(f"{written} = 0")
    while table:
        [(key, table)] = table.items()
        keys.append(key)
    return keys
