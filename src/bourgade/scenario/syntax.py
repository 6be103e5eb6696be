"""Prepares TOML for `tomllib`, which knows no line numbers and forgives no slip.

One pass notes the line of every value, refuses deep nesting, and rewrites what has only one
possible meaning: curly quotes, odd spaces, accents in keys, words without quotes. Lines never move.
"""

import json
import re
import tomllib
from dataclasses import dataclass
from typing import NoReturn

from bourgade.core.game import Json
from bourgade.schema.limits import MAX_DEPTH, MAX_PROBLEMS, MAX_TEXT, MAX_VALUES
from bourgade.schema.problems import Place, Problem, ScenarioError, _, shown
from bourgade.schema.vocabulary import identifier

SPACE = re.compile(r"(?:[^\S\n]|[\u200b\u2060\ufeff])++")
ODD_SPACE = re.compile(r"[^ \t]")
COMMENT = re.compile(r"#[^\n]*+")
STRING = re.compile(
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}'
    r"|'''(?:[^']|'(?!''))*+'{3,5}"
    r'|"(?:[^"\\\n]|\\.)*+"'
    r"|'[^'\n]*+'"
)
CURLY = re.compile(
    r'(?:[“”„«]([^\n]{0,250}?)[“”»"]|[‘’]([^\n]{0,250}?)[‘’\'])(?=[^\S\n]*+(?:[,\]}#=.\n]|\Z))'
)
BARE_KEY = re.compile(r"[\w\u0300-\u036f-]++(?:(?:[^\S\n]++|['’])[\w\u0300-\u036f-]++)*+")
STRICT_KEY = re.compile(r"[A-Za-z0-9_-]+")
BARE_VALUE = re.compile(r"""[^\s,\[\]{}#="“”'‘]++(?:[^\S\n]++[^\s,\[\]{}#="“”'‘]++)*+""")
LITERAL = re.compile(r"true|false|[+-]?(?:0|[1-9](?:_?\d){0,17})(?:\.\d+)?|0x[\da-fA-F]{1,8}", re.A)
NEW_STATEMENT = re.compile(r"\[+[A-Za-z_.]++\]|[\w.-]++ *+=")
FENCE = re.compile(r"```\w*")  # Left over when a file is pasted from a chat or a web page.
TRAILING_COMMA = re.compile(r",(?=[^\S\n]*+\})")


@dataclass
class Parsed:
    """A file as it was typed: keys and values are not yet tidied."""

    text: str  # Valid TOML.
    data: Json
    lines: dict[Place, int]
    problems: list[Problem]


def parse(text: str) -> Parsed:
    """Read TOML, or raise ScenarioError."""
    scanner = Scanner(text)
    if text.lstrip().startswith("{"):
        fix = _('If it is the record of a game, use "bourgade replay".')
        scanner.stop(_("This file is JSON, and a scenario is TOML."), fix)
    mended = scanner.document()
    try:
        return Parsed(mended, tomllib.loads(mended), scanner.lines, scanner.problems)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        scanner.stop(
            _("This line is not valid TOML."),
            _("Look for a stray backslash, or a table that is given twice."),
            int(found.group(1)) if found else None,
        )


