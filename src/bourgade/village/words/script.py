"""A script's rules as sentences, made from the very entries that the engine plays."""

from functools import lru_cache

from bourgade.core.game import Game, Json
from bourgade.text.grammar import Nn_, _, all_of, capital, fill, labelled, ngettext
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_
from bourgade.village.rules.selector import THIS
from bourgade.village.script.defaults import statements
from bourgade.village.script.grammar import (
    SHARED_MOMENTS,
    Statement,
    effects_in,
)
from bourgade.village.words.conditions import (
    conditions,
    joined,
    owned,
    who,
)
from bourgade.village.words.effects import effects
from bourgade.village.words.selectors import place, some_pieces, some_units, where

MOMENTS = {
    "start": N_("when the game begins"),
    "round": N_("at the start of the round"),
    "turn": N_("at the start of your turn"),
    "camp": N_("in the Camp"),
    "end": N_("when the game ends"),
    "enter": N_("when you move {unit}"),
    "leave": N_("when you move {unit}"),
    "break": N_("when {piece} is broken"),
    "find": N_("when a token is turned up"),
    "wound": N_("when you wound {unit}"),
    "defeat": N_("when you defeat {unit}"),
    "fall": N_("when you lose {unit}"),
}
FATES = {
    ("fall", "destroyed"): N_("when you lose {unit} for good"),
    ("fall", "disrupted"): N_("when you lose {unit} to the infirmary"),
    ("defeat", "destroyed"): N_("when you destroy {unit}"),
    ("defeat", "disrupted"): N_("when you send {unit} to the infirmary"),
}
USES = {
    "turn": Nn_("once a turn", "{count} times a turn"),
    "round": Nn_("once a round", "{count} times a round"),
    "game": Nn_("once a game", "{count} times a game"),
}
TWICE = {"turn": N_("twice a turn"), "round": N_("twice a round"), "game": N_("twice a game")}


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
    if said.moment == "start" and all(each.keys() == {"say"} for each in entry["do"]):
        return joined(*(words.own(each["say"]) for each in entry["do"]))  # The scenario's story.
    if said.sort == "level":
        message = _("As a bonus action, for {cost}, this hero becomes: {unit}.")
        text = fill(
            message, cost=words.goods(entry["cost"]), unit=words.name("kind", entry["unit"])
        )
        done = effects(words, entry.get("do", []))
        return joined(text, done and capital(labelled(_("then"), done)) + ".")
    limit = ngettext(*USES[entry.get("per", "game")], entry["uses"]) if "uses" in entry else ""
    limit = _(TWICE[entry.get("per", "game")]) if entry.get("uses") == 2 else limit
    clauses = [
        _opening(words, said),
        _rounds(entry),
        _how_often(words, said),
        conditions(words, entry),
    ]
    setting = joined(*clauses, limit.format(count=entry.get("uses")), _aim(words, said), by=", ")
    done = effects(words, entry["do"]) or _("nothing else happens")
    text = capital(labelled(setting, done) if setting else done) + "."
    text = joined(text, _who_is_harmed(said))
    if "side" in entry:
        return fill(_("For {who} only. {text}"), who=who(words, entry["side"]), text=text)
    return text


def _opening(words: Lexicon, said: Statement) -> str:
    entry = said.entry
    there = where(words, entry.get("in", "anywhere"))
    if said.moment == "enter" and there:
        there = fill(_("into {place}"), place=place(words, entry["in"]))
    if said.moment == "leave":
        left = place(words, entry["in"]) if there else _("an area")
        there = fill(_("out of {place}"), place=left)
    if "face" in entry:
        face = words.name("shows", entry["face"])
        return joined(fill(_("when the token “{face}” is turned up"), face=face), there)
    if said.moment:
        unit = some_units(words, entry.get("unit", "any"))
        message = FATES.get((said.moment, entry.get("fate", "")), MOMENTS[said.moment])
        piece = some_pieces(words, entry.get("piece", "any"))
        return joined(fill(_(message), unit=unit, piece=piece), there)
    if said.sort != "action":
        return ""
    message = _("a bonus action for {unit}") if entry.get("bonus") else _("an action for {unit}")
    opening = joined(fill(message, unit=some_units(words, entry.get("by", "any"))), there)
    cost = entry.get("cost") and fill(_("which costs {cost}"), cost=words.goods(entry["cost"]))
    return joined(opening, cost or "", by=", ")


def _how_often(words: Lexicon, said: Statement) -> str:
    if said.owner and said.moment:
        return fill(_("if you have {unit} on the map"), unit=words.count("kind", said.owner))
    if said.moment in ("enter", "leave"):
        together = said.entry.get("together")
        return _("once for those that move together") if together else _("for each such unit")
    is_for_each = said.moment in SHARED_MOMENTS and said.is_personal and "side" not in said.entry
    return _("for each side in turn") if is_for_each else ""


def _who_is_harmed(said: Statement) -> str:
    """A rule that is about one unit wounds or withdraws that one, if the effect fits it."""
    harmed = {
        each.get("wound") or each.get("withdraw")
        for each in effects_in(said.entry)
        if not each.get("all")
    }
    if said.is_about_a_unit and harmed - {None, THIS}:
        return _("That unit is the first to be hit or to leave, if it can be.")
    return ""


def _rounds(entry: Json) -> str:
    if "round" in entry:
        return fill(_("in round {round}"), round=entry["round"])
    rounds = all_of(map(str, sorted(set(entry.get("rounds", [])))))
    return joined(
        fill(_("in rounds {rounds}"), rounds=rounds) if "rounds" in entry else "",
        fill(_("from round {round}"), round=entry["from_round"]) if "from_round" in entry else "",
        fill(_("until round {round}"), round=entry["until_round"])
        if "until_round" in entry
        else "",
    )


def _aim(words: Lexicon, said: Statement) -> str:
    if (target := said.entry.get("target")) is None:
        return ""
    steps = target.get("within", 0)
    reach = ngettext(
        "aimed at an area at most {count} step away",
        "aimed at an area at most {count} steps away",
        steps,
    )
    aimed = reach.format(count=steps) if steps else _("where it stands")
    holding = ""
    if "pieces" in target:
        holding = some_pieces(words, target["pieces"])
    elif "units" in target:
        holding = owned(words, some_units(words, target["units"]), target.get("side", "you"))
    return joined(
        aimed if said.sort == "action" else _("aimed at an area"),
        where(words, target.get("in", "anywhere")),
        fill(_("with {thing}"), thing=holding) if holding else "",
    )
