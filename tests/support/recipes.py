"""The scenarios that docs/scenarios.md gives."""

import re
from pathlib import Path

from bourgade.scenario import built_in_text

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")


def block(heading):
    return re.search(rf"(?s)# {heading}\n.*?```toml\n(.*?)```", PAGE)[1]


FIRST = block("A first scenario")
RECIPES = {
    **{name: f"{FIRST}\n{block(name)}" for name in ("King of the hill", "Escort", "Siege")},
    "A new building": built_in_text("harbour-estuary") + block("A new building in the harbour"),
}
