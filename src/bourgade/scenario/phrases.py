"""Reads the short texts of a scenario: words, hexes, areas, dice and traits.

Each reader gives the canonical text. It tells `complain` of each mistake and carries on with its
best guess, or gives None if it has none.
"""

import re
from collections.abc import Callable, Collection

from bourgade.schema.fields import HEX, ID
from bourgade.schema.limits import MAX_DICE, MAX_PIECES, MAX_RANK
from bourgade.schema.problems import _, listed, shown
from bourgade.schema.vocabulary import Vocabulary, advice, identifier
from bourgade.text.locale import language
from bourgade.village import stock
from bourgade.village.file import vocabulary
from bourgade.village.file.vocabulary import VILLAGE

Complain = Callable[[str, str], None]

WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,18})(?:\.0)?\s*")
NEGATION = re.compile(r"(?:not|except|sauf|pas|non)\s+", re.IGNORECASE)
LONGEST_NAME = 4  # Words in a piece's name, as in "bosquet de mandragore".


def ignore(message: str, fix: str) -> None:
    """For a mistake that is told elsewhere."""


def whole_number(raw: object) -> object:
    """A number in quotes or with a decimal point; anything else is left as it is."""
    if isinstance(raw, str) and (number := WHOLE_NUMBER.fullmatch(raw)):
        return int(number.group(1))
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


def word(
    words: Vocabulary, typed: str, known: Collection[str], complain: Complain, unknown: str = ""
) -> str | None:
    if found := words.recognise(typed, known):
        return found
    guess = words.nearest(typed, known)
    message = unknown or _("{word} is not known here.")
    complain(message.format(word=shown(typed)), advice(guess, known))
    return guess


def several(
    words: Vocabulary, typed: str, known: Collection[str], read: Callable[[str], str | None]
) -> str | None:
    """Words with commas between them, each of which `read` reads. Any may follow "not".

    >>> several(VILLAGE, "a,sauf b, A", [], str.lower)
    'a, not b'
    """
    found = []
    for part in [part.strip() for part in typed.split(",") if part.strip()] or [typed]:
        negation = None if words.recognise(part, known) else NEGATION.match(part)
        name = read(part[negation.end() :] if negation else part)
        found.append(name and (f"not {name}" if negation else name))
    return None if None in found else ", ".join(dict.fromkeys(filter(None, found)))


def new_id(words: Vocabulary, typed: str, known: Collection[str], complain: Complain) -> str | None:
    """A key that the designer is free to make up."""
    found = words.recognise(typed, known) or identifier(typed)
    if re.fullmatch(ID, found):
        return found
    complain(
        _("{word} cannot be an id.").format(word=shown(typed)),
        _("Use up to 40 letters, digits or _, starting with a letter, and add a name."),
    )
    return None


def stock_card(words: Vocabulary, typed: str, complain: Complain) -> str | None:
    """A card that the stock has is written out before this, so this name is a mistake."""
    gaps = {unit: entry.lacks for unit, entry in stock.entries().items() if entry.lacks}
    if unit := words.recognise(typed.removesuffix("_2").removesuffix("_evil"), gaps):
        fix = _("Write a card of your own. The rules have nothing for this: {what}")
        message = _("{word} is not in the stock.").format(word=shown(typed))
        complain(message, fix.format(what=gaps[unit][language()]))
        return None
    return word(words, typed, stock.cards(), complain, _("{word} is not in the stock."))


def hex_name(typed: str, complain: Complain) -> str | None:
    name = identifier(typed).replace("_", "").upper()
    if re.fullmatch(HEX, name):
        return name
    complain(
        _("{word} is not the name of a hex.").format(word=shown(typed)),
        _('Write its column, then its row, as in "C4".'),
    )
    return None


def area_name(typed: str, complain: Complain) -> str | None:
    name = identifier(typed).replace("_", "").upper()
    if re.fullmatch(f"{HEX}[ABCRX]", name):
        return name[:-1] + name[-1].lower()
    example = f"{name}a" if re.fullmatch(HEX, name) else "C4a"
    complain(
        _("{word} is not the name of an area.").format(word=shown(typed)),
        _('Write its hex, then its letter, as in "{example}".').format(example=example),
    )
    return None


