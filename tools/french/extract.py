"""Finds every message in the package's Python, Jinja and JavaScript, and the domain it is in."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import extract_javascript
from jinja2 import Environment
from jinja2.ext import extract_from_ast

# The first pattern that fits gives a file's domain, unless it is Python that names its own.
DOMAINS = (
    ("*/gauges.py", "workshop"),
    ("text/*", "game"),
    ("village/words/*", "game"),
    ("games/*/words/*", "game"),
    ("scenario/rulebook/*", "game"),
    ("web/pages/rules.py", "game"),
    ("scenario/*", "scenario"),
    ("schema/*", "scenario"),
    ("village/file/*", "scenario"),
    ("games/*/file[/.]*", "scenario"),
    ("cli/new.py", "scenario"),
    ("cli/check.py", "scenario"),
    ("cli/*", "cli"),
    ("web/pages/editor.py", "editor"),
    ("client/editor/*", "editor"),
    ("workshop/*", "workshop"),
    ("web/pages/odds.py", "workshop"),
    ("client/odds/*", "workshop"),
    ("client/js/board/*", "board"),
    ("client/js/art/*", "board"),
    ("web/pages/lessons.py", "lessons"),
    ("client/js/lessons/*", "lessons"),
    ("client/js/online/*", "online"),
    ("client/js/api.js", "online"),
    ("client/js/failure.js", "online"),
    ("client/*", "page"),
    ("*", "server"),
)

# What the leading arguments of each function are.
_SIGNATURES = {
    "_": ("singular",),
    "N_": ("singular",),
    "gettext": ("singular",),
    "ngettext": ("singular", "plural"),
    "Nn_": ("singular", "plural"),
    "pgettext": ("context", "singular"),
}

# A function's name, its line, and its arguments: None for one that is not a literal string.
_Call = tuple[str, int, list[str | None]]


class Message(NamedTuple):
    singular: str
    plural: str | None = None
    context: str | None = None


def extract(package: Path) -> dict[str, dict[Message, str]]:
    """For each domain, its messages, each with the first place that uses it."""
    found: dict[str, dict[Message, str]] = defaultdict(dict)
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        in_client = name.startswith("client/")
        if path.suffix not in (".py", ".js", ".j2") and (path.suffix != ".html" or in_client):
            continue
        source = path.read_text("utf-8")
        if not re.search(r"_\(|gettext\(|{%-? *trans", source):
            continue
        calls = {".py": _python, ".js": _javascript}.get(path.suffix, _jinja)(source)
        domain = _domain(name, source)
        for function, line, arguments in calls:
            parts = dict(zip(_SIGNATURES[function], arguments, strict=False))
            if (singular := parts.get("singular")) and None not in parts.values():
                message = Message(singular, parts.get("plural"), parts.get("context"))
                found[domain].setdefault(message, f"{name}:{line}")
    return found


def _domain(name: str, source: str) -> str:
    named: set[str] = set(re.findall(r'\bDomain\("(\w+)"\)', source))
    if len(named) == 1:
        return named.pop()
    return next(domain for pattern, domain in DOMAINS if fnmatch(name, pattern))


def _python(source: str) -> Iterator[_Call]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        function = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if function in _SIGNATURES:
            values = [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]
            yield function, call.lineno, [v if isinstance(v, str) else None for v in values]


def _jinja(source: str) -> Iterator[_Call]:
    tree = Environment(extensions=["jinja2.ext.i18n", "jinja2.ext.do"]).parse(source)
    for line, function, strings in extract_from_ast(tree, tuple(_SIGNATURES)):
        yield function, line, list(strings) if isinstance(strings, tuple) else [strings]


def _javascript(source: str) -> Iterator[_Call]:
    options: Any = {"jsx": False, "parse_template_string": True}
    file = BytesIO(source.encode())
    calls: Any = extract_javascript(file, dict.fromkeys(_SIGNATURES), (), options)
    for line, function, strings, _notes in calls:
        yield function, line, list(strings) if isinstance(strings, tuple) else [strings]
