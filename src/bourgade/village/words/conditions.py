"""The places, sides and conditions of a script, in words. "You" is the side that it speaks to."""

from collections.abc import Callable

from bourgade.core.game import Json
from bourgade.text.grammar import _, all_of, fill, ngettext
from bourgade.text.lexicon import Lexicon
from bourgade.text.nouns import ORDERS
from bourgade.village.script.grammar import CONDITIONS, NOBODYS_CONDITIONS, verb_of
from bourgade.village.words.selectors import (
    all_pieces,
    all_units,
    names_this,
    place,
    some_pieces,
    some_tokens,
    some_units,
    where,
)


def joined(*parts: str, by: str = " ") -> str:
    return by.join(filter(None, parts))


def who(words: Lexicon, key: str) -> str:
    """A side other than "you"."""
    common = {"team": _("your team"), "rival": _("your rival"), "any": _("each side")}
    return common.get(key) or fill(_("the side “{name}”"), name=words.name("side", key))


def so_many(words: Lexicon, entry: Json, count: int = 1) -> str:
    """A number of the things that a condition counts."""
    if "units" in entry:
        return some_units(words, entry["units"], count)
    if pieces := entry.get("pieces") or entry.get("carries"):
        return some_pieces(words, pieces, count)
    if "hidden" in entry or "shows" in entry:
        return _tokens(words, entry, count)
    return words.count(*_thing(entry), count)


def things_of(words: Lexicon, entry: Json) -> str:
    """What a condition counts, in the plural."""
    if "units" in entry:
        return all_units(words, entry["units"])
    if pieces := entry.get("pieces") or entry.get("carries"):
        return all_pieces(words, pieces)
    return so_many(words, entry, 2).removeprefix("2 ").removeprefix("× ")


def _tokens(words: Lexicon, entry: Json, count: int) -> str:
    if "hidden" in entry:
        return some_tokens(words, entry["hidden"], count)
    message = ngettext("a token that shows “{face}”", "{count} tokens that show “{face}”", count)
    return message.format(count=count, face=words.name("shows", entry["shows"]))


def _thing(entry: Json) -> tuple[str, str]:
    return "order" if entry["has"] in ORDERS else "token", entry["has"]


def counted(words: Lexicon, entry: Json) -> str:
    """What a condition counts, as a number: "the number of Peasants that you have"."""
    verb = verb_of(entry, CONDITIONS)
    if verb == "counter":
        return words.name("counter", entry[verb])
    if verb in ("holds", "you_are") or names_this(words, entry.get("units", "")):
        return fill(_("1 if {condition}"), condition=condition(words, entry))
    things = joined(things_of(words, entry), _counted_in(words, entry))
    side = "any" if verb in NOBODYS_CONDITIONS else entry.get("side", "you")
    if verb == "carries":
        return fill(
            _("the number of {things}"), things=_carried(words, entry, things_of(words, entry))
        )
    if side == "any":
        return fill(_("the number of {things}"), things=things)
    if side == "you":
        return fill(_("your number of {things}"), things=things)
    return fill(_("the number of {things} that {who} has"), things=things, who=who(words, side))


def condition(words: Lexicon, entry: Json) -> str:
    verb, side = verb_of(entry, CONDITIONS), entry.get("side", "you")
    if verb == "you_are":
        return fill(_("you are {who}"), who=who(words, entry[verb]))
    if verb == "holds":
        holder = _("some side") if side == "any" else "" if side == "you" else who(words, side)
        message = _("{who} holds {place}") if holder else _("you hold {place}")
        return fill(message, who=holder, place=place(words, entry[verb]))
    if verb == "counter":
        name = words.name("counter", entry[verb])
        return fill(_("{counter} is {amount}"), counter=name, amount=_bounded(entry, str))
    if verb == "units" and names_this(words, entry[verb]):
        message = (
            _("this unit is not {where}")
            if entry.get("at_most") == 0
            else _("this unit is {where}")
        )
        return fill(message, where=_counted_in(words, entry))
    side = "any" if verb in (*NOBODYS_CONDITIONS, "carries") else side
    if entry.get("at_most") == 0:
        things = things_of(words, entry)
        messages = _("you have no {things}"), _("there are no {things}"), _("{who} has no {things}")
    else:
        things = _bounded(entry, lambda count: so_many(words, entry, count))
        if not entry.keys() & {"at_least", "at_most"}:
            things = so_many(words, entry)
        many = int(entry.get("at_most") or entry.get("at_least", 1))
        there = ngettext("there is {things}", "there are {things}", many)
        messages = _("you have {things}"), there, _("{who} has {things}")
    message = messages[0 if side == "you" else 1 if side == "any" else 2]
    if verb == "carries" and not entry.keys() & {"at_least", "at_most"}:
        text = fill(_("{units} carries {things}"), units=_bearer(words, entry), things=things)
        return joined(text, where(words, entry.get("in", "anywhere")))
    if verb == "carries":
        return fill(message, things=_carried(words, entry, things))
    said = fill(message, things=things, who=who(words, side))
    return joined(said, _counted_in(words, entry))


def conditions(words: Lexicon, entry: Json) -> str:
    """The `if` and `unless` of a rule or an effect; empty if it has none."""
    met = [condition(words, each) for each in entry.get("if", [])]
    clauses = [fill(_("if {condition}"), condition=all_of(met))] if met else []
    unless = _("unless {condition}")
    clauses += [fill(unless, condition=condition(words, each)) for each in entry.get("unless", [])]
    return ", ".join(clauses)


def _bearer(words: Lexicon, entry: Json) -> str:
    bearers = entry.get("by", "any")
    units = some_units(words, bearers)
    return units if names_this(words, bearers) else owned(words, units, entry.get("side", "you"))


def _carried(words: Lexicon, entry: Json, things: str) -> str:
    text = fill(_("{things} in the hands of {units}"), things=things, units=_bearer(words, entry))
    return joined(text, where(words, entry.get("in", "anywhere")))


def owned(words: Lexicon, unit: str, side: str) -> str:
    message = _("{unit} of yours") if side == "you" else _("{unit} of {who}")
    return unit if side == "any" else fill(message, unit=unit, who=who(words, side))


def _counted_in(words: Lexicon, entry: Json) -> str:
    """Where a condition looks for units or pieces."""
    return "" if "has" in entry else where(words, entry.get("in", "anywhere")) or _("on the map")


def _bounded(entry: Json, amount: Callable[[int], str]) -> str:
    least, most = entry.get("at_least", 0 if "at_most" in entry else 1), entry.get("at_most")
    if least == most:
        return fill(_("exactly {amount}"), amount=amount(least))
    if most is None:
        return fill(_("at least {amount}"), amount=amount(max(least, 1)))
    if not least:
        return fill(_("at most {amount}"), amount=amount(most))
    return fill(_("from {least} to {amount}"), least=least, amount=amount(most))
