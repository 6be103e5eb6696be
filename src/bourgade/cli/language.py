"""The language of a command line. It is settled first, since the help is worded in it too."""

import locale
import os
from collections.abc import Sequence

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import LANGUAGES, Domain

_ = Domain("cli").gettext


def system_language() -> str:
    """The language of the user's locale, or English if we do not speak it."""
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    preferred = next(filter(None, names), "")
    if not preferred and os.name == "nt":
        preferred = locale.getlocale()[0] or ""
    return next(filter(None, map(_spoken, preferred.split(":"))), "en")


def split_language(arguments: Sequence[str], default: str) -> tuple[str, list[str]]:
    """The language that `--lang` asks for, wherever it stands, and the other arguments.

    >>> split_language(["odds", "2R", "--lang=fr"], "en")
    ('fr', ['odds', '2R'])
    """
    lang, others = default, []
    words = iter(arguments)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--":
            others += [word, *words]
        elif option == "--lang":
            value = value if equals else next(words, "")
            lang = _spoken(value)
            if not lang:
                message = _("--lang takes {choices}, not “{value}”.")
                raise BourgadeError(message.format(choices=" | ".join(LANGUAGES), value=value))
        else:
            others.append(word)
    return lang, others


def _spoken(name: str) -> str:
    """Our code for a name such as `fr_CA.UTF-8` or `French_France`; empty if we have none."""
    stem = name.strip().lower().replace("-", "_").partition("_")[0].partition(".")[0]
    stem = {"english": "en", "french": "fr", "français": "fr", "francais": "fr"}.get(stem, stem)
    return stem if stem in LANGUAGES else ""
