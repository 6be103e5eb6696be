"""Victory points, XP and elimination in the Wild Beasts."""

from itertools import combinations

import pytest
from support.position import COCKATRICE, GRIFFIN, VILLAGERS, beasts

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"


def griffin_strikes(villagers, face="kill", others="; H5: sergeants", **more):
    """The Griffin, in A1, rolls one such result against the villagers in A2."""
    p = beasts(LANE, villagers=f"A2: {villagers}{others}", griffin="A1", **more).turn(GRIFFIN)
    return p.order("A1", "melee A2").roll(f"black {face}, yellow blank, white blank").play("pass")


def test_w1_the_three_sides_play_six_rounds_in_order_and_most_points_wins():
    p = beasts().until("over")
    turns = [event["seat"] for event in p.state.log if event["event"] == "turn"]
    assert turns == [VILLAGERS, GRIFFIN, COCKATRICE] * 6
    assert (p.state.scores(), p.state.winners()) == ([1, 0, 0], [VILLAGERS])


@pytest.mark.parametrize("tied", [*combinations(range(3), 2), (0, 1, 2)])
def test_w1_tied_players_share_the_win(tied):
    keeper = "peasants" if VILLAGERS in tied else "sergeants"
    p = beasts(LANE, villagers=f"A2: 2 dog; H5: {keeper}", griffin="A1", cockatrice="A3", rounds=1)
    if GRIFFIN in tied:
        p.turn(GRIFFIN).order("A1", "melee A2").roll("black kill, yellow blank, white blank")
        p.play("pass")
    if COCKATRICE in tied:
        p.turn(COCKATRICE).order("A3", "shoot A2").roll("yellow blank, yellow shield, white shield")
    assert p.until("over").state.winners() == list(tied)


@pytest.mark.parametrize(
    ("units", "score"),
    [("2 sheep", 2), ("ox", 2), ("2 horse", 4), ("dog", 0), ("3 peasants", 3), ("short_bows", 0)],
)
def test_w2_the_villagers_score_their_animals_and_peasants_in_play(units, score):
    assert beasts(villagers=f"A1: sergeants, {units}").state.scores() == [score, 0, 0]


@pytest.mark.parametrize(("animal", "score"), [("sheep", 2), ("ox", 3), ("horse", 3), ("dog", 1)])
def test_w2_an_animal_in_the_stable_scores_one_more(animal, score):
    p = beasts("village stable", villagers=f"A1: sergeants, {animal}").order("A1", "stable")
    assert p.state.scores()[VILLAGERS] == score


def test_w2_the_unicorn_scores_its_hit_points_left_while_it_is_in_play():
    assert beasts(villagers="A1: sergeants").points(VILLAGERS) == {}
    p = beasts(villagers="A1: sergeants, unicorn").wound("unicorn", 2)
    assert p.points(VILLAGERS) == {"unicorn": 3}
    assert p.wound("unicorn", 0).disrupt("unicorn").points(VILLAGERS) == {}


@pytest.mark.parametrize(
    ("prey", "score"), [("sheep", 1), ("dog", 1), ("ox", 2), ("horse", 2), ("peasants", 1)]
)
def test_w3_a_beast_scores_the_animals_it_devours_and_the_peasants_it_destroys(prey, score):
    assert griffin_strikes(prey).state.scores() == [0, score, 0]


def test_w3_other_units_are_worth_nothing():
    p = griffin_strikes("short_bows").roll("white blank")
    assert (p.at("lost"), p.state.scores()) == (["short_bows"], [0, 0, 0])


def test_w3_each_wound_to_the_other_beast_scores_and_healing_takes_nothing_back():
    p = beasts(LANE, griffin="A1", cockatrice="A2").turn(COCKATRICE).order("A2", "shoot A1")
    p.roll("yellow disrupt, yellow blank, white shield, white push, white push")
    p.turn(GRIFFIN).give(GRIFFIN, legend=2).deal(GRIFFIN, "healing_herbs")
    p.play("play healing_herbs")
    assert (p.wounds("griffin"), p.points(COCKATRICE)) == (1, {"wounds": 2})


def test_w3_each_wound_to_the_unicorn_scores():
    assert griffin_strikes("unicorn").roll("white push, white push").state.scores() == [3, 2, 0]


@pytest.mark.parametrize(
    ("rounds", "face", "score"), [(6, "death", 1), (6, "disrupt", 0), (1, "disrupt", 1)]
)
def test_w3_peasants_lost_in_the_infirmary_count_for_the_beast_that_sent_them(rounds, face, score):
    p = griffin_strikes("peasants", "disrupt", rounds=rounds)
    assert p.state.scores() == [0, 0, 0]
    p.until("doom").roll(f"doom {face}")
    assert (p.state.scores(), p.stock(GRIFFIN).get("xp", 0)) == ([0, score, 0], score)


