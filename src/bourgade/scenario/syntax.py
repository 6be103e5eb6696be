"""Prepares a text for `tomli`, which forgives no slip, and words what it still refuses.

What has only one possible meaning is rewritten: curly quotes, odd spaces, accents in keys, words
without quotes. Lines never move.
"""

import json
import re
from dataclasses import dataclass

import tomli

from bourgade.core.game import Json, pause
from bourgade.scenario.outline import STRING, outline
from bourgade.schema.limits import MAX_DEPTH, MAX_PROBLEMS, MAX_TEXT, MAX_VALUES
from bourgade.schema.problems import Problem, ScenarioError, _, refusal, shown
from bourgade.schema.vocabulary import identifier

_LETTERS = r"""[^\s\u200b\u2060\ufeff,\[\]{}#="“”„«'‘’]+"""
TOKEN = re.compile(
    r"(?P<space>[^\S\n]+|[\u200b\u2060\ufeff]+)|(?P<skip>#[^\n]*|\n)|(?P<fence>```\w*)"
    rf"|(?P<open>[\[{{])|(?P<close>[\]}}])|(?P<sign>[=,])|(?P<string>{STRING})"
    r"""|(?P<curly>(?:[“”„«][^\n]{0,250}?[“”»"]|[‘’][^\n]{0,250}?[‘’'])"""
    r"(?=[^\S\n]{0,80}(?:[,\]}#=.\n]|\Z)))"
    rf"|(?P<word>{_LETTERS}(?:(?:[^\S\n]+|(?<=\w)['’]){_LETTERS})*)|(?P<quote>.)"
)
STRICT_KEY = re.compile(r"[A-Za-z0-9_-]+")
LITERAL = re.compile(
    r"true|false|[+-]?(?:0|[1-9](?:_?\d){0,17})(?:\.\d+)?|0x[\da-fA-F]{1,8}|0o[0-7]{1,8}|0b[01]{1,16}",
    re.ASCII,
)


@dataclass
class Parsed:
    """A file as it was typed: keys and values are not yet tidied."""

    text: str  # Valid TOML.
    data: Json
    problems: list[Problem]


def parse(text: str) -> Parsed:
    """Read TOML, or raise ScenarioError."""
    if text.lstrip().startswith("{"):
        fix = _('If it is the record of a game, use "bourgade replay".')
        raise refusal(_("This file is JSON, and a scenario is TOML."), fix, 1)
    mended, problems = _mend(text)
    try:
        return Parsed(mended, tomli.loads(mended), problems)
    except tomli.TOMLDecodeError as error:
        last = _explained(error, text)
    # A comma that seemed to be missing on the same line is likely the same slip.
    raise ScenarioError([*(p for p in problems if (p.line or 0) < (last.line or 0)), last])


def _mend(text: str) -> tuple[str, list[Problem]]:
    out: list[str] = []
    problems: list[Problem] = []
    opened: list[tuple[str, int]] = []  # Each open bracket, with its line.
    headings: dict[tuple[str, ...], str] = {}
    line, values, dots = 1, 0, 0
    in_value = in_heading = False
    ended: tuple[int, int] | None = None  # The piece and the line where a value has just ended.
    for token in TOKEN.finditer(text):
        pause()
        kind, piece = token.lastgroup, token.group()
        if ended and opened and kind in ("open", "string", "curly", "word"):
            out[ended[0]] += ","
            fix = _("Put one between each two entries.")
            problems.append(Problem((), _("A comma is missing."), fix, ended[1]))
            in_value = opened[-1][0] == "["
        if kind == "quote":
            message = _("A quotation mark on this line has no partner.")
            raise refusal(message, _('Put a straight " at each end of the text.'), line)
        if kind in ("space", "fence"):
            piece = re.sub(r"[^ \t]", " ", piece) if kind == "space" else ""
        elif kind == "curly":
            piece = quoted(piece[1:-1].strip())
        elif kind == "word" and in_value:
            piece = piece if len(piece) <= MAX_TEXT and LITERAL.fullmatch(piece) else quoted(piece)
        elif kind == "word":
            dots += piece.count(".")
            if dots <= MAX_DEPTH:
                piece = _keys(piece, headings if in_heading else {})
        elif kind == "open" and (in_value or opened):
            opened.append((piece, line))
            in_value = piece == "["
        elif kind == "open":
            in_heading = True
        elif kind == "close" and opened:
            if opened[-1][0] + piece not in ("[]", "{}"):
                break
            opened.pop()
            in_value = True
        elif kind == "sign" or (piece == "\n" and not opened):
            in_value = piece == "=" or (bool(opened) and opened[-1][0] == "[")
            in_heading, dots = False, 0
        if kind not in ("space", "skip", "fence"):
            ended = (len(out), line) if in_value and kind not in ("open", "sign") else None
            values += bool(ended)
        if max(len(opened), dots) > MAX_DEPTH:
            raise refusal(*too_deep(), line)
        if max(values, len(problems)) > MAX_VALUES:
            raise refusal(*too_many_values(), line)
        out.append(piece)
        line += piece.count("\n")
    if opened:
        bracket, line = opened[-1]
        if bracket == "[":
            raise refusal(_("This list is never closed."), _("End it with ]."), line)
        raise refusal(_("This table is never closed."), _("End it with }."), line)
    return "".join(out), problems[:MAX_PROBLEMS]


def _keys(dotted: str, spelt: dict[tuple[str, ...], str]) -> str:
    """Bare keys, quoted where need be. A key keeps its first spelling: [Units.a] is [units.a]."""
    keys: list[str] = []
    pieces = []
    for piece in dotted.split("."):
        key = piece.strip()
        keys.append(spelt.setdefault((*keys, identifier(key)), key) if key else "")
        is_kept = piece.strip(" \t") == keys[-1] and STRICT_KEY.fullmatch(key)
        pieces.append(piece if is_kept else key and written_key(keys[-1]))
    return ".".join(pieces)


def quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False).replace("\x7f", "\\u007f")


def written_key(key: str) -> str:
    return key if STRICT_KEY.fullmatch(key) else quoted(key)


def _explained(error: tomli.TOMLDecodeError, typed: str) -> Problem:
    if re.match("Cannot (overwrite|declare)|Duplicate", error.msg):
        given: dict[object, int] = {}
        for entry in outline(error.doc[: error.pos] + "]" * error.msg.startswith("Cannot decl")):
            if entry.path in given:
                message = _("{name} is given twice.").format(name=shown(entry.path[-1]))
                fix = _("Remove it here or on line {number}.").format(number=given[entry.path])
                return Problem((), message, fix, entry.line)
            given[entry.path] = entry.line
    fixes = {
        "Cannot": _("A table is given twice, or in two ways. Keep all of it in one place."),
        "Expected ']": _("Write a heading as [name]."),
        "Expected newline": _("Write one setting on each line, and start a comment with #."),
        "Invalid value": _("Write a number, a text in quotes, a [list] or a { table }."),
        "Unescaped": _("Look for a stray backslash."),
        "Unclosed": _("Put a comma between each two entries."),
        "": _("Write a setting as name = value, and start a comment with #."),
    }
    fix = next(fix for start, fix in fixes.items() if error.msg.startswith(start))
    written = typed.split("\n")[error.lineno - 1].strip()
    return Problem(
        (), _("{text} is not valid TOML.").format(text=shown(written)), fix, error.lineno
    )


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
