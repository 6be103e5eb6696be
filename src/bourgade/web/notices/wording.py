"""The text of a turn notice."""

import re
import string
from typing import Final

from bourgade.match.names import one_line
from bourgade.text.locale import Domain

_ = Domain("server").gettext

LONGEST: Final = 60
FULL_WIDTH: Final = 0xFEE0  # From an ASCII sign to its wide twin
# Chats read markup and mentions even in plain text, and Apprise passes them on. No escape suits
# them all, so the signs give way to others that look alike. Some chats take a wide @ or # too.
HARMLESS: Final = str.maketrans(
    {sign: chr(ord(sign) + FULL_WIDTH) for sign in string.punctuation if sign not in "'-,.!?()"}
    | dict.fromkeys("@＠﹫", "(at)")
    | dict.fromkeys("#＃﹟", "♯")
)
DOT_OF_A_LINK: Final = re.compile(r"[.。．｡](?=\S)")


def notice(player: str, game: str, link: str | None) -> str:
    text = _("It is {name}’s turn in {game}.").format(name=inert(player), game=inert(game))
    return f"{text} {link}" if link else text


def inert(typed: str) -> str:
    """What someone typed, such that no chat makes a mention, a link or markup of it.

    >>> inert("Jean-Noël d'Arc"), inert("@everyone *hi*")
    ("Jean-Noël d'Arc", '(at)everyone ＊hi＊')
    """
    return DOT_OF_A_LINK.sub("·", one_line(typed)[:LONGEST].translate(HARMLESS))
