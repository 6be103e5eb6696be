"""What a harbour view adds to the common one."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import BUILDINGS, GOODS, HORSE, OX, PIECES, SHEEP
from bourgade.games.harbour.shapes import Hold, Slot
from bourgade.village.rules.things import NOWHERE, seat_in, thing_in
from bourgade.village.rules.view import common_view


def harbour_view(s: HarbourState, seat: int | None) -> Json:
    view = common_view(s, seat)
    names = s.game.board.names
    for owner, village in enumerate(s.villages):
        home = s.sides[owner].home
        settled = home != NOWHERE
        buildings = [(PIECES[village.dwelling], home), ("rally", home)]
        buildings += [("tent", home if village.tent else NONE)]
        for piece, area in [*buildings, ("campfire", village.campfire)]:
            if area != NONE:
                view["areas"][names[area]]["pieces"].append({"piece": piece, "seat": owner})
        view["seats"][owner].update(
            {
                "home": names[home] if settled else None,
                "dwelling": PIECES[village.dwelling] if settled else None,
                "civilian": None if village.civilian == NONE else PIECES[village.civilian],
                "devoured": {GOODS[good]: village.prey[good] for good in (SHEEP, OX, HORSE)},
                "passed": s.passed >> owner & 1 != 0,
                "built": village.built,
                "levies_slain": village.levies_slain,
            }
        )
    view["hold"] = _hold(s)
    view["holds_full"] = s.holds_full
    view["wheat_loaded"] = s.wheat_loaded
    view["reserve"] = {PIECES[piece]: s.supply[piece] for piece in BUILDINGS}
    return view


def _hold(s: HarbourState) -> Hold | None:
    if s.hold == NONE:
        return None
    slots: list[Slot] = []
    for slot, load in enumerate(s.cargo):
        slots.append(
            {
                "wants": GOODS[s.tables.holds[s.hold][slot]],
                "token": None if load == NONE else GOODS[thing_in(load)],
                "seat": None if load == NONE else seat_in(load),
            }
        )
    return {"number": len(s.tables.holds) - len(s.holds_left), "slots": slots}
