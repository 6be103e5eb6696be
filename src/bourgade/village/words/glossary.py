"""A name, a short explanation and a rule for everything that a player can point at."""

from collections.abc import Mapping

from bourgade.core import dice
from bourgade.core.game import Game, Json
from bourgade.text.grammar import _, all_of, capital, fill, labelled, ngettext
from bourgade.text.lexicon import Lexicon, lexicon
from bourgade.text.locale import speaking
from bourgade.text.part import Term
from bourgade.village.rules.selector import CIVILIANS, split
from bourgade.village.rules.traits import GRANTED_STEPS
from bourgade.village.script.grammar import Statement
from bourgade.village.words import script, terms
from bourgade.village.words.conditions import joined
from bourgade.village.words.goals import last_round_text
from bourgade.village.words.powers import power_sentence
from bourgade.village.words.scenery import PIECES
from bourgade.village.words.script import rule_named, rules_of
from bourgade.village.words.selectors import all_units, some_units, where
from bourgade.village.words.traits import NUMBERED, TRAITS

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
        phases["over"]["text"] = last_round_text(words)
        entries = {
            **{category: explained(category) for category in _EXPLAINED},
            "kind": {kind: _kind(words, kind) for kind in layout["kinds"]},
            "trait": _terms(TRAITS),
            "card": {card: _card(words, card) for card in layout.get("cards", ())},
            "council": {card: _council(words, card) for card in layout.get("council", ())},
            "die": {die: _die(words, die) for die in dice.DICE},
            "points": _terms(book.terms.get("points", {}), blanks),
            "side": _terms(book.terms.get("side", {})),
            "phase": phases,
        }
        if book.profiles and not layout["cards"]:
            for key, (text, rule) in terms.TOKENS_WITHOUT_CARDS.items():
                entries["token"][key] |= {"text": _(text), "rule": rule}
        for category, own in _made_up(words).items():
            entries[category] = entries.get(category, {}) | own
        return entries


def _made_up(words: Lexicon) -> dict[str, Entries]:
    """The designer's own things, each explained by the rules that speak of it."""
    rules = {
        label: _entry(script.title(words, said), script.sentence(words, said), label)
        for label, said in rules_of(words.game).items()
    }

    def explained(category: str, key: str, entry: Json) -> dict[str, str]:
        labels = [
            label
            for label, said in rules_of(words.game).items()
            if any(_mentions(said.entry, word) for word in _words_for(key, entry))
        ]
        texts = [_(PIECES["wall"][0])] if entry.get("cover") else []
        texts += _nature(words, category, key, entry)
        texts += [_titled(words, rules_of(words.game)[label]) for label in labels]
        return _entry(
            capital(words.name(category, key)),
            " ".join(texts),
            (labels or ["K3" if category in ("tokens", "shows") else "C4"])[0],
        )

    own = {
        category: {key: explained(category, key, entry) for key, entry in entries.items()}
        for category in ("piece", "token", "counter", "zone", "tokens", "shows")
        for entries in [words.made_up.get(category, {})]
    }
    sides = words.made_up.get("side", {})
    return own | {
        "rule": rules,
        "power": {
            f"{kind}/{number}": _entry(words.name("kind", kind), power_sentence(words, row), "U3")
            for kind, card in words.made_up.get("kind", {}).items()
            for number, row in enumerate(card.get("powers", []))
            if "uses" in row
        },
        "points": {s.name: rules[label] for label, s in rules_of(words.game).items() if s.scores()},
        "side": {key: _side(words, key, sides) for key in sides},
    }


def own_things(words: Lexicon) -> list[tuple[str, str]]:
    """The name and the nature of each piece and set of tokens that has one."""
    return [
        (capital(words.name(category, key)), " ".join(facts))
        for category in ("piece", "tokens")
        for key, entry in words.made_up[category].items()
        if (facts := _nature(words, category, key, entry))
    ]


def _words_for(key: str, entry: Json) -> list[str]:
    """The words by which a rule can speak of a thing."""
    return [key, *[CIVILIANS] * entry.get("civilian", False), *entry.get("faces", ())]


def _nature(words: Lexicon, category: str, key: str, entry: Json) -> list[str]:
    """What a piece or a set of tokens is, whatever the script does with it."""
    facts = []
    if "blocks" in entry:
        message = (
            _("No unit can enter its area.")
            if entry["blocks"] == "any"
            else _("Its area is closed to {units}.")
        )
        facts.append(fill(message, units=all_units(words, entry["blocks"])))
    if hp := entry.get("hp"):
        facts.append(fill(_("It is broken by {count} damage."), count=hp))
    if category == "tokens":
        facts.append(_faces(words, key))
    return facts


def _faces(words: Lexicon, key: str) -> str:
    faces = words.layout["tokens"][key].items()
    listed = all_of(f"{count} × {words.name('shows', face)}" for face, count in faces)
    return fill(_("Shuffled face down: {faces}."), faces=listed)


def _titled(words: Lexicon, said: Statement) -> str:
    """A rule where it stands among other sentences."""
    return f"{script.title(words, said)}. {script.sentence(words, said)}"


