"""The state of a Village game.

A clone copies the few lists that change all the time. It shares the rest, marked "shared" below,
so those are replaced by a changed copy and never mutated.
"""

from __future__ import annotations

from typing import Any, Final

from bourgade.core.game import BUSY, OVER, STEP_BITS, STEP_MASK, STEPS, Json, State, Uniform
from bourgade.core.sharing import patched, raised
from bourgade.village.rules.actions import CARD, family_of
from bourgade.village.rules.combat_state import Combat
from bourgade.village.rules.roster import Roster
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import BLOCKED, NOBODY, NOWHERE, ORDERS, RESERVE, UNHELD, Bundle

NOTHING: Final[list[int]] = []
NO_COMMANDS: Final[list[tuple[int, int, int]]] = []


class Side:
    """One seat's units, stock and cards. Sets of units are masks over the roster's slots."""

    def __init__(self, seat: int, where: list[int], stock: list[int], wounds: list[int]) -> None:
        self.seat = seat
        self.where = where  # Each slot's area, or RESERVE, INFIRMARY and so on.
        self.stock = stock
        self.wounds = wounds  # Shared.
        self.hand = NOTHING  # Shared, sorted.
        self.home = NOWHERE  # The area of its dwelling, if it has one.
        self.ordered = NOTHING  # Shared: the areas that hold its orders...
        self.orders = 0  # ...and their kinds, as digits in base ORDERS, the latest last.
        self.fielded = 0  # The units that are in an area.
        self.withdrawn = 0  # Those that have left the map unhurt, and keep it in the game.
        self.spent = 0  # Units that have used their once-a-round power.
        self.earned = 0  # Units that have gained their XP this turn.
        self.delayed = 0  # Units with a Delayed Rally.
        self.effects = 0  # Bits of the card effects that wait for their moment.
        self.played = 0  # Legend cards played in the whole game.
        self.out = False

    def copy(self) -> Side:
        twin = Side(self.seat, self.where.copy(), self.stock.copy(), self.wounds)
        twin.hand = self.hand
        twin.home = self.home
        twin.ordered = self.ordered
        twin.orders = self.orders
        twin.fielded = self.fielded
        twin.withdrawn = self.withdrawn
        twin.spent = self.spent
        twin.earned = self.earned
        twin.delayed = self.delayed
        twin.effects = self.effects
        twin.played = self.played
        twin.out = self.out
        return twin

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.seat, self.where, self.stock, self.wounds

    def set_wounds(self, slot: int, wounds: int) -> None:
        self.wounds = raised(self.wounds, slot, wounds - self.wounds[slot])

    def affords(self, price: Bundle) -> bool:
        for good, amount in price:
            if self.stock[good] < amount:
                return False
        return True

    def pay(self, price: Bundle) -> None:
        for good, amount in price:
            self.stock[good] -= amount

    def has_effect(self, effect: int) -> bool:
        return self.effects >> effect & 1 != 0

    def end_effect(self, effect: int) -> None:
        self.effects &= ~(1 << effect)

    def lay_order(self, area: int, kind: int) -> None:
        self.ordered = [*self.ordered, area]
        self.orders = self.orders * ORDERS + kind

    def orders_laid(self) -> list[tuple[int, int]]:
        """Each of its orders on the board, as an area and a kind, the earliest first."""
        laid = []
        kinds = self.orders
        for area in reversed(self.ordered):
            laid.append((area, kinds % ORDERS))
            kinds //= ORDERS
        return laid[::-1]


def new_side(game: VillageTables, seat: int, where: list[int]) -> Side:
    return Side(seat, where, [0] * len(game.kit.goods), game.no_wounds)


