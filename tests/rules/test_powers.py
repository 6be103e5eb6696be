"""Powers on a card (U3), and the traits that we know only by name (U4)."""

import pytest
from support.position import BLUE, RED, battle

from bourgade.village.words.glossary import glossary

pytestmark = pytest.mark.engine

LANE = "plain | plain | plain"
CAMPED = {"rally": "A3a"}


def attacking(card, red="own", blue="peasants", **more):
    p = battle(
        LANE, red=f"A1: {red}", blue=f"A2: {blue}; H3: peasants", units={"own": card, **more}
    )
    p.give(RED, legend=1).order("A1", "melee A2")
    return p.play("all") if p.prompt == "who" else p


def disrupted(units, others="peasants"):
    """Red's Sergeants send Blue's `own` to the infirmary, and the Camp comes."""
    blue = {"forces": f"A2: own; H3: {others}", **CAMPED}
    p = battle(LANE, red="A1: sergeants", blue=blue, units=units)
    p.order("A1", "melee A2").roll("red disrupt").until("doom")
    assert p.at("infirmary") == ["own"]
    return p


@pytest.mark.parametrize(("foe", "dice"), [("knights", ["red", "white"]), ("peasants", ["white"])])
def test_u3_a_die_is_added_against_some_foes(foe, dice):
    card = {"melee": "W", "powers": {"when": "melee", "against": "cavalry", "add": "R"}}
    assert attacking(card, blue=foe).dice() == dice


def test_u3_a_die_is_added_only_in_a_charge():
    card = {"melee": "W", "traits": ["charge"], "powers": {"when": "charge", "add": "R"}}
    assert attacking(card).dice() == ["white"]
    p = battle(LANE, red="A1: own", blue="A3: peasants", units={"own": card}).give(RED, charge=1)
    assert p.play("order charge A1", "move A2", "melee A3").dice() == ["red", "white"]


def test_u3_a_fixed_shield_stops_a_kill_with_no_die():
    card = {"powers": {"when": "defence", "shields": 1}}
    p = attacking({"melee": "R"}, blue="seer", seer=card)
    assert p.roll("red kill").until("order").at("A2") == ["seer"]


def test_u3_a_power_with_a_price_is_offered_only_if_it_would_change_something():
    power = {"when": "melee", "change": "blank", "into": "kill", "cost": {"legend": 1}}
    card = {"melee": "W", "powers": power}
    assert attacking(card).roll("white shield").prompt != "power"
    p = attacking(card).roll("white blank")
    assert p.offers() == ["pass", "power"]
    assert (p.play("power").at("lost"), p.stock(RED)) == (["peasants"], {"xp": 1})


@pytest.mark.parametrize(
    ("per", "offered"), [("round", [True, False, True]), ("game", [True, False, False])]
)
def test_u3_a_limited_power_comes_back_with_its_period(per, offered):
    power = {"when": "melee", "change": "blank", "into": "disrupt", "uses": 1, "per": per}
    units = {"own": {"melee": "W", "powers": power}, "ogre": {"hp": 9}}
    rules = {"paid_reroll": "none"}
    p = battle(LANE, red="A1: own", blue="A2: ogre", units=units, rulings=rules)
    found = []
    for order in ("activation", "reactivation", "activation"):
        if len(found) == 2:
            p.play("end").play("end")
        p.give(RED, reactivation=1).play(f"order {order} A1", "melee A2").roll("white blank")
        found.append(p.prompt == "power")
        p = p.play("power") if found[-1] else p
    assert found == offered


def test_u3_rewards_come_for_faces_and_for_enemies_destroyed():
    powers = [
        {"when": "attack", "gain": {"legend": 2}, "on": "blank"},
        {"when": "attack", "gain": {"xp": 5}, "on": "destroy"},
    ]
    p = attacking({"melee": "RYY", "powers": powers}).roll("red kill, yellow blank, yellow blank")
    assert p.stock(RED) == {"legend": 1 + 4, "xp": 1 + 5}


def test_u3_a_power_is_given_to_others_nearby():
    power = {"when": "melee", "to": "peasants", "add": "W"}
    assert attacking({"powers": power}, red="own, 2 peasants").dice().count("white") == 2
    power |= {"one": True}
    assert attacking({"powers": power}, red="own, 2 peasants").dice().count("white") == 1


def test_u3_a_face_of_the_doom_die_is_turned_into_another():
    power = {"when": "doom", "change": "disrupt", "into": "rally"}
    assert disrupted({"own": {"powers": power}}).roll("doom disrupt").at("A3") == ["own"]


