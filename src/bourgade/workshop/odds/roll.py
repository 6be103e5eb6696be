"""Roll an attack once, die by die."""

from collections.abc import Sequence
from functools import reduce
from random import Random

from bourgade.core.dice import (
    BLACK,
    DICE,
    DISRUPT,
    FACES,
    KILL,
    OUTCOMES,
    SHIELD,
    SIDES,
    WEIGHTS,
)
from bourgade.core.game import Json
from bourgade.village.odds.fight import RESULTS, Fight
from bourgade.village.odds.pools import Guard, Pool, Throw
from bourgade.village.rules.arithmetic import CANCELLED_FIRST, cancel


def fair_dice(seed: int | None = None) -> Throw:
    """Dice that fall the same way for the same seed, and unforeseeably without one."""
    random = Random(seed)
    return lambda die: random.choices(OUTCOMES[die], WEIGHTS[die])[0]


def roll(fight: Fight, throw: Throw) -> Json:
    """The dice as they fall, what gets through, and what the attackers take in return."""
    terror = [throw(BLACK) for _ in range(fight.terror)]
    attack = fight.attack(terrified=any(face != SHIELD for face in terror))
    (blows, stand), defence = fight.halves, fight.defence()
    struck = [pool.thrown(throw) for pool in attack]
    guarded = [pool.thrown(throw) for pool in defence]

    faces = [face for pool, row in zip(attack, struck, strict=True) for face in pool.strike(row)]
    left = [faces.count(face) if face in CANCELLED_FIRST else 0 for face in range(len(FACES))]
    for face, cancelled in enumerate(blows.cancelled):
        left[face] = max(0, left[face] - cancelled)

    guard = _guard(defence, guarded)
    cover = None
    if fight.cover and sum(left) > stand.shields(guard):
        cover = _take_cover(defence, guarded, throw)
        guard = _guard(defence, guarded)
    cancel(left, sum(left) if stand.dodged(guard) else stand.shields(guard))
    left[DISRUPT] += blows.extra if left[KILL] or left[DISRUPT] else 0
    return {
        "terror": [{"die": DICE[BLACK], "face": FACES[face]} for face in terror],
        "attack": _shown(attack, struck),
        "defence": _shown(defence, guarded),
        "cover": cover,
        "dodged": stand.dodged(guard),
        "result": {name: left[FACES.index(name)] for name in RESULTS},
        "retaliation": {"kill": guard.kills, "disrupt": guard.disrupts},
    }


def _guard(pools: Sequence[Pool], rows: Sequence[list[int]]) -> Guard:
    return reduce(Guard.plus, map(Pool.guard, pools, rows), Guard())


def _take_cover(pools: Sequence[Pool], rows: Sequence[list[int]], throw: Throw) -> Json | None:
    idle = [
        (pool.dice[place], row, place)
        for pool, row in zip(pools, rows, strict=True)
        if (place := pool.idle_die(row)) is not None
    ]
    if not idle:
        return None
    die, row, place = max(idle, key=lambda entry: SIDES[entry[0]][SHIELD])
    before, row[place] = row[place], throw(die)
    return {"die": DICE[die], "was": FACES[before], "face": FACES[row[place]]}


def _shown(pools: Sequence[Pool], rows: Sequence[list[int]]) -> list[Json]:
    return [
        {"die": DICE[die], "face": FACES[face]}
        for pool, row in zip(pools, rows, strict=True)
        for die, face in zip(pool.dice, row, strict=True)
    ]
