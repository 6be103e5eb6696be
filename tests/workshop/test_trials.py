"""The editor's Simulate: figures at any moment, a comparison, and a sweep in words."""

from threading import Event

import pytest

from bourgade import BourgadeError
from bourgade.scenario.sources import built_in_text
from bourgade.web.pages.trials import Asked, advanced
from bourgade.workshop.background import Background


def ask(seconds, **asked):
    asked = {"text": built_in_text("princes"), "bots": "random"} | asked
    return advanced(Asked(**asked).model_dump(exclude={"seconds"}), seconds)


def test_a_look_does_not_wait_for_the_game_in_hand():
    release, finished = Event(), []

    def job(pool):
        finished.append(pool.submit(lambda: "quick")(0))
        finished.append(pool.submit(release.wait)(0))

    games = Background(job)
    while not finished:
        with games.look(0.01) as done:
            assert not done
    assert finished == ["quick"]
    release.set()
    with games.look(60) as done:
        assert done and finished == ["quick", True]


def test_a_sweep_gives_what_it_has_and_goes_on_when_asked_again():
    asked = {"sweep": ["rounds=1..3"], "titles": {"rounds": "Rounds"}, "games": 6}
    early = ask(0, **asked)
    assert not early["done"] and len(early["tables"][0]["rows"]) == 3
    late = ask(60, **asked)
    assert late["done"] and late["games"] == late["most_games"] == 24
    assert late["tables"][0]["header"][0] == "Rounds"
    assert any("Rounds = " in finding for finding in late["findings"])


def test_a_draft_is_compared_only_with_what_can_be_played():
    with pytest.raises(BourgadeError, match="as it was opened cannot be played"):
        ask(0, before="rounds = 0")
