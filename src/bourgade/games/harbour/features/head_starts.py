"""Head starts for training. Each puts a village some way along a plan that takes several turns.

From there the bots learn what the plan's last steps are worth, and then the steps before.
"""

from __future__ import annotations

from typing import Final

from bourgade.core.game import Uniform
from bourgade.games.harbour.rules.state import NONE, HarbourState
from bourgade.games.harbour.rules.things import CART, CIVILIANS, NOBLE_LADY, OX, STONE, WHEAT, WOOD
from bourgade.village.rules.roster import first, slots
from bourgade.village.rules.state import Side
from bourgade.village.rules.things import BUSH, XP

GIFTS: Final = [WHEAT, WHEAT, WOOD, WOOD, STONE, OX, XP]


def give_head_starts(s: HarbourState, uniform: Uniform) -> None:
    everywhere = range(len(s.pieces))
    for side in s.sides:
        for good in GIFTS:
            side.stock[good] += 1 if uniform() < 0.3 else 0
        if uniform() < 0.2:
            _grow(s, side, uniform)
        if uniform() < 0.5:
            _meet_civilian(s, side, uniform)
        luck = uniform()
        if luck < 0.2:
            _send_peasants(s, side, [a for a in everywhere if BUSH in s.pieces[a]], uniform)
        elif luck < 0.4:
            _send_peasants(s, side, [a for a in everywhere if s.tables.sites[a]], uniform)
        elif luck < 0.55:
            _go_to_mill(s, side, [a for a in everywhere if s.tables.by_mill[a]], uniform)
    s.begin(s.asked)  # What is legal has changed.


def _grow(s: HarbourState, side: Side, uniform: Uniform) -> None:
    village = s.edit(side.seat)
    village.built += 1 + int(2.0 * uniform())
    village.tent = village.tent or uniform() < 0.5
    for slot in slots(s.tables.soldiers & ~side.fielded):
        if village.tent and uniform() < 0.2 and not s.bars(side.home, side.seat):
            s.relocate(side, 1 << slot, side.home)


def _meet_civilian(s: HarbourState, side: Side, uniform: Uniform) -> None:
    """The Burgher stands by one, and may have recruited them. The Lady takes most learning."""
    people = [(a, piece) for a, here in enumerate(s.pieces) for piece in here if piece in CIVILIANS]
    people += [found for found in people if found[1] == NOBLE_LADY]
    if not people or s.villages[side.seat].civilian != NONE:
        return
    area, civilian = people[int(uniform() * len(people))]
    s.relocate(side, s.game.bystander, area)
    if uniform() < 0.6:
        s.remove_piece(area, civilian)
        s.edit(side.seat).civilian = civilian


def _go_to_mill(s: HarbourState, side: Side, areas: list[int], uniform: Uniform) -> None:
    """Peasants arrive with a cart, or with its price."""
    area = _send_peasants(s, side, areas, uniform)
    if area == NONE or not s.tables.carts or s.villages[side.seat].cart or not s.supply[CART]:
        return
    side.stock[WHEAT] += int(4.0 * uniform())
    if uniform() < 0.5:
        for good, amount in s.tables.price[CART]:
            side.stock[good] = max(side.stock[good], amount)
    else:
        s.restock(CART, -1)
        s.edit(side.seat).cart = True
        s.relocate(side, s.tables.carts & -s.tables.carts, area)


def _send_peasants(s: HarbourState, side: Side, areas: list[int], uniform: Uniform) -> int:
    """One stack of them goes to one of these areas, which is returned; NONE if it cannot."""
    peasants = side.fielded & s.tables.peasants
    areas = [a for a in areas if not s.bars(a, side.seat) and s.welcome(a) & peasants]
    if not areas:
        return NONE
    area = areas[int(uniform() * len(areas))]
    s.relocate(side, peasants & s.present[side.where[first(peasants)]], area)
    return area
