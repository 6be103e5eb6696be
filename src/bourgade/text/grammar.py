"""The `game` catalogue, and the grammar that a catalogue cannot hold.

A placeholder may ask for a form of its phrase: `{units:cap}` starts a sentence, and the French
`{units:de}` and `{units:à}` add the preposition, contracted or elided. `{condition:si}` does
the same for "si".

>>> fill("la tente {who:de}, près {what:de}", who="Alice", what="le moulin")
'la tente d’Alice, près du moulin'
"""

import re
from collections.abc import Iterable

from bourgade.text.locale import Domain, language

_catalogue = Domain("game")
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
pgettext = _catalogue.pgettext

_CONTRACTIONS = {
    "de": (("le ", "du "), ("les ", "des "), ("des ", "de ")),
    "à": (("le ", "au "), ("les ", "aux ")),
}
_VOWELS = frozenset("aàâeéèêiîoôœuAÀÂEÉÈÊIÎOÔŒU")


def Nn_(one: str, many: str) -> tuple[str, str]:
    """Mark a singular and its plural for the catalogue, to be translated where they are used."""
    return one, many


class Phrase(str):
    """Words that can take the form that their place in a sentence asks for."""

    __slots__ = ()

    def __format__(self, form: str) -> str:
        if not form:
            return str(self)
        if form == "cap":
            return capital(self)
        if form == "si":
            return "s’" + self if self.startswith(("il ", "ils ")) else "si " + self
        for article, contracted in _CONTRACTIONS[form]:
            if self.startswith(article):
                return contracted + self[len(article) :]
        if form == "de" and self[:1] in _VOWELS:
            return "d’" + self
        return form + " " + self


class _Listing(Phrase):
    """A list, each of whose items takes the preposition: "au Griffon et à un Paysan"."""

    items: list[str]
    template: str

    def __format__(self, form: str) -> str:
        if form not in _CONTRACTIONS:
            return super().__format__(form)
        return str(_joined([format(Phrase(item), form) for item in self.items], self.template))


def phrase(value: object) -> Phrase:
    return value if isinstance(value, Phrase) else Phrase(value)


def fill(template: str, **facts: object) -> str:
    """Put the facts into a translated message."""
    return template.format_map({key: phrase(value) for key, value in facts.items()})


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def all_of(items: Iterable[str]) -> str:
    """A list in words: "a, b and c"."""
    return _joined(list(items), _("{first} and {last}"))


def one_of(items: Iterable[str]) -> str:
    """A choice in words: "a, b or c"."""
    return _joined(list(items), _("{first} or {last}"))


def labelled(label: str, detail: str) -> str:
    return _("{label}: {detail}").format(label=label, detail=detail)


def headed(label: str, sentence: str) -> str:
    """A sentence after a colon, where French takes no capital."""
    return labelled(label, sentence[:1].lower() + sentence[1:] if language() == "fr" else sentence)


def located(place: str) -> str:
    """Where something is, in a place that a designer has named.

    >>> located("the woods"), located("the east road")
    ('in the woods', 'on the east road')
    """
    words = re.findall(r"\w+", place.lower())
    # The noun ends an English name, and follows the article of a French one.
    nouns = words[:2] if language() == "fr" else words[-1:]
    is_surface = set(nouns) & set(_("road bridge hill square bank path island ridge").split())
    return fill(_("on {place}") if is_surface else _("in {place}"), place=place)


def _joined(items: list[str], template: str) -> str:
    if len(items) < 2:
        return items[0] if items else _("nothing")
    listing = _Listing(template.format(first=", ".join(items[:-1]), last=items[-1]))
    listing.items, listing.template = items, template
    return listing
