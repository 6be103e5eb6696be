"""Turns a file's bytes into text, however it was saved."""

import codecs

from bourgade.schema.limits import MAX_BYTES
from bourgade.schema.problems import ScenarioError, _, refusal

# UTF-32 comes first, since its little-endian mark starts like that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes | str) -> str:
    """The text, with Unix line ends and no byte-order mark."""
    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        decoded = data if isinstance(data, str) else _guess(data)
        readable = b"\0" not in decoded.rstrip("\0").encode()
    except UnicodeError:
        readable = False
    if not readable:
        raise refusal(
            _("The file is not plain text, or is cut short."),
            _("Save it from a text editor, as UTF-8."),
        )
    return decoded.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")


def too_large() -> ScenarioError:
    return refusal(
        _("The file is larger than {size} KiB.").format(size=MAX_BYTES // 1024),
        _("Check that it is a scenario file."),
    )


def _guess(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    head = data[:200]
    for half, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if half.count(0) > len(head) / 3:
            return data.decode(encoding)
    return "".join(_line(line) for line in data.splitlines(keepends=True))


def _line(line: bytes) -> str:
    """Each line is judged alone, since a file edited in two programs can mix both encodings."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252")
