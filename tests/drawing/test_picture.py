"""A position as SVG and as text."""

import copy
import subprocess
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from support import princes
from support.walk import every_table, positions

import bourgade
from bourgade.drawing.text import tell
from bourgade.scenario import game_of
from bourgade.text.locale import speaking

ROOT = Path(__file__).parents[2]
SVG = "{http://www.w3.org/2000/svg}"


def texts(picture, tag):
    return [element.text for element in ElementTree.fromstring(picture).iter(SVG + tag)]


def test_the_art_is_the_clients():
    fresh = subprocess.check_output(["node", ROOT / "tools" / "export_art.mjs"])
    stored = (ROOT / "src" / "bourgade" / "drawing" / "art.json").read_bytes()
    assert stored.splitlines() == fresh.splitlines(), "run `npm run art`"


@every_table
def test_every_unit_on_the_map_is_drawn_and_told_where_it_stands(name, options):
    game = bourgade.load(name, **options)
    for state in positions(game, bot="greedy", every=60):
        view = state.view(None)
        tips = texts(bourgade.picture(state), "title")
        told = " ".join(tell(game, view).split())
        for unit in view["units"]:
            if unit["at"] in view["areas"]:
                start, end = f"{unit['at']}: ", f"(Seat {unit['seat']})"
                assert any(tip.startswith(start) and tip.endswith(end) for tip in tips)
                assert f" {unit['at']} " in told.split(f"Seat {unit['seat']},")[-1]


def test_a_picture_shows_its_own_seats_hand_alone():
    game = bourgade.load("harbour")
    state = next(state for state in positions(game) if state.round)
    twin = state.determinize(0, Random(1).random)
    assert bourgade.picture(state, 0) == bourgade.picture(twin, 0)
    assert bourgade.picture(state) == bourgade.picture(twin) == state._repr_svg_()
    assert bourgade.picture(state, 1) != bourgade.picture(twin, 1)


def test_a_notebook_displays_a_picture():
    picture = bourgade.picture(princes.start())
    assert picture._repr_svg_() == picture


def test_the_text_sketches_the_map_and_speaks_french():
    state = princes.start()
    princes.play(state, "select prince E3, explore E4, reveal mountain E4, move E4")
    text = tell(state.get_game(), state.view(0))
    assert "E4 ^0" in text and "E5 ?" in text and "E4 Prince*" in text
    with speaking("fr"):
        assert "Place 0, score 0" in tell(state.get_game(), state.view(0))


def test_a_designers_text_stays_text():
    game = bourgade.load("beasts")
    document = copy.deepcopy(game.scenario)
    document["name"] = {"en": "<script>&"}
    document["units"]["griffin"]["name"] = {"en": '</title><a b="'}
    picture = bourgade.picture(game_of(document).new_state())
    assert texts(picture, "title")[0].startswith("<script>&")
    assert any('</title><a b="' in tip for tip in texts(picture, "title"))


def test_what_is_no_state_or_no_seat_is_refused():
    with pytest.raises(bourgade.BourgadeError, match="draws a State, not a str"):
        bourgade.picture("harbour")
    with pytest.raises(bourgade.BourgadeError, match="not a seat"):
        bourgade.picture(princes.start(), 9)