class VillageState(State):
    def __init__(self, game: VillageTables) -> None:
        """A shell around the game's own tables: `fill` must give it lists of its own."""
        State.__init__(self, BUSY, NOTHING, 0, NOTHING, NOTHING)
        self.game = game
        self.sides: list[Side] = []
        self.round = 0
        self.turn = NOBODY
        self.order = NOTHING  # Shared: the seats in turn order.

        self.holder = game.unheld  # By area: the seat that keeps rivals out, by units or as home.
        self.present = game.empty  # By area: the holder's units, without the bystander.
        self.terrain = game.terrain  # By area.
        self.pieces = game.pieces  # Shared, as is each area's sorted list.
        self.gates = game.gates  # By area.
        self.staked = NOTHING  # Shared: the areas with a row of stakes.
        self.mists = NOTHING  # Shared: each is an area `with_seat`.
        self.fog = game.fog
        self.ledger = game.first_ledger  # Shared: all that a script keeps count of.
        self.uses = game.powers.unused  # Shared: of the powers that have a limit.

        self.on_offer = NOTHING  # Shared: the Council cards turned up, sorted.
        self.deck = game.full_deck  # Shared: how many of each Legend card.
        self.discards = game.no_cards  # Shared, likewise.
        self.drawn = False  # Whether a card was bought this turn.
        self.played = 0  # Cards played this turn.

        self.actor = NOBODY  # Whose units are activated.
        self.active = 0
        self.has_acted = False  # Whether they have done anything yet.
        self.ready = 0  # Active units that still have their action.
        self.chargers = 0  # Units whose Move leaves them a Melee.
        self.hastened = 0  # Units that are granted Celerity.
        self.charging = 0  # Chargers that have moved and not yet fought.
        self.quota = 0  # How many more units can be led.
        # Shared: each hero that may command, how many more units it may, and its range.
        self.commands = NO_COMMANDS
        self.struck = NOTHING  # Shared: the attacks made by this activation, as actions.
        self.candidates = 0  # Units that could join the group.
        self.group = 0  # The units that act together.
        self.steps = 0  # The steps that the group has taken.
        self.combat: Combat | None = None

    def fill(self, source: VillageState) -> None:
        """Become a copy of another state."""
        self.player = source.player
        self.stack = source.stack.copy()
        self.asked = source.asked
        self.legal = source.legal
        self.weights = source.weights
        self.sides = [side.copy() for side in source.sides]
        self.round = source.round
        self.turn = source.turn
        self.order = source.order
        self.holder = source.holder[:]
        self.present = source.present.copy()
        self.terrain = source.terrain
        self.pieces = source.pieces
        self.gates = source.gates
        self.staked = source.staked
        self.mists = source.mists
        self.fog = source.fog
        self.ledger = source.ledger
        self.uses = source.uses
        self.on_offer = source.on_offer
        self.deck = source.deck
        self.discards = source.discards
        self.drawn = source.drawn
        self.played = source.played
        self.actor = source.actor
        self.active = source.active
        self.has_acted = source.has_acted
        self.ready = source.ready
        self.chargers = source.chargers
        self.hastened = source.hastened
        self.charging = source.charging
        self.quota = source.quota
        self.commands = source.commands
        self.struck = source.struck
        self.candidates = source.candidates
        self.group = source.group
        self.steps = source.steps
        combat = source.combat
        if combat is not None:
            self.combat = combat.copy()

    def take_the_field(self, starts: list[list[int]]) -> None:
        """Seat the sides, in order, each with its units in these places."""
        self.order = list(range(len(starts)))
        for seat, places in enumerate(starts):
            self.sides.append(new_side(self.game, seat, [min(place, RESERVE) for place in places]))
            for slot, place in enumerate(places):
                if place >= 0:
                    self.relocate(self.sides[seat], 1 << slot, place)

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.game,)

    def get_game(self) -> VillageTables:
        return self.game

    def clone(self) -> VillageState:
        raise NotImplementedError

    def units_at(self, side: Side, area: int) -> int:
        """A side's units in an area, the bystander included."""
        units = self.present[area] if self.holder[area] == side.seat else 0
        bystander = self.game.bystander
        if bystander and side.where[bystander.bit_length() - 1] == area:
            return units | bystander
        return units

    def bars(self, area: int, seat: int) -> bool:
        """Whether a rival of this seat holds an area."""
        holder = self.holder[area]
        return holder != UNHELD and holder != seat

    def is_hostile(self, area: int, seat: int) -> bool:
        """Whether an area has units that this seat may attack."""
        return self.present[area] != 0 and self.game.foes[seat] >> self.holder[area] & 1 != 0

    def room(self, area: int) -> int:
        """The free spaces of an area (C4)."""
        room = self.game.board.spaces[area] - self.game.roster.bulk(self.present[area])
        for piece in self.pieces[area]:
            room -= self.game.piece_size[piece]
        return room

    def relocate(self, side: Side, units: int, to: int) -> None:
        """Put units in an area or off the map, with no rule applied."""
        if to < 0 and self.game.laden:
            self.game.hooks.on_unload(self, side, units)
        where = side.where
        present = self.present
        solid = units & ~self.game.bystander
        left = units
        while left:
            low = left & -left
            left ^= low
            slot = low.bit_length() - 1
            origin = where[slot]
            where[slot] = to
            if origin >= 0 and low & solid:
                staying = present[origin] ^ low
                present[origin] = staying
                if not staying:
                    if origin != side.home or not self.game.safe_homes:
                        self.holder[origin] = UNHELD
                    if self.staked:
                        self.staked = [area for area in self.staked if area != origin]
        if to < 0:
            side.fielded &= ~units
            if side.seat == self.actor:
                self.active &= ~units
                self.ready &= ~units
                self.charging &= ~units
        else:
            side.fielded |= units
            if solid:
                present[to] |= solid
                self.holder[to] = side.seat

    def set_pieces(self, area: int, pieces: list[int]) -> None:
        self.pieces = self.pieces.copy()
        self.pieces[area] = self.game.shared(pieces)
        if self.game.has_blockers:
            self.set_gate(area, self.gates[area] % BLOCKED)

    def add_piece(self, area: int, piece: int) -> None:
        self.set_pieces(area, sorted([*self.pieces[area], piece]))

    def remove_piece(self, area: int, piece: int) -> None:
        pieces = self.pieces[area].copy()
        pieces.remove(piece)
        self.set_pieces(area, pieces)

    def has_cover(self, area: int) -> bool:
        """Whether a piece there, such as a wall, gives cover (C18)."""
        for piece in self.pieces[area]:
            if self.game.kit.pieces[piece].cover:
                return True
        return False

    def welcome(self, area: int) -> int:
        """The slots that an area's gate lets in."""
        gate = self.gates[area]
        if gate < BLOCKED:
            return self.game.admits[gate]
        kept_out = self.game.kept_out_by(self.pieces[area]) | self.game.standing
        return self.game.admits[gate - BLOCKED] & ~kept_out

    def set_gate(self, area: int, gate: int) -> None:
        self.gates = patched(self.gates, area, self.game.gate_with(gate, self.pieces[area]))

    def fight(self) -> Combat:
        """The attack in progress."""
        combat = self.combat
        assert combat is not None
        return combat

    def attackers(self, combat: Combat) -> Roster:
        """The roster with the traits that the attackers have in this fight."""
        return self.game.roster_with(combat.boons)

    def defenders(self, combat: Combat) -> Roster:
        return self.game.roster_with(combat.guards)

    def scores(self) -> list[int]:
        hooks = self.game.hooks
        return [0 if side.out else hooks.score(self, side) for side in self.sides]

    def winners(self) -> list[int]:
        if self.player != OVER:
            return []
        scores = self.scores()
        seats = self.game.hooks.contenders(self)
        best = max([scores[seat] for seat in seats], default=0)
        return self.game.hooks.break_tie(self, [seat for seat in seats if scores[seat] == best])

    def is_out(self, seat: int) -> bool:
        return seat not in self.game.hooks.contenders(self)

    def view(self, seat: Any = None) -> Json:
        return self.game.hooks.view(self, None if seat is None else self.game.checked_seat(seat))

    def private(self, seat: int | None) -> Json:
        facts = State.private(self, seat)
        if seat is not None:
            facts["hand"] = [self.game.cards[card].name for card in self.sides[seat].hand]
        return facts

    def points(self, side: Side) -> dict[str, int]:
        """A side's score by source; an eliminated side scores nothing."""
        points = self.game.hooks.points(self, side)
        return dict.fromkeys(points, 0) if side.out else points

    def outcome(self) -> Json:
        board = self.game.board
        starts = [""] * self.game.players
        for side in self.sides:
            if side.home != NOWHERE:
                starts[side.seat] = board.tiles[board.tile_of[side.home]].name
        return {
            "round": self.round,
            "ending": self.game.kit.endings[self.asked >> STEP_BITS][0]
            if self.player == OVER
            else None,
            "order": self.order.copy(),
            "starts": starts,
            "points": [self.points(side) for side in self.sides],
        }

    def reveals(self, action: int) -> bool:
        return family_of(self, action) is CARD and STEPS[self.asked & STEP_MASK].reads_hands

    def determinize(self, seat: Any, uniform: Uniform) -> VillageState:
        return self._redrawn(self.game.checked_seat(seat), uniform)

    def _redrawn(self, seat: int, uniform: Uniform) -> VillageState:
        twin = self.clone()
        unseen = self.deck.copy()
        for side in twin.sides:
            if side.seat != seat:
                for card in side.hand:
                    unseen[card] += 1
        left = sum(unseen)
        for side in twin.sides:
            if side.seat != seat and side.hand:
                hand = []
                for _ in side.hand:
                    hand.append(_take(unseen, int(uniform() * left)))
                    left -= 1
                hand.sort()
                side.hand = hand
        twin.deck = unseen
        if self.player not in (seat, OVER) and STEPS[self.asked & STEP_MASK].reads_hands:
            twin.begin(self.asked)
        return twin


def _take(counts: list[int], position: int) -> int:
    """Remove the card at a position of a deck that is sorted by kind."""
    card = 0
    while position >= counts[card]:
        position -= counts[card]
        card += 1
    counts[card] -= 1
    return card
