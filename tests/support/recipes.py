"""The scenarios that docs/scenarios.md and docs/scripts.md give."""

import re
from pathlib import Path

from bourgade.scenario.sources import built_in_text

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text("utf-8") for name in ("scenarios.md", "scripts.md"))


def block(heading):
    return re.search(rf"(?s)# {heading}\n.*?```toml\n(.*?)```", PAGE)[1]


FIRST = block("A first scenario")
ADDED = ("King of the hill", "Escort", "Siege", "A relic to carry", "Fire", "A mystery")
RECIPES = {
    **{name: f"{FIRST}\n{block(name)}" for name in ADDED},
    "A new building": built_in_text("harbour") + block("A new building in the harbour"),
}
