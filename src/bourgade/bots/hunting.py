"""A beast's turn: where to strike from, where to heal, and where it is safe to stop."""

from __future__ import annotations

from typing import Final

from bourgade.bots.forces import Forces, total
from bourgade.bots.paths import STRIDE
from bourgade.bots.stakes import Stakes
from bourgade.games.beasts.rules.state import BeastsState, affords
from bourgade.games.beasts.rules.things import GROVE
from bourgade.skirmish.movement import admitted
from bourgade.skirmish.roster import count, first
from bourgade.skirmish.state import NOTHING, Side
from bourgade.skirmish.things import CHARGE, NOWHERE, ORDERS, REACTIVATION, XP

PURPLE_HITS: Final = 1.0  # Kills and Disrupts on two purple dice.
REROLL_HITS: Final = 0.3  # What a re-roll adds.
DETOUR: Final = 0.03  # What a move costs, so that the shorter of two plans wins.
VOLLEYS: Final = 1.8  # The shots to expect in a round from bows in range, the free one included.
MELEES: Final = 0.5  # The same for melees from the next area.
PASSING: Final = 0.35  # The part of an area's peril that is met just by moving there.
RETREAT: Final = 0.6  # The part of a night's cost that is left after one step back.
FEAR_OF_SLOWER: Final = 1.8  # The wounds to expect beside a beast that can be outrun.
FEAR_OF_FASTER: Final = 0.5  # Less, since running from it gains little.
SAFE_MOVES: Final = 4.5  # A beast that needs so many moves to attack is no threat.


class Post:
    """An area from which a beast can attack, or where it can eat a grove."""

    def __init__(self, area: int) -> None:
        self.area = area
        self.opening = 0.0  # The best attack from there...
        self.sequel = 0.0  # ...and the best one after it.
        self.meal = 0.0
        self.night = 0.0
        self.ordered = False


NO_POST: Final = Post(NOWHERE)


