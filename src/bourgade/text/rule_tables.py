"""What every rules page builds its tables with."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from bourgade.text.grammar import all_of, one_of
from bourgade.text.lexicon import Lexicon

NONE = "—"


def quoted(text: str) -> str:
    """A designer's text, which Markdown will show as it is."""
    return re.sub(r"[\\`*_\[\]<>|#!&~]", r"\\\g<0>", " ".join(text.split()))


def icon(category: str, key: str) -> str:
    return f"![](icon:{category}/{key})"


def label(words: Lexicon, category: str, key: str) -> str:
    picture = words.layout.get("pictures", {}).get(category, {}).get(key)
    return (icon("any", picture) if picture else icon(category, key)) + words.name(category, key)


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def bound(words: Lexicon, *functions: Callable[..., str]) -> dict[str, Any]:
    """What a page may use: its `scenario`, these functions by name, and those of every page."""
    return {function.__name__: partial(function, words) for function in functions} | {
        "scenario": words.scenario,
        "layout": words.layout,
        "ruled": lambda setting, value: words.layout.get("rulings", {}).get(setting) == value,
        "icon": icon,
        "count": words.count,
        "tally": words.tally,
        "goods": words.goods,
        "any_kind": lambda kinds: one_of(words.name("kind", kind) for kind in kinds),
        "each_kind": lambda kinds: all_of(words.name("kind", kind) for kind in kinds),
    }
