"""Exact odds, against figures worked out on paper and against every possible roll."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from bourgade.core.dice import OUTCOMES, SIDES
from bourgade.village.odds.exact import doom_odds, exact_odds
from bourgade.workshop.odds.cards import booklet_cards
from bourgade.workshop.odds.notation import read_fight
from bourgade.workshop.odds.offered import attack_odds
from bourgade.workshop.odds.roll import fair_dice, roll


def odds(text):
    return exact_odds(read_fight(text))


def test_one_red_against_one_black():
    assert dict(odds("R : N").outcomes()) == {
        (0, 0, 0, 0): Fraction(7, 12),
        (1, 0, 0, 0): Fraction(1, 6),
        (0, 1, 0, 0): Fraction(1, 6),
        (0, 0, 1, 0): Fraction(1, 12),
    }


def test_a_shield_takes_a_push_before_a_trample():
    # A lone Trample is left by one Shield from Kill, Disrupt, Push or Trample beside a Trample.
    one_trample_at_least = 1 - Fraction(4, 6) ** 2
    assert dict(odds("2G : N").outcomes())[0, 0, 0, 1] == one_trample_at_least / 2


def test_thirty_dice_a_side_are_exact():
    result = odds("30R : 30N")
    assert sum(p for _outcome, p in result.outcomes()) == 1
    kills = [comb(30, k) * Fraction(1, 3) ** k * Fraction(2, 3) ** (30 - k) for k in range(31)]
    shields = [Fraction(comb(30, s), 2**30) for s in range(31)]
    more_kills = sum(kills[k] * shields[s] for k in range(31) for s in range(k))
    assert result.at_least("kill", 1) == more_kills


def test_every_colour_at_once_adds_up_to_one():
    result = odds("6R 6N 6J 6B 6G : 10N 10B 10J forest")
    assert sum(result.ways.values()) == result.total
    assert min(result.ways.values()) > 0


@pytest.mark.parametrize(
    ("text", "hit"),
    [
        ("peasants", "1/6"),
        ("3 peasants", 1 - Fraction(5, 6) ** 3 * Fraction(2, 3)),  # Support
        ("archers", 1 - Fraction(2, 3) ** 2),  # Shields count as Disrupts.
        ("cockatrice", 1 - Fraction(1, 2) ** 3),  # So do blanks.
        ("R : N marsh", "2/3"),
        ("R : N forest", Fraction(2, 3) / 4),
        ("R : N forest wall", Fraction(2, 3) / 4),  # Cover never stacks.
        ("R : stakes", Fraction(2, 3) ** 2),
        ("R : stakes shoot", "2/3"),
        ("R : wolves", Fraction(2, 3) / 2),  # A Shield, or a blank to dodge.
        ("sergeants : plague-bearers", Fraction(1, 3) / 2),  # Terror, then only a Kill counts.
    ],
)
def test_traits_and_terrain(text, hit):
    assert odds(text).at_least("hits", 1) == Fraction(hit)


@pytest.mark.parametrize(
    ("text", "hit_back"),
    [
        ("R : sergeants", "2/3"),
        ("archers : sergeants", "0"),
        ("griffin : sergeants, gigantic attack", "0"),
        ("knights : pikemen", "1/6"),
        ("sergeants : pikemen", "0"),
        ("R : N R rocky", "1/2"),
    ],
)
def test_retaliation(text, hit_back):
    assert odds(text).hit_back == Fraction(hit_back)


class NeedsDie(Exception):
    pass


def every_roll(fight, faces=()):
    """Each way that `roll` can go, with its chance."""
    given = iter(faces)

    def throw(die):
        face = next(given, None)
        if face is None:
            raise NeedsDie(die)
        return face

    try:
        yield roll(fight, throw), Fraction(1)
    except NeedsDie as need:
        (die,) = need.args
        for face in OUTCOMES[die]:
            for rolled, p in every_roll(fight, (*faces, face)):
                yield rolled, p * Fraction(SIDES[die][face], 6)


@pytest.mark.parametrize(
    "text",
    [
        "R G : N J",
        "unicorn : unicorn forest",
        "knights : 2 wolves village",
        "R : wolves sergeants wall marsh",
        "knights : pikemen plague-bearers stakes",
        "R J : B N rocky wall",
    ],
)
def test_the_odds_are_those_of_rolling(text):
    fight = read_fight(text)
    results, returned = Counter(), Counter()
    for rolled, p in every_roll(fight):
        results[tuple(rolled["result"].values())] += p
        returned[tuple(rolled["retaliation"].values())] += p
    exact = exact_odds(fight)
    assert dict(exact.outcomes()) == results
    assert exact.retaliation == returned


def test_rolled_dice_are_fair_and_follow_their_seed():
    fight = read_fight("30R")
    assert roll(fight, fair_dice(1)) == roll(fight, fair_dice(1)) != roll(fight, fair_dice(2))
    throw = fair_dice(3)
    kills = sum(roll(fight, throw)["result"]["kill"] for _ in range(100))
    assert kills == pytest.approx(1000, abs=100)


def test_doom_dice():
    rows = {tuple(faces.values()): p for faces, p in doom_odds(2)}
    assert list(doom_odds(1)[0][0]) == ["disrupt", "death", "rally", "delayed_rally"]
    assert rows[0, 1, 1, 0] == Fraction(2, 9)
    assert sum(rows.values()) == 1
    assert odds("D").at_least("disrupt", 1) == Fraction(1, 6)


def offer(attackers, defenders):
    flags = dict.fromkeys(("ranged", "wall", "stakes", "sure_blow", "gigantic"), False)
    return {"attackers": attackers, "defenders": defenders, "terrain": "plain", **flags}


def test_an_offered_attack_in_brief():
    attack = offer(["sergeants"], ["sergeants"])
    brief = attack_odds(booklet_cards().kinds, attack)
    assert brief["hit"] == pytest.approx(5 / 9)
    assert brief["text"] == "56% to hit · 14% only to push · 67% to be hit back"
    assert "Re-rolls" in brief["note"]
    assert attack_odds(booklet_cards().kinds, attack, "fr")["text"].startswith(
        "56\u00a0% de toucher"
    )


def test_a_huge_offered_attack_is_not_worked_out():
    assert attack_odds(booklet_cards().kinds, offer(["knights"] * 48, ["peasants"])) is None
