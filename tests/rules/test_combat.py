"""Targets, dice, defence and results."""

import pytest
from support.position import BLUE, COCKATRICE, GRIFFIN, RED, VILLAGERS, beasts, harbour

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain | plain | plain"


def melee(red, blue, terrain="plain", **more):
    """All of Red's units in A1 attack Blue's in A2, behind which lies A3."""
    p = harbour(f"plain | {terrain} | plain", red=f"A1: {red}", blue=f"A2: {blue}", **more)
    p.order("A1", "melee A2")
    return p.play("all") if p.prompt == "who" else p


def test_c15_a_melee_targets_an_adjacent_enemy_area():
    p = harbour(LANE, red="A2: pikemen; A1: peasants", blue="A3: dogs; A4: dogs").order("A2")
    assert (p.targets("melee"), p.offers("shoot")) == ({"A3"}, [])


@pytest.mark.parametrize(("ground", "reach"), [("plain", 3), ("hill", 4)])
def test_c15_range_counts_hexes_and_is_one_longer_from_a_hill(ground, reach):
    blue = "A1b: dogs; A2: dogs; A3: dogs; A4: dogs; A5: dogs"
    p = harbour(f"{ground} / plain | plain | plain | plain | plain", red="A1a: archers", blue=blue)
    assert p.order("A1a").targets("shoot") == {"A1b", *[f"A{row}" for row in range(2, reach + 1)]}
    assert p.offers("melee") == []


@pytest.mark.parametrize(
    ("kind", "terrain", "seen"),
    [
        ("short_bows", "forest", False),
        ("short_bows", "village", False),
        ("short_bows", "marsh", True),
        ("archers", "forest", True),
        ("archers", "village", True),
    ],
)
def test_c15_direct_fire_reaches_forest_or_village_only_from_next_door(kind, terrain, seen):
    p = beasts(
        f"hill | {terrain} | {terrain}", villagers=f"A1: {kind}", griffin="A2", cockatrice="A3"
    )
    assert p.order("A1").targets("shoot") == ({"A2", "A3"} if seen else {"A2"})


def test_c15_one_activation_attacks_an_area_once_with_each_kind_of_attack():
    p = harbour(LANE, red="A1: 2 sergeants, archers", blue="A2: dogs", army={"sergeants": 2})
    p.order("A1", "melee A2", "unit sergeants", "go").roll("red shield")
    assert (p.offers("melee"), p.offers("shoot")) == ([], ["shoot A2"])


@pytest.mark.parametrize(
    ("letter", "die", "sides"),
    [
        ("K", "black", {"kill": 1, "disrupt": 2, "shield": 3}),
        ("R", "red", {"kill": 2, "disrupt": 2, "push": 1, "shield": 1}),
        ("Y", "yellow", {"disrupt": 1, "push": 2, "shield": 1, "blank": 2}),
        ("W", "white", {"disrupt": 2, "push": 1, "shield": 2, "blank": 1}),
        ("G", "purple", {"kill": 1, "disrupt": 2, "push": 1, "trample": 2}),
    ],
)
def test_d1_the_faces_of_the_dice(letter, die, sides):
    p = melee("pikemen", "dogs", units={"pikemen": {"melee": letter}})
    assert p.odds() == pytest.approx({f"roll {die} {face}": n / 6 for face, n in sides.items()})


def test_c16_attackers_pool_their_dice_and_shields_and_blanks_do_nothing():
    p = melee("peasants, pikemen, sergeants", "dogs")
    assert p.dice() == ["red", "white", "yellow"]
    p.roll("yellow blank, white shield, red shield")
    assert (p.at("A2"), p.prompt) == (["dogs"], "order")


def test_c16_once_an_attack_one_xp_rerolls_one_die():
    p = melee("knights", "dogs", stock={"xp": 2}).roll("red shield, red push")
    assert p.offers() == ["pass", "reroll knights red push", "reroll knights red shield"]
    p.play("reroll knights red shield").roll("red kill")
    assert (p.stock(RED), p.at("A2"), p.prompt) == ({"xp": 1}, [], "advance")


