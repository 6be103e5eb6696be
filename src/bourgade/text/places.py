"""Areas called by what a player sees there, for readers who have the board in front of them.

The phrasebooks give an area's id, which a terminal needs. `rename` puts a name in its stead.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from bourgade.core.game import Json
from bourgade.text.grammar import Phrase, _, capital, fill, pgettext
from bourgade.text.lexicon import Lexicon
from bourgade.text.locale import N_


class Name(NamedTuple):
    """A place as a noun, and as the answer to "where?"."""

    noun: str
    where: str


# Both forms of each name. Landmarks are in the order in which they name an area. Units stand
# beside a building and not in it (C5), so a building's area is named after the ground around it.
LANDMARKS: Final = {
    "mill": N_("the mill; at the mill"),
    "wooden_bridge": N_("the bridge; on the bridge"),
    "stone_bridge": N_("the bridge; on the bridge"),
    "stable": N_("the stable yard; in the stable yard"),
    "well": N_("the ground by the well; by the well"),
    "church": N_("the church square; on the church square"),
}
GROUNDS: Final = {
    "plain": N_("the plain; on the plain"),
    "field": N_("the field; in the field"),
    "village": N_("the village; in the village"),
    "forest": N_("the forest; in the forest"),
    "marsh": N_("the marsh; in the marsh"),
    "rocky": N_("the rocks; among the rocks"),
    "hill": N_("the hill; on the hill"),
    "river": N_("the river; on the river"),
    "mountain": N_("the mountain; on the mountain"),
    "sea": N_("the sea; at sea"),
    None: N_("the unknown land; in the unknown land"),
}
PARTS: Final = {
    "bank": N_("the bank; on the bank"),
    "ford": N_("the ford; at the ford"),
    "bridge": GROUNDS["river"],
}
EXPLORED: Final = N_("the newly explored land; in the newly explored land")
# Clockwise from the east, since y points down.
BEARINGS: Final = (
    *(N_("{place} to the east"), N_("{place} to the south-east")),
    *(N_("{place} to the south"), N_("{place} to the south-west")),
    *(N_("{place} to the west"), N_("{place} to the north-west")),
    *(N_("{place} to the north"), N_("{place} to the north-east")),
)
AIMING: Final = ("shoot ", "shoots ", "shot ")  # After these, "at" does not say where.


def worded(forms: str) -> Name:
    """One of the names above, in the reader's language."""
    return Name(*_(forms).split("; "))


class Places:
    """The areas of one view. Call it inside `speaking`."""

    def __init__(self, words: Lexicon, view: Json, names: Sequence[str]) -> None:
        self.words = words
        self._shapes = {area["id"]: area for area in self.words.layout["areas"]}
        self._hexes = {each["id"]: each.get("name") for each in self.words.layout["hexes"]}
        self._view = view
        self._names = names

    def __contains__(self, area: object) -> bool:
        return isinstance(area, str) and area in self._shapes

    def name(self, area: str) -> Name:
        """By its landmark, or else by its ground, and by the name that the map gives its hex."""
        seen, part = self._view["areas"][area], self._shapes[area]["part"]
        pieces = {piece["piece"] for piece in seen["pieces"]}
        found = next((name for piece, name in LANDMARKS.items() if piece in pieces), None)
        if found is None and part in PARTS and (part != "bank" or seen["terrain"] == "plain"):
            found = PARTS[part]
        return self.on_its_hex(area, worded(found or GROUNDS[seen["terrain"]]))

    def on_its_hex(self, area: str, name: Name) -> Name:
        """With the name of its hex, if that has one: "the forest of Coudray"."""
        given = self._hexes.get(self._shapes[area].get("hex"))
        if not given:
            return name
        template = pgettext("a forest, and its place name", "{place} of {name}")
        return Name(*(fill(template, place=form, name=self.words.own(given)) for form in name))

    def entered(self, area: str, origin: str) -> Name:
        """A place that is reached from another. A name that the map gives needs no bearing."""
        name = self.name(area)
        is_clear = self._hexes.get(self._shapes[area].get("hex")) and name != self.name(origin)
        return name if is_clear else self.seen_from(area, [origin])

    def is_hidden(self, area: str) -> bool:
        return self._view["areas"][area]["terrain"] is None

    def seen_from(self, area: str, origins: Iterable[str]) -> Name:
        """With its bearing from the middle of some areas, unless it is there."""
        centres = [self._shapes[origin]["centre"] for origin in origins]
        x, y = self._shapes[area]["centre"]
        east = x - sum(centre[0] for centre in centres) / len(centres)
        south = y - sum(centre[1] for centre in centres) / len(centres)
        name = self.name(area)
        if math.hypot(east, south) < 0.01:
            return name
        bearing = _(BEARINGS[round(math.atan2(south, east) / (math.pi / 4)) % 8])
        return Name(*(bearing.format(place=form) for form in name))

    def apart(self, areas: Iterable[str]) -> dict[str, Name]:
        """Names for areas that are offered together: those that would share one get a bearing."""
        alike: dict[Name, list[str]] = {}
        for area in dict.fromkeys(areas):
            alike.setdefault(self.name(area), []).append(area)
        return {area: self.seen_from(area, group) for group in alike.values() for area in group}

    def stack(self, kinds: Iterable[str], place: Name) -> str:
        """Units and where they stand: "3 Peasants in the forest"."""
        units = self.words.several("kind", kinds)
        return pgettext("stack", "{units} {where}").format(units=units, where=place.where)

    def holders(self, area: str, place: Name, kinds: Sequence[str]) -> Name:
        """An area that is attacked, by its defenders: "2 Peasants in the forest (Alix)"."""
        seat = self._view["areas"][area]["holder"]
        if seat is None or not kinds:
            return place
        return Name(f"{self.stack(kinds, place)} ({self._names[seat]})", place.where)


def rename(text: str, names: Mapping[str, Name]) -> str:
    """Put names for the ids of areas, and make the word before each one agree with it.

    >>> rename("Rally at B2a", {"B2a": Name("the hill", "on the hill")})
    'Rally on the hill'
    """
    locative = pgettext("the word that says in which area", "at")

    def named(found: re.Match[str]) -> str:
        before, area = found[1], found[2]
        noun, where = names[area]
        if before is None:
            words = capital(noun) if found.start() == 0 else noun
        elif before.lower() != locative:
            words = format(Phrase(noun), before)
        elif text[: found.start()].lower().endswith(AIMING):
            words = f"{before} {noun}"
        else:
            words = where if before.islower() else capital(where)
        return words

    ids = "|".join(map(re.escape, names))
    return re.sub(rf"(?:\b((?i:{locative})|de|à) )?\b({ids})\b", named, text) if names else text
