"""A defence whose player accepts some powers.

Whether each is offered depends on what would get through, so this defence cannot be summed up apart
from the attack. The dice that the powers touch are followed one roll at a time.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from math import prod
from typing import NamedTuple

from bourgade.core.dice import DISRUPT, FACES, KILL, OUTCOMES, SHIELD, SIDES
from bourgade.village.odds.fight import Fight
from bourgade.village.odds.hands import Fall, Hand, every_fall, rolls_dice, spare_ways
from bourgade.village.odds.pools import Guard, Pool, guards
from bourgade.village.odds.strikes import Outcome, Strikes
from bourgade.village.rules.arithmetic import CANCELLED_FIRST, cancel
from bourgade.village.rules.powers import CANCEL, SHIELDS, SOFTEN, Power, softened

NOTHING: Outcome = (0, 0, 0, 0)
Hands = tuple[Hand, ...]
Roll = tuple[Hands, Guard]  # The dice that are followed, and what the others achieve.
# The die that cover would take: its Shield faces, the index of its hand if it is followed, and
# each new hand or change to the others' guard that it can give, with its ways.
Cover = tuple[int, int, tuple[tuple[Hands, Guard, int], ...]]
NO_COVER: Cover = (-1, 0, (((), Guard(), 6),))


class Stance(NamedTuple):
    """A defence between two offers."""

    hands: Hands
    shields: int = 0  # Of the dice that are not followed.
    taken: tuple[Power, ...] = ()  # The powers accepted so far that touch no die.

    def guard(self) -> Guard:
        return _guard(self.hands).plus(Guard(self.shields))


class Answers:
    """`places` are those of the pools whose dice are followed."""

    def __init__(self, fight: Fight, places: Sequence[int]) -> None:
        self.attack, self.defence = fight.halves
        self.powers = fight.parties[1].powers
        self.uses = [(places.index(use.place), use.power) for use in fight.chosen[1]]
        self.spare = prod(map(spare_ways, self.defence.pools))
        self.left = cache(self._left)

    def _left(self, results: Outcome, shields: int, taken: tuple[Power, ...]) -> Outcome:
        """What gets through so many rolled Shields, of results that no defender has yet changed."""
        powers, left = [*self.powers, *taken], [0] * len(FACES)
        for face, count in zip(CANCELLED_FIRST, results, strict=True):
            left[softened(powers, face)] += count
        for power in powers:
            if power.verb == CANCEL:
                left[power.face] = max(0, left[power.face] - power.count)
        shields += sum(power.count for power in taken if power.verb == SHIELDS)
        cancel(left, self.defence.shields(Guard(shields)))
        left[DISRUPT] += self.attack.extra if left[KILL] or left[DISRUPT] else 0
        kills, disrupts, pushes, tramples = (left[face] for face in CANCELLED_FIRST)
        return kills, disrupts, pushes, tramples

    def standing(self, results: Outcome, stance: Stance) -> tuple[Outcome, int, int]:
        """What gets through, and the Kills and Disrupts that go back."""
        guard = stance.guard()
        return self.left(results, guard.shields, stance.taken), guard.kills, guard.disrupts

    def follow(self, results: Outcome, start: Stance, fall: Fall) -> dict[Stance, int]:
        """Each way for the offers to end, out of `spare`."""
        stances = {start: self.spare}
        for index, power in self.uses:
            later: dict[Stance, int] = defaultdict(int)
            for stance, ways in stances.items():
                before = self.standing(results, stance)
                if rolls_dice(power) and before[0] == NOTHING:
                    later[stance] += ways
                    continue
                for after, share in self._using(stance, index, power, ways, fall):
                    is_offered = rolls_dice(power) or self.standing(results, after) != before
                    later[after if is_offered else stance] += share
            stances = later
        return stances

    def _using(
        self, stance: Stance, index: int, power: Power, ways: int, fall: Fall
    ) -> Iterator[tuple[Stance, int]]:
        hands, shields, taken = stance
        if power.verb in (SHIELDS, CANCEL, SOFTEN):
            yield Stance(hands, shields, (*taken, power)), ways
            return
        for hand, share in hands[index].using(power, ways, fall):
            after = (*hands[:index], hand, *hands[index + 1 :])
            yield Stance(_armed(after, index, self.defence.rocky), shields, taken), share


@lru_cache(maxsize=4096)
def _guard(hands: Hands) -> Guard:
    return reduce(Guard.plus, (pool.guard(faces) for pool, faces in hands), Guard())


def _armed(hands: Hands, index: int, is_rocky: bool) -> Hands:
    """Which dice hit back, once one hand has changed. Rocky ground serves only if no other does."""
    pool = hands[index].pool
    counts = [hand.pool.retaliating for hand in hands]
    if pool.dice and pool.strikes_back:
        counts = [len(hand.faces) * hand.pool.strikes_back for hand in hands]
    elif pool.dice and is_rocky and not any(counts):
        counts[index] = 1
    else:
        return hands
    return tuple(
        Hand(hand.pool._replace(retaliating=count), hand.faces)
        for hand, count in zip(hands, counts, strict=True)
    )


def followed(fight: Fight) -> list[int]:
    """The places of the pools that the defenders' chosen powers can change."""
    defence = fight.halves[1]
    return [
        place
        for place, pool in enumerate(defence.pools)
        if pool.chosen or (defence.rocky and pool.retaliating)
    ]


