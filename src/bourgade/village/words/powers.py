"""A card's powers as sentences, made from the very rows that the engine plays."""

from collections.abc import Iterable

from bourgade.core.dice import DICE
from bourgade.core.game import Json
from bourgade.text.grammar import _, all_of, capital, fill, labelled, ngettext, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_
from bourgade.village.rules.powers import VERBS, source_of
from bourgade.village.rules.roster import dice_of
from bourgade.village.words.conditions import joined
from bourgade.village.words.script import TWICE, USES
from bourgade.village.words.selectors import all_units, some_units

MOMENTS = {
    "attack": N_("when it attacks"),
    "melee": N_("when it attacks in melee"),
    "charge": N_("when it charges"),
    "shot": N_("when it shoots"),
    "defence": N_("when it defends"),
    "melee_defence": N_("when it defends in melee"),
    "shot_defence": N_("when it is shot at"),
    "doom": N_("when it rolls the doom die"),
}
REACHES = {
    "area": N_("in its area"),
    "adjacent": N_("in or next to its area"),
    "hex": N_("in its hex"),
}
IGNORED = {"terror": N_("ignore Terror"), "terrain": N_("ignore the terrain, if all defenders do")}


def named_power(words: Lexicon, cause: str) -> str:
    """The sentence of a row that is known by its id, after the name of its card."""
    kind, number = source_of(cause)
    row = words.scenario["units"][kind]["powers"][number]
    return f"{capital(words.name('kind', kind))}. {power_sentence(words, row)}"


def power_sentence(words: Lexicon, row: Json) -> str:
    clauses = [_(MOMENTS[row["when"]])]
    if "against" in row:
        clauses.append(fill(_("facing {units}"), units=some_units(words, row["against"])))
    if "with" in row:
        units = some_units(words, row["with"], row.get("at_least", 1))
        clauses.append(fill(_("alongside at least {units}"), units=units))
    if "in" in row:
        terrains = one_of(words.count("terrain", name) for name in row["in"])
        clauses.append(fill(_("if the area attacked is {terrains}"), terrains=terrains))
    if "uses" in row:
        period, uses = row.get("per", "game"), row["uses"]
        limit = _(TWICE[period]) if uses == 2 else ngettext(*USES[period], uses)
        clauses.append(limit.format(count=uses))
    if "cost" in row:
        clauses.append(fill(_("if you pay {cost}"), cost=words.goods(row["cost"])))
    elif "uses" in row and "gain" not in row:
        clauses.append(_("if you wish"))
    deed = joined(_deed(words, row), _("for each of its wounds") if row.get("per_wound") else "")
    return joined(_takers(words, row), capital(labelled(", ".join(clauses), deed)) + ".")


def _takers(words: Lexicon, row: Json) -> str:
    if "to" not in row:
        return ""
    units, place = all_units(words, row["to"]), _(REACHES[row.get("reach", "area")])
    if row["when"] == "doom":
        return fill(_("While it is on the map, it gives this power to your {units}."), units=units)
    if not row.get("one"):
        return fill(_("It gives this power to your {units} {place}."), units=units, place=place)
    if "reach" in row and row["reach"] != "area":
        place = fill(_("{place}, one in each area"), place=place)
    return fill(
        _("It gives this power to {unit} {place}."),
        unit=some_units(words, row["to"]),
        place=place,
    )


def _deed(words: Lexicon, row: Json) -> str:
    verb = next(key for key in VERBS if key in row)
    value = row[verb]
    match verb:
        case "add":
            return fill(_("add {things}"), things=_dice(words, value))
        case "shields":
            return fill(_("add {things}"), things=words.count("face", "shield", value))
        case "remove":
            return fill(_("take {dice} from the defence"), dice=_dice(words, value))
        case "change":
            count = 1 if row["when"] == "doom" else row.get("count")
            into = _faces(words, [row["into"]], count)
            return fill(_("turn {faces} into {into}"), faces=_own(words, row, value), into=into)
        case "reroll":
            return fill(_("re-roll {faces}"), faces=_own(words, row, value))
        case "soften":
            faces = all_of(words.plural("face", face) for face in value)
            into = words.plural("face", row["into"])
            return fill(_("turn the attack’s {faces} into {into}"), faces=faces, into=into)
        case "cancel":
            return fill(_("cancel {faces}"), faces=words.count("face", value, row.get("count", 1)))
        case "extra":
            message = _("if a Kill or a Disrupt gets through, add {faces}")
            return fill(message, faces=words.count("face", "disrupt", value))
        case "strike_back":
            return _("strike back, as with Retaliation")
        case "ignore":
            return _(IGNORED[value])
        case "gain":
            return _reward(words, row)
    raise NotImplementedError(f"the words of the power {verb!r}")


def _reward(words: Lexicon, row: Json) -> str:
    goods, count = words.goods(row["gain"]), row.get("count")
    if row["on"] == "advance":
        return fill(_("gain {goods} if it then advances"), goods=goods)
    if row["on"] == "destroy":
        text = fill(_("gain {goods} for each enemy destroyed"), goods=goods)
    else:
        faces = _coloured(words, row, words.plural("face", row["on"]))
        text = fill(_("gain {goods} for each of its {faces}"), goods=goods, faces=faces)
    return (
        fill(_("{reward}, counting at most {count}"), reward=text, count=count) if count else text
    )


def _dice(words: Lexicon, letters: str) -> str:
    return words.several("die", [DICE[die] for die in dice_of(letters)])


def _faces(words: Lexicon, faces: Iterable[str], count: int | None) -> str:
    if count is None:
        return all_of(words.plural("face", face) for face in faces)
    return one_of(words.count("face", face, count) for face in faces)


def _own(words: Lexicon, row: Json, faces: list[str]) -> str:
    """The faces of the unit's own dice that a row takes."""
    count = 1 if row["when"] == "doom" else row.get("count")
    text = _faces(words, faces, count)
    if count != 1:
        text = fill(_("up to {units}"), units=text) if count else fill(_("its {faces}"), faces=text)
    return _coloured(words, row, text)


def _coloured(words: Lexicon, row: Json, faces: str) -> str:
    if "dice" not in row:
        return faces
    colours = one_of(words.plural("die", DICE[die]) for die in dict.fromkeys(dice_of(row["dice"])))
    return fill(_("{faces} (on {dice})"), faces=faces, dice=colours)
