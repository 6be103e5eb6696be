"""Plans that move no stack: ending the turn, one answer for every unit, and a queue of goods."""

from collections.abc import Iterator
from typing import Final

from bourgade.core.dice import SIDES
from bourgade.core.game import Json
from bourgade.village.rules.attack import hits
from bourgade.village.rules.state import VillageState
from bourgade.web.plans.routes import is_leavable
from bourgade.web.plans.walk import DECLINING, Walk

LONGEST: Final = 48


def to_the_end(start: Walk) -> Walk | None:
    """The order prompt that declining leads to, with no one else asked on the way."""
    walk = start
    while walk.mine and not walk.find("end"):
        decline = walk.find(*DECLINING)
        if decline is None or not is_leavable(walk):
            return None
        walk = walk.take(decline)
    return walk if walk.mine and not any(e["event"] == "turn" for e in walk.events) else None


def repeats(start: Walk) -> Iterator[Walk]:
    """For a question that comes once for each unit, each answer given to all of them."""
    asked = start.prompt["id"]
    for first in start.actions if asked in start.walker.gestures.repeated else ():
        walk = start
        while walk.mine and walk.prompt["id"] == asked and first["id"] in walk.state.legal:
            walk = walk.take(next(a for a in walk.actions if a["id"] == first["id"]))
        if len(walk.steps) > 1:
            yield walk


def safe_reroll(start: Walk) -> int | None:
    """Where a die may be re-rolled: one that counts for nothing, if that is free, or else none."""
    keep = start.find("pass")
    if keep is None or not start.find("reroll"):
        return None
    free = (a for a in start.actions if a["verb"] == "reroll" and not a["cost"])
    return int(next((a for a in free if _is_miss(start, a["index"])), keep)["id"])


def _is_miss(walk: Walk, die: int) -> bool:
    """Whether no other face on an attack die would take a hit away."""
    state = walk.state.clone()
    assert isinstance(state, VillageState)
    combat = state.fight()
    held = hits(state, combat)
    for face in [face for face, sides in enumerate(SIDES[combat.attack.dice[die]]) if sides]:
        combat.attack.faces[die] = face
        if any(new < old for new, old in zip(hits(state, combat), held, strict=True)):
            return False
    return True


def queue(start: Walk) -> list[Json]:
    """All that the walker could hand in, round after round, if the others handed in nothing."""
    verbs = start.walker.gestures.in_rounds
    walk: Walk | None = start
    queued: list[Json] = []
    while walk is not None and len(queued) < LONGEST:
        offered = [action for action in walk.actions if action["verb"] in verbs]
        if not offered:
            break
        # What fits one place goes before what fits any.
        queued.append(min(offered, key=lambda action: action.get("token") != action.get("into")))
        walk = walk.take(queued[-1]).undisturbed()
    return queued
