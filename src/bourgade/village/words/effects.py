"""A script's effects in words, made from the very entries that the engine plays."""

from bourgade.core.dice import DICE
from bourgade.core.game import Json
from bourgade.text.grammar import _, fill, labelled, ngettext, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_
from bourgade.village.rules.roster import dice_of
from bourgade.village.script.grammar import EFFECTS, ROLLED, is_price, verb_of
from bourgade.village.words.conditions import conditions, counted, joined, who
from bourgade.village.words.selectors import (
    all_pieces,
    all_units,
    names_this,
    place,
    some_pieces,
    some_tokens,
    some_units,
    where,
    which_areas,
)
from bourgade.village.words.traits import TRAITS

UNTIL = {
    "turn": N_("until the end of the turn"),
    "round": N_("until the end of the round"),
    "game": N_("for the rest of the game"),
}
EXTENSIONS = {
    "units": N_("command one more unit with this order"),
    "range": N_("command one hex further with this order"),
}
# Said to the side concerned, and of another.
DEEDS = {
    "score": (N_("score {what}"), N_("{who} scores {what}")),
    "gain": (N_("gain {what}"), N_("{who} gains {what}")),
    "spend": (N_("lose {what}"), N_("{who} loses {what}")),
    "pay": (N_("pay {what}"), N_("{who} pays {what}")),
    "deploy": (N_("deploy {what}"), N_("{who} deploys {what}")),
    "withdraw": (N_("withdraw {what}"), N_("{who} withdraws {what}")),
    "wound": (N_("suffer a Kill on {what}"), N_("{who} suffers a Kill on {what}")),
    "heal": (N_("heal one wound of {what}"), N_("{who} heals one wound of {what}")),
    "grant": (N_("give {trait} to your {what}"), N_("{who} gives {trait} to its {what}")),
    "grant this": (N_("give {trait} to this unit"), N_("{who} gives {trait} to this unit")),
    "disrupt": (N_("suffer a Disrupt on {what}"), N_("{who} suffers a Disrupt on {what}")),
    "push": (N_("suffer a Push on {what}"), N_("{who} suffers a Push on {what}")),
    "fire": (
        N_("suffer a Kill by fire on {what}"),
        N_("{who} suffers a Kill by fire on {what}"),
    ),
    "move": (N_("move {what}"), N_("{who} moves {what}")),
    "shift": (N_("move {what}"), N_("{who} moves {what}")),
    "replace": (N_("replace {what}"), N_("{who} replaces {what}")),
    "damage": (N_("deal {by} damage to {what}"), N_("{who} deals {by} damage to {what}")),
    "repair": (N_("repair {by} damage on {what}"), N_("{who} repairs {by} damage on {what}")),
    "carry": (N_("pick up {what} with {units}"), N_("{who} picks up {what} with {units}")),
    "drop": (
        N_("put down {what} carried by {units}"),
        N_("{who} puts down {what} carried by {units}"),
    ),
    "terrain": (N_("make {terrain} of {what}"), N_("{who} makes {terrain} of {what}")),
    "turn_up": (N_("turn up {what}"), N_("{who} turns up {what}")),
    "place": (N_("place {what}"), N_("{who} places {what}")),
    "remove": (N_("remove {what}"), N_("{who} removes {what}")),
    "rally": (N_("rally {what} from the infirmary"), N_("{who} rallies {what} from the infirmary")),
    "rally_point": (N_("move your rally point {where}"), N_("{who} moves its rally point {where}")),
    "activate": (
        N_("once this activation is over, activate your {what}"),
        N_("once this activation is over, {who} activates its {what}"),
    ),
    "shoot": (
        N_("once this activation is over, shoot with {what}"),
        N_("once this activation is over, {who} shoots with {what}"),
    ),
    "recover": (N_("take {what} from the discards"), N_("{who} takes {what} from the discards")),
    "win": (N_("you win the game"), N_("{who} wins the game")),
    "lose": (N_("you lose the game"), N_("{who} loses the game")),
}


def effects(words: Lexicon, entries: list[Json]) -> str:
    return joined(*(effect(words, entry) for entry in entries), by=_("; "))


def effect(words: Lexicon, entry: Json) -> str:
    verb = verb_of(entry, EFFECTS)
    text = _deed(words, verb, entry) if verb in DEEDS else _flow(words, verb, entry)
    if "for_each" in entry:
        text = fill(
            _("{effect}, times {number}"), effect=text, number=counted(words, entry["for_each"])
        )
    if text and (clause := conditions(words, entry)):
        text = f"{clause}, {text}"
    if verb == "do" and entry.get("otherwise"):
        otherwise = effects(words, entry["otherwise"])
        text = fill(_("{effect}, and otherwise {other}"), effect=text, other=otherwise)
    if text and "each" in entry:
        which = which_areas(words, entry["each"])
        text = fill(_("for each area {which}, {effect}"), which=which, effect=text)
    if text and verb not in DEEDS and entry.get("side", "you") != "you":
        if verb == "do" and entry.keys() <= {"do", "side", "name"}:
            text = effects(words, entry["do"])  # It needs no brackets of its own.
        return fill(_("for {who} ({effect})"), who=who(words, entry["side"]), effect=text)
    return text


def _deed(words: Lexicon, verb: str, entry: Json) -> str:
    value = entry[verb]
    side = value if verb in ("win", "lose") and value != "you" else entry.get("side", "you")
    facts = {"who": who(words, side), **_objects(words, verb, entry)}
    if verb == "score" and value < 0:
        verb = "spend"
    elif is_price(entry):
        verb = "pay"
    elif verb == "grant" and names_this(words, entry.get("to", "any")):
        verb = "grant this"
    elif verb == "wound" and entry.get("result", "kill") != "kill":
        verb = entry["result"]
    text = fill(_(DEEDS[verb][side != "you"]), **facts)
    if "in" in entry:
        is_plain = names_this(words, entry.get("bearer") or entry.get("to") or str(value))
        text = joined(
            text, where(words, entry["in"]) or ("" if is_plain else _("anywhere on the map"))
        )
    return joined(text, _ending(words, entry))