def place(
    words: Vocabulary, typed: str, known: Collection[str], complain: Complain, unknown: str = ""
) -> str | None:
    """One of the known places, or else a hex or an area.

    >>> place(VILLAGE, "c3 X", ["forest"], print), place(VILLAGE, "Forêt", ["forest"], print)
    ('C3x', 'forest')
    """
    name = identifier(typed).replace("_", "").upper()
    if found := words.recognise(typed, known):
        return found
    if re.fullmatch(HEX, name):
        return name
    if re.fullmatch(f"{HEX}[ABCRX]", name) or not known:
        return area_name(typed, complain)
    return word(words, typed, known, complain, unknown)


def contents(words: Vocabulary, typed: str, complain: Complain) -> str | None:
    """An area's terrain and pieces, in any order.

    >>> words = Vocabulary(pieces=("small_house",), spellings=VILLAGE.spellings)
    >>> contents(words, "Petite maison, Forêt", print)
    'forest small_house'
    """
    known = (*vocabulary.TERRAINS, *words.pieces)
    left = re.findall(r"[^\s,;+]+", typed)
    found: list[str | None] = []
    while left:
        length = next(
            (n for n in range(LONGEST_NAME, 1, -1) if words.recognise(" ".join(left[:n]), known)), 1
        )
        unknown = _("{word} is not a terrain or a piece.")
        found.append(word(words, " ".join(left[:length]), known, complain, unknown))
        del left[:length]
    terrains = [name for name in found if name in vocabulary.TERRAINS]
    standing = [name for name in found if name and name in words.pieces]
    if len(terrains) > 1:
        complain(
            _("This area has several terrains: {names}.").format(names=listed(terrains)),
            _("Keep one, or split the hex into more areas."),
        )
    elif not terrains and None not in found:
        complain(_("This area has no terrain."), advice(None, vocabulary.TERRAINS))
    if len(standing) > MAX_PIECES:
        complain(
            _("This area has more than {limit} pieces.").format(limit=MAX_PIECES),
            _("Move some to another area."),
        )
    return " ".join([terrains[0] if terrains else "plain", *standing[:MAX_PIECES]])


def dice(typed: str, complain: Complain) -> str | None:
    """Dice as letters or colours, in either language, each with an optional count.

    >>> dice("2 rouges, j", print)
    'RRY'
    """
    colours = vocabulary.DIE_LETTERS
    letters = ""
    words = identifier(re.sub(r"[,;+]", " ", typed))
    if re.sub(r"(?:[0-9]{1,3}_?)?[a-z]+_?", "", words):
        return _not_dice(typed, complain)
    for count, run in re.findall(r"([0-9]*)_?([a-z]+)", words):
        names = [run] if VILLAGE.recognise(run, colours) else list(run)
        for index, name in enumerate(names):
            colour = VILLAGE.recognise(name, colours)
            if colour is None:
                return _not_dice(typed, complain)
            letters += colours[colour] * (int(count) if count and index == 0 else 1)
    if len(letters) > MAX_DICE:
        complain(
            _("A unit rolls at most {limit} dice, not {count}.").format(
                limit=MAX_DICE, count=len(letters)
            ),
            _("Remove some."),
        )
    return letters[:MAX_DICE]


def _not_dice(typed: str, complain: Complain) -> str | None:
    if re.fullmatch(r"[\d\skrywgnjb]+", typed.lower()) and "b" in typed.lower():
        complain(_("The die B could be black or blanc."), _("Write K for black, or W for white."))
    else:
        complain(
            _("{word} is not a list of dice.").format(word=shown(typed)),
            _("Use the letters K (black), R (red), Y (yellow), W (white) and G (purple)."),
        )
    return None


def trait(typed: str, complain: Complain) -> str | None:
    bare = identifier(typed)
    stem = bare.rstrip("0123456789")
    rank = bare[len(stem) :]
    name = word(
        VILLAGE, stem.strip("_") or typed, vocabulary.TRAITS, complain, _("{word} is not a trait.")
    )
    if name not in vocabulary.RANKED_TRAITS:
        if name and rank:
            complain(_("{word} takes no number.").format(word=shown(name)), _("Remove it."))
        return name
    if rank and 1 <= int(rank) <= MAX_RANK and not re.search(r"\s-\d", typed):
        return f"{name} {int(rank)}"
    complain(
        _("{word} needs a number from 1 to {limit}.").format(word=shown(name), limit=MAX_RANK),
        _('Write it as in "{example}".').format(example=f"{name} 2"),
    )
    return f"{name} 1"
