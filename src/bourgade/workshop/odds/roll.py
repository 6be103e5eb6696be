"""Roll an attack once, die by die."""

from collections.abc import Sequence
from random import Random

from bourgade.core.dice import (
    BLACK,
    DICE,
    DISRUPT,
    FACES,
    KILL,
    OUTCOMES,
    PUSH,
    SHIELD,
    SIDES,
    TRAMPLE,
    WEIGHTS,
)
from bourgade.core.game import Json
from bourgade.village.odds.answers import NOTHING, Answers, Stance
from bourgade.village.odds.fight import RESULTS, Fight
from bourgade.village.odds.hands import Hand, pressed
from bourgade.village.odds.pools import Pool, Throw


def fair_dice(seed: int | None = None) -> Throw:
    """Dice that fall the same way for the same seed, and unforeseeably without one."""
    random = Random(seed)
    return lambda die: random.choices(OUTCOMES[die], WEIGHTS[die])[0]


def roll(fight: Fight, throw: Throw) -> Json:
    """The dice as they fall, what gets through, and what the attackers take in return."""

    def fall(dice: tuple[int, ...]) -> list[tuple[tuple[int, ...], int]]:
        return [(tuple(map(throw, dice)), 6 ** len(dice))]

    terror = [throw(BLACK) for _ in range(fight.terror)]
    attack = fight.attack(terrified=any(face != SHIELD for face in terror))
    struck = [
        hand for pool in attack for hand in pressed(pool, [(tuple(pool.thrown(throw)), 1)], fall)
    ]
    hits = [face for hand in struck for face in hand.hits()]
    results = hits.count(KILL), hits.count(DISRUPT), hits.count(PUSH), hits.count(TRAMPLE)

    defence = fight.defence()
    answers = Answers(fight, range(len(defence)))
    guarded = [pool.thrown(throw) for pool in defence]
    cover = None
    if fight.cover and answers.standing(results, _stance(defence, guarded))[0] != NOTHING:
        cover = _take_cover(defence, guarded, throw)
    [stance] = answers.follow(results, _stance(defence, guarded), fall)
    left, kills, disrupts = answers.standing(results, stance)
    is_dodged = answers.defence.dodged(stance.guard())
    return {
        "terror": [{"die": DICE[BLACK], "face": FACES[face]} for face in terror],
        "attack": _shown(struck),
        "defence": _shown(stance.hands),
        "cover": cover,
        "dodged": is_dodged,
        "result": dict(zip(RESULTS, NOTHING if is_dodged else left, strict=True)),
        "retaliation": {"kill": kills, "disrupt": disrupts},
    }


def _stance(pools: Sequence[Pool], rows: Sequence[list[int]]) -> Stance:
    return Stance(tuple(Hand(pool, tuple(row)) for pool, row in zip(pools, rows, strict=True)))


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


def _shown(hands: Sequence[Hand]) -> list[Json]:
    return [
        {"die": DICE[die], "face": FACES[face]}
        for pool, faces in hands
        for die, face in zip(pool.dice, faces, strict=True)
    ]
