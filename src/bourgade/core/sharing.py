"""Changed copies of the rows that clones share, and that are therefore never mutated."""

from __future__ import annotations


def raised(counts: list[int], index: int, amount: int) -> list[int]:
    """A list with one entry raised.

    >>> raised([1, 2], 0, 4)
    [5, 2]
    """
    counts = counts.copy()
    counts[index] += amount
    return counts


def patched(codes: bytes, index: int, code: int) -> bytes:
    """A row of small codes with one replaced. As bytes, it takes an eighth of a list's room."""
    row = bytearray(codes)
    row[index] = code
    return bytes(row)
