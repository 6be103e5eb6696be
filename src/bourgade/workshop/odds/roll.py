"""Roll an attack once, die by die."""

from collections.abc import Callable, Sequence
from functools import reduce
from random import Random

from bourgade.core.dice import BLACK, DICE, FACES, OUTCOMES, SHIELD, SIDES, WEIGHTS
from bourgade.core.game import Json
from bourgade.workshop.odds.fight import RESULT_FACES, RESULTS, Fight, Guard, Pool

Throw = Callable[[int], int]  # From a die to the face that it shows.


def fair_dice(seed: int | None = None) -> Throw:
    """Dice that fall the same way for the same seed, and unforeseeably without one."""
    random = Random(seed)
    return lambda die: random.choices(OUTCOMES[die], WEIGHTS[die])[0]


def roll(fight: Fight, throw: Throw) -> Json:
    """The dice as they fall, what gets through, and what the attackers take in return."""
    terror = [throw(BLACK) for _ in range(fight.terror)]
    attack = fight.attack(terrified=any(face != SHIELD for face in terror))
    defence = fight.defence()
    struck = [[throw(die) for die in pool.dice] for pool in attack]
    guarded = [[throw(die) for die in pool.dice] for pool in defence]

    faces = [face for pool, row in zip(attack, struck, strict=True) for face in pool.strike(row)]
    results = {name: faces.count(face) for name, face in zip(RESULTS, RESULT_FACES, strict=True)}
    results["disrupt"] = max(0, results["disrupt"] - fight.hardy)

    guard = _guard(defence, guarded)
    cover = None
    if fight.cover and sum(results.values()) > fight.shields(guard):
        cover = _take_cover(defence, guarded, throw)
        guard = _guard(defence, guarded)
    shields = sum(results.values()) if fight.dodged(guard) else fight.shields(guard)
    for name, count in results.items():
        results[name] = max(0, count - shields)
        shields = max(0, shields - count)
    return {
        "terror": [{"die": DICE[BLACK], "face": FACES[face]} for face in terror],
        "attack": _shown(attack, struck),
        "defence": _shown(defence, guarded),
        "cover": cover,
        "dodged": fight.dodged(guard),
        "result": results,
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
