"""Marks: the areas that are worth knowing the way to, each of a sort, such as trees or rivals."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from bourgade.bots.features import Sheet, crossed, family
from bourgade.village.features.paths import FAR, STEP
from bourgade.village.features.troops import Role, Troop

# The sorts of every Village game. A rule set numbers its own from OWN_SORTS.
RIVALS: Final = 0
FRIENDS: Final = 1
GOALS: Final = 2  # Where the scenario's script gives this seat points or the game.
OPEN_GOALS: Final = 3  # Those of them where it has nobody yet.
ERRANDS: Final = 4  # Goals for only some of its units.
RIVAL_GOALS: Final = 5
QUARRY: Final = 6  # The units whose fall the script rewards...
WARDS: Final = 7  # ...and those whose fall it punishes.
OWN_SORTS: Final = 8
SCRIPTED: Final = [GOALS, OPEN_GOALS, ERRANDS, RIVAL_GOALS, QUARRY, WARDS]
SORTS: Final = [
    "rivals",
    "friends",
    "goals",
    "open goals",
    "errands",
    "rival goals",
    "quarry",
    "wards",
]

ANY_UNITS: Final = -1

PLACES: Final = ["at", "by", "two from", "toward", "pull of"]
AT: Final[i64] = 0
BY: Final[i64] = 1
TOWARD: Final[i64] = 3
PULL: Final[i64] = 4
WIDTH: Final[i64] = 5
HALF_PULL: Final = 2.0 * STEP  # The distance at which a mark's pull is halved.


class Survey:
    """What lies around one area, by sort: how far the nearest is, and the pull of them all."""

    def __init__(self, sorts: int) -> None:
        self.nearest = vec[i64]([FAR] * sorts)
        self.pull = vec[float]([0.0] * sorts)


class Errand:
    """A mark that only some units have a use for."""

    def __init__(self, area: int, units: int, weight: float) -> None:
        self.area: i64 = area
        self.units = units
        self.weight = weight


class Marks:
    """The first `lasting` of them hold until the pieces change. The rest are for one seat."""

    def __init__(self, sorts: list[str], summed: list[int], roles: list[Role]) -> None:
        self.names = sorts
        self.count: i64 = len(sorts)
        self.roles = roles
        self.summed = bytes([1 if sort in summed else 0 for sort in range(len(sorts))])
        self.areas = vec[i64]()
        self.sorts = vec[i64]()
        self.weights = vec[float]()
        self.size: i64 = 0
        self.lasting: i64 = 0
        self.errands: list[Errand] = []
        fades = [HALF_PULL**2 / (HALF_PULL**2 + distance**2) for distance in range(FAR + 1)]
        fades[FAR] = 0.0
        self.fading = vec[float](fades)

    def add(self, area: i64, sort: i64, weight: float) -> None:
        size = self.size
        if size == len(self.areas):
            self.areas = append(self.areas, 0)
            self.sorts = append(self.sorts, 0)
            self.weights = append(self.weights, 0.0)
        self.areas[size] = area
        self.sorts[size] = sort
        self.weights[size] = weight
        self.size = size + 1

    def depends_on_units(self) -> bool:
        return len(self.errands) > 0

    def survey(self, distances: bytes, origin: i64, units: int, into: Survey) -> None:
        """Units are not their own friends: those of the `origin` are left out."""
        nearest, pull = into.nearest, into.pull
        areas, sorts, weights, fading = self.areas, self.sorts, self.weights, self.fading
        for sort in range(self.count):
            nearest[sort] = FAR
            pull[sort] = 0.0
        for index in range(self.size):
            area, sort = areas[index], sorts[index]
            if area != origin or sort != FRIENDS:
                distance: i64 = distances[area]
                pull[sort] += weights[index] * fading[distance]
                if distance < nearest[sort]:
                    nearest[sort] = distance
        for errand in self.errands:
            if errand.units & units:
                distance = distances[errand.area]
                pull[ERRANDS] += errand.weight * fading[distance]
                if distance < nearest[ERRANDS]:
                    nearest[ERRANDS] = distance

    def columns(self, prefix: str) -> int:
        """The features for `write_place` and `write_step`: each role has its own."""
        roles = [role.name for role in self.roles]
        return family(prefix, crossed(roles, crossed(self.names, PLACES)))

    def plain_columns(self, prefix: str) -> int:
        """The features for `write_spot`."""
        return family(prefix, crossed(self.names, PLACES[:2]))

    def write_place(self, sheet: Sheet, first: i64, troop: Troop, here: Survey) -> None:
        """How near a troop is to what its roles look for."""
        for index in range(len(troop.roles)):
            role: i64 = troop.roles[index]
            number: i64 = troop.counts[index]
            scale = 0.75 + 0.25 * float(number if number < 6 else 6)
            for each in self.roles[role].sorts:
                sort: i64 = each
                distance = here.nearest[sort]
                if distance < FAR:
                    column = first + (role * self.count + sort) * WIDTH
                    if distance <= 2 * STEP:
                        sheet.put(column + (distance + STEP - 1) // STEP, scale)
                    else:
                        sheet.put(column + TOWARD, scale * 3.0 * STEP / float(distance))
                    if self.summed[sort]:
                        sheet.put_count(column + PULL, scale * here.pull[sort])

    def write_step(self, sheet: Sheet, first: i64, troop: Troop, old: Survey, new: Survey) -> None:
        """What a troop comes nearer to, or leaves, by going from one area to another."""
        for each_role in troop.roles:
            role: i64 = each_role
            for each in self.roles[role].sorts:
                sort: i64 = each
                before, after = old.nearest[sort], new.nearest[sort]
                if before < FAR and after < FAR:
                    column = first + (role * self.count + sort) * WIDTH
                    if after <= STEP:
                        sheet.put(column + (BY if after else AT), 1.0)
                    if before != after:
                        least = before if before < after else after
                        sheet.put(column + TOWARD, 4.0 * float(before - after) / float(12 + least))
                    if self.summed[sort]:
                        sheet.put_count(column + PULL, 3.0 * (new.pull[sort] - old.pull[sort]))

    def write_spot(self, sheet: Sheet, first: i64, here: Survey) -> None:
        """What is in an area, or next to it."""
        for sort in range(self.count):
            distance = here.nearest[sort]
            if distance <= STEP:
                sheet.put(first + 2 * sort + (BY if distance else AT), 1.0)
