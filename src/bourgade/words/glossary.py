"""A name, a short explanation and a rule for everything that a player can point at."""

from collections.abc import Mapping

from bourgade.core import dice
from bourgade.core.game import Game, Json
from bourgade.locale import speaking
from bourgade.words import terms
from bourgade.words.lexicon import Lexicon, lexicon
from bourgade.words.text import _, all_of, capital, fill, labelled, ngettext
from bourgade.words.traits import NUMBERED, TRAITS, Term

Entries = dict[str, dict[str, str]]

_EXPLAINED = ("terrain", "piece", "token", "order", "face", "civilian")


def glossary(game: Game, lang: str) -> dict[str, Entries]:
    """For each category, each id's `name`, `text` and `rule`, as plain text."""
    words = lexicon(game)
    layout, book = words.layout, words.book
    with speaking(lang):
        prices = {key: words.goods(cost) for key, cost in layout.get("costs", {}).items()}
        blanks = prices | book.blanks(words)

        def explained(category: str) -> Entries:
            return {
                key: _entry(words.name(category, key), _(text).format_map(blanks), rule)
                for key, (text, rule) in book.explained.get(category, {}).items()
            }

        phases = _terms(terms.PHASES)
        for phase, rule in book.phase_rules.items():
            phases[phase]["rule"] = rule
        return {
            **{category: explained(category) for category in _EXPLAINED},
            "kind": {kind: _kind(words, kind) for kind in layout["kinds"]},
            "trait": _terms(TRAITS),
            "card": {card: _card(words, card) for card in layout.get("cards", ())},
            "council": {card: _council(words, card) for card in layout.get("council", ())},
            "die": {die: _die(words, die) for die in dice.DICE},
            "points": _terms(book.terms.get("points", {})),
            "side": _terms(book.terms.get("side", {})),
            "phase": phases,
        }


def trait_names(layout: Json, kind: str) -> list[str]:
    """A kind's traits with their numbers, leaving out one that this game has no use for."""
    return [
        f"{_(TRAITS[trait].name)} {level}" if trait in NUMBERED else _(TRAITS[trait].name)
        for trait, level in layout["kinds"][kind].get("traits", {}).items()
        if trait != "explorer" or layout["blank_map"]
    ]


def shot(words: Lexicon, kind: str) -> str:
    """How a kind's shot flies, and how far."""
    unit = words.layout["kinds"][kind]
    if unit["fire"] == "arcing":
        return fill(_("arcing fire, range {range}"), range=unit["range"])
    return fill(_("direct fire, range {range}"), range=unit["range"])


def card_effect(words: Lexicon, card: Json) -> str:
    """What a Legend or Council card does."""
    effect = card.get("effect")
    sentences = [_(words.book.sentences["effect"][effect])] if effect else []
    if card.get("gain"):
        sentences.append(fill(_("Gain {goods}."), goods=words.goods(card["gain"])))
    return " ".join(sentences) or _("No effect.")


def _entry(name: str, text: str, rule: str) -> dict[str, str]:
    return {"name": name, "text": text, "rule": rule}


def _terms(table: Mapping[str, Term]) -> Entries:
    return {key: _entry(_(term.name), _(term.text), term.rule) for key, term in table.items()}


def _kind(words: Lexicon, kind: str) -> dict[str, str]:
    role, rule = words.book.explained.get("kind", {}).get(kind, ("", "U1"))
    sentences = [_(role)] if role else []
    if words.book.profiles:
        sentences += [f"{fact}." for fact in _profile(words, kind)]
    return _entry(words.name("kind", kind), " ".join(sentences), rule)


def _profile(words: Lexicon, kind: str) -> list[str]:
    unit = words.layout["kinds"][kind]
    life = ngettext("{type}, {count} hit point", "{type}, {count} hit points", unit["hp"])
    facts = [fill(life, type=_(terms.TYPES[unit["type"]]), count=unit["hp"])]
    if unit["melee"]:
        facts.append(labelled(_("Melee"), words.several("die", unit["melee"])))
    if unit["shoot"]:
        volley = f"{words.several('die', unit['shoot'])} ({shot(words, kind)})"
        facts.append(labelled(_("Shot"), volley))
    if unit["defence"]:
        facts.append(labelled(_("Defence"), words.several("die", unit["defence"])))
    if traits := trait_names(words.layout, kind):
        facts.append(labelled(ngettext("Trait", "Traits", len(traits)), all_of(traits)))
    return facts


def _card(words: Lexicon, key: str) -> dict[str, str]:
    card = words.layout["cards"][key]
    cost = labelled(_("Cost"), words.goods({"legend": card["cost"]}))
    return _entry(words.name("card", key), f"{card_effect(words, card)} {cost}.", "L2")


def _council(words: Lexicon, key: str) -> dict[str, str]:
    return _entry(
        words.name("council", key), card_effect(words, words.layout["council"][key]), "C7"
    )


def _die(words: Lexicon, die: str) -> dict[str, str]:
    sides = dict(zip(dice.FACES, dice.SIDES[dice.DICE.index(die)], strict=True))
    return _entry(words.name("die", die), capital(words.tally("face", sides)) + ".", "D1")
