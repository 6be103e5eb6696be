"""Stored games: NAME.json is a record as a player would save it, and NAME.result its outcome."""

import json
from pathlib import Path

from bourgade.core.revisions import RULES_REVISION
from bourgade.match import write_record
from bourgade.scenario.sources import built_in
from bourgade.village.script.defaults import statements

FOLDER = Path(__file__).parent.parent / "fixtures"


def is_stored(variant):
    """No revision has changed a game with no script, so one of any revision will do for it."""
    revision = RULES_REVISION if statements(built_in(variant.name)) else "*"
    return any(FOLDER.glob(f"revision-{revision}/{variant}.json"))


def result_of(match):
    """How a game ended, and where everything stood."""
    view = match.state.view(None)
    places = [f"{unit['seat']} {unit['kind']} {unit['at']}" for unit in view["units"]]
    return {
        **match.state.outcome(),
        "scores": match.state.scores(),
        "winners": match.state.winners(),
        "counters": view.get("counters", {}),
        "stocks": [seat["stock"] for seat in view["seats"]],
        "units": sorted(place for place in places if not place.endswith(" reserve")),
    }


def write_fixture(path, match):
    """Fails rather than replace a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    texts = {".json": write_record(match.record()), ".result": json.dumps(result_of(match)) + "\n"}
    for suffix, text in texts.items():
        with path.with_suffix(suffix).open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
