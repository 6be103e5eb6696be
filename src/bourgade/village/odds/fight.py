"""One attack as the odds see it: who fights, the powers in force, and who rolls which dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from bourgade.core.dice import DICE, PURPLE, PUSH, RED, WHITE
from bourgade.core.game import Json
from bourgade.village.odds.pools import UNSOFTENED, Guard, Pool
from bourgade.village.rules import powers
from bourgade.village.rules.arithmetic import FELLOWS, when_cowed
from bourgade.village.rules.combat_state import CRUSHING, HAND_TO_HAND, RANGED
from bourgade.village.rules.powers import NAMED_POWERS, Power, power_of, source_of
from bourgade.village.rules.things import COVERING, TERRAINS

# What an attack can do, in the order in which Shields cancel it.
RESULTS = ("kill", "disrupt", "push", "trample")
COVERING_TERRAINS = [name for bit, name in enumerate(TERRAINS) if COVERING >> bit & 1]
KEPT = 1 << 13  # The halves of fights that each cache holds.


class Fighter(NamedTuple):
    """What combat needs to know of a unit."""

    kind: str
    type: str
    melee: tuple[int, ...]
    shoot: tuple[int, ...]
    defence: tuple[int, ...]
    traits: frozenset[str]
    terror: int
    powers: tuple[Power, ...]  # In the order in which they apply.

    @classmethod
    def of(cls, kinds: Json, kind: str, boons: Sequence[str] = ()) -> "Fighter":
        """The fighter for one of the `kinds` of a game's layout.

        `boons` are the traits that it is granted, and the ids of the powers that its situation
        gives it. One that counts wounds is there once for each.
        """
        card = kinds[kind]
        melee, shoot, defence = (
            tuple(DICE.index(die) for die in card[key]) for key in ("melee", "shoot", "defence")
        )
        traits = frozenset([*card["traits"], *(boon for boon in boons if not source_of(boon)[0])])
        had = [power for trait in traits for power in NAMED_POWERS.get(trait, ())]
        had += [p for p in map(power_of, card.get("powers", ())) if not p.is_situational]
        had += [power_of(kinds[giver]["powers"][n]) for giver, n in map(source_of, boons) if giver]
        had.sort(key=lambda power: power.rank)
        terror = card["traits"].get("terror", 0)
        return cls(kind, card["type"], melee, shoot, defence, traits, terror, tuple(had))


class Party(NamedTuple):
    """One side of a fight, with only the powers that are in force."""

    units: tuple[Fighter, ...]
    powers: tuple[Power, ...]  # Of all the units.

    def total(self, verb: int) -> int:
        return sum(power.count for power in self.powers if power.verb == verb)


class Use(NamedTuple):
    """A power that has a price or a limit, as it is offered for one unit."""

    place: int  # The unit's, in its party.
    power: Power
    wound: int  # One that counts wounds is offered once for each, from 0.


Uses = tuple[tuple[Use, ...], tuple[Use, ...]]  # The attackers' and the defenders'.
NO_USES: Uses = ((), ())


class Attack(NamedTuple):
    """All that decides the results which meet the Shields."""

    brave: tuple[Pool, ...]
    afraid: tuple[Pool, ...]  # After a failed Terror test.
    terror: int  # How many even chances the attackers must pass; 0 if none can be frightened.
    cancelled: tuple[int, ...]  # The Kills, Disrupts and Pushes that go before any Shield.
    extra: int  # The Disrupts that are added if a Kill or a Disrupt gets through.

    def unanswered(self) -> "Attack":
        """As its dice show it, before the defenders' powers and with no extra Disrupt."""
        brave, afraid = (
            tuple(pool._replace(softened=UNSOFTENED) for pool in pools)
            for pools in (self.brave, self.afraid)
        )
        return Attack(brave, afraid, self.terror, (0, 0, 0), 0)


class Defence(NamedTuple):
    """All that decides the Shields, the dodges and the ripostes."""

    pools: tuple[Pool, ...]  # In the order in which they are rolled.
    cover: bool
    bonus: int  # The fixed Shields, less the one that a marsh takes.
    rocky: bool  # Whether the ground lets a die hit back.

    def shields(self, guard: Guard) -> int:
        return max(0, guard.shields + self.bonus)

    def dodged(self, guard: Guard) -> bool:
        """Whether no defender is left to take a result."""
        return not guard.exposed and any(pool.is_unit for pool in self.pools)


