"""The lessons: scripted games, and the points at which the page's coach speaks.

A lesson's file has a `scenario`, built in or its own, and a `script`, a step to a line. A line
"> name" shows the page of that name (see client/js/lessons/) at the learner's next decision.
The steps before the first page are the set-up, which is played before the table opens.
"""

import tomllib
from functools import cache
from itertools import takewhile
from typing import Final

from fastapi import APIRouter

from bourgade.core.game import CHANCE, Json
from bourgade.games import RULE_SETS
from bourgade.match import Match
from bourgade.scenario import game_of
from bourgade.scenario.sources import built_in
from bourgade.text.locale import Domain
from bourgade.web.refusal import Refusal

_ = Domain("lessons").gettext

LESSONS: Final = {
    name: path for rules in RULE_SETS.values() for name, path in rules.lessons.items()
}
LEARNER: Final = 0

router = APIRouter()


@router.get("/api/lessons/{name}")
def lesson(name: str) -> Json:
    """What to post to /api/tables to start a lesson, and what its coach needs to follow it."""
    if name not in LESSONS:
        raise Refusal("missing", _("There is no such lesson."))
    return rehearse(name)


def dictated(tag: str | None, steps: list[str]) -> int:
    """How many of a table's first steps its lesson dictated; 0 if it is no lesson."""
    sort, _colon, name = (tag or "").partition(":")
    if sort != "lesson" or name not in LESSONS:
        return 0
    script = [line for line in _read(name)[1] if not line.startswith(">")]
    agreed = (line.lower() == step.lower() for line, step in zip(script, steps, strict=False))
    return sum(takewhile(bool, agreed))


def _read(name: str) -> tuple[Json, list[str]]:
    """A lesson's file, and the lines of its script."""
    source = tomllib.loads(LESSONS[name].read_text(encoding="utf-8"))
    lines = [line.partition("#")[0].strip() for line in source["script"].splitlines()]
    return source, [line for line in lines if line]


@cache
def rehearse(name: str) -> Json:
    """Play a lesson's script through, and note each of the learner's decisions as a *beat*.

    The page knows a beat by the length of the log and the actions on offer, so it finds its
    place again after an undo or a reload.
    """
    source, lines = _read(name)
    start = next(index for index, line in enumerate(lines) if line.startswith(">"))
    scenario = source["scenario"]
    document = built_in(scenario) if isinstance(scenario, str) else scenario
    match = Match(game_of(document, **source["options"]))
    match.replay(lines[:start])
    record = match.record()

    script: dict[str, list[str]] = {"chance": [], "bots": []}
    beats: list[Json] = []
    pages: list[str] = []
    for line in lines[start:]:
        if line.startswith(">"):
            pages.append(line.removeprefix(">").strip())
            continue
        state = match.state
        if state.player == LEARNER:
            offered = [state.action_text(action) for action in state.legal_actions()]
            beats.append(
                {
                    "log": match.log_length,
                    "offered": offered,
                    "id": state.parse_action(line),
                    "pages": pages,
                }
            )
            pages = []
        else:
            script["chance" if state.player == CHANCE else "bots"].append(line)
        match.play(line)

    seats = [{"kind": "here"}, *({"kind": "bot", **rival} for rival in source["rivals"])]
    return {
        "table": {"record": record, "seats": seats, "script": script, "tag": f"lesson:{name}"},
        "beats": beats,
        "closing": pages,
    }
