"""A map may name its hexes, and the log then tells one bank from the next."""

import pytest
from support.position import harbour, river

from bourgade.games import rule_set
from bourgade.text.labels import Labels
from bourgade.text.narrator import Narrator


def named(en, fr):
    return river() | {"name": {"en": en, "fr": fr}}


def walk_along_the_bank(lang, **hexes):
    p = harbour("plain | plain | plain", red="B1a: peasants", **hexes)
    p.order("B1a", "move B2a")
    p.game.rule_set = rule_set("harbour")
    narrator = Narrator(p.game, lang, ["Alix", "Bertin"])
    move = next(event for event in reversed(p.state.log) if event["event"] == "move")
    return Labels(narrator, p.view).line(narrator.event(move), move)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "from the bank of Coudray to the bank of Orbec."),
        ("fr", "de la berge du Coudray vers la berge d’Orbec."),
    ],
)
def test_the_log_uses_the_names_that_the_map_gives(lang, words):
    hexes = {"B1": named("Coudray", "le Coudray"), "B2": named("Orbec", "Orbec")}
    assert walk_along_the_bank(lang, **hexes).endswith(words)


@pytest.mark.parametrize("tile", [river(), named("Orbec", "Orbec")])
def test_places_that_read_alike_are_told_apart_by_a_bearing(tile):
    assert walk_along_the_bank("en", B1=tile, B2=tile).endswith(" to the south.")
