"""The units, the pieces and the places that a selector means, in words."""

from collections.abc import Callable

from bourgade.text.grammar import Nn_, _, all_of, fill, located, ngettext, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.village.rules.selector import ANY_UNIT, CIVILIANS, is_this, split
from bourgade.village.rules.things import TERRAINS
from bourgade.village.script.grammar import ADJACENT

GROUPS = {
    "infantry": Nn_("an infantry unit", "{count} infantry units"),
    "cavalry": Nn_("a cavalry unit", "{count} cavalry units"),
    "flying": Nn_("a flying unit", "{count} flying units"),
    "animal": Nn_("an animal", "{count} animals"),
    "heroes": Nn_("a hero", "{count} heroes"),
    "troops": Nn_("a troop", "{count} troops"),
    "shooters": Nn_("a unit that shoots", "{count} units that shoot"),
    "good": Nn_("a Good unit", "{count} Good units"),
    "evil": Nn_("an Evil unit", "{count} Evil units"),
    "big": Nn_("a Big unit", "{count} Big units"),
}
Counting = Callable[[Lexicon, str, int], str]


def names_this(words: Lexicon, selector: str) -> bool:
    return is_this(words.scenario["units"], selector)


def some_units(words: Lexicon, selector: str, count: int = 1) -> str:
    """So many: "a Knight or an Archer", "2 cavalry units (heroes excepted)"."""
    return _("this unit") if names_this(words, selector) else _some(words, _units, selector, count)


def all_units(words: Lexicon, selector: str) -> str:
    """In the plural, with no number: "Knights or Archers"."""
    return _all(words, _units, selector)


def some_pieces(words: Lexicon, selector: str, count: int = 1) -> str:
    return _some(words, _pieces, selector, count)


def all_pieces(words: Lexicon, selector: str) -> str:
    return _all(words, _pieces, selector)


def some_tokens(words: Lexicon, key: str, count: int = 1) -> str:
    tokens = ngettext("a face-down token", "{count} face-down tokens", count).format(count=count)
    return tokens if key == "any" else f"{tokens} ({words.name('tokens', key)})"


def _units(words: Lexicon, word: str, count: int) -> str:
    if word in GROUPS and word not in words.scenario["units"]:
        return ngettext(*GROUPS[word], count).format(count=count)
    return words.count("kind", word, count)


def _pieces(words: Lexicon, word: str, count: int) -> str:
    """As the game calls them: the Wild Beasts' bushes are groves."""
    if word not in words.made_up["piece"]:
        if word == ANY_UNIT:
            return ngettext("a piece", "{count} pieces", count).format(count=count)
        word = "civilian" if word == CIVILIANS else words.book.aliases.get(word, word)
    return words.count("piece", word, count)


def _some(words: Lexicon, counting: Counting, selector: str, count: int) -> str:
    first, *others = split(selector)[0]
    rest = [counting(words, w, 1) if count == 1 else _plural(words, counting, w) for w in others]
    return _less(words, counting, selector, one_of([counting(words, first, count), *rest]))


def _all(words: Lexicon, counting: Counting, selector: str) -> str:
    things = one_of(_plural(words, counting, word) for word in split(selector)[0])
    return _less(words, counting, selector, things)


def _plural(words: Lexicon, counting: Counting, word: str) -> str:
    return counting(words, word, 2).removeprefix("2 ").removeprefix("× ")


def _less(words: Lexicon, counting: Counting, selector: str, things: str) -> str:
    if not (left_out := split(selector)[1]):
        return things
    others = all_of(_plural(words, counting, word) for word in left_out)
    return fill(_("{units} ({others} excepted)"), units=things, others=others)


def place(words: Lexicon, selector: str) -> str:
    """As a noun: "the bridge", "an area next to this one, in a forest"."""
    return _named(words, selector) or fill(_("an area {which}"), which=which_areas(words, selector))


def where(words: Lexicon, selector: str) -> str:
    """Empty for anywhere."""
    if selector in ("here", "anywhere"):
        return _("in this area") if selector == "here" else ""
    if name := _named(words, selector):
        return located(name)
    return fill(_("in an area {which}"), which=which_areas(words, selector))


def which_areas(words: Lexicon, selector: str) -> str:
    """What follows "an area" or "each area"."""
    taken, left_out = split(selector)
    near = [word for word in taken if word in ("here", ADJACENT) and word not in _zones(words)]
    grounds = [word for word in taken if word not in near]
    grounds = [] if left_out and grounds == [ANY_UNIT] else grounds
    parts = [one_of(_which(words, word) for word in part) for part in (near, grounds) if part]
    if len(near) > 1:
        parts[0] = _("that is this one or next to it")
    if left_out:
        parts.append(all_of(_which_not(words, word) for word in left_out))
    return ", ".join(parts)


def _zones(words: Lexicon) -> list[str]:
    return list(words.made_up["zone"])


def _named(words: Lexicon, word: str) -> str:
    """Empty unless it is one word, and a place with a name."""
    if word in _zones(words):
        return words.name("zone", word)
    if word in ("here", "anywhere"):
        return _("this area") if word == "here" else _("the whole map")
    if word in TERRAINS:
        return words.count("terrain", word)
    return word if word[0].isupper() and "," not in word else ""


def _which_not(words: Lexicon, word: str) -> str:
    if word in ("here", ADJACENT) and word not in _zones(words):
        return _("other than this one") if word == "here" else _("not next to this one")
    if name := _named(words, word):
        return fill(_("outside {place}"), place=name)
    if word in words.made_up["tokens"]:
        things = some_tokens(words, word, 2).removeprefix("2 ")
    else:
        things = _plural(words, _pieces, word)
    return fill(_("without {things}"), things=things)


def _which(words: Lexicon, word: str) -> str:
    if word not in _zones(words):
        if word in ("here", ADJACENT):
            return _("that is this one") if word == "here" else _("next to this one")
        if word in ("anywhere", ANY_UNIT):
            return _("of the map")
    if name := _named(words, word):
        return located(name)
    is_tokens = word in words.made_up["tokens"]
    thing = some_tokens(words, word) if is_tokens else _pieces(words, word, 1)
    return fill(_("with {thing}"), thing=thing)
