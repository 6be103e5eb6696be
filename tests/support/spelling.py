"""Writes data as TOML, choosing at random among all the ways to spell each part."""

import json
import random
from typing import Any

Keys = tuple[str, ...]


def spelt(data: dict[str, Any], rng: random.Random) -> str:
    lines, sections = _body(data, (), (), rng)
    rng.shuffle(sections)  # A table may come before its parent, or far from it.
    return "\n".join([*lines, *sections]) + rng.choice(["", "\n"])


def _body(table: Any, path: Keys, dots: Keys, rng: random.Random) -> tuple[list[str], list[str]]:
    """The lines of a table, and the sections of those of its parts that have a heading."""
    lines: list[str] = []
    sections: list[str] = []
    for key, value in table.items():
        way, name = rng.choice(["heading", "dots", "inline"]), _keys((*path, key), rng)
        if isinstance(value, dict) and value and way == "dots":
            own, inner = _body(value, (*path, key), (*dots, key), rng)
            lines += own
            sections += inner
        elif isinstance(value, dict) and way == "heading":
            own, inner = _body(value, (*path, key), (), rng)
            if own or not inner or rng.random() < 0.5:
                sections.append("\n".join([f"[{name}]{_note(rng)}", *own, ""]))
            sections += inner
        elif isinstance(value, list) and value and isinstance(value[0], dict) and way == "heading":
            rows = (_body(row, (*path, key), (), rng) for row in value)
            sections.append("\n".join("\n".join([f"[[{name}]]", *a, *b]) for a, b in rows))
        else:
            lines.append(f"{_keys((*dots, key), rng)} = {_value(value, rng)}{_note(rng)}")
    rng.shuffle(lines)
    return lines, sections


def _value(value: Any, rng: random.Random) -> str:
    if isinstance(value, str):
        return rng.choice(['"{}"', "'{}'", '"""{}"""', "'''\n{}'''"]).format(value)
    if not isinstance(value, list | dict):
        return json.dumps(value)
    items = _pairs(value, (), rng) if isinstance(value, dict) else [_value(v, rng) for v in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    gap = rng.choice([" ", " ", f"{_note(rng)}\n  "])
    comma = rng.choice(["", ","]) if items else ""
    return opening + gap + f",{gap}".join(items) + comma + rng.choice(["", gap]) + closing


def _pairs(table: Any, dots: Keys, rng: random.Random) -> list[str]:
    pairs = []
    for key, value in table.items():
        if isinstance(value, dict) and value and rng.random() < 0.4:
            pairs += _pairs(value, (*dots, key), rng)
        else:
            pairs.append(f"{_keys((*dots, key), rng)} = {_value(value, rng)}")
    return pairs


def _keys(keys: Keys, rng: random.Random) -> str:
    quoted = (rng.choice(["{}", "{}", "{}", '"{}"', "'{}'"]).format(key) for key in keys)
    return rng.choice([".", ".", " . "]).join(quoted)


def _note(rng: random.Random) -> str:
    return rng.choice(["", "", "", ' # a [note], with = and " {'])
