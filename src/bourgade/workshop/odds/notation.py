"""Read an attack from text such as `2R 1J : 2N` or `3 peasants : knights forest`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from bourgade.core.dice import DICE, PURPLE
from bourgade.core.errors import BourgadeError
from bourgade.games import RULE_SETS
from bourgade.text.locale import Domain
from bourgade.text.part import Words
from bourgade.village.odds.choosing import with_powers
from bourgade.village.odds.fight import Fight
from bourgade.village.odds.pools import colours
from bourgade.workshop.odds.cards import Cards, Named, booklet_cards
from bourgade.workshop.odds.vocabulary import (
    GIVING,
    LETTERS,
    Meaning,
    Vocabulary,
    run_together,
    tokens_of,
    vocabulary,
)

_ = Domain("workshop").gettext

MAX_CHARACTERS = 1000
MAX_DICE = 40  # For each side, which can have as many units.


class NotationError(BourgadeError):
    """The text does not describe an attack."""


@dataclass
class Side:
    dice: list[int] = field(default_factory=list)
    units: list[Named] = field(default_factory=list)
    named: bool = False  # Even `0R` names an attack.
    charges: bool = False


def read_fight(text: str, cards: Cards | None = None) -> Fight:
    """The attack that a text describes, with these cards or else the booklet's.

    >>> read_fight("2R 1J : 2N") == read_fight("2 red, 1 jaune / KK")
    True
    """
    return read_attack(text, cards or booklet_cards())[0]


def read_attack(text: str, cards: Cards) -> tuple[Fight, Side, Side]:
    """The attack, and its two sides as they were written."""
    if len(text) > MAX_CHARACTERS:
        message = _("The text is too long: the limit is {limit} characters.")
        raise NotationError(message.format(limit=MAX_CHARACTERS))
    sides = [Side()]
    terrains: set[str] = set()
    options: set[str] = set()
    latest = 0  # How many units the last word named.
    for count, (sort, meaning) in _counted(text, vocabulary(cards)):
        side = sides[-1]
        if sort == "trait":
            if not latest:
                raise NotationError(_("A trait follows its unit, as in “2 peasants with dodge”."))
            side.units[-latest:] = [(kind, (*had, meaning)) for kind, had in side.units[-latest:]]
            continue
        latest = count if sort == "unit" else 0
        if sort == "separator":
            if len(sides) > 1:
                raise NotationError(_("Only one “:”, “/” or “-” may come before the defence."))
            sides.append(Side())
        elif sort == "terrain":
            terrains.add(meaning)
        elif sort == "option":
            options.add(meaning)
        else:
            side.named = True
            if sort == "die":
                side.dice += [DICE.index(meaning)] * count
            elif meaning in cards.kinds:
                side.units += [(meaning, ())] * count
            else:
                raise NotationError(_("This scenario has no unit “{unit}”.").format(unit=meaning))
            if max(len(side.dice), len(side.units)) > MAX_DICE:
                raise _too_many()
    attack, defence, *_rest = *sides, Side()
    attack.charges = "charging" in options
    if not attack.named:
        raise NotationError(_("Name the attack’s dice or units first, as in “2R 1J : 2N”."))
    if len(terrains) > 1:
        raise NotationError(_("Name one terrain only: that of the defenders."))
    terrain = terrains.pop() if terrains else "plain"
    return _fight(attack, defence, terrain, options, cards), attack, defence


def word_for(kind: str, cards: Cards) -> str:
    """How to write a unit: by its name if that reads back as nothing else, or else by its id."""
    name, words = cards.name(kind), vocabulary(cards)
    tokens = tokens_of(name)
    is_plain = not any(token[0].isdigit() or token in ":/[" for token in tokens)
    is_own = words.common.get(run_together(name), ("unit", ""))[0] == "unit"
    if tokens and is_plain and is_own and words.units.get("".join(tokens)) == [kind]:
        return name
    return f"[{kind}]"


def _fight(attack: Side, defence: Side, terrain: str, options: set[str], cards: Cards) -> Fight:
    attackers = cards.fighters(attack.units, None, attack.charges)
    defenders = cards.fighters(defence.units, terrain)
    options = options | {"melee"} if attack.charges else options
    if len(options & {"melee", "ranged", "gigantic"}) > 1:
        raise NotationError(_("An attack is a melee, a shot or a gigantic attack: choose one."))
    gigantic = "gigantic" in options
    ranged = "ranged" in options
    if attackers and not options & {"melee", "ranged", "gigantic"}:
        ranged = any(unit.shoot for unit in attackers) and not all(unit.melee for unit in attackers)
        if ranged and any(unit.melee and not unit.shoot for unit in attackers):
            raise NotationError(_("Units that shoot and units that fight in melee attack apart."))
    for unit in attackers:
        if not gigantic and not (unit.shoot if ranged else unit.melee):
            message = _("“{unit}” cannot shoot.") if ranged else _("“{unit}” has no melee attack.")
            raise NotationError(message.format(unit=cards.name(unit.kind)))
    if gigantic and len(attackers) != 1 and (attackers or set(attack.dice) != {PURPLE}):
        raise NotationError(_("A gigantic attack is made by one beast, or with purple dice."))
    fight = Fight(
        attackers,
        defenders,
        tuple(attack.dice),
        tuple(defence.dice),
        terrain,
        ranged=ranged,
        wall="wall" in options,
        stakes="stakes" in options,
        sure_blow="sure_blow" in options,
        gigantic=gigantic,
    )
    if max(len(colours(fight.attack())), len(colours(fight.defence()))) > MAX_DICE:
        raise _too_many()
    if reason := _objection(fight, cards):
        raise NotationError(reason)
    return with_powers(fight)


def _objection(fight: Fight, cards: Cards) -> str | None:
    """Why no game could have this attack."""
    if fight.gigantic and any("big" not in unit.traits for unit in fight.attackers):
        return _("A gigantic attack is made by one beast, or with purple dice.")
    if fight.terrain == "river" and any(unit.type != "flying" for unit in fight.defenders):
        return _("Only flying units can stand in the river (R2).")
    kinds = [{unit.kind for unit in party} for party in (fight.attackers, fight.defenders)]
    return ban(cards, *kinds)


def ban(cards: Cards, attackers: set[str], defenders: set[str]) -> str | None:
    """The rule set's own reason why some kinds cannot attack others."""
    books = [
        each.part("words", Words) for name, each in RULE_SETS.items() if cards.rules in (None, name)
    ]
    return next(filter(None, (book.ban(attackers, defenders) for book in books)), None)