def test_u3_the_doom_die_is_re_rolled_once_for_another_unit():
    power = {"when": "doom", "to": "any", "reroll": "death", "uses": 2, "per": "round"}
    p = disrupted({"own": {}, "nurse": {"powers": power}}, "nurse").roll("doom death")
    assert (p.player, p.offers()) == (BLUE, ["pass", "power"])
    assert p.play("power").roll("doom death").at("lost") == ["own"]


def test_u4_an_impetuous_unit_must_advance_unless_it_is_restrained():
    card = {"melee": "R", "traits": ["impetuous"]}
    assert attacking(card).roll("red kill").at("A2") == ["own"]
    p = attacking(card, red="own, elder", elder={"traits": ["restraint"]})
    assert p.roll("red kill").prompt == "advance"


def test_u4_an_immortal_unit_goes_to_the_infirmary():
    blue = {"forces": "A2: own; H3: peasants", **CAMPED}
    p = battle(LANE, red="A1: sergeants", blue=blue, units={"own": {"traits": ["immortal"]}})
    assert p.order("A1", "melee A2").roll("red kill").at("infirmary") == ["own"]


def test_u4_a_rallying_unit_is_a_rally_point_for_a_side_that_has_none():
    units = {"own": {"traits": ["rallying"]}}
    p = battle(LANE, red="A1: sergeants", blue="A2: peasants; A3: own", units=units)
    p.order("A1", "melee A2").roll("red disrupt").until("doom")
    assert p.roll("doom rally").at("A3") == ["own", "peasants"]


def test_u4_re_roll_lets_a_comrade_s_die_be_rolled_again():
    p = attacking({"melee": "W", "traits": ["reroll"]}, red="own, sergeants")
    assert "reroll sergeants red shield" in p.roll("white blank, red shield").offers()


def test_u4_charisma_earns_a_legend_token_for_a_kill():
    p = attacking({"melee": "R", "traits": ["charisma"]}).roll("red kill")
    assert p.stock(RED)["legend"] == 2


def test_u2_pursuit_gives_one_more_melee_after_an_advance():
    p = attacking({"melee": "R", "traits": ["pursuit"]}, blue="peasants; A3: peasants")
    p.roll("red kill").play("advance A2", "melee A3").roll("red kill")
    assert p.until("advance").play("advance A3").prompt == "order"


def test_u2_a_screen_keeps_shots_off_its_area():
    for traits, shots in (([], ["shoot A2"]), (["screen"], [])):
        p = battle(LANE, red="A1: archers", blue="A2: own", units={"own": {"traits": traits}})
        assert p.order("A1").offers("shoot") == shots


def test_u2_an_elusive_unit_picks_where_it_is_pushed():
    lane = "plain | plain | plain | plain"
    p = battle(lane, red="A1: sergeants", blue="A2: own", units={"own": {"traits": ["elusive"]}})
    p.order("A1", "melee A2").roll("red push")
    assert (p.player, p.offers()) == (BLUE, ["push A3", "push A4", "push B3"])


def test_u3_a_unit_shows_the_uses_that_its_player_has_left():
    shout = {"id": "shout", "bonus": True, "uses": 3, "do": {"score": 1}}
    powers = [
        {"when": "defence", "shields": 1},
        {"when": "melee", "add": "Y", "uses": 2, "per": "round"},
    ]
    card = {"melee": "Y", "powers": powers, "actions": [shout]}
    p = battle(LANE, red="A1: own", blue="A2: peasants; H3: own", units={"own": card})
    english, french = (glossary(p.state.get_game(), lang) for lang in ("en", "fr"))
    [label] = english["rule"]

    def left():
        return [(unit["seat"], unit["uses"]) for unit in p.view["units"] if "uses" in unit]

    p.order("A1")
    p.play(*p.offers("use"), "melee A2").roll("yellow blank").play("power").roll("yellow blank")
    assert left() == [(RED, {"own/1": 1, label: 2}), (BLUE, {"own/1": 2, label: 3})]
    p.turn(RED, 2)
    assert left()[0] == (RED, {"own/1": 2, label: 2})
    assert "twice" in english["power"]["own/1"]["text"]
    assert "deux fois" in french["power"]["own/1"]["text"]


def test_u3_a_result_softened_into_a_blank_does_not_get_through():
    card = {"defence": "Y", "powers": {"when": "defence", "soften": "kill", "into": "blank"}}
    p = battle("plain | forest | plain", red="A1: sergeants", blue="A2: own", units={"own": card})
    p.order("A1", "melee A2").roll("red kill").roll("yellow blank")
    assert p.prompt != "cover" and p.at("A2") == ["own"]
