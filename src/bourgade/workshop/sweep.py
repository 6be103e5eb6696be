"""Some numbers of a scenario, tried in every combination, to find its fairest settings."""

import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import product
from math import prod
from typing import Any

from bourgade.core.game import Game, Json
from bourgade.errors import BourgadeError
from bourgade.locale import Domain
from bourgade.scenario import ScenarioError, game_of
from bourgade.workshop.fairness import Unfairness, unfairness, verdict, weak_bot_warnings
from bourgade.workshop.plan import Plan
from bourgade.workshop.simulation import Run
from bourgade.workshop.summary import summarise

_ = Domain("workshop").gettext

MOST_SETTINGS = 200
VALUES = re.compile(r"(-?\d{1,6})(?:\.\.(-?\d{1,6}))?")

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Knob:
    """A number of the file, and the values to give it."""

    name: str
    path: Path
    values: list[int]


def numbers_of(node: Any, name: str = "", path: Path = ()) -> dict[str, Path]:
    """Each whole number of a document, by name. An entry of a list goes by its id, or from 1.

    >>> numbers_of({"sides": [{"id": "french", "orders": 2}], "setups": [{"peasants": 3}]})
    {'sides.french.orders': ('sides', 0, 'orders'), 'setups.1.peasants': ('setups', 0, 'peasants')}
    """
    if type(node) is int:
        return {} if name == ".format" else {name[1:]: path}
    found: dict[str, Path] = {}
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            label = key if isinstance(key, str) else key + 1
            if isinstance(key, int) and isinstance(child, dict):
                label = child.get("id", label)
            found |= numbers_of(child, f"{name}.{label}", (*path, key))
    return found


def knob_of(text: str, document: Json) -> Knob:
    """From `rounds=5..7` or `sides.griffin.orders=2,3`."""
    name, _equals, listed = (part.strip() for part in text.partition("="))
    numbers = numbers_of(document)
    if name not in numbers:
        message = _("This scenario has no number called “{name}”.").format(name=name[:80])
        for close in get_close_matches(name[:80], numbers, 1, 0.4):
            message += " " + _("Did you mean {name}?").format(name=close)
        raise BourgadeError(message)
    values: list[int] = []
    for part in listed.split(",")[: MOST_SETTINGS + 1]:
        found = VALUES.fullmatch(part.strip())
        if not found or int(found[1]) > int(found[2] or found[1]):
            message = _("Give the values of {name} as in {name}=2..4 or {name}=1,3,5.")
            raise BourgadeError(message.format(name=name))
        values += range(int(found[1]), int(found[2] or found[1]) + 1)[: MOST_SETTINGS + 1]
    return Knob(name, numbers[name], list(dict.fromkeys(values)))


class Sweep:
    """A plan for each setting that makes a playable scenario, and the reason for each other."""

    def __init__(self, game: Game, texts: Sequence[str], bots: Sequence[str], seed: int) -> None:
        knobs = [knob_of(text, game.scenario) for text in texts]
        if len({knob.name for knob in knobs}) < len(knobs):
            raise BourgadeError(_("Each number can be swept only once."))
        if prod(len(knob.values) for knob in knobs) > MOST_SETTINGS:
            message = _("A sweep tries {most} settings at most: give fewer values.")
            raise BourgadeError(message.format(most=MOST_SETTINGS))
        self.names = [knob.name for knob in knobs]
        self.settings: list[Json] = []
        self.plans: list[Plan] = []
        self.refused: list[Json] = []
        for values in product(*(knob.values for knob in knobs)):
            setting = dict(zip(self.names, values, strict=True))
            try:
                changed = game_of(_with(game.scenario, knobs, values), **game.options())
            except ScenarioError as error:
                self.refused.append({"values": setting, "reason": error.problems[0].message})
            else:
                self.settings.append(setting)
                self.plans.append(Plan.of(changed, bots, seed))
        if not self.plans:
            raise BourgadeError(self._refusals()[0])

    def figures(self, runs: list[Run]) -> Json:
        """The settings in the order tried, and `fairest` first of those that may be as fair."""
        summaries = list(map(summarise, runs))
        scores = list(map(unfairness, summaries))
        ranked = sorted(range(len(runs)), key=lambda n: (not summaries[n]["games"], scores[n]))
        best = scores[ranked[0]]
        close = [n for n in ranked if verdict(scores[n], best) != "fairer"]
        return {
            "numbers": self.names,
            "settings": [
                {
                    "values": setting,
                    "unfairness": score.as_json(),
                    "may_be_fairest": number in close,
                    **{key: summary[key] for key in ("games", "sides", "order", "gauges")},
                }
                for number, (setting, score, summary) in enumerate(
                    zip(self.settings, scores, summaries, strict=True)
                )
            ],
            "fairest": self.settings[ranked[0]],
            "refused": self.refused,
            "findings": self._findings(self.settings[ranked[0]], best, len(close) - 1),
        }

    def _findings(self, setting: Json, figure: Unfairness, rivals: int) -> list[str]:
        value, interval = figure.cells()
        best = _("The fairest setting is {setting}: its unfairness is {value} points ({interval}).")
        sentences = [best.format(setting=setting_text(setting), value=value, interval=interval)]
        if rivals:
            doubt = _("Other settings that may be as fair: {count}. More games would tell.")
            sentences.append(doubt.format(count=rivals))
        return [*sentences, *self._refusals(), *weak_bot_warnings([*self.plans[0].bots])]

    def _refusals(self) -> list[str]:
        message = _("{setting} cannot be played: {reason}")
        return [
            message.format(setting=setting_text(each["values"]), reason=each["reason"])
            for each in self.refused
        ]


def setting_text(setting: Json) -> str:
    return ", ".join(f"{name} = {value}" for name, value in setting.items())


def _with(document: Json, knobs: list[Knob], values: tuple[int, ...]) -> Json:
    changed = deepcopy(document)
    for knob, value in zip(knobs, values, strict=True):
        node: Any = changed
        for key in knob.path[:-1]:
            node = node[key]
        node[knob.path[-1]] = value
    return changed
