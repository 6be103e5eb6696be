"""Finds a `deploy` that can only happen to sides whose reserve lacks the unit."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from bourgade.core.game import Json
from bourgade.schema.problems import Place, Problem, _, listed, shown
from bourgade.schema.shape import Shape
from bourgade.village.file.script_checks import rules_in
from bourgade.village.rules.selector import ANY_UNIT, kinds_in
from bourgade.village.script import grammar


class Party(NamedTuple):
    """The sides that one seat may play, with the kinds of unit that they have."""

    ids: tuple[str, ...]
    team: Hashable
    army: frozenset[str]
    reserve: frozenset[str]


def check_deployments(shape: Shape, parties: list[Party]) -> Iterator[Problem]:
    cards = dict(shape.rows("units"))
    later_cards = {unit.get("becomes", {}).get("unit") for unit in cards.values()}
    for path, _sort, entry in rules_in(shape):
        you = _named(entry.get("side", "any"), parties, parties)
        own = entry.get("unit") if entry.get("when") in ("enter", "fall") else entry.get("by")
        if own and own not in (ANY_UNIT, *later_cards):
            you = [party for party in you if party.army & {*kinds_in(cards, own)}]
        yield from _check(path, entry, you, parties)


def _check(path: Place, entry: Json, you: list[Party], parties: list[Party]) -> Iterator[Problem]:
    admitted = _admitted(entry, you)
    holders = [party for party in parties if entry.get("deploy") in party.reserve]
    if holders and admitted and not any(party in holders for party in admitted):
        message = _("{id} is not in the reserve of {sides}, so none is deployed.").format(
            id=shown(entry["deploy"]), sides=listed(party.ids[0] for party in admitted)
        )
        fix = _("Deploy it for the side {side}, or change the reserves.")
        fix = fix.format(side=shown(holders[0].ids[0]))
        yield Problem((*path, "deploy"), message, fix, severity="warning")
    for branch in grammar.BRANCHES:
        outer = you if branch == "otherwise" and "do" in entry else admitted
        for index, effect in enumerate(entry.get(branch, [])):
            inner = _named(effect.get("side", "you"), outer, parties)
            yield from _check((*path, branch, index), effect, inner, parties)


def _named(word: str, you: list[Party], parties: list[Party]) -> list[Party]:
    """Those that a `side` can mean, when "you" is one of these."""
    teams = {party.team for party in you}
    match word:
        case "you":
            return you
        case "team":
            return [party for party in parties if party.team in teams]
        case "rival":
            return [party for party in parties if teams - {party.team}]
    return [party for party in parties if word in ("any", *party.ids)]


def _admitted(entry: Json, you: list[Party]) -> list[Party]:
    """Those that its `you_are` conditions let through."""
    wanted = {test["you_are"] for test in entry.get("if", []) if "you_are" in test}
    barred = {test.get("you_are") for test in entry.get("unless", [])}
    return [party for party in you if wanted <= {*party.ids} and not barred >= {*party.ids}]
