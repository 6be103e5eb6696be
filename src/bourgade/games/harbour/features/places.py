"""Where things are on a harbour's map."""

from __future__ import annotations

from mypy_extensions import i64

from bourgade.games.harbour.rules.tables import HarbourTables
from bourgade.village.features.paths import FAR


class Places:
    """Lists of areas. The scene makes them again whenever the pieces change."""

    def __init__(self, game: HarbourTables) -> None:
        self.mills = [area for area, is_near in enumerate(game.by_mill) if is_near]
        self.bushes: list[int] = []
        self.banks: list[int] = []
        self.loot: list[int] = []
        self.people: list[int] = []
        self.yields: list[int] = []  # The good of each area of `loot`...
        self.civilians: list[int] = []  # ...and who stands in each of `people`.

    def clear(self) -> None:
        self.bushes, self.banks, self.loot, self.people = [], [], [], []
        self.yields, self.civilians = [], []

    def nearest_loot(self, distances: bytes, good: int) -> i64:
        least: i64 = FAR
        for index in range(len(self.loot)):
            if self.yields[index] == good:
                distance: i64 = distances[self.loot[index]]
                least = distance if distance < least else least
        return least
