"""Checks each condition and effect of a script: its verb, its keys and its places."""

import re
from collections.abc import Iterable, Iterator, Mapping

from bourgade.core import dice
from bourgade.core.board import BRIDGE, FORD, RIVER
from bourgade.core.game import Json
from bourgade.schema.fields import HEX
from bourgade.schema.problems import Place, Problem, _, listed, shown, spelt
from bourgade.schema.shape import Shape
from bourgade.village.file.map_checks import TileMap
from bourgade.village.file.thing_checks import check_things
from bourgade.village.file.vocabulary import TERRAINS
from bourgade.village.rules.roster import dice_of
from bourgade.village.rules.selector import THIS, split
from bourgade.village.script import grammar


class Reading:
    """Walks the rules of one file."""

    def __init__(self, tiles: TileMap, reserve: Mapping[str, int] | None, shape: Shape) -> None:
        self.board = tiles.board
        self.shape = shape
        self.spots = {*tiles.board.names, *(tile.name for tile in tiles.board.tiles)}
        self.is_whole = tiles.whole
        self.reserve = reserve
        self.has_this = False  # Of the rule that is being read.

    def rule(self, path: Place, said: grammar.Statement) -> Iterator[Problem]:
        entry = said.entry
        self.has_this = said.has_this
        stands = said.sort in ("event", "action") and said.has_here
        yield from self.place((*path, "in"), entry.get("in", ""), has_here=False)
        yield from self._conditions(path, entry, stands)
        if target := entry.get("target"):
            yield from self.place((*path, "target", "in"), target.get("in", ""), stands)
            if "units" in target and "pieces" in target:
                message = _("This says several things at once: {words}.")
                fix = _("Keep only one.")
                yield Problem((*path, "target"), message.format(words="units, pieces"), fix)
        for index, effect in enumerate(entry["do"]):
            yield from self._effect((*path, "do", index), effect, said.has_here)
        self.has_this = False

    def place(self, path: Place, selector: str, has_here: bool) -> Iterator[Problem]:
        taken, left_out = split(selector)
        for word in [*taken, *left_out]:
            yield from self._word(path, word, has_here)

    def _this(self, path: Place, entry: Json, keys: Iterable[str]) -> Iterator[Problem]:
        for key in keys:
            if entry.get(key) == THIS and not self.has_this and not self.shape.has("units", THIS):
                message = _('This rule is not about one unit, so there is no "this".')
                yield Problem((*path, key), message, _("Name a kind of unit."))

    def _word(self, path: Place, word: str, has_here: bool) -> Iterator[Problem]:
        is_near = word in ("here", grammar.ADJACENT) and not self.shape.has("zones", word)
        if is_near and not has_here:
            fix = _("Name a zone, an area or a terrain.")
            yield Problem(path, _('There is no "here" at this point.'), fix)
        elif re.match(HEX, word) and word not in self.spots and self.is_whole:
            message = _("The map has no {area}.").format(area=word)
            yield Problem(path, message, _("Lay it, or name another."), area=word)

    def condition(self, path: Place, entry: Json, has_here: bool) -> Iterator[Problem]:
        yield from one_verb(path, entry, grammar.CONDITIONS, [])
        yield from self._this(path, entry, ["units", "by"])
        for key in ("holds", "in"):
            yield from self.place((*path, key), entry.get(key, ""), has_here)
        if entry.get("at_least", 0) > entry.get("at_most", entry.get("at_least", 0)):
            message = _("No number is both at least {low} and at most {high}.")
            message = message.format(low=entry["at_least"], high=entry["at_most"])
            yield Problem(path, message, _("Change one of the two."), severity="flaw")

    def _conditions(self, path: Place, entry: Json, has_here: bool) -> Iterator[Problem]:
        for key in ("if", "unless"):
            for index, condition in enumerate(entry.get(key, [])):
                yield from self.condition((*path, key, index), condition, has_here)

    def _effect(self, path: Place, entry: Json, has_here: bool) -> Iterator[Problem]:
        yield from one_verb(path, entry, grammar.EFFECTS, grammar.ON_ANY_EFFECT)
        yield from self.place((*path, "each"), entry.get("each", ""), has_here)
        has_here = has_here or "each" in entry
        for key in ("in", "into", "rally_point"):
            yield from self.place((*path, key), entry.get(key, ""), has_here)
        yield from self._this(path, entry, grammar.NAMING_UNITS)
        yield from check_things(self.shape, path, entry, has_here)
        yield from self._conditions(path, entry, has_here)
        if "for_each" in entry:
            yield from self.condition((*path, "for_each"), entry["for_each"], has_here)
        if "roll" in entry:
            yield from _check_roll(path, entry)
        if "card" in entry.get("spend", {}):
            fix = _("Make it the cost of an action.")
            yield Problem((*path, "spend"), _("An effect cannot take a card away."), fix)
        if entry.get("end") is False:
            yield Problem((*path, "end"), _("This does nothing."), _("Remove it."))
        key = "with" if "replace" in entry else "deploy"
        if key in entry and self.reserve is not None and not self.reserve.get(entry[key]):
            message = _("No reserve has {id}, so none can be deployed.")
            fix = spelt(_("Give its side some in reserve."), f"reserve = {{ {entry[key]} = 2 }}")
            message = message.format(id=shown(entry[key]))
            yield Problem((*path, key), message, fix, severity="flaw")
        if entry.get("all") and "count" in entry:
            message = _("This says several things at once: {words}.").format(words="all, count")
            yield Problem((*path, "all"), message, _("Keep only one."))
        if "deploy" in entry or "place" in entry:
            yield from self._arrival((*path, "in"), entry)
        for branch in grammar.BRANCHES:
            for index, effect in enumerate(entry.get(branch, [])):
                yield from self._effect((*path, branch, index), effect, has_here)

    def _arrival(self, path: Place, entry: Json) -> Iterator[Problem]:
        """Units and pieces must be sent where they can stand."""
        word = entry.get("in", "anywhere")
        names = self.shape.get("zones", word, "areas") or [word]
        if not self.is_whole or not {*names} <= {*self.spots, *TERRAINS}:
            return
        flies = "deploy" in entry and self.shape.get("units", entry["deploy"], "type") == "flying"
        if not any({*names} & words for words in self._footholds(flies)):
            message = _("Nothing can stand in {place}, so this never arrives.")
            fix = _("Name an area of land, a ford or a bridge that the map has.")
            yield Problem(path, message.format(place=shown(word)), fix, severity="flaw")

    def _footholds(self, flies: bool) -> Iterator[set[str]]:
        """For each area that can hold something, the words that name it."""
        for tile in self.board.tiles:
            for index, (area, part) in enumerate(zip(tile.areas, tile.parts, strict=True)):
                words = {tile.name, self.board.names[area]}
                if part == FORD:
                    yield words | {"marsh"}
                elif part not in (RIVER, BRIDGE):
                    yield words | {tile.contents[index].split()[0]}
                elif flies if part == RIVER else tile.crossing:
                    yield words