def test_w4_a_destroyed_beast_scores_nothing_and_takes_no_more_part():
    p = griffin_strikes("ox", others="; A3: sergeants").play("advance A2").wound("griffin", 3)
    assert p.state.scores() == [0, 2, 0]
    p.turn(VILLAGERS).order("A3", "melee A2").roll("red kill, white blank, white blank")
    assert (p.state.scores(), p.seat(GRIFFIN)["eliminated"]) == ([0, 0, 0], True)
    assert p.until("over").state.winners() == [VILLAGERS, COCKATRICE]
    assert sum(event["event"] == "turn" and event["seat"] == GRIFFIN for event in p.state.log) == 1


def test_w4_the_villagers_are_out_with_only_animals_left_which_stay_as_prey():
    p = griffin_strikes("peasants, sheep, ox", others="", cockatrice="A3").play("assign peasants")
    assert (p.seat(VILLAGERS)["eliminated"], p.state.scores()) == (True, [0, 1, 0])
    p.turn(COCKATRICE).order("A3", "shoot A2").roll("yellow blank, yellow shield, white shield")
    assert (p.player, p.offers()) == (VILLAGERS, ["assign ox", "assign sheep"])
    assert p.play("assign ox").until("order", round=2).player == GRIFFIN


def test_w4_a_unit_in_the_infirmary_keeps_the_villagers_in_the_game():
    p = griffin_strikes("peasants, sheep", "disrupt", others="").play("assign peasants")
    assert (p.seat(VILLAGERS)["eliminated"], p.points(VILLAGERS)) == (False, {"herds": 1})
    assert p.until("doom").roll("doom death").seat(VILLAGERS)["eliminated"]


def test_w4_villagers_who_fall_in_their_own_activation_drive_no_more_animals():
    units = {"griffin": {"hp": 4, "defence": "R", "traits": ["retaliation"]}}
    p = beasts(LANE, villagers="A2: peasants, sheep", griffin="A3", units=units)
    p.order("A2", "melee A3").roll("yellow blank, red kill")
    assert (p.seat(VILLAGERS)["eliminated"], p.player) == (True, GRIFFIN)


def test_w4_the_game_ends_early_when_one_side_is_left():
    p = beasts(LANE, villagers="A2: 2 short_bows", griffin="A1", cockatrice="A3")
    p.wound("griffin", 3).wound("cockatrice", 4).order("A2", "shoot A1", "unit short_bows", "go")
    p.roll("black kill, black kill, white blank, white blank").play("shoot A3")
    p.roll("black kill, black kill").play("pass").roll("white blank, white blank")
    assert (p.state.winners(), p.state.scores()) == ([VILLAGERS], [0, 0, 0])
    assert (p.state.outcome()["ending"], p.view["round"]) == ("elimination", 1)


def test_w4_if_the_last_two_sides_fall_together_nobody_wins():
    p = beasts(LANE, villagers="A2: sergeants", griffin="A1", cockatrice="A3")
    p.wound("griffin", 3).wound("cockatrice", 4).order("A2", "melee A3")
    p.roll("black shield, red kill, white blank, white blank").turn(GRIFFIN).order("A1", "melee A2")
    p.roll("black kill, yellow blank, white blank").play("pass").roll("red kill")
    assert (p.prompt, p.state.winners()) == ("over", [])


@pytest.mark.parametrize(
    ("prey", "face", "xp"), [("ox", "kill", 1), ("peasants", "kill", 1), ("peasants", "disrupt", 0)]
)
def test_w7_a_unit_destroyed_or_an_animal_devoured_gives_one_xp(prey, face, xp):
    assert griffin_strikes(prey, face).stock(GRIFFIN).get("xp", 0) == xp


def test_w7_each_wound_dealt_and_each_animal_stabled_gives_one_xp():
    assert griffin_strikes("unicorn").roll("white push, white push").stock(GRIFFIN) == {"xp": 2}
    p = beasts("village stable", villagers="A1: 2 sheep, peasants")
    assert p.play("herd sheep activation", "stable", "all").stock(VILLAGERS) == {"xp": 2}


def test_w4_a_death_in_the_infirmary_can_end_the_game_early():
    p = beasts(LANE, villagers="A2: short_bows", griffin="A1", cockatrice="A3")
    p.wound("cockatrice", 4).order("A2", "shoot A3")
    p.roll("black kill, black kill, white blank, white blank").turn(GRIFFIN).order("A1", "melee A2")
    p.roll("black disrupt, yellow blank, white blank").play("pass").roll("white blank")
    p.until("doom").roll("doom death")
    assert (p.state.outcome()["ending"], p.state.winners()) == ("elimination", [GRIFFIN])


def test_w4_villagers_with_nobody_but_the_wounded_at_the_end_are_eliminated():
    p = griffin_strikes("sergeants, ox", "disrupt", others="", rounds=1).roll("red push")
    p.play("assign sergeants").until("doom").roll("doom disrupt")
    assert (p.state.scores(), p.state.winners()) == ([0, 0, 0], [GRIFFIN, COCKATRICE])
