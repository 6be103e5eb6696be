"""The odds of an attack, enumerated from the rule pages. It shares no code with the package.

A die is a string of six faces: K Kill, D Disrupt, P Push, S Shield, B blank, T Trample.
Where the attacker may re-roll, it re-rolls a yellow blank and nothing else.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import prod

BLACK, RED, YELLOW, WHITE, PURPLE = "KDDSSS", "KKDDPS", "DPPSBB", "DDPSSB", "KDDPTT"

# Each unit's attack dice, the best first, and its defence dice.
DICE = {
    "peasants": ([YELLOW], []),
    "pikemen": ([WHITE], [YELLOW]),
    "archers": ([YELLOW, YELLOW], [WHITE]),
    "short_bows": ([BLACK, BLACK], [WHITE]),
    "sergeants": ([RED], [RED]),
    "knights": ([RED, RED], [BLACK]),
    "wolves": ([WHITE, YELLOW], [YELLOW]),
    "plague_bearers": ([WHITE], []),
    "cart": ([], [WHITE]),
    "griffin": ([BLACK, WHITE, YELLOW], [WHITE, WHITE]),
    "cockatrice": ([WHITE, YELLOW, YELLOW], [WHITE, WHITE]),
    "unicorn": ([WHITE, WHITE], [WHITE, WHITE]),
}
HIT_POINTS = {"cart": 2, "griffin": 4, "cockatrice": 5, "unicorn": 5}
CONVERSIONS = {("archers", "S"): "D", ("griffin", "S"): "P", ("cockatrice", "B"): "D"}
TERRIFYING = {"plague_bearers", "cockatrice"}


@dataclass(frozen=True)
class Attack:
    attackers: tuple[str, ...]
    verb: str  # melee, shoot or gigantic
    defenders: tuple[str, ...]  # In the order in which their dice are rolled.
    ground: str = "plain"  # A terrain, perhaps with a wall.
    stakes: bool = False
    sure_blow: bool = False
    xp: bool = False  # Whether the attacker can pay for a re-roll.


def odds(attack):
    """The chance of each outcome.

    An outcome is the Kills, Disrupts, Pushes and Tramples that get through, the Kills and
    Disrupts of Retaliation, how many units dodge, and the wounds that a lone defender takes.
    """
    outcomes = Counter()
    for hits, p in _attack_rolls(attack).items():
        for faces, q in _defence_rolls(attack, hits):
            outcomes[_outcome(attack, hits, faces)] += p * q
    return dict(outcomes)


def _rolls(dice):
    sides = [Counter(die).items() for die in dice]
    for roll in product(*sides):
        yield [face for face, _ in roll], Fraction(prod(n for _, n in roll), 6 ** len(dice))


def _again(faces, index, die):
    for [face], p in _rolls([die]):
        yield [*faces[:index], face, *faces[index + 1 :]], p


def _attack_pools(attack):
    """The possible pools, as (unit, die), with their chances (T2, T5, W12, L2)."""
    melee = attack.verb == "melee"
    terror = melee and TERRIFYING & set(attack.defenders)
    for failed in (False, True) if terror else (False,):
        pool = []
        for unit in attack.attackers:
            dice = [PURPLE, PURPLE] if attack.verb == "gigantic" else DICE[unit][0]
            if failed and unit not in {"griffin", *TERRIFYING}:
                dice = dice[:1] if len(dice) > 1 else []
            pool += [(unit, die) for die in dice]
            if melee and unit == "pikemen" and "knights" in attack.defenders:
                pool.append((unit, WHITE))
        for unit in ("peasants", "plague_bearers"):
            if melee and attack.attackers.count(unit) >= 3:
                pool.append((unit, WHITE))
        if attack.sure_blow:
            pool.append((attack.attackers[0], RED))
        yield pool, Fraction(1, 2 if terror else 1)


def _attack_rolls(attack):
    """The chance of each count of Kills, Disrupts, Pushes and Tramples (C16, T4)."""
    totals = Counter()
    for pool, p in _attack_pools(attack):
        rolls = list(_rolls([die for _, die in pool]))
        for _ in range(attack.attackers.count("griffin") + attack.xp):
            rolls = [(new, q * r) for faces, q in rolls for new, r in _reroll(pool, faces)]
        for faces, q in rolls:
            rolled = [(unit, face) for (unit, _), face in zip(pool, faces, strict=True)]
            counted = [CONVERSIONS.get(each, each[1]) for each in rolled]
            counted += ["D"] * (("unicorn", "B") in rolled)
            totals[tuple(counted.count(face) for face in "KDPT")] += p * q
    return totals


def _reroll(pool, faces):
    for index, (_, die) in enumerate(pool):
        if die == YELLOW and faces[index] == "B":
            return _again(faces, index, die)
    return [(faces, 1)]


def _defence_pool(attack):
    pool = [(unit, die) for unit in attack.defenders for die in DICE[unit][1]]
    return pool + [("stakes", WHITE)] * (attack.stakes and attack.verb == "melee")


def _uses(attack, faces):
    """What each defence die does: "shield", "dodge", a retaliating "K" or "D", or nothing."""
    units = [unit for unit, _ in _defence_pool(attack)]
    fierce = {"sergeants", "pikemen"} if "knights" in attack.attackers else {"sergeants"}
    strikers = [index for index, unit in enumerate(units) if unit in fierce]
    if attack.ground == "rocky" and not strikers:
        strikers = [0]
    uses = []
    for index, (unit, face) in enumerate(zip(units, faces, strict=True)):
        earlier = list(zip(units[:index], faces, strict=False))
        if face == "S" or ((unit, face) == ("unicorn", "B") and (unit, face) not in earlier):
            uses.append("shield")
        elif (unit, face) == ("wolves", "B"):
            uses.append("dodge")
        elif face in "KD" and index in strikers and attack.verb == "melee":
            uses.append(face)
        else:
            uses.append(None)
    return uses


def _through(attack, hits, faces):
    """C17, and the marsh of C18."""
    kills, disrupts, pushes, tramples = hits
    disrupts = max(0, disrupts - attack.defenders.count("plague_bearers"))
    shields = max(0, _uses(attack, faces).count("shield") - (attack.ground == "marsh"))
    left = ("K" * kills + "D" * disrupts + "P" * pushes + "T" * tramples)[shields:]
    return tuple(left.count(face) for face in "KDPT")


def _defence_rolls(attack, hits):
    """The defence's faces after cover (C18), with their chances."""
    dice = [die for _, die in _defence_pool(attack)]
    cover = {"forest", "village", "wall"} & set(attack.ground.split())
    for faces, p in _rolls(dice):
        idle = [index for index, use in enumerate(_uses(attack, faces)) if use is None]
        if cover and idle and any(_through(attack, hits, faces)):
            best = max(idle, key=lambda index: dice[index].count("S"))
            yield from [(new, p * q) for new, q in _again(faces, best, dice[best])]
        else:
            yield faces, p


def _outcome(attack, hits, faces):
    through = _through(attack, hits, faces)
    uses = _uses(attack, faces)
    wounds = 0
    if len(attack.defenders) == 1 and attack.defenders[0] in HIT_POINTS:
        slain = "griffin" in attack.attackers and through[0] > 0
        wounds = min(through[0] + through[1] + slain, HIT_POINTS[attack.defenders[0]])
    return through, (uses.count("K"), uses.count("D")), uses.count("dodge"), wounds
