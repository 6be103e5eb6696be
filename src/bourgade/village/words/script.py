"""A script's rules and effects as sentences, made from the very entries that the engine plays."""

from functools import lru_cache

from bourgade.core.dice import DICE
from bourgade.core.game import Game, Json
from bourgade.text.grammar import Nn_, _, capital, fill, labelled, ngettext, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_
from bourgade.village.rules.roster import dice_of
from bourgade.village.script.defaults import statements
from bourgade.village.script.grammar import (
    EFFECTS,
    ROLLED,
    SHARED_MOMENTS,
    Statement,
    effects_in,
    is_price,
    verb_of,
)
from bourgade.village.words.conditions import (
    conditions,
    counted,
    joined,
    piece_id,
    place,
    things_of,
    where,
    who,
)
from bourgade.village.words.selectors import all_units, some_units
from bourgade.village.words.traits import TRAITS

MOMENTS = {
    "start": N_("when the game begins"),
    "round": N_("at the start of the round"),
    "turn": N_("at the start of your turn"),
    "camp": N_("in the Camp"),
    "end": N_("when the game ends"),
    "enter": N_("when you move {unit}"),
    "wound": N_("when you wound {unit}"),
    "defeat": N_("when you defeat {unit}"),
    "fall": N_("when you lose {unit}"),
}
USES = {
    "turn": Nn_("once a turn", "{count} times a turn"),
    "round": Nn_("once a round", "{count} times a round"),
    "game": Nn_("once a game", "{count} times a game"),
}
TWICE = {"turn": N_("twice a turn"), "round": N_("twice a round"), "game": N_("twice a game")}
UNTIL = {
    "turn": N_("until the end of the turn"),
    "round": N_("until the end of the round"),
    "game": N_("for the rest of the game"),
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
    "place": (N_("place {what}"), N_("{who} places {what}")),
    "remove": (N_("remove {what}"), N_("{who} removes {what}")),
    "win": (N_("you win the game"), N_("{who} wins the game")),
    "lose": (N_("you lose the game"), N_("{who} loses the game")),
}


@lru_cache(maxsize=32)
def rules_of(game: Game) -> dict[str, Statement]:
    """The rules of a game's script, by their labels."""
    return {said.label: said for said in statements(game.scenario)}


def rule_named(game: Game, sort: str, key: str) -> Statement | None:
    """The script of an event, an action or a card, if it has one."""
    return next((s for s in rules_of(game).values() if (s.sort, s.name) == (sort, key)), None)


def title(words: Lexicon, said: Statement) -> str:
    if said.sort == "level":
        return fill(_("Level up: {unit}"), unit=words.name("kind", said.name))
    return capital(words.name(said.sort if said.sort in ("card", "council") else "rule", said.name))


def sentence(words: Lexicon, said: Statement) -> str:
    """All that a rule does, unless its designer has worded it."""
    entry = said.entry
    if "text" in entry:
        return words.own(entry["text"])
    if said.sort == "level":
        message = _("As a bonus action, for {cost}, this hero becomes: {unit}.")
        return fill(
            message, cost=words.goods(entry["cost"]), unit=words.name("kind", entry["unit"])
        )
    limit = ngettext(*USES[entry.get("per", "game")], entry["uses"]) if "uses" in entry else ""
    limit = _(TWICE[entry.get("per", "game")]) if entry.get("uses") == 2 else limit
    clauses = [_opening(words, said), _rounds(entry), _how_often(said), conditions(words, entry)]
    setting = joined(*clauses, limit.format(count=entry.get("uses")), _aim(words, said), by=", ")
    done = effects(words, entry["do"]) or _("nothing else happens")
    text = capital(labelled(setting, done) if setting else done) + "."
    text = joined(text, _who_is_harmed(said))
    if "side" in entry:
        return fill(_("For {who} only. {text}"), who=who(words, entry["side"]), text=text)
    return text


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
    if text and verb not in DEEDS and entry.get("side", "you") != "you":
        if verb == "do" and entry.keys() <= {"do", "side", "name"}:
            text = effects(words, entry["do"])  # It needs no brackets of its own.
        return fill(_("for {who} ({effect})"), who=who(words, entry["side"]), effect=text)
    return text


