"""The damage of pieces (K1) and the things that units carry (K2).

Few of all the possible cases ever arise, so they have no cells of their own. They are a sorted list
of entries after the ledger's last cell, with one for each point of damage and each thing carried.
"""

from __future__ import annotations

from typing import Final

from bourgade.village.rules.events import owner_of, slot_of, unit_id
from bourgade.village.rules.roster import slots
from bourgade.village.rules.state import VillageState
from bourgade.village.script.ledger import write

PIECES: Final = 128  # More than a game has.
DAMAGE: Final = 0  # The sorts of entry. One is of an area, and the other of a unit.
LOAD: Final = 1


def _entry(sort: int, holder: int, piece: int) -> int:
    return (2 * holder + sort) * PIECES + piece


def _entries(s: VillageState) -> list[int]:
    return s.ledger[len(s.game.first_ledger) :]


def _rewrite(s: VillageState, entries: list[int]) -> None:
    s.ledger = s.ledger[: len(s.game.first_ledger)] + sorted(entries)


def damage_of(s: VillageState, area: int, piece: int) -> int:
    """Of several pieces of one kind in an area, only the first is ever damaged."""
    return _entries(s).count(_entry(DAMAGE, area, piece))


def set_damage(s: VillageState, area: int, piece: int, damage: int) -> None:
    if s.game.kit.pieces[piece].hp:
        entry = _entry(DAMAGE, area, piece)
        _rewrite(s, [each for each in _entries(s) if each != entry] + [entry] * damage)


def load_of(s: VillageState, unit: int) -> list[int]:
    """The pieces that the unit with this id carries."""
    start = _entry(LOAD, unit, 0)
    return [each - start for each in _entries(s) if start <= each < start + PIECES]


def set_load(s: VillageState, unit: int, pieces: list[int]) -> None:
    if s.game.laden:
        start = _entry(LOAD, unit, 0)
        others = [each for each in _entries(s) if not start <= each < start + PIECES]
        _rewrite(s, others + [start + piece for piece in pieces])
        cell, bit = s.game.laden + owner_of(unit), 1 << slot_of(unit)
        write(s, cell, s.ledger[cell] | bit if pieces else s.ledger[cell] & ~bit)


def laden(s: VillageState, seat: int) -> int:
    """The units of a seat that carry something."""
    return s.ledger[s.game.laden + seat] if s.game.laden else 0


def bearers_at(s: VillageState, area: int) -> list[int]:
    """The ids of the units in an area that carry something."""
    return [
        unit_id(side.seat, slot)
        for side in s.sides
        for slot in slots(laden(s, side.seat))
        if side.where[slot] == area
    ]


def take_from(s: VillageState, unit: int, piece: int) -> None:
    load = load_of(s, unit)
    load.remove(piece)
    set_load(s, unit, load)


def take_piece(s: VillageState, area: int, piece: int, unit: int) -> None:
    """Take one that lies in an area, or else one that is carried there: by this unit if it is."""
    if piece in s.pieces[area]:
        s.remove_piece(area, piece)
    else:
        bearers = [each for each in bearers_at(s, area) if piece in load_of(s, each)]
        take_from(s, unit if unit in bearers else bearers[0], piece)
