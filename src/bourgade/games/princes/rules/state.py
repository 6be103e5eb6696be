"""A position of the Princes' game."""

from __future__ import annotations

from typing import Any

from bourgade.core.fog import Fog
from bourgade.core.game import OVER, Json, State, Uniform
from bourgade.games.princes.rules.codes import COURT, NONE
from bourgade.games.princes.rules.scoring import points_by_source, score
from bourgade.games.princes.rules.tables import PrincesTables
from bourgade.games.princes.rules.view import make_view


class PrincesState(State):
    """Flat lists, by hex or by unit. `planted` and `path` are replaced, never changed in place."""

    def __init__(
        self,
        player: int,
        stack: list[int],
        asked: int,
        legal: list[int],
        weights: list[int],
        tables: PrincesTables,
        fog: Fog,
        terrain: list[int],
        islands: list[int],
        banner: list[int],
        occupant: list[int],
        at: list[int],
        stock: list[int],
        planted: list[int],
        path: list[int],
    ) -> None:
        super().__init__(player, stack, asked, legal, weights)
        self.tables = tables
        self.fog = fog
        self.terrain = terrain  # By hex; FACE_DOWN until it is turned.
        self.islands = islands  # By hex; see the module `islands`.
        self.banner = banner  # By hex: the seat whose banner stands there.
        self.occupant = occupant  # By hex: the unit that stands there.
        self.at = at  # By unit: its hex.
        self.stock = stock  # By seat: the banners left.
        self.planted = planted  # The hexes that have a banner.
        self.path = path  # The hexes that the moving Prince has stood on, from his first.
        self.round = 0
        self.seat = NONE  # Whose turn it is.
        self.prince = NONE  # The unit that is moving.
        self.points = 0  # His movement points left.
        self.spent = 0

    def clone(self) -> PrincesState:
        other = PrincesState(
            self.player,
            self.stack.copy(),
            self.asked,
            self.legal,
            self.weights,
            self.tables,
            self.fog,
            self.terrain.copy(),
            self.islands.copy(),
            self.banner.copy(),
            self.occupant.copy(),
            self.at.copy(),
            self.stock.copy(),
            self.planted,
            self.path,
        )
        other.round = self.round
        other.seat = self.seat
        other.prince = self.prince
        other.points = self.points
        other.spent = self.spent
        return other

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.player, [], 0, [], [], self.tables, self.fog, [], [], [], [], [], [], [], [])

    def get_game(self) -> PrincesTables:
        return self.tables

    def scores(self) -> list[int]:
        return [score(self, seat) for seat in range(self.tables.players)]

    def view(self, seat: Any = None) -> Json:
        return make_view(self, None if seat is None else self.tables.checked_seat(seat))

    def determinize(self, seat: Any, uniform: Uniform) -> State:
        self.tables.checked_seat(seat)
        return self.clone()

    def private(self, seat: int | None) -> Json:
        facts = State.private(self, seat)
        if seat is not None:
            facts["hand"] = []
        return facts

    def outcome(self) -> Json:
        """How the game went, for the workshop's statistics."""
        seats = list(range(self.tables.players))
        return {
            "round": self.round,
            "ending": "rounds" if self.player == OVER else None,
            "order": seats,
            "starts": [self.name(self.tables.starts[seat * COURT]) for seat in seats],
            "points": [points_by_source(self, seat) for seat in seats],
        }

    def name(self, place: int) -> str:
        return self.tables.board.names[place]

    def across(self, unit: int, edge: int) -> int:
        """The hex across an edge of a unit's own."""
        return self.tables.board.across[self.at[unit]][edge]

    def emit(self, event: str, rule: str, seat: int, facts: Json) -> None:
        """Log an event. Callers on a hot path test `log` first, to spare building the facts."""
        if self.log is not None:
            who = None if seat == NONE else seat
            self.log.append({"event": event, "rule": rule, "seat": who, **facts})
