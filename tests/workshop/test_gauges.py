"""The gauges and the splits, on logs short enough to count by eye."""

from random import Random

import pytest
from support.command import run, shortened
from support.former import former

from bourgade.core.trace import Trace
from bourgade.scenario import game_of
from bourgade.workshop.features import gauges_of
from bourgade.workshop.intervals import Ratio
from bourgade.workshop.tally import Tally


def event(name, seat=0, **facts):
    return {"event": name, "seat": seat, "rule": "C8", **facts}


def move(kind="peasants", seat=0):
    return event("move", seat, kinds=[kind])


def attack(seat, kind, defenders):
    return event(
        "attack", seat, kinds=[kind], defenders=defenders, defender=3 if defenders else None
    )


def load_of(seat, token, rule="A34"):
    return event("load", seat, token=token, rule=rule)


def trace(name, *events):
    game = game_of(former(name))
    points = [{"devoured": 0, "contaminated": 2 * (seat == 2)} for seat in range(game.players)]
    scores = [3, 9, 5, 0][: game.players]
    return Trace(game.layout(), game.new_state().view(None), list(events), points, scores, [1])


def read(name, *events):
    return gauges_of(name).read(trace(name, *events))


ORDER = event("order")


def test_an_order_only_walks_if_its_own_units_do_nothing_else():
    readings = read(
        "harbour",
        *[event("turn"), move("wolves")],  # A free move is no order.
        *[ORDER, event("roll"), move(), attack(1, "archers", ["peasants"]), event("wound")],
        *[ORDER, event("roll"), event("ambush", 1), event("halted")],
        *[ORDER, move(), event("harvest")],
        *[ORDER, event("turn", 1), event("deploy", 1)],
    )
    assert (readings["walking"], readings["idle"], readings["margin"]) == ((2, 4), (1, 4), (4, 1))


def test_purchases_are_paid_unless_a_card_waives_the_price():
    cards = game_of(former("harbour")).layout()["cards"]
    card = next(name for name, facts in cards.items() if facts["effect"] == "volunteers")
    readings = read(
        "harbour",
        *[event("build", cost={"wood": 1}), event("build", cost={}), event("hire")],
        *[event("play", card=card), event("recruit", 1), event("recruit"), event("recruit")],
        *[event("play", card=card), event("round", None, round=2), event("recruit")],
    )
    assert (readings["paid_purchases"], readings["free_purchases"]) == ((5, 1), (2, 7))


def test_a_seat_farms_once_it_has_reaped_or_cast_a_line():
    readings = read("harbour", event("reap"), event("fish"), event("fish", 2), event("harvest", 3))
    assert (readings["farming"], readings["games_with_flour"]) == ((2, 4), (0, 1))
    assert read("harbour", event("grind"), event("grind"))["games_with_flour"] == (1, 1)


def test_wolves_and_plague_bearers_make_no_fight_between_villages():
    readings = read(
        "harbour",
        attack(0, "wolves", ["peasants"]),
        attack(0, "peasants", ["plague_bearers"]),
        attack(0, "peasants", ["wolves", "peasants"]),
        attack(0, "peasants", []),
    )
    assert (readings["fights"], readings["village_fights"]) == ((3, 1), (1, 1))


def test_seats_are_sorted_by_plan_civilian_and_early_ambush():
    game = trace(
        "harbour",
        *[event("halted", 0), event("round", None, round=3), event("halted", 1)],
        *[event("halted", 1), event("round", None, round=4), event("halted", 2)],
        *[load_of(0, "flour"), load_of(0, "flour"), load_of(0, "wood", "A35")],
        *[load_of(1, "fish"), load_of(2, "wheat"), event("hire", 3, civilian="priest")],
        *[event("build", 1, piece=piece, cost={}) for piece in ("cart", "tent")],
    )
    assert gauges_of("harbour").read(game)["bluffed_slots"] == (1, 5)
    assert gauges_of("harbour").sort_seats(game) == {
        "plan": ["mill", "river", "raiding", "none"],
        "purchases": ["none", "few", "none", "few"],
        "first_building": ["none", "cart", "none", "none"],
        "civilian": ["none", "none", "none", "priest"],
        "early_ambush": ["once", "more", "never", "never"],
    }


@pytest.mark.parametrize(("out_in", "early"), [(3, 1), (4, 0)])
def test_the_animals_and_the_beasts_are_counted(out_in, early):
    readings = read(
        "beasts",
        *[event("destroyed", kinds=["sheep"]), event("destroyed", kinds=["peasants"])],
        *[event("round", None, round=out_in), event("destroyed", kinds=["sheep"])],
        *[ORDER, move("sheep"), ORDER, move(), ORDER, event("stable", kinds=["sheep"] * 3)],
        event("eliminated", 1),
    )
    assert readings["animals_alive"] == (11, 12)
    assert readings["animals_left"] == (10, 12)
    assert readings["animals_stabled"] == (3, 12)
    assert (readings["sheep_stabled"], readings["ox_stabled"]) == ((3, 5), (0, 3))
    assert (readings["walking"], readings["walking_undriven"]) == ((2, 3), (1, 3))
    assert (readings["beasts_out"], readings["early_out"]) == ((1, 2), (early, 1))


def test_a_gauge_s_interval_holds_when_the_orders_of_a_game_go_together():
    random, held = Random(1), 0
    for _ in range(200):
        tally = Tally()
        for _game in range(40):
            bent = random.choice([0.1, 0.5])
            tally.add_readings({"g": (sum(random.random() < bent for _ in range(20)), 20)})
        low, high = Ratio(*tally.readings["g"]).interval(True)
        held += low <= 0.3 <= high
    assert 180 <= held < 200


def test_a_forbidden_bot_has_its_own_row_and_never_uses_the_verb(tmp_path):
    arguments = ("simulate", shortened("harbour", tmp_path, 1), "--players", 2, "--bots", "random")
    summary = run(*arguments, "--games", 6, "--workers", 1, "--forbid", "order", "--json").json()
    assert list(summary["bots"]) == ["random (forbidden)", "random"]
    assert summary["bots"]["random (forbidden)"]["seats"] == 6
    assert summary["gauges"]["walking"]["value"] > 0
    assert sum(row["share_of_seats"] for row in summary["splits"]["plan"].values()) == 1
    assert summary["splits"]["early_ambush"]["never"]["seats"] >= 6

    status, _out, err = run(*arguments, "--forbid", "build,bild")
    assert status == 2
    assert "no verb “bild”" in err
