"""Translation. Messages are written in English; each part of the program has a French catalogue.

>>> translator("en").gettext("Harbour")
'Harbour'
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = ("en", "fr")

_language: ContextVar[str] = ContextVar("language", default="en")


def catalogue_path(language: str, domain: str) -> Path:
    """Where the catalogue of one part of the program is kept."""
    return Path(__file__).parent / language / "LC_MESSAGES" / f"{domain}.po"


@cache
def translator(language: str, domain: str = "game") -> NullTranslations:
    """The gettext catalogue of a domain, compiled in memory so that no build step is needed."""
    if language not in LANGUAGES or not catalogue_path(language, domain).exists():
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with catalogue_path(language, domain).open("rb") as source:
        write_mo(compiled, read_po(source, locale=language))
    compiled.seek(0)
    return GNUTranslations(compiled)


def language() -> str:
    """The reader's language, as set by `speaking`."""
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word every message inside the block in this language."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is kept; it is translated where it is used."""
    return message


class Domain:
    """The gettext functions of one catalogue, in the reader's language."""

    def __init__(self, name: str) -> None:
        self.name = name

    def gettext(self, message: str) -> str:
        return translator(language(), self.name).gettext(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return translator(language(), self.name).ngettext(singular, plural, count)

    def pgettext(self, context: str, message: str) -> str:
        return translator(language(), self.name).pgettext(context, message)
