"""The Princes' game, built from a scenario."""

from __future__ import annotations

from bourgade.core.game import BUSY, Game, Json
from bourgade.games.princes.rules.codes import FACE_DOWN, FAMILY_OF, MOUNTAIN, NONE, PLAIN, TERRAINS
from bourgade.games.princes.rules.exploring import DEAL, lay
from bourgade.games.princes.rules.islands import ALONE
from bourgade.games.princes.rules.state import PrincesState
from bourgade.games.princes.rules.tables import PrincesTables
from bourgade.games.princes.rules.turns import ROUND


class PrincesGame(PrincesTables):
    def __init__(self, scenario: Json, players: int, blank_map: bool) -> None:
        super().__init__(scenario, players, blank_map)
        self.action_count = len(FAMILY_OF)
        # A turn picks a Prince, takes up to three steps for each point, plants, moves the Queen.
        turn = 3 + 3 * max(self.movement)
        self.max_steps = self.board.size + self.rounds * players * turn

    def new_state(self, log: list[Json] | None = None) -> PrincesState:
        size = self.board.size
        s = PrincesState(
            player=BUSY,
            stack=[],
            asked=0,
            legal=[],
            weights=[],
            tables=self,
            fog=self.fog,
            terrain=[FACE_DOWN] * size,
            islands=[ALONE] * size,
            banner=[NONE] * size,
            occupant=[NONE] * size,
            at=self.starts.copy(),
            stock=[self.banners] * self.players,
            planted=[],
            path=[],
        )
        for unit, place in enumerate(self.starts):
            s.occupant[place] = unit
            lay(s, place, self.fixed[place])
        s.log = log
        if self.blank_map:
            s.begin(ROUND)
        else:
            s.stack.append(ROUND)
            s.begin(DEAL)
        return s

    def layout(self) -> Json:
        names = self.board.names
        return {
            "rules": self.rules,
            "name": dict(self.scenario["name"]),
            "players": self.players,
            "rounds": self.rounds,
            "blank_map": self.blank_map,
            "capacity": False,
            "sides": ["court"] * self.players,
            **self.board.layout(self.starts),
            "kinds": {"queen": _kind(), "prince": _kind()},
            "council": {},
            "cards": {},
            "costs": {},
            "banners": self.banners,
            "banner_reach": self.banner_reach,
            "movement": self.movement.copy(),
            "points": {
                "plain": self.terrain_points[PLAIN],
                "mountain": self.terrain_points[MOUNTAIN],
                "island": self.island_points,
            },
            "fixed": {names[place]: TERRAINS[terrain] for place, terrain in self.fixed.items()},
        }


def _kind() -> Json:
    """A piece that never fights, in the shape that the other games give their units."""
    return {
        "name": None,
        "type": "character",
        "hp": 1,
        "size": 1,
        "melee": [],
        "shoot": [],
        "fire": None,
        "range": 0,
        "defence": [],
        "traits": {},
    }


def build(document: Json, players: int, blank_map: bool) -> Game:
    """The game of a checked scenario."""
    return PrincesGame(document, players, blank_map)