def _too_many() -> NotationError:
    message = _("Too many dice or units: the limit is {limit} a side.")
    return NotationError(message.format(limit=MAX_DICE))


def _counted(text: str, words: Vocabulary) -> Iterator[tuple[int, Meaning]]:
    """Each word that means something, with the number written before it, or 1."""
    number = None
    for sort, meaning in _meanings(tokens_of(text), words):
        if sort == "filler":
            continue
        if number is not None and (sort, meaning) == ("option", "gigantic"):
            sort, meaning = "die", "purple"
        if number is not None and sort not in ("die", "unit"):
            break
        if sort == "number":
            number = int(meaning)
            if number > MAX_DICE:
                raise _too_many()
        else:
            yield 1 if number is None else number, (sort, meaning)
            number = None
    if number is not None:
        message = _("The number {number} needs a die or a unit after it, as in “{number}R”.")
        raise NotationError(message.format(number=number))


def _meanings(tokens: list[str], words: Vocabulary) -> Iterator[Meaning]:
    place = 0
    while place < len(tokens):
        token, before = tokens[place], tokens[place - 1] if place else ""
        length = 1
        if found := _longest_name(tokens[place : place + words.longest], before, words):
            length, meaning = found
            yield meaning
        elif token in (":", "/", "-"):
            yield "separator", token
        elif token in (",", "+"):
            yield "filler", token
        elif token.isascii() and token.isdigit():
            yield "number", token
        elif set(letters := token.removeprefix("x")) <= LETTERS.keys():
            yield from (("die", DICE[LETTERS[letter]]) for letter in letters)
        else:
            raise _unknown(token, words)
        place += length


def _longest_name(tokens: list[str], before: str, words: Vocabulary) -> tuple[int, Meaning] | None:
    """A hyphen within a name, as in `plague-bearers`, does not start the defence."""
    for length in range(len(tokens), 0, -1):
        phrase = tokens[:length]
        keys = ["".join(phrase)]
        if length == 1 and (keys[0].isdigit() or keys[0] in ":/-,+"):
            break
        joined = all(token.isalnum() or token == "-" for token in phrase)
        if joined and phrase[0].isalnum() and phrase[-1] != "-":
            keys = [run_together(keys[0])]
            keys.append(keys[0].removesuffix("s"))
        for key in keys:
            if meaning := _meaning(key, before, words):
                return length, meaning
    return None


def _meaning(key: str, before: str, words: Vocabulary) -> Meaning | None:
    """A unit called Wall or Hill is meant where a number comes first."""
    if before in GIVING and key in words.traits:
        return "trait", words.traits[key]
    common, kinds = words.common.get(key), words.units.get(key)
    if not kinds or (common and common[0] != "unit" and not before.isdigit()):
        return common
    if common and common[0] == "die":
        return common
    usual = common or words.common.get(key.removesuffix("s"))
    if usual and usual[0] == "unit" and usual[1] in kinds:
        return usual
    if len(kinds) > 1:
        message = _("Several units have that name. Write one of these: {units}.")
        raise NotationError(message.format(units=", ".join(f"[{kind}]" for kind in kinds)))
    return "unit", kinds[0]


def _unknown(token: str, words: Vocabulary) -> NotationError:
    shown = token[:40] if token.isprintable() else ascii(token[:40])
    message = _("“{word}” is not a die, a unit or a terrain.").format(word=shown)
    names = [word for word, (sort, _meaning) in words.common.items() if sort != "filler"]
    names += words.units
    if close := get_close_matches(token, names, n=1, cutoff=0.7):
        hint = _("Did you mean “{word}”?").format(word=close[0])
    else:
        hint = _("The dice are N or K black, R red, J or Y yellow, B or W white, G purple, D doom.")
    return NotationError(f"{message} {hint}")
