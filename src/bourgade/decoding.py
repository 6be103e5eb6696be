"""Turns the bytes of a file that people edit into text."""

from charset_normalizer import CharsetMatch, from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def text_of(data: bytes | str) -> str | None:
    """The text, with Unix line ends and no marks at either end; None if it is not text."""
    found = (
        data
        if isinstance(data, str)
        else max(
            from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0), key=_is_ours, default=None
        )
    )
    if found is None:
        return None
    return str(found).lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _is_ours(match: CharsetMatch) -> bool:
    """We write UTF-8, so it wins even where another reading looks more like prose."""
    return "utf_8" in match.could_be_from_charset and b"\0" not in match.raw[:100]
