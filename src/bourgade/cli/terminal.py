"""Writing to the terminal. Whatever a file or a user named is shown as text, never obeyed."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence

from bourgade.text.locale import Domain

_ = Domain("cli").gettext

CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
LOOKALIKES = str.maketrans(
    {"’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "–": "-", "—": "-", "−": "-"}
    | {"×": "x", "·": "-", "œ": "oe", "Œ": "OE", "→": "->", "≥": ">=", "━": "-"}
)


def prepare_streams() -> None:
    """Have a terminal that lacks a character show the nearest that it has."""
    codecs.register_error("nearest", _nearest)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def harmless(text: str) -> str:
    """Text without the control characters that would drive a terminal."""
    return CONTROLS.sub("\ufffd", text)


def say(text: str = "") -> None:
    print(harmless(text))


def warn(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def complain(error: Exception) -> None:
    reason = str(error)
    if isinstance(error, OSError) and error.strerror:
        reason = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    warn(_("Error: {reason}").format(reason=reason))


def print_json(data: object) -> None:
    print(json.dumps(data))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A table under a blank line: `title` heads the names, and `header` the figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(harmless(title), overflow="fold")
    for name in header:
        table.add_column(harmless(name), justify="right", overflow="fold")
    for row in rows:
        table.add_row(*(harmless(str(cell)) for cell in row))
    width = None if sys.stdout.isatty() else 160
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    console.print()
    console.print(table)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    stand_ins = (
        unicodedata.normalize("NFKD", letter.translate(LOOKALIKES)).encode("ascii", "ignore")
        for letter in error.object[error.start : error.end]
    )
    return "".join(stand_in.decode() or "?" for stand_in in stand_ins), error.end
