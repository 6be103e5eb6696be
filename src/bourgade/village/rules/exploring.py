"""Turning up a face-down hex (X10)."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Json, Step, register
from bourgade.core.sharing import patched
from bourgade.village.rules.actions import TILE, index_of
from bourgade.village.rules.events import emit
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import OPEN


class TurnHex(Step[VillageState]):
    """The hex of the area in the argument is drawn from the face-down tiles of its shape."""

    def run(self, s: VillageState, arg: int) -> None:
        faces, weights = s.fog.draws(s.game.board.tile_of[arg], 0)
        s.chance([TILE.action(s, face) for face in faces], weights)

    def choose(self, s: VillageState, arg: int, action: int) -> None:
        number = s.game.board.tile_of[arg]
        tile = s.game.board.tiles[number]
        s.fog = s.fog.turned(number, index_of(s, action))
        s.pieces = s.pieces.copy()
        for index, text in enumerate(s.game.faces[index_of(s, action)]):
            area = tile.areas[index]
            terrain, s.pieces[area] = s.game.contents(text)
            s.terrain = patched(s.terrain, area, terrain)
            s.set_gate(area, OPEN)
        if s.log is not None:
            terrains = [text.split()[0] for text in s.game.faces[index_of(s, action)]]
            emit(s, "turn_hex", "X11", s.actor, {"hex": tile.name, "terrains": terrains})
        for area in tile.areas[::-1]:
            s.game.own_hooks.on_reveal(s, area)

    def describe(self, s: VillageState, arg: int, action: int) -> Json:
        return {"verb": "turn up", "tile": " / ".join(s.game.faces[index_of(s, action)])}


TURN_HEX: Final = register(TurnHex("turn_hex", "X10"))
