"""Names for the areas of one decision, such that no two that could be chosen read alike."""

from collections.abc import Callable, Collection

from bourgade.core.game import Json
from bourgade.text.grammar import _
from bourgade.text.places import Name, Places


class PlanPlaces:
    """The areas of a view, of which some are `offered`. Call it inside `speaking`."""

    def __init__(self, places: Places, view: Json, offered: Collection[str]) -> None:
        self._places = places
        self._offered = offered
        self._centres = {area["id"]: area["centre"] for area in places.words.layout["areas"]}
        acting = [unit["at"] for unit in view["units"] if unit["active"] or unit["selected"]]
        self._origins = [area for area in dict.fromkeys(acting) if area in places]

    def origin(self, area: str) -> Name:
        """An area that units act from."""
        return self._told_from(area, self._origins, self._places.name)

    def target(self, area: str, origin: str | None = None) -> Name:
        """An area that is acted on: as seen from `origin`, or else from where the actors are."""
        places = self._places
        if origin is None and area not in self._offered:
            return self.origin(area)
        if origin or len(self._origins) == 1:
            seen = [origin or self._origins[0]]
            return self._told_from(area, self._offered, lambda each: places.seen_from(each, seen))
        return self._told_from(area, self._offered, places.apart(self._offered).__getitem__)

    def among(self, area: str, others: Collection[str]) -> Name:
        return self._told_from(area, others, self._places.name)

    def _told_from(self, area: str, others: Collection[str], name: Callable[[str], Name]) -> Name:
        """Its name, and its rank across the map if any of the others has the same."""
        own = name(area)
        alike = {other for other in others if name(other) == own} | {area}
        if len(alike) == 1:
            return own
        xs, ys = zip(*(self._centres[each] for each in alike), strict=True)
        is_wide = max(xs) - min(xs) > max(ys) - min(ys)
        row = sorted(alike, key=lambda each: (self._centres[each][:: 1 if is_wide else -1], each))
        if area == row[0]:
            form = _("{place} (the western one)") if is_wide else _("{place} (the northern one)")
        elif area == row[-1]:
            form = _("{place} (the eastern one)") if is_wide else _("{place} (the southern one)")
        elif is_wide:
            form = _("{place} (no. {rank} from the west)")
        else:
            form = _("{place} (no. {rank} from the north)")
        return Name(*(form.format(place=words, rank=row.index(area) + 1) for words in own))
