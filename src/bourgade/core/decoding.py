"""Turns the bytes of a file that people edit into text."""

from charset_normalizer import from_bytes

# With "ascii" among them, the library takes sound UTF-8 as it is, and weighs no other reading.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def text_of(data: bytes | str) -> str | None:
    """The text, with Unix line ends and no marks at either end; None if it is not text."""
    found = (
        data
        if isinstance(data, str)
        else from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    )
    if found is None:
        return None
    return str(found).lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