def _deed(words: Lexicon, verb: str, entry: Json) -> str:
    value, count = entry[verb], entry.get("count", 1)
    side = value if verb in ("win", "lose") and value != "you" else entry.get("side", "you")
    what = trait = ""
    if verb == "score":
        what, verb = (
            words.count("token", "points", max(1, abs(value))),
            "score" if value >= 0 else "spend",
        )
    elif verb == "gain" or is_price(entry):
        what, verb = words.goods(value), "gain" if verb == "gain" else "pay"
    elif verb == "spend":
        what = fill(_("up to {goods}"), goods=words.goods(value))
    elif entry.get("all"):
        things = things_of(words, {"pieces" if verb == "remove" else "units": value})
        what = fill(_("{things} (every one)"), things=things)
    elif verb in ("place", "remove"):
        what = words.count("piece", piece_id(words, value), count)
    elif verb == "grant":
        what, trait = all_units(words, entry.get("to", "any")), _(TRAITS[value].name)
    elif verb in ("withdraw", "wound", "heal"):
        some = _("{count} of your {things}") if side == "you" else _("{count} of its {things}")
        what = fill(some, count=count, things=all_units(words, value))
    elif verb not in ("win", "lose"):
        what = words.count("kind", value, count)
    text = fill(_(DEEDS[verb][side != "you"]), what=what, trait=trait, who=who(words, side))
    if "in" in entry:
        text = joined(text, where(words, entry["in"]) or _("anywhere on the map"))
    return joined(text, _(UNTIL[entry.get("until", "turn")]) if verb == "grant" else "")


def _flow(words: Lexicon, verb: str, entry: Json) -> str:
    def branch(key: str) -> str:
        return effects(words, entry[key]) or _("nothing happens")

    if verb in ("raise", "lower"):
        message = _("raise {counter} by {by}") if verb == "raise" else _("lower {counter} by {by}")
        return fill(message, counter=words.name("counter", entry[verb]), by=entry.get("by", 1))
    if verb == "roll":
        faces = [
            labelled(words.name("face", face), branch(face)) for face in ROLLED if face in entry
        ]
        faces += [labelled(_("otherwise"), branch("otherwise"))] if entry.get("otherwise") else []
        die = words.count("die", DICE[dice_of(entry["roll"])[0]])
        return fill(_("roll {die} ({faces})"), die=die, faces=joined(*faces, by=_("; ")))
    if verb == "choose":
        options = [effect(words, each) or _("nothing") for each in entry["choose"]]
        return fill(_("choose ({options})"), options=one_of(options))
    if verb == "do":
        return branch("do") if len(entry["do"]) == 1 else f"({branch('do')})"
    if verb not in ("end", "say"):
        raise NotImplementedError(f"the words of the effect {verb!r}")
    return _("the game ends") if verb == "end" else ""


def _opening(words: Lexicon, said: Statement) -> str:
    entry = said.entry
    there = where(words, entry.get("in", "anywhere"))
    if said.moment == "enter" and there:
        there = fill(_("into {place}"), place=place(words, entry["in"]))
    if said.moment:
        unit = some_units(words, entry.get("unit", "any"))
        return joined(fill(_(MOMENTS[said.moment]), unit=unit), there)
    if said.sort != "action":
        return ""
    message = _("a bonus action for {unit}") if entry.get("bonus") else _("an action for {unit}")
    opening = joined(fill(message, unit=some_units(words, entry.get("by", "any"))), there)
    cost = entry.get("cost") and fill(_("which costs {cost}"), cost=words.goods(entry["cost"]))
    return joined(opening, cost or "", by=", ")


def _how_often(said: Statement) -> str:
    if said.moment == "enter":
        together = said.entry.get("together")
        return _("once for those that move together") if together else _("for each such unit")
    is_for_each = said.moment in SHARED_MOMENTS and said.is_personal and "side" not in said.entry
    return _("for each side in turn") if is_for_each else ""


def _who_is_harmed(said: Statement) -> str:
    """A rule that is about one unit wounds or withdraws that one, if the effect fits it."""
    verbs = [verb_of(each, EFFECTS) for each in effects_in(said.entry) if not each.get("all")]
    if said.is_about_a_unit and ("wound" in verbs or "withdraw" in verbs):
        return _("That unit is the first to be hit or to leave, if it can be.")
    return ""


def _rounds(entry: Json) -> str:
    if "round" in entry:
        return fill(_("in round {round}"), round=entry["round"])
    return joined(
        fill(_("from round {round}"), round=entry["from_round"]) if "from_round" in entry else "",
        fill(_("until round {round}"), round=entry["until_round"])
        if "until_round" in entry
        else "",
    )


def _aim(words: Lexicon, said: Statement) -> str:
    if (target := said.entry.get("target")) is None:
        return ""
    steps = target.get("within", 0)
    reach = ngettext("aimed at most {count} step away", "aimed at most {count} steps away", steps)
    aimed = reach.format(count=steps) if steps else _("where it stands")
    holding = ""
    if "pieces" in target:
        holding = words.count("piece", piece_id(words, target["pieces"]))
    elif "units" in target:
        side, holding = target.get("side", "you"), some_units(words, target["units"])
        owned = _("{unit} of yours") if side == "you" else _("{unit} of {who}")
        holding = holding if side == "any" else fill(owned, unit=holding, who=who(words, side))
    return joined(
        aimed if said.sort == "action" else _("aimed at an area"),
        where(words, target.get("in", "anywhere")),
        fill(_("with {thing}"), thing=holding) if holding else "",
    )
