"""The units that a selector means, in words."""

from bourgade.text.grammar import Nn_, _, all_of, fill, ngettext, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.village.rules.selector import split

GROUPS = {
    "infantry": Nn_("an infantry unit", "{count} infantry units"),
    "cavalry": Nn_("a cavalry unit", "{count} cavalry units"),
    "flying": Nn_("a flying unit", "{count} flying units"),
    "animal": Nn_("an animal", "{count} animals"),
    "heroes": Nn_("a hero", "{count} heroes"),
    "troops": Nn_("a troop", "{count} troops"),
    "shooters": Nn_("a unit that shoots", "{count} units that shoot"),
    "big": Nn_("a Big unit", "{count} Big units"),
}


def some_units(words: Lexicon, selector: str, count: int = 1) -> str:
    """So many: "a Knight or an Archer", "2 cavalry units (heroes excepted)"."""
    taken, left_out = split(selector)
    others = [
        _counted(words, word, 1) if count == 1 else _plural(words, word) for word in taken[1:]
    ]
    return _less(words, one_of([_counted(words, taken[0], count), *others]), left_out)


def all_units(words: Lexicon, selector: str) -> str:
    """In the plural, with no number: "Knights or Archers"."""
    taken, left_out = split(selector)
    return _less(words, one_of(_plural(words, word) for word in taken), left_out)


def _counted(words: Lexicon, word: str, count: int) -> str:
    if word in GROUPS and word not in words.scenario["units"]:
        return ngettext(*GROUPS[word], count).format(count=count)
    return words.count("kind", word, count)


def _plural(words: Lexicon, word: str) -> str:
    return _counted(words, word, 2).removeprefix("2 ").removeprefix("× ")


def _less(words: Lexicon, units: str, left_out: list[str]) -> str:
    if not left_out:
        return units
    others = all_of(_plural(words, word) for word in left_out)
    return fill(_("{units} ({others} excepted)"), units=units, others=others)