def test_c17_all_the_defenders_pool_their_dice_even_against_nothing():
    p = melee("peasants", "pikemen, archers, knights, peasants").roll("yellow blank")
    assert p.dice("defence") == ["black", "white", "yellow"]


@pytest.mark.parametrize(
    ("shields", "left"), [(0, (1, 1, 1)), (1, (0, 1, 1)), (2, (0, 0, 1)), (3, (0, 0, 0))]
)
def test_c17_shields_cancel_kills_then_disrupts_then_pushes(shields, left):
    p = melee("knights, sergeants", "3 pikemen").roll("red push, red disrupt, red kill")
    p.roll(", ".join(["yellow shield"] * shields + ["yellow blank"] * (3 - shields)))
    results = next(event for event in p.state.log if event["event"] == "results")["results"]
    assert (results["kill"], results["disrupt"], results["push"]) == left


@pytest.mark.parametrize("terrain", ["forest", "village", "plain wall", "forest wall"])
def test_c18_cover_rerolls_one_die_and_never_stacks(terrain):
    p = melee("sergeants", "pikemen", terrain).roll("red kill, yellow blank, yellow blank")
    assert p.at("A2") == []
    p = melee("sergeants", "pikemen", terrain).roll("red kill, yellow blank, yellow shield")
    assert p.at("A2") == ["pikemen"]


@pytest.mark.parametrize("terrain", ["plain", "field", "hill", "rocky", "marsh", "plain tree"])
def test_c18_other_terrain_gives_no_cover(terrain):
    assert melee("sergeants", "pikemen", terrain).roll("red kill, yellow blank").at("A2") == []


def test_c18_there_is_no_reroll_when_nothing_would_get_through():
    p = melee("sergeants", "2 pikemen", "forest").roll("red kill, yellow shield, yellow blank")
    assert p.prompt == "order"


def test_c18_cover_takes_the_useless_die_with_most_shield_faces():
    p = melee("knights", "archers, knights, pikemen", "forest").roll("red kill, red kill")
    p.roll("white blank, black shield, yellow blank")
    assert (p.prompt, p.offers()[0].split()[1]) == ("cover", "white")


@pytest.mark.parametrize(("kind", "die"), [("sergeants", "red kill"), ("wolves", "yellow blank")])
def test_c18_cover_keeps_a_face_that_retaliation_or_dodge_uses(kind, die):
    assert melee("sergeants", kind, "forest").roll(f"red kill, {die}").prompt != "cover"


def test_c18_marsh_takes_one_shield_away():
    p = melee("knights", "2 pikemen", "marsh")
    assert p.roll("red kill, red kill, yellow shield, yellow shield").at("A2") == ["pikemen"]


def test_c18_on_rocky_ground_the_first_defence_die_retaliates():
    p = melee("3 pikemen", "2 archers", "rocky").roll("white blank, white blank, white blank")
    assert p.roll("white disrupt, white disrupt").at("A1") == ["pikemen"] * 2
    p = melee("pikemen", "2 archers", "rocky").roll("white blank, white blank, white disrupt")
    assert p.at("A1") == ["pikemen"]


def test_c18_rocky_ground_adds_nothing_to_retaliation_or_against_a_shot():
    p = melee("pikemen", "archers, sergeants", "rocky")
    assert p.roll("white blank, white disrupt, red push").at("A1") == ["pikemen"]
    p = harbour("plain | rocky", red="A1: archers", blue="A2: archers").order("A1", "shoot A2")
    assert p.roll("yellow blank, yellow blank, white disrupt").at("A1") == ["archers"]


def test_c19_the_defender_gives_kills_then_disrupts_then_pushes_to_units_still_there():
    p = beasts(LANE, villagers="A2: peasants, sheep, ox, dog", griffin="A1").turn(GRIFFIN)
    p.order("A1", "melee A2").roll("black kill, yellow push, white disrupt").play("pass")
    asked = []
    for kind in ("sheep", "peasants", "ox"):
        asked.append((p.player, p.view["prompt"]["result"], len(p.offers())))
        p.play(f"assign {kind}")
    assert asked == [(VILLAGERS, "kill", 4), (VILLAGERS, "disrupt", 3), (VILLAGERS, "push", 2)]
    assert (p.at("A2"), p.at("A3")) == (["dog"], ["ox"])


