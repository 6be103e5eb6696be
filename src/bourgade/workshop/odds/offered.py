"""The odds of an attack that a game offers, in brief."""

from functools import lru_cache, partial

from bourgade.core.game import Json
from bourgade.text.locale import Domain, speaking
from bourgade.village.odds.choosing import with_powers
from bourgade.village.odds.exact import exact_odds
from bourgade.village.odds.fight import NO_USES, RESULTS, Fight, Fighter
from bourgade.village.odds.pools import colours
from bourgade.workshop.odds.telling import caveats
from bourgade.workshop.wording import percent

_ = Domain("workshop").gettext

MAX_DICE = 24  # A view may offer many attacks, and must not wait for their odds.


def offered_fight(kinds: Json, attack: Json) -> Fight:
    """The fight for the `attack` fact of an action, given the `kinds` of the game's layout."""

    def fighters(party: str) -> tuple[Fighter, ...]:
        boons = attack.get("boons", {}).get(party) or [[]] * len(attack[party])
        return tuple(map(partial(Fighter.of, kinds), attack[party], boons))

    fight = Fight(
        fighters("attackers"),
        fighters("defenders"),
        terrain=attack["terrain"],
        ranged=bool(attack["ranged"]),
        wall=bool(attack["wall"]),
        stakes=bool(attack["stakes"]),
        sure_blow=bool(attack["sure_blow"]),
        gigantic=bool(attack["gigantic"]),
    )
    return with_powers(fight, attack["means"]) if "means" in attack else fight


def attack_odds(kinds: Json, attack: Json, lang: str = "en") -> Json | None:
    """The main chances of an attack and a line that says them; None if it has too many dice."""
    fight = offered_fight(kinds, attack)
    attack_dice, defence_dice = colours(fight.attack()), colours(fight.defence())
    if max(len(attack_dice), len(defence_dice)) > MAX_DICE:
        return None
    hit, anything, hit_back, *means = _chances(fight)
    with speaking(lang):
        parts = [_("{chance} to hit").format(chance=percent(hit, 0))]
        if anything > hit:
            lesser = (
                _("{chance} only to trample or push") if means[-1] else _("{chance} only to push")
            )
            parts.append(lesser.format(chance=percent(anything - hit, 0)))
        if hit_back:
            parts.append(_("{chance} to be hit back").format(chance=percent(hit_back, 0)))
        if fight.chosen != NO_USES:
            without = percent(_chances(fight.declined())[0], 0)
            parts.append(_("{chance} to hit if no power is chosen").format(chance=without))
        return {
            "hit": hit,
            "any": anything,
            "retaliation": hit_back,
            "mean": dict(zip(RESULTS, means, strict=True)),
            "attack": attack_dice,
            "defence": defence_dice,
            "text": " · ".join(parts),
            "note": " ".join(caveats(fight)),
        }


@lru_cache(maxsize=1024)
def _chances(fight: Fight) -> tuple[float, ...]:
    odds = exact_odds(fight)
    chances = (odds.at_least("hits", 1), odds.anything, odds.hit_back, *map(odds.mean, RESULTS))
    return tuple(map(float, chances))