@dataclass(frozen=True)
class Fight:
    """An attack. Each side has units, loose dice or both."""

    attackers: tuple[Fighter, ...] = ()
    defenders: tuple[Fighter, ...] = ()
    attack_dice: tuple[int, ...] = ()
    defence_dice: tuple[int, ...] = ()
    terrain: str = "plain"
    ranged: bool = False
    wall: bool = False
    stakes: bool = False
    sure_blow: bool = False
    gigantic: bool = False
    chosen: Uses = NO_USES  # The offers that are accepted. `choosing.py` fills this and the next.
    skipped: tuple[Power, ...] = ()  # Those that could be, but have too many rolls to follow.

    @property
    def manner(self) -> int:
        return CRUSHING if self.gigantic else RANGED if self.ranged else HAND_TO_HAND

    @property
    def melee(self) -> bool:
        return self.manner == HAND_TO_HAND

    @cached_property
    def parties(self) -> tuple[Party, Party]:
        """The attackers and the defenders."""
        return self._parties(False)

    def offers(self) -> Uses:
        """The powers that each side could be offered, in the order in which it would be."""
        ours, theirs = self._parties(True)
        return _offers(ours), _offers(theirs)

    def declined(self) -> "Fight":
        """The same attack, in which nobody accepts a power."""
        return replace(self, chosen=NO_USES, skipped=())

    def _parties(self, optional: bool) -> tuple[Party, Party]:
        moment, terrain = 1 << self.manner, TERRAINS.index(self.terrain)
        return (
            _party(self.attackers, self.defenders, moment, terrain, optional),
            _party(self.defenders, self.attackers, moment << powers.DEFENDING, terrain, optional),
        )

    @cached_property
    def halves(self) -> tuple[Attack, Defence]:
        """Each is made from its own party, and from the little that the other changes in it."""
        ours, theirs = self.parties
        manner = self.manner
        dread = max([unit.terror for unit in self.defenders], default=0)
        felt = tuple([p for p in theirs.powers if p.verb in (powers.CANCEL, powers.SOFTEN)])
        removed = tuple([die for p in ours.powers if p.verb == powers.REMOVE for die in p.dice])
        ground = self.terrain, self.wall, self.stakes
        attack = _attack(ours, self.attack_dice, manner, self.sure_blow, dread, felt)
        defence = _defence(theirs, self.defence_dice, manner == HAND_TO_HAND, *ground, removed)
        if self.chosen == NO_USES:
            return attack, defence
        brave, afraid = (_choosing(each, self.chosen[0]) for each in (attack.brave, attack.afraid))
        pools = _choosing(defence.pools, self.chosen[1])
        return attack._replace(brave=brave, afraid=afraid), defence._replace(pools=pools)

    @property
    def cover(self) -> bool:
        return self.halves[1].cover

    @property
    def terror(self) -> int:
        return self.halves[0].terror

    def attack(self, terrified: bool = False) -> list[Pool]:
        """The attack's dice, after a Terror test that was passed or failed."""
        return list(self.halves[0].afraid if terrified else self.halves[0].brave)

    def defence(self) -> list[Pool]:
        return list(self.halves[1].pools)

    def supporters(self) -> set[str]:
        """The kinds that attack in number enough for Support."""
        return _fellows(self.attackers, "support") if self.melee else set()


def _offers(party: Party) -> tuple[Use, ...]:
    uses = [
        Use(place, power, unit.powers[:number].count(power))
        for place, unit in enumerate(party.units)
        for number, power in enumerate(unit.powers)
    ]
    return tuple(sorted(uses, key=lambda use: (use.power.rank, use.wound)))


def _choosing(pools: tuple[Pool, ...], uses: tuple[Use, ...]) -> tuple[Pool, ...]:
    return tuple(
        pool._replace(chosen=tuple(use.power for use in uses if use.place == place))
        for place, pool in enumerate(pools)
    )


def _party(
    units: tuple[Fighter, ...], foes: Sequence[Fighter], moment: int, terrain: int, optional: bool
) -> Party:
    met = [p for p in _choosy(units) if any([p.is_foe(foe.kind, foe.type) for foe in foes])]
    return _in_force(units, moment, terrain, tuple(met), optional)


@lru_cache(maxsize=KEPT)
def _choosy(units: tuple[Fighter, ...]) -> tuple[Power, ...]:
    """The powers that depend on the foe."""
    return tuple(dict.fromkeys(power for unit in units for power in unit.powers if power.needs_foe))


@lru_cache(maxsize=KEPT)
def _in_force(
    units: tuple[Fighter, ...], moment: int, terrain: int, met: tuple[Power, ...], optional: bool
) -> Party:
    def applies(power: Power, unit: Fighter) -> bool:
        company = sum(other.kind in power.company for other in units) - (unit.kind in power.company)
        is_met = power.holds(moment, terrain, power in met) and company >= power.least_company
        return is_met and power.is_optional == optional

    kept = [u._replace(powers=tuple(p for p in u.powers if applies(p, u))) for u in units]
    every = sorted((power for unit in kept for power in unit.powers), key=lambda power: power.rank)
    return Party(tuple(kept), tuple(every))