def test_c19_results_left_over_are_lost():
    p = melee("knights", "dogs").put(BLUE, "A3: dogs").roll("red kill, red kill")
    assert (p.at("A2"), p.at("A3")) == ([], ["dogs"])


@pytest.mark.parametrize(("face", "place"), [("kill", "lost"), ("disrupt", "infirmary")])
def test_c20_a_kill_destroys_and_a_disrupt_sends_to_the_infirmary(face, place):
    p = beasts(LANE, villagers="A2: peasants; H5: sergeants", griffin="A1").turn(GRIFFIN)
    p.order("A1", "melee A2").roll(f"black {face}, yellow blank, white blank").play("pass")
    assert p.at(place) == ["peasants"]


def test_c20_a_unit_with_several_hit_points_takes_a_wound_from_either():
    p = beasts(LANE, villagers="A1: knights", griffin="A2").order("A1", "melee A2")
    p.roll("red kill, red disrupt, white blank, white blank")
    assert (p.wounds("griffin"), p.at("A2")) == (2, ["griffin"])


@pytest.mark.parametrize(("first", "place"), [("kill", "lost"), ("disrupt", "infirmary")])
def test_c20_at_its_last_wound_it_is_destroyed_if_that_attack_gave_it_a_kill(first, place):
    p = beasts(LANE, villagers="A2: unicorn; H5: peasants", cockatrice="A1").wound("unicorn", 3)
    p.turn(COCKATRICE).order("A1", "gigantic A2").roll(f"purple disrupt, purple {first}")
    assert p.roll("white push, white push").at(place) == ["unicorn"]


def test_c21_the_attacker_picks_an_adjacent_area_where_the_unit_may_stand():
    p = melee("pikemen", "dogs", B1="plain", B2="plain", green="B2: dogs").put(BLUE, "A3: dogs")
    p.roll("white push")
    assert (p.player, p.offers()) == (RED, ["push A3", "push B1"])
    assert p.play("push B1").at("B1") == ["dogs"]


def test_c21_with_nowhere_to_go_a_push_is_a_disrupt():
    lane = "plain | plain | plain church church church church"
    p = beasts(lane, villagers="A2: peasants", griffin="A1").turn(GRIFFIN).order("A1", "melee A2")
    p.roll("black shield, yellow blank, white blank").play("pass")
    assert p.at("infirmary") == ["peasants"]


def test_c21_a_pushed_unit_does_not_enter_the_area():
    p = harbour("plain | plain | forest tree", red="A1: pikemen", blue="A2: peasants")
    p.order("A1", "melee A2").roll("white push")
    assert (p.at("A3"), p.pieces("A3"), p.prompt) == (["peasants"], ["tree"], "advance")


def test_c22_any_of_the_attackers_may_advance_into_the_emptied_area():
    p = melee("pikemen, sergeants", "dogs").roll("white blank, red kill")
    assert p.offers() == ["pass", "advance A2"]
    p.play("advance A2", "unit sergeants", "go")
    assert (p.at("A1"), p.at("A2")) == (["pikemen"], ["sergeants"])


def test_c22_an_advance_enters_the_area_but_is_no_declared_move():
    p = melee("sergeants", "dogs", "forest tree").roll("red kill").play("advance A2")
    assert p.offers() == ["pass", "harvest tree"]


def test_c22_nobody_advances_after_a_shot_or_while_a_defender_stands():
    p = harbour(LANE, red="A1: archers", blue="A2: dogs").order("A1", "shoot A2")
    assert (p.roll("yellow disrupt, yellow blank").at("A2"), p.offers("advance")) == ([], [])
    assert melee("sergeants", "2 dogs").roll("red kill").prompt == "order"