class Scanner:
    """Walks the text once, copying it to `out`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.line = 1
        self.out: list[str] = []
        self.lines: dict[Place, int] = {}
        self.problems: list[Problem] = []
        self.rows: dict[Place, int] = {}  # The last index of each [[list of tables]].
        self.given: dict[Place, int] = {}
        self.headings: dict[Place, str] = {}  # The first spelling of each.

    def document(self) -> str:
        table: Place = ()
        self.blank()
        while self.at < len(self.text):
            if self.take(FENCE):
                self.out[-1] = ""
            elif self.ahead("["):
                table = self.header()
            else:
                self.pair(table)
            self.space()
            self.take(COMMENT)
            if self.at < len(self.text) and not self.ahead("\n"):
                self.unexpected(_("Write one setting on each line, and start a comment with #."))
            self.blank()
        return "".join(self.out)

    def header(self) -> Place:
        is_row = self.eat("[[")
        if not is_row:
            self.eat("[")
        path: Place = ()
        keys = self.keys(heading=True)
        for depth, key in enumerate(keys, 1):
            path += (key,)
            if is_row and depth == len(keys):
                self.rows[path] = self.rows.get(path, -1) + 1
            if path in self.rows:
                path += (self.rows[path],)
        if not self.eat("]]" if is_row else "]"):
            self.unexpected(_("Write a heading as [name]."))
        self.note(path)
        return path

    def pair(self, table: Place) -> None:
        path = (*table, *self.keys())
        if not self.eat("="):
            self.unexpected(_("Write a setting as name = value, and start a comment with #."))
        self.space()
        self.value(path)

    def keys(self, heading: bool = False) -> list[str]:
        keys: list[str] = []
        while len(keys) <= MAX_DEPTH and (not keys or self.eat(".")):
            self.space()
            key = self.key()
            if heading:  # [Units.wolves] belongs with [units.dogs].
                first = self.headings.setdefault((*keys, identifier(key)), key)
                if first != key:
                    key, self.out[-1] = first, json.dumps(first, ensure_ascii=False)
            keys.append(key)
            self.space()
        self.limit_depth(len(keys))
        return keys

    def key(self) -> str:
        if self.string():
            try:
                return str(tomllib.loads(f"key = {self.out[-1]}")["key"])
            except tomllib.TOMLDecodeError:
                return self.out[-1]
        key = self.take(BARE_KEY)
        if not key:
            self.unexpected(_("Write a setting as name = value, and start a comment with #."))
        if not STRICT_KEY.fullmatch(key):
            self.out[-1] = json.dumps(key, ensure_ascii=False)
        return key

    def value(self, path: Place) -> None:
        self.note(path)
        if self.eat("["):
            self.items(path)
        elif self.eat("{"):
            self.pairs(path)
        elif not self.string():
            word = self.take(BARE_VALUE)
            if not word:
                self.unexpected(_("Write a number, a text in quotes, a [list] or a { table }."))
            if len(word) > MAX_TEXT or not LITERAL.fullmatch(word):
                self.out[-1] = json.dumps(word, ensure_ascii=False)

    def items(self, path: Place) -> None:
        opened, index = self.line, 0
        self.blank()
        while not self.eat("]"):
            if self.list_is_over():
                self.stop(_("This list is never closed."), _("End it with ]."), opened)
            self.value((*path, index))
            end, line = len(self.out), self.line
            self.blank()
            if self.eat(","):
                self.blank()
            elif not self.ahead("]") and not self.list_is_over():
                self.out[end - 1] += ","
                self.missing_comma(line)
            index += 1

    def list_is_over(self) -> bool:
        if self.at == len(self.text) or self.ahead("}"):
            return True
        return self.text[self.at - 1] == "\n" and bool(NEW_STATEMENT.match(self.text, self.at))

    def pairs(self, path: Place) -> None:
        self.space()
        while not self.eat("}"):
            if self.pairs_are_over():
                self.stop(_("This table is not closed on its line."), _("End it with }."))
            self.pair(path)
            self.space()
            if self.take(TRAILING_COMMA):
                self.out.pop()
            elif not self.eat(",") and not self.ahead("}") and not self.pairs_are_over():
                self.out.append(", ")
                self.missing_comma(self.line)
            self.space()

    def pairs_are_over(self) -> bool:
        return self.text[self.at : self.at + 1] in ("", "\n", "#", "]")

    def string(self) -> bool:
        if self.take(STRING):
            return True
        if found := CURLY.match(self.text, self.at):
            self.at = found.end()
            words = found.group(1) or found.group(2) or ""
            self.out.append(json.dumps(words.strip(), ensure_ascii=False))
            return True
        if self.text.startswith(tuple("\"'“”„«‘’"), self.at):
            self.lone_quote()
        return False

    def lone_quote(self) -> NoReturn:
        self.stop(
            _("A quotation mark on this line has no partner."),
            _('Put a straight " at each end of the text.'),
        )

    def note(self, path: Place) -> None:
        self.limit_depth(len(path))
        if len(self.lines) > MAX_VALUES:
            self.stop(*too_many_values())
        if path in self.given:
            self.stop(
                _("{name} is given twice.").format(name=shown(path[-1])),
                _("Remove it here or on line {number}.").format(number=self.given[path]),
            )
        self.given[path] = self.line
        for length in range(1, len(path) + 1):
            self.lines.setdefault(path[:length], self.line)

    def limit_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            self.stop(*too_deep())

    def blank(self) -> None:
        while self.space() or self.take(COMMENT) or self.eat("\n"):
            pass

    def space(self) -> bool:
        if spaces := self.take(SPACE):
            self.out[-1] = ODD_SPACE.sub(" ", spaces)
        return bool(spaces)

    def ahead(self, sign: str) -> bool:
        return self.text.startswith(sign, self.at)

    def eat(self, sign: str) -> bool:
        return self.ahead(sign) and bool(self.copy(sign))

    def take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.at)
        return self.copy(found.group()) if found else ""

    def copy(self, piece: str) -> str:
        self.out.append(piece)
        self.at += len(piece)
        self.line += piece.count("\n")
        return piece

    def missing_comma(self, line: int) -> None:
        if len(self.problems) < MAX_PROBLEMS:
            fix = _("Put one between each two entries.")
            self.problems.append(Problem((), _("A comma is missing."), fix, line))

    def unexpected(self, fix: str) -> NoReturn:
        rest = self.text[self.at : self.at + MAX_TEXT].partition("\n")[0]
        if (self.text[: self.at].rpartition("\n")[2] + rest).count('"') % 2:
            self.lone_quote()
        if not rest:
            self.stop(_("The line ends too soon."), fix)
        self.stop(_("{text} is not expected here.").format(text=shown(rest)), fix)

    def stop(self, message: str, fix: str, line: int | None = None) -> NoReturn:
        """Give up. Commas that seemed to be missing on this line are likely the same slip."""
        line = line or self.line
        earlier = [problem for problem in self.problems if problem.line != line]
        raise ScenarioError([*earlier, Problem((), message, fix, line)]) from None


def too_deep() -> tuple[str, str]:
    return (
        _("Lists and tables are nested more than {limit} deep.").format(limit=MAX_DEPTH),
        _("Look for brackets that are opened and not closed."),
    )


def too_many_values() -> tuple[str, str]:
    return (
        _("There are more than {limit} values.").format(limit=MAX_VALUES),
        _("Make the scenario smaller."),
    )
