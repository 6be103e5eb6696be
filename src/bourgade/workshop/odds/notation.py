"""Read an attack from text such as `2R 1J : 2N` or `3 peasants : knights forest`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from bourgade.core.dice import DICE, PURPLE
from bourgade.core.game import Json
from bourgade.errors import BourgadeError
from bourgade.games import RULE_SETS
from bourgade.locale import Domain
from bourgade.words.part import Words
from bourgade.workshop.odds.fight import Fight, Fighter, colours
from bourgade.workshop.odds.vocabulary import (
    LETTERS,
    Meaning,
    built_in_kinds,
    plain,
    run_together,
    vocabulary,
)

_ = Domain("workshop").gettext

MAX_CHARACTERS = 1000
MAX_DICE = 40  # For each side, which can have as many units.
MAX_WORDS_IN_NAME = 6

TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W0-9_]+|[^\s_'’]")


class NotationError(BourgadeError):
    """The text does not describe an attack."""


@dataclass
class Side:
    dice: list[int] = field(default_factory=list)
    units: list[str] = field(default_factory=list)
    named: bool = False  # Even `0R` names an attack.


def read_fight(text: str, kinds: Json | None = None, rules: str | None = None) -> Fight:
    """The attack that a text describes, with the units of a layout or else the built-in ones.

    >>> read_fight("2R 1J : 2N") == read_fight("2 red, 1 jaune / KK")
    True
    """
    if len(text) > MAX_CHARACTERS:
        message = _("The text is too long: the limit is {limit} characters.")
        raise NotationError(message.format(limit=MAX_CHARACTERS))
    sides = [Side()]
    terrains: set[str] = set()
    options: set[str] = set()
    for count, (sort, meaning) in _counted(text, vocabulary(kinds)):
        side = sides[-1]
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
            else:
                side.units += [meaning] * count
            if max(len(side.dice), len(side.units)) > MAX_DICE:
                raise _too_many()
    attack, defence, *_rest = *sides, Side()
    if not attack.named:
        raise NotationError(_("Name the attack’s dice or units first, as in “2R 1J : 2N”."))
    if len(terrains) > 1:
        raise NotationError(_("Name one terrain only: that of the defenders."))
    return _fight(attack, defence, terrains.pop() if terrains else "plain", options, kinds, rules)


def _fight(
    attack: Side,
    defence: Side,
    terrain: str,
    options: set[str],
    kinds: Json | None,
    rules: str | None,
) -> Fight:
    attackers, defenders = _fighters(attack, kinds), _fighters(defence, kinds)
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
            raise NotationError(message.format(unit=unit.kind))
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
    if reason := _ban(fight, rules):
        raise NotationError(reason)
    return fight


def _ban(fight: Fight, rules: str | None) -> str | None:
    """Why no game could have this attack. The built-in units answer to every rule set."""
    if fight.gigantic and any("big" not in unit.traits for unit in fight.attackers):
        return _("A gigantic attack is made by one beast, or with purple dice.")
    if fight.terrain == "river" and any(unit.type != "flying" for unit in fight.defenders):
        return _("Only flying units can stand in the river (R2).")
    kinds = [{unit.kind for unit in party} for party in (fight.attackers, fight.defenders)]
    books = [each.part("words", Words) for name, each in RULE_SETS.items() if rules in (None, name)]
    return next(filter(None, (book.ban(*kinds) for book in books)), None)


def _fighters(side: Side, kinds: Json | None) -> tuple[Fighter, ...]:
    if not side.units:
        return ()
    kinds = built_in_kinds() if kinds is None else kinds
    for kind in side.units:
        if kind not in kinds:
            raise NotationError(_("This scenario has no unit “{unit}”.").format(unit=kind))
    return tuple(Fighter.of(kinds, kind) for kind in side.units)


def _too_many() -> NotationError:
    message = _("Too many dice or units: the limit is {limit} a side.")
    return NotationError(message.format(limit=MAX_DICE))


def _counted(text: str, words: dict[str, Meaning]) -> Iterator[tuple[int, Meaning]]:
    """Each word that means something, with the number written before it, or 1."""
    number = None
    for sort, meaning in _meanings(TOKEN.findall(plain(text)), words):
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


def _meanings(tokens: list[str], words: dict[str, Meaning]) -> Iterator[Meaning]:
    place = 0
    while place < len(tokens):
        token = tokens[place]
        length = 1
        if token in (":", "/", "-"):
            yield "separator", token
        elif token in (",", "+"):
            yield "filler", token
        elif token.isascii() and token.isdigit():
            yield "number", token
        elif found := _longest_name(tokens[place : place + MAX_WORDS_IN_NAME], words):
            length, meaning = found
            yield meaning
        elif set(letters := token.removeprefix("x")) <= LETTERS.keys():
            yield from (("die", DICE[LETTERS[letter]]) for letter in letters)
        else:
            raise _unknown(token, words)
        place += length


def _longest_name(tokens: list[str], words: dict[str, Meaning]) -> tuple[int, Meaning] | None:
    """A hyphen within a name, as in `plague-bearers`, does not start the defence."""
    for length in range(len(tokens), 0, -1):
        phrase = tokens[:length]
        joined = all(token.isalnum() or token == "-" for token in phrase)
        if joined and phrase[0].isalnum() and phrase[-1] != "-":
            key = run_together("".join(phrase))
            if meaning := words.get(key) or words.get(key.removesuffix("s")):
                return length, meaning
    return None


def _unknown(token: str, words: dict[str, Meaning]) -> NotationError:
    shown = token[:40] if token.isprintable() else ascii(token[:40])
    message = _("“{word}” is not a die, a unit or a terrain.").format(word=shown)
    names = [word for word, (sort, _meaning) in words.items() if sort != "filler"]
    if close := get_close_matches(token, names, n=1, cutoff=0.7):
        hint = _("Did you mean “{word}”?").format(word=close[0])
    else:
        hint = _("The dice are N or K black, R red, J or Y yellow, B or W white, G purple, D doom.")
    return NotationError(f"{message} {hint}")
