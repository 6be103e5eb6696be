"""What a script adds to a view of the map: damage, things carried and tokens."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.tokens import FACE_DOWN
from bourgade.village.script.tallies import damage_of, load_of


def add_things(s: VillageState, view: Json) -> None:
    kinds, names = s.game.kit.pieces, s.game.board.names
    if len(s.ledger) > len(s.game.first_ledger):
        for area, pieces in enumerate(s.pieces):
            for piece in set(pieces):
                if damage := damage_of(s, area, piece):
                    shown = view["areas"][names[area]]["pieces"]
                    next(p for p in shown if p["piece"] == kinds[piece].name)["damage"] = damage
        for unit in view["units"]:
            if load := load_of(s, unit["id"]):
                unit["carries"] = [kinds[piece].name for piece in load]
    for tokens in s.game.token_sets:
        for token in range(tokens.size):
            face = s.ledger[tokens.face_cell(token)]
            view["areas"][names[s.ledger[tokens.area_cell(token)]]]["token"] = {
                "tokens": tokens.name,
                "shows": None if face == FACE_DOWN else tokens.faces[face],
            }


def move_rally_points(s: VillageState, view: Json) -> None:
    """Show each rally point that a script has moved where it now is."""
    areas, names = view["areas"], s.game.board.names
    for side in s.sides:
        before, now = s.game.own_hooks.rally_points(s, side), s.game.hooks.rally_points(s, side)
        if before != now:
            point = {"piece": "rally", "seat": side.seat}
            for area in before:
                shown = areas[names[area]]
                shown["pieces"] = [
                    p for p in shown["pieces"] if p not in (point, {"piece": "rally"})
                ]
            areas[names[now[0]]]["pieces"].append(point)
