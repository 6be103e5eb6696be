"""The dice notation."""

from random import Random

import pytest

from bourgade import load
from bourgade.core.dice import BLACK, DOOM, PURPLE, RED, WHITE, YELLOW
from bourgade.scenario import game_of
from bourgade.scenario.sources import built_in
from bourgade.text.locale import speaking
from bourgade.village.odds.exact import exact_odds
from bourgade.village.odds.pools import colours
from bourgade.village.words.glossary import glossary
from bourgade.workshop.odds.cards import cards_of
from bourgade.workshop.odds.notation import MAX_DICE, NotationError, read_fight
from bourgade.workshop.odds.vocabulary import SPELLINGS


@pytest.mark.parametrize(
    "text",
    [
        "2R 1J : 2N",
        "2r j / 2n",
        "2R 1Y - 2K",
        "2R1J-2N",
        "R R J -2N",
        "RRY:KK",
        "2 red, 1 yellow vs 2 black dice",
        "2 dés rouges et 1 jaune contre 2 noirs",
        "2 × R + J – 2xN",
        "\ufeff ２Ｒ\u00a01J\t:\n02N 0B ",
    ],
)
def test_ways_to_write_one_attack(text):
    fight = read_fight(text)
    assert (fight.attack_dice, fight.defence_dice) == ((RED, RED, YELLOW), (BLACK, BLACK))


def test_each_letter():
    dice = (BLACK, BLACK, RED, YELLOW, YELLOW, WHITE, WHITE, PURPLE, DOOM)
    assert read_fight("N K R J Y B W G D").attack_dice == dice
    assert read_fight("n k r j y b w g d :").attack_dice == dice


@pytest.mark.parametrize(
    "text",
    [
        "2 sergeants : plague-bearers forest",
        "2 Sergeant - Plague bearers in the forest",
        "2 sergents d’armes / 1 Pestiféré en forêt",
        "forest 2sergeants-plague_bearers",
    ],
)
def test_units_and_terrain(text):
    fight = read_fight(text)
    assert [unit.kind for unit in fight.attackers] == ["sergeants"] * 2
    assert [unit.kind for unit in fight.defenders] == ["plague_bearers"]
    assert fight.terrain == "forest"


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("scenario", ["harbour", "beasts"])
def test_the_names_that_the_game_shows_are_understood(scenario, lang):
    names = glossary(load(scenario), lang)
    names["kind"].pop("burgher", None)  # The rules forbid attacking him.
    for kind, entry in names["kind"].items():
        (unit,) = read_fight(f"R : {entry['name']}").defenders
        assert unit.kind.removesuffix("s") == kind.removesuffix("s")
    for terrain, entry in names["terrain"].items():
        if terrain in SPELLINGS["terrain"]:
            assert read_fight(f"R {entry['name']}").terrain == terrain


def test_shooters_shoot_and_beasts_can_trample():
    assert read_fight("archers").ranged
    assert not read_fight("knights").ranged
    assert read_fight("2R, ranged").ranged
    assert read_fight("2R, tir").ranged
    assert colours(read_fight("griffin gigantic").attack()) == ["purple"] * 2
    assert colours(read_fight("2 gigantic").attack()) == ["purple"] * 2


def test_a_designer_s_own_unit():
    scenario = built_in("bridgehead")
    ogre = {"melee": "RR", "name": {"en": "Hill ogre", "fr": "Ogre des collines"}}
    cards = cards_of(game_of(scenario | {"units": scenario["units"] | {"ogre_2": ogre}}))
    for name in ("ogre_2", "hill ogres", "Ogre des collines"):
        fight = read_fight(f"2 {name} hill", cards)
        assert (colours(fight.attack()), fight.terrain) == (["red"] * 4, "hill")
    with pytest.raises(NotationError, match="no unit “wolves”"):
        read_fight("wolves", cards)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "attack’s dice"),
        (": 2N", "attack’s dice"),
        ("-2R", "attack’s dice"),
        ("2R : N : N", "Only one"),
        ("2Z", "“z” is not a die"),
        ("1.5R", "“1.5” is not a die"),
        ("2 knigts", "Did you mean “knight"),
        ("2R 3", "number 3"),
        ("2 forest R", "number 2"),
        ("R forest marsh", "one terrain"),
        ("archers knights", "attack apart"),
        ("knights shoot", "cannot shoot"),
        ("sheep", "no melee"),
        ("R melee shoot", "choose one"),
        (f"{MAX_DICE + 1}R", "limit is 40"),
        (f"{MAX_DICE}R J", "limit is 40"),
        ("21 knights", "limit is 40"),
        ("9" * 900 + "R", "limit is 40"),
        ("R " * 600, "1000 characters"),
        ("\x1b[2J", r"'\\x1b'"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_fight(text)


def test_a_mistake_in_french():
    with speaking("fr"), pytest.raises(NotationError, match="n’est ni un dé"):
        read_fight("2Z")


def test_any_text_is_read_or_refused():
    random = Random(7)
    words = [
        word.strip()
        for meanings in SPELLINGS.values()
        for spellings in meanings.values()
        for word in spellings.split(",")
    ]
    marks = [*"NRJBGDkyw0123:/-,+.'_ ", "²", "٣", "ß", "ﷺ", "\0", "\udcff", "\u0301", "{0}", "1e9"]
    read = 0
    for _ in range(1000):
        parts = (
            random.choice(random.choice((words, marks, "RJN2:")))
            for _ in range(random.randint(1, 6))
        )
        text = random.choice(("", " ", " ")).join(parts)
        try:
            fight = read_fight(text)
        except NotationError as error:
            assert str(error).isprintable(), repr(text)
            continue
        if len(colours(fight.attack() + fight.defence())) < 12:
            odds = exact_odds(fight)
            assert sum(odds.ways.values()) == odds.total, repr(text)
            read += 1
    assert read > 120