def _objects(words: Lexicon, verb: str, entry: Json) -> dict[str, str]:
    """What an effect acts on, for the gaps of its message."""
    value, count = entry[verb], entry.get("count", 1)
    match verb:
        case "score":
            return {"what": words.count("token", "points", max(1, abs(value)))}
        case "gain" | "spend":
            is_loss = verb == "spend" and not is_price(entry)
            goods = words.goods(value)
            return {"what": fill(_("up to {goods}"), goods=goods) if is_loss else goods}
        case "grant":
            return {
                "what": all_units(words, entry.get("to", "any")),
                "trait": _(TRAITS[value].name),
            }
        case "deploy":
            return {
                "what": _every(all_units(words, value))
                if entry.get("all")
                else words.count("kind", value, count)
            }
        case "activate":
            return {"what": all_units(words, value)}
        case "rally_point":
            return {"where": fill(_("to {place}"), place=place(words, value))}
        case "recover":
            return {"what": words.goods({"card": value})}
        case "withdraw" | "wound" | "heal" | "move" | "replace" | "rally" | "shoot":
            return {"what": _own_units(words, value, entry)}
        case "carry" | "drop":
            return {
                "what": some_pieces(words, value),
                "units": _own_units(words, entry["bearer"], entry),
            }
        case "place" | "remove" | "shift" | "damage" | "repair":
            what = (
                _every(all_pieces(words, value))
                if entry.get("all")
                else some_pieces(words, value, count)
            )
            return {"what": what, "by": str(entry.get("by", 1))}
        case "terrain":
            areas = ngettext("one area", "{count} areas", count).format(count=count)
            return {
                "what": _("every area") if entry.get("all") else areas,
                "terrain": words.count("terrain", value),
            }
        case "turn_up" if entry.get("all"):
            return {"what": _every(some_tokens(words, value, 2).removeprefix("2 "))}
        case "turn_up":
            return {"what": some_tokens(words, value, count)}
        case "win" | "lose":
            return {}
    raise NotImplementedError(f"the words of the effect {verb!r}")


def _every(things: str) -> str:
    return fill(_("{things} (every one)"), things=things)


def _own_units(words: Lexicon, selector: str, entry: Json) -> str:
    if names_this(words, selector):
        return some_units(words, selector)
    if entry.get("all"):
        return _every(all_units(words, selector))
    is_yours = entry.get("side", "you") == "you"
    some = _("{count} of your {things}") if is_yours else _("{count} of its {things}")
    return fill(some, count=entry.get("count", 1), things=all_units(words, selector))


def _ending(words: Lexicon, entry: Json) -> str:
    """What comes after an effect's place: how long, how far, or with what."""
    if "grant" in entry:
        return _(UNTIL[entry.get("until", "turn")])
    if "replace" in entry:
        unit, side = words.count("kind", entry["with"]), entry.get("joins", "you")
        message = (
            _("with {unit} from the reserve")
            if side == "you"
            else _("with {unit} from the reserve of {who}")
        )
        return fill(message, unit=unit, who=who(words, side))
    steps = entry.get("steps", 0)
    far = ngettext("by one step", "by up to {count} steps", steps).format(count=steps)
    into = fill(_("to {place}"), place=place(words, entry["into"])) if "into" in entry else ""
    return joined(far if steps else "", into)


def _flow(words: Lexicon, verb: str, entry: Json) -> str:
    def branch(key: str) -> str:
        return effects(words, entry[key]) or _("nothing happens")

    if verb in ("raise", "lower"):
        message = _("raise {counter} by {by}") if verb == "raise" else _("lower {counter} by {by}")
        return fill(message, counter=words.name("counter", entry[verb]), by=entry.get("by", 1))
    if verb == "extend":
        return _(EXTENSIONS[entry[verb]])
    if verb == "set":
        counter = words.name("counter", entry[verb])
        return fill(_("set {counter} to {value}"), counter=counter, value=entry.get("value", 0))
    if verb == "rule_out":
        message = ngettext(
            "chance turns up one token that is not “{face}”",
            "chance turns up {count} tokens that are not “{face}”",
            entry.get("count", 1),
        )
        return fill(message, count=entry.get("count", 1), face=words.name("shows", entry[verb]))
    if verb == "trace":
        message = _(
            "learn whether the token “{face}” is {where}, and turn up those that this clears"
        )
        there = where(words, entry["in"]) or _("on the map")
        return fill(message, face=words.name("shows", entry[verb]), where=there)
    if verb == "roll":
        faces = [
            labelled(words.name("face", face), branch(face)) for face in ROLLED if face in entry
        ]
        faces += [labelled(_("otherwise"), branch("otherwise"))] if entry.get("otherwise") else []
        dice = [DICE[die] for die in dice_of(entry["roll"])]
        message = _("roll {die} (for each, {faces})") if dice[1:] else _("roll {die} ({faces})")
        return fill(message, die=words.several("die", dice), faces=joined(*faces, by=_("; ")))
    if verb == "choose":
        options = [effect(words, each) or _("nothing") for each in entry["choose"]]
        return fill(_("choose ({options})"), options=one_of(options))
    if verb == "do":
        return branch("do") if len(entry["do"]) == 1 else f"({branch('do')})"
    if verb not in ("end", "say"):
        raise NotImplementedError(f"the words of the effect {verb!r}")
    return _("the game ends") if verb == "end" else ""
