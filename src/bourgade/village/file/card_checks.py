"""Checks the unit cards and the two decks."""

from collections.abc import Container, Iterable, Iterator

from bourgade.schema.limits import MAX_UNITS
from bourgade.schema.problems import Place, Problem, _, spelt
from bourgade.schema.shape import Shape
from bourgade.village.file.powers import check_power


def check_cards(shape: Shape, roles: Iterable[str], players: int) -> Iterator[Problem]:
    """`roles` are the units that the rules call by name."""
    yield from _check_units(shape, roles)
    yield from _check_council(shape, players)
    yield from _check_legend(shape, players)


def idle_units(shape: Shape, used: Container[str], fix: str) -> Iterator[Problem]:
    """A warning for each of the designer's own units that no game can bring in."""
    for kind, _unit in shape.rows("units"):
        if kind not in used:
            message = _('"{id}" never enters play.').format(id=kind)
            yield Problem(("units", kind), message, fix, severity="warning")


def too_many_units(path: Place, count: int, limit: int = MAX_UNITS) -> Problem:
    message = _("There are {count} units, and the limit is {limit}.")
    return Problem(path, message.format(count=count, limit=limit), _("Remove some."))


def _check_units(shape: Shape, roles: Iterable[str]) -> Iterator[Problem]:
    for role in roles:
        if shape.has("units") and role not in shape.entries("units"):
            message = _('The rules need a unit with the id "{id}".').format(id=role)
            fix = spelt(
                _("Add that unit again. To rename a unit, give it a name."), f"[units.{role}]"
            )
            yield Problem(("units",), message, fix)
    for kind, unit in shape.rows("units"):
        if unit.get("shoot") and unit.get("range") == 0:
            message = _("This unit shoots, but only within its own hex.")
            fix = _("Give it a range.")
            yield Problem(("units", kind, "range"), message, fix, severity="warning")
        for index, row in enumerate(unit.get("powers", [])):
            yield from check_power(("units", kind, "powers", index), row, unit)
        traits = [trait.split()[0] for trait in unit.get("traits", [])]
        for index, trait in enumerate(traits):
            if trait in traits[:index]:
                message = _("{name} is given twice.").format(name=f'"{trait}"')
                path = ("units", kind, "traits", index)
                yield Problem(path, message, _("Keep only one."), severity="flaw")
                break


def _check_council(shape: Shape, players: int) -> Iterator[Problem]:
    council = shape.get("council")
    if council is not None:
        count = sum(card.get("count", 1) for card in council.values())
        if count <= players:
            message = _("A Council turns up {needed} cards, and the deck has {count}.")
            message = message.format(needed=players + 1, count=count)
            fix = _("Add cards, or raise their count.")
            yield Problem(("council",), message, fix, severity="warning")


def _check_legend(shape: Shape, players: int) -> Iterator[Problem]:
    hand, dealt = shape.get("legend", "hand"), shape.get("legend", "start_cards")
    if hand and dealt and dealt > hand:
        message = _("Players start with more cards than a hand holds.")
        fix = spelt(_("Deal fewer cards, or make the hand larger."), "start_cards, hand")
        yield Problem(("legend", "start_cards"), message, fix, severity="warning")
    cards = shape.get("legend", "cards")
    if cards is not None and dealt:
        count = sum(card.get("count", 1) for card in cards.values())
        if count < dealt * players:
            message = _("The starting hands take {needed} cards, and the deck has {count}.")
            message = message.format(needed=dealt * players, count=count)
            fix = _("Add cards, or raise their count.")
            yield Problem(("legend", "cards"), message, fix, severity="warning")
    for name, card in shape.rows("legend", "cards"):
        if "effect" not in card and not card.get("do") and not any(card.get("gain", {}).values()):
            message, fix = _("This card does nothing."), _("Give it a gain or an effect.")
            yield Problem(("legend", "cards", name), message, fix, severity="warning")