@lru_cache(maxsize=KEPT)
def _attack(
    party: Party,
    loose: tuple[int, ...],
    manner: int,
    sure_blow: bool,
    dread: int,
    felt: tuple[Power, ...],
) -> Attack:
    """`dread` is the defenders' Terror, and `felt` their powers over the results."""
    softened = tuple(powers.softened(list(felt), face) for face in UNSOFTENED)

    def pools(terror: int) -> Iterator[Pool]:
        supporters = _fellows(party.units, "support") if manner == HAND_TO_HAND else set()
        for place, unit in enumerate(party.units):
            dice = unit.shoot if manner == RANGED else unit.melee
            dice = tuple(when_cowed(list(dice))) if _fears(unit, terror) else dice
            dice = _with_added(unit, dice, powers.MOST_ATTACK_DICE)
            dice = (PURPLE, PURPLE) if manner == CRUSHING else dice
            # A bonus die goes to the first unit that earns it, whose powers apply to it.
            if unit.kind in supporters and "support" in unit.traits:
                supporters.remove(unit.kind)
                dice += (WHITE,)
            yield Pool(dice + (RED,) * (sure_blow and place == 0), _on_dice(unit), softened)
        for die in (*loose, RED) if sure_blow and not party.units else loose:
            yield Pool((die,), (), softened)

    terror = dread if manner == HAND_TO_HAND and any(_fears(u, dread) for u in party.units) else 0
    cancelled = [
        sum(power.count for power in felt if power.verb == powers.CANCEL and power.face == face)
        for face in range(PUSH + 1)
    ]
    brave = tuple(pools(0))
    afraid = tuple(pools(terror)) if terror else brave
    return Attack(brave, afraid, terror, tuple(cancelled), party.total(powers.EXTRA))


@lru_cache(maxsize=KEPT)
def _defence(
    party: Party,
    loose: tuple[int, ...],
    is_melee: bool,
    terrain: str,
    wall: bool,
    stakes: bool,
    removed: tuple[int, ...],
) -> Defence:
    if party.units and all(_has(unit, powers.IGNORE) for unit in party.units):
        terrain = "plain"
    pools = []
    close_knit = _fellows(party.units, "cohesion")
    for unit in party.units:
        dice = _with_added(unit, unit.defence, powers.MOST_DEFENCE_DICE)
        if unit.kind in close_knit and "cohesion" in unit.traits:
            close_knit.remove(unit.kind)
            dice += (WHITE,)
        strikes = is_melee and _has(unit, powers.STRIKE_BACK)
        skills = len(dice) * strikes, "dodge" in unit.traits, "parry" in unit.traits, strikes
        pools.append(Pool(dice, _on_dice(unit), UNSOFTENED, True, *skills))
    pools += [Pool((die,)) for die in loose + (WHITE,) * (stakes and is_melee)]
    for die in removed:
        for place, pool in [each for each in enumerate(pools) if die in each[1].dice][:1]:
            at = pool.dice.index(die)
            left = pool.dice[:at] + pool.dice[at + 1 :]
            pools[place] = pool._replace(dice=left, retaliating=min(pool.retaliating, len(left)))
    rocky = terrain == "rocky" and is_melee
    if rocky and not any(pool.retaliating for pool in pools):
        for place, pool in [each for each in enumerate(pools) if each[1].dice][:1]:
            pools[place] = pool._replace(retaliating=1)
    bonus = party.total(powers.SHIELDS) - (terrain == "marsh")
    return Defence(tuple(pools), wall or terrain in COVERING_TERRAINS, bonus, rocky)


def _has(unit: Fighter, verb: int) -> bool:
    return any(power.verb == verb for power in unit.powers)


def _on_dice(unit: Fighter) -> tuple[Power, ...]:
    return tuple(power for power in unit.powers if power.verb in (powers.CHANGE, powers.REROLL))


def _with_added(unit: Fighter, dice: tuple[int, ...], most: int) -> tuple[int, ...]:
    added = (die for power in unit.powers if power.verb == powers.ADD for die in power.dice)
    return (*dice, *added)[:most]


def _fellows(units: Sequence[Fighter], trait: str) -> set[str]:
    counts = Counter(unit.kind for unit in units if trait in unit.traits)
    return {kind for kind, count in counts.items() if count >= FELLOWS}


def _fears(unit: Fighter, terror: int) -> bool:
    return unit.terror < terror and "big" not in unit.traits and not _has(unit, powers.IGNORE)