def _side(words: Lexicon, key: str, sides: Mapping[str, Json]) -> dict[str, str]:
    team = sides[key].get("team")
    mates = [
        words.name("side", other)
        for other, side in sides.items()
        if team and side.get("team") == team and other != key
    ]
    text = fill(_("Allied with {sides}."), sides=all_of(mates)) if mates else _("It fights alone.")
    return _entry(capital(words.name("side", key)), text, "B1")


def _mentions(value: object, key: str) -> bool:
    if isinstance(value, dict):
        parts = [item for name, item in value.items() if name not in ("id", "name", "text", "say")]
        return key in value or _mentions(parts, key)
    if isinstance(value, list):
        return any(_mentions(item, key) for item in value)
    return isinstance(value, str) and key in split(value)[0]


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
    reach = unit["range"]
    if unit["min_range"]:
        reach = fill(_("{least} to {most}"), least=unit["min_range"], most=reach)
    if unit["fire"] == "arcing":
        return fill(_("arcing fire, range {range}"), range=reach)
    return fill(_("direct fire, range {range}"), range=reach)


def card_effect(words: Lexicon, sort: str, key: str) -> str:
    """What a "card" of the Legend deck, or a "council" card, does."""
    card = words.layout["cards" if sort == "card" else sort][key]
    effect = card.get("effect")
    sentences = [_(words.book.sentences["effect"][effect])] if effect else []
    if card.get("gain"):
        sentences.append(fill(_("Gain {goods}."), goods=words.goods(card["gain"])))
    if bonus := card["bonus"]:
        most = bonus["most"]
        message = _(words.book.sentences["bonus" if most > 1 else "single bonus"][bonus["per"]])
        times = _("twice") if most == 2 else fill(_("{count} times"), count=most)
        sentences.append(fill(message, goods=words.goods(bonus["gain"]), times=times))
    if said := rule_named(words.game, sort, key):
        sentences.append(script.sentence(words, said))
    return " ".join(sentences) or _("No effect.")


def standing_powers(words: Lexicon, kind: str) -> list[str]:
    """What a unit's card says beyond its traits: whom it commands, what it grants, and so on."""
    command = words.made_up["kind"][kind].get("command")
    allegiance = words.made_up["kind"][kind].get("allegiance")
    sentences = (
        [_("It is Good.") if allegiance == "good" else _("It is Evil.")] if allegiance else []
    )
    sentences += [_command(words, command)] if command else []
    sentences += [
        power_sentence(words, row) for row in words.made_up["kind"][kind].get("powers", [])
    ]
    for aura in words.made_up["kind"][kind].get("grants", []):
        traits = all_of(_granted(trait) for trait in aura["traits"])
        message = (
            _("{units:cap} in its area have {traits}") if "to" in aura else _("It has {traits}")
        )
        granted = fill(message, units=all_units(words, aura.get("to", "any")), traits=traits)
        sentences.append(joined(granted, where(words, aura.get("in", "anywhere"))) + ".")
    return sentences


def powers(words: Lexicon, kind: str) -> list[str]:
    """A unit's standing powers, then the rules of the script that are its own."""
    own = [said for said in rules_of(words.game).values() if said.is_of(kind)]
    return standing_powers(words, kind) + [
        script.sentence(words, said) if said.sort == "level" else _titled(words, said)
        for said in own
    ]


def _granted(trait: str) -> str:
    return (
        f"{_(TRAITS[trait].name)} {GRANTED_STEPS}" if trait in NUMBERED else _(TRAITS[trait].name)
    )


def _command(words: Lexicon, command: Json) -> str:
    units = some_units(words, command.get("only", "any"), command["units"])
    if command["units"] > 1:
        units = fill(_("up to {units}"), units=units)
    hexes = command["range"]
    reach = ngettext("within {count} hex", "within {count} hexes", hexes).format(count=hexes)
    return fill(
        _("Command: under an Activation order, it also activates {units} {reach}."),
        units=units,
        reach=reach if hexes else _("in adjacent areas"),
    )


def _entry(name: str, text: str, rule: str) -> dict[str, str]:
    return {"name": name, "text": text, "rule": rule}


def _terms(table: Mapping[str, Term], blanks: Mapping[str, str] | None = None) -> Entries:
    return {
        key: _entry(_(term.name), _(term.text).format_map(blanks or {}), term.rule)
        for key, term in table.items()
    }


def _kind(words: Lexicon, kind: str) -> dict[str, str]:
    role, rule = words.book.explained.get("kind", {}).get(kind, ("", "U1"))
    sentences = [_(role)] if role else []
    if words.book.profiles:
        sentences += [f"{fact}." for fact in _profile(words, kind)]
        sentences += powers(words, kind)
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
    effect = card_effect(words, "card", key)  # For its face, which shows the cost apart.
    return _entry(words.name("card", key), f"{effect} {cost}.", "L2") | {"effect": effect}


def _council(words: Lexicon, key: str) -> dict[str, str]:
    return _entry(words.name("council", key), card_effect(words, "council", key), "C7")


def _die(words: Lexicon, die: str) -> dict[str, str]:
    sides = dict(zip(dice.FACES, dice.SIDES[dice.DICE.index(die)], strict=True))
    return _entry(words.name("die", die), capital(words.tally("face", sides)) + ".", "D1")