def one_verb(
    path: Place, entry: Json, verbs: dict[str, list[str]], always: list[str]
) -> Iterator[Problem]:
    given = [verb for verb in verbs if verb in entry]
    if not given:
        fix = _("Use one of: {words}.").format(words=listed(verbs))
        yield Problem(path, _("This does not say what it is about."), fix)
    elif len(given) > 1:
        message = _("This says several things at once: {words}.").format(words=listed(given))
        yield Problem(path, message, _("Make each an entry of its own in the list."))
    else:
        allowed = [*verbs[given[0]], *always]
        for key in entry:
            if key not in allowed and key != given[0]:
                message = _("{key} does not go with {verb}.")
                fix = _("It takes: {words}.").format(words=listed(allowed)) if allowed else ""
                message = message.format(key=shown(key), verb=shown(given[0]))
                yield Problem((*path, key), message, fix or _("Remove it."))


def _check_roll(path: Place, entry: Json) -> Iterator[Problem]:
    if not entry["roll"]:
        yield Problem((*path, "roll"), _("This roll has no dice."), _("Add at least one."))
        return
    sides = [
        any(faces)
        for faces in zip(*(dice.SIDES[die] for die in dice_of(entry["roll"])), strict=True)
    ]
    for face, name in enumerate(grammar.ROLLED):
        if name in entry and not sides[face]:
            faces = listed(each for n, each in enumerate(grammar.ROLLED) if sides[n])
            message = _("This die has no {face}.").format(face=shown(name))
            fix = _("Use one of: {words}.").format(words=faces)
            yield Problem((*path, name), message, fix, severity="flaw")