class Prowl:
    """The map as one beast sees it at one decision, and the plans that its orders allow.

    An area takes one order a round, Reactivations aside, so a beast that attacks before it has
    moved may be left with orders that it cannot play. A plan is therefore some moves to a post,
    every attack that the other orders allow there, then a night at that post or a retreat.
    """

    def __init__(self, s: BeastsState, side: Side, stakes: Stakes, forces: Forces) -> None:
        self.s = s
        self.side = side
        self.stakes = stakes
        self.reach = stakes.reach
        self.forces = forces
        slot = first(side.fielded & s.tables.beasts)
        self.beast = 1 << slot
        self.kind = s.game.roster.kind_of[slot]
        self.lair = side.where[slot]
        self.rivalry = stakes.rivalry(s, side.seat)
        self.dread = stakes.loss(side, slot)
        self.orders = sum(side.stock[:ORDERS])
        self.repeats = side.stock[REACTIVATION]
        self.charges = side.stock[CHARGE] if self.beast & s.game.roster.charge else 0
        size = s.game.board.size
        self.sites = [NO_POST] * size  # By area.
        self.posts: list[Post] = []  # Those that the beast may stand in.
        self.peril = [0.0] * size  # By area: the wounds that the villagers would deal there.
        self.scent = NOTHING  # By area: the distance to the best prey.
        self.pull = DETOUR / STRIDE if s.round < s.game.rounds else 0.0
        self.to_foe = NOTHING  # By area: the distance to the other beast, if it is to be feared.
        self.foe = self.kind
        self._survey()

    def night(self, area: int) -> float:
        """What ending the turn in an area is worth, at most 0."""
        value = 0.0
        if self.to_foe:
            pace = max(1, self.foe.leap)
            moves = float(max(0, self.to_foe[area] // STRIDE - 1 - self.foe.range)) / float(pace)
            if moves < SAFE_MOVES:
                fear = self.dread * (FEAR_OF_SLOWER if self.kind.leap > pace else FEAR_OF_FASTER)
                value -= fear * (1.0 - moves / SAFE_MOVES)
        return value - (self.dread * self.peril[area] + self.pull * self.scent[area])

    def spend(self, order: int) -> None:
        """Plan as if an order of this kind had been played."""
        self.orders -= 1
        if order == REACTIVATION:
            self.repeats -= 1
        elif order == CHARGE and self.charges:
            self.charges -= 1

    def strike(self, target: int, ranged: bool) -> float:
        """A melee or a shot, less the wounds of Retaliation."""
        s = self.s
        forces = self.forces
        roster = s.game.roster
        rerolls = (self.side.stock[XP] > 0) + (self.beast & roster.feint != 0)
        hits = total(forces.shot if ranged else forces.melee, self.beast) + REROLL_HITS * rerolls
        aimed = self.beast & roster.targeting != 0
        value = self._spoils(target, forces.through(s, hits, target), aimed)
        return value if ranged else value - forces.riposte(s, target) * self.dread

    def crush(self, area: int) -> float:
        """A gigantic attack devours nothing, so animals count only as the villagers' loss."""
        s = self.s
        board = s.game.board
        value = -0.01
        for target in board.tiles[board.tile_of[area]].areas:
            if s.present[target] and s.holder[target] != self.side.seat:
                share = 0.35 if s.present[target] & s.game.led else 1.0
                hits = self.forces.through(s, PURPLE_HITS, target)
                value += share * self._spoils(target, hits, False)
        return value

    def stay(self, struck: bool) -> float:
        """The rest of the turn, from where the beast stands."""
        return self._plan(self.lair, self.lair not in self.side.ordered, struck)

    def move(self, to: int, charging: bool) -> float:
        """A move, with the rest of the turn."""
        blow = self.sites[to].opening if charging else 0.0
        ahead = self._plan(to, to not in self.side.ordered, blow > 0.0)
        return blow + self.sites[to].meal + ahead - DETOUR - PASSING * self.dread * self.peril[to]

    def best_move(self, charging: bool) -> float:
        s = self.s
        leap = self.kind.leap
        best = -100.0
        for to in s.game.leaps[leap][self.lair] if leap else s.game.adjacent[self.lair]:
            if admitted(s, self.side.seat, self.beast, to):
                best = max(best, self.move(to, charging))
        return best

    def best_action(self, charging: bool) -> float:
        """The best use of an order on the beast's area, with the rest of the turn."""
        attack = self.sites[self.lair].opening + self._plan(self.lair, False, True)
        return max(attack, self.best_move(charging))

    def _plan(self, origin: int, fresh: bool, struck: bool) -> float:
        """The best that the orders left can do from an area; it is fresh if it holds no order."""
        here = self.night(origin)
        orders = self.orders
        repeats = self.repeats if fresh else self.repeats - 1
        if orders <= 0 or repeats < 0:
            return here
        best = here
        distances = self.reach.flying.toward(origin)
        pace = STRIDE * max(1, self.kind.leap)
        for post in self.posts:
            moves = (distances[post.area] + pace - 1) // pace
            if moves > orders:
                continue
            opening = post.opening
            sequel = post.sequel
            gain = -DETOUR * moves
            if moves == 0:
                attacks = min(orders, 1 + repeats)
                opening = sequel if struck else opening
            else:
                attacks = min(orders - moves + min(1, self.charges), 1 + repeats + self.charges)
                attacks -= post.ordered
                gain += post.meal
            if attacks > 0:
                gain += opening + (attacks - 1) * sequel
            if gain > best:
                night = post.night
                if repeats and attacks > 1:
                    night = max(night, RETREAT * night - sequel)
                best = max(best, gain + night)
        return best

    def _site(self, area: int) -> Post:
        post = self.sites[area]
        if post is NO_POST:
            self.sites[area] = post = Post(area)
            if area == self.lair or admitted(self.s, self.side.seat, self.beast, area):
                self.posts.append(post)
        return post

    def _spoils(self, target: int, hits: float, aimed: bool) -> float:
        """So many hits on average, as the chance of a first and what is left for a second."""
        s = self.s
        rival = s.sides[s.holder[target]]
        rivalry = self.rivalry[rival.seat]
        units = s.present[target]
        chance = hits * (1.0 - 0.28 * hits) if hits < 1.8 else 0.9
        slot = self._victim(rival, units, aimed)
        value = chance * self.stakes.prize(rival, slot, rivalry)
        if self.stakes.life(rival, slot) == 1:
            units ^= 1 << slot
        if units:
            slot = self._victim(rival, units, aimed)
            value += (hits - chance) * self.stakes.prize(rival, slot, rivalry)
        return value

    def _victim(self, rival: Side, units: int, aimed: bool) -> int:
        """Who takes a hit: the cheapest unit, or with Targeting the best that can be named."""
        stakes = self.stakes
        offered = units & self.s.game.led if aimed else units
        named = units & ~offered
        choice = first(offered or named)
        while offered:
            slot = first(offered)
            offered &= offered - 1
            if stakes.loss(rival, slot) < stakes.loss(rival, choice):
                choice = slot
        while named:
            slot = first(named)
            named &= named - 1
            if stakes.prize(rival, slot, 0.5) > stakes.prize(rival, choice, 0.5):
                choice = slot
        return choice

    def _survey(self) -> None:
        s = self.s
        best = -1e9
        quarry = self.lair
        for rival in s.sides:
            left = rival.fielded if rival.seat != self.side.seat else 0
            while left:
                target = rival.where[first(left)]
                left &= ~s.present[target]
                steps = self.reach.flying.toward(target)[self.lair] / STRIDE
                value = self._mark_prey(target) - 0.1 * steps
                if value > best:
                    best = value
                    quarry = target
                if s.present[target] & s.tables.beasts:
                    self._mark_foe(target)
                else:
                    self._mark_soldiers(target)
        self.scent = self.reach.flying.toward(quarry)
        if self.side.wounds[first(self.beast)] and affords(self.side, s.tables.grove_price):
            for area in self.reach.groves:
                if GROVE in s.pieces[area]:
                    self._site(area).meal = self.dread
        for post in self.posts:
            post.night = self.night(post.area)
        for area in self.side.ordered:
            if self.sites[area] is not NO_POST:
                self.sites[area].ordered = True

    def _mark_prey(self, target: int) -> float:
        """Note an enemy area at every post that it can be attacked from."""
        s = self.s
        units = s.present[target]
        lasting = 0.9 if units & s.game.roster.sturdy else min(0.9, 0.35 * count(units) - 0.15)
        melee = shot = 0.0
        if self.kind.melee:
            melee = self.strike(target, False)
            self._mark(s.game.adjacent[target], melee, lasting * melee)
        if self.kind.shoot and target * 4 + s.holder[target] not in s.mists:
            shot = self.strike(target, True)
            self._mark(self.reach.posts[self.kind.number][target], shot, lasting * shot)
        return max(melee, shot)

    def _mark(self, areas: list[int], value: float, again: float) -> None:
        if value <= 0.0:
            return
        for area in areas:
            post = self._site(area)
            if value > post.opening:
                post.sequel = max(post.opening, again)
                post.opening = value
            elif value > post.sequel:
                post.sequel = value

    def _mark_foe(self, lair: int) -> None:
        """Fear the other beast if it has a turn to come."""
        s = self.s
        if s.round < s.game.rounds or s.holder[lair] > self.side.seat:
            self.foe = s.game.roster.kind_of[first(s.present[lair] & s.tables.beasts)]
            self.to_foe = self.reach.flying.toward(lair)

    def _mark_soldiers(self, area: int) -> None:
        s = self.s
        roster = s.game.roster
        units = s.present[area]
        if units & roster.shooters:
            hits = VOLLEYS * self.forces.shot_hits(s, units, self.lair)
            kind = roster.kind_of[first(units & roster.shooters)]
            for seen in self.reach.targets[kind.number][area]:
                self.peril[seen] = self.peril[seen] + hits
        if units & roster.fighters:
            hits = MELEES * self.forces.melee_hits(s, units, self.lair)
            for near in s.game.adjacent[area]:
                self.peril[near] = self.peril[near] + hits
