"""A record keeps who resigned, and to whom."""

from random import Random

import pytest

from bourgade import OVER, load
from bourgade.cli.story import Story, result
from bourgade.match import Match, RecordError, read_record, write_record


def conceded():
    match = Match(load("bridgehead"))
    match.roll(Random(1).random)
    match.resigned, match.conceded_to = [0], [1]
    return match


def test_a_conceded_game_is_over_when_it_is_read_again(capsys):
    record = read_record(write_record(conceded().record()))
    match = Match.from_record(record)
    assert (match.player, match.winners(), match.resigned) == (OVER, [1], [0])
    assert result(match)["over"] and Match.from_record(record, upto=1).player != OVER
    Story(match, ["Alix", "Bea"]).conclude()
    assert "Alix resigns.\nThe game is conceded to Bea." in capsys.readouterr().out


@pytest.mark.parametrize(
    "change", [{"resigned": []}, {"resigned": [0, 0]}, {"conceded_to": [0]}, {"conceded_to": [2]}]
)
def test_an_impossible_resignation_is_refused(change):
    with pytest.raises(RecordError, match="not valid"):
        Match.from_record(conceded().record() | change)
