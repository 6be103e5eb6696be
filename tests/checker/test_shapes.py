"""Views and events are what `bourgade.core.shapes` says, and the client's types say the same."""

import random
import runpy
import typing
from pathlib import Path

import pytest

import bourgade
from bourgade.core.shapes import Event, View
from bourgade.scenario.sources import BUILT_IN

TOOL = runpy.run_path(Path(__file__).parents[2] / "tools" / "client_types.py")
SHAPES = TOOL["shapes"]()


def misfits(value, hint, at):
    origin, inner = typing.get_origin(hint), typing.get_args(hint)
    if typing.is_typeddict(hint) and isinstance(value, dict):
        shape = SHAPES[hint.__name__]
        wrong = {f"{at}.{key} is undeclared" for key in value if key not in shape}
        wrong |= {
            f"{at} lacks {k}" for k, (_, always) in shape.items() if always and k not in value
        }
        return wrong.union(
            *[misfits(value[k], shape[k][0], f"{at}.{k}") for k in value if k in shape]
        )
    if origin in (list, dict) and isinstance(value, origin):
        items = value.values() if origin is dict else value
        return set().union(*[misfits(item, inner[-1], at) for item in items])
    if origin not in (None, list, dict):
        return min([misfits(value, each, at) for each in inner], key=len)
    return set() if hint in (object, type(value)) else {f"{at} is {type(value).__name__}"}


@pytest.mark.parametrize("name", BUILT_IN)
def test_views_and_events_have_their_declared_shapes(name):
    wrong = set()
    for seed in range(8):
        game = bourgade.load(
            name, **({"blank_map": True} if seed % 2 and "estuary" in name else {})
        )
        state, rng = game.new_state(), random.Random(seed)
        state.log = []
        while state.player != bourgade.OVER:
            if state.player >= 0 and rng.random() < 0.05:
                wrong |= misfits(state.view(state.player), View, "view")
            state.apply(rng.choice(state.legal_actions()))
        wrong |= misfits(state.view(None), View, "view")
        wrong |= misfits(state.log, list[Event], "event")
    assert sorted(wrong) == []
    assert misfits({"event": 1, "rule": "C1", "odd": 2}, Event, "e") == {
        *["e.event is int", "e lacks seat", "e.odd is undeclared"]
    }


def test_the_clients_types_are_up_to_date():
    assert TOOL["TARGET"].read_text(encoding="utf-8") == TOOL["module_text"]()
