"""A run of one seat's actions, told in a few words."""

from collections.abc import Sequence
from typing import Final

from bourgade.core.game import Json, State
from bourgade.locale import speaking
from bourgade.words.labels import Labels
from bourgade.words.narrator import Narrator
from bourgade.words.text import _

# Steps that only say who goes, or that nothing more is done. A plan of nothing else names its last.
MINOR: Final = ("unit", "all", "go", "done", "pass", "earn")
MOST_NAMED: Final = 4


def steps_of(state: State, actions: Sequence[int]) -> list[tuple[Json, Json]]:
    """Each action as data, with its prompt."""
    state, steps = state.clone(), []
    for action in actions:
        steps.append(({"id": action, **state.describe(action)}, state.prompt()))
        state.advance(action)
    return steps


def tell(narrator: Narrator, state: State, actions: Sequence[int]) -> str:
    """It names places by what the deciding seat sees there."""
    labels = Labels(narrator, state.view(state.player))
    steps = steps_of(state, actions)
    told = [step for step in steps if step[0]["verb"] not in MINOR] or steps[-1:]
    with speaking(narrator.lang):
        origin = next((action["area"] for action, _prompt in told if "area" in action), None)
        words = []
        for action, prompt in told[:MOST_NAMED]:
            area = action.get("area")
            names = {area: labels.places.seen_from(area, [origin or area])} if area else {}
            words.append(labels.action(action, prompt, names))
        first, *others = dict.fromkeys(words)
        return _(", then ").join([first, *(word[:1].lower() + word[1:] for word in others)])