def weighs_results(fight: Fight) -> bool:
    """Whether the offers depend on which results the attack has, and not only on how many."""
    return any(use.power.verb in (CANCEL, SOFTEN) for use in fight.chosen[1])


def answered(fight: Fight) -> tuple[dict[Outcome, int], dict[tuple[int, int], int]]:
    """The ways of each outcome, and of each Retaliation."""
    places = followed(fight)
    answers, rolls = Answers(fight, places), _rolls(fight, places)
    alike: dict[Outcome | int, dict[Outcome, int]] = defaultdict(dict)
    bare = -answers.defence.bonus  # So many Shields come to none.
    for results, ways in Strikes(answers.attack.unanswered(), 1).through({0: 1}).items():
        left = answers.left(results, bare, ())
        size = sum(left) - (answers.attack.extra if left[0] or left[1] else 0)
        alike[results if weighs_results(fight) else size][results] = ways

    through: dict[Outcome, int] = defaultdict(int)
    returned: dict[tuple[int, int], int] = defaultdict(int)
    for attacks in alike.values():
        total = sum(attacks.values())
        for (guard, taken), ways in _ends(answers, next(iter(attacks)), rolls).items():
            returned[guard.kills, guard.disrupts] += ways * total
            is_dodged = answers.defence.dodged(guard)
            for results, struck in attacks.items():
                left = NOTHING if is_dodged else answers.left(results, guard.shields, taken)
                through[left] += ways * struck
    return through, returned


def _ends(
    answers: Answers, results: Outcome, rolls: dict[tuple[Roll, Cover], int]
) -> dict[tuple[Guard, tuple[Power, ...]], int]:
    """Each way for the defence to end up against these results, with the powers that it took."""
    starts: dict[Stance, dict[Guard, int]] = defaultdict(lambda: defaultdict(int))
    for ((hands, rest), cover), ways in rolls.items():
        is_held = answers.standing(results, Stance(hands, rest.shields))[0] == NOTHING
        _rank, index, changes = NO_COVER if is_held else cover
        for new, change, sides in changes:
            after, others = hands[:index] + new + hands[index + len(new) :], rest.plus(change)
            starts[Stance(after, others.shields)][others._replace(shields=0)] += ways * sides
    ends: dict[tuple[Guard, tuple[Power, ...]], int] = defaultdict(int)
    for start, rests in starts.items():
        for stance, share in answers.follow(results, start, every_fall).items():
            guard = stance.guard()
            for rest, ways in rests.items():
                ends[guard.plus(rest), stance.taken] += ways * share
    return ends


def _rolls(fight: Fight, places: list[int]) -> dict[tuple[Roll, Cover], int]:
    """The defence before cover, with the die that cover would take: the first of the best."""
    defence = fight.halves[1]
    rolls: dict[tuple[Roll, Cover], int] = {(((), Guard()), NO_COVER): 1}
    for place, pool in enumerate(defence.pools):
        longer: dict[tuple[Roll, Cover], int] = defaultdict(int)
        index = places.index(place) if place in places else None
        for (hand, guard), cover, sides in _falls(pool, index, defence.cover):
            for ((hands, rest), best), ways in rolls.items():
                others = rest.plus(guard)
                # Past two exposed units, no re-roll can make them all dodge.
                roll = hands + hand, others._replace(exposed=min(others.exposed, 2))
                longer[roll, cover if cover[0] > best[0] else best] += ways * sides
        rolls = longer
    return rolls


def _falls(pool: Pool, index: int | None, has_cover: bool) -> Iterator[tuple[Roll, Cover, int]]:
    if index is None:
        for (guard, (rank, changes)), ways in guards(pool, has_cover).items():
            yield ((), guard), (rank, 0, tuple(((), *each) for each in changes)), ways
        return
    for faces, ways in pool.falls():
        cover = NO_COVER
        if has_cover and (at := pool.idle_die(faces)) is not None:
            sides = SIDES[pool.dice[at]]
            again = tuple(
                ((Hand(pool, (*faces[:at], face, *faces[at + 1 :])),), Guard(), sides[face])
                for face in OUTCOMES[pool.dice[at]]
            )
            cover = sides[SHIELD], index, again
        yield ((Hand(pool, faces),), Guard()), cover, ways
