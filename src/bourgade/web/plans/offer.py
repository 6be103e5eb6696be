"""The plans of one decision, as the page is sent them. client/js/plans/types.js has the shapes."""

import random
from collections import Counter
from collections.abc import Collection
from typing import Final

from bourgade.core.game import Game, Json, State
from bourgade.text.facts import victims
from bourgade.text.grammar import capital, labelled
from bourgade.text.labels import Labels, numbered
from bourgade.text.locale import Domain, speaking
from bourgade.text.narrator import Narrator
from bourgade.text.places import Name
from bourgade.web.plans import shortcuts
from bourgade.web.plans.routes import OPENING, STEPPING, Route, Search, Stack, stacks
from bourgade.web.plans.walk import DECLINING, Step, Walk, Walker

_ = Domain("server").gettext

# Declining these gives up nothing that the player would miss.
ROUTINE: Final = ("act", "continue", "who")
COPIED: Final = ("verb", "area", "kind", "cost", "attack", "risk", "chances")


class Offer:
    """`leave` are units to leave behind, `order` the kind to give first, and `free` takes gifts."""

    def __init__(
        self,
        game: Game,
        state: State,
        narrator: Narrator,
        *,
        leave: Collection[int] = (),
        order: str | None = None,
        free: bool = True,
    ) -> None:
        seat = state.player
        # Other hands are dealt afresh, so that no plan can depend on them.
        seen = state.determinize(seat, random.Random(0).random)
        self._start = Walk(Walker(seat, game.rule_set.gestures, free), seen)
        self._view = seen.view(seat)
        self._labels = Labels(narrator, self._view)
        layout = self._labels.places.words.layout
        self._hexes = {area: tile["areas"] for tile in layout["hexes"] for area in tile["areas"]}
        self._lang = narrator.lang
        self._leave = leave
        self._order = order
        self._names: dict[str, Name] = {}  # Of the areas of the stacks

    def as_json(self) -> Json:
        with speaking(self._lang):
            found = stacks(self._view, self._start.walker.seat)
            names = self._names = self._labels.places.apart(stack.area for stack in found)
            labels = [self._labels.places.stack(s.units.values(), names[s.area]) for s in found]
            offered = map(self._stack, found, numbered(labels))
            return {
                "stacks": [s for s in offered if s["plans"] or set(s["units"]) & {*self._leave}],
                "gifts": self._start.with_gifts().sure_steps,
                "ending": self._ending(),
                "repeats": [self._repeat(walk) for walk in shortcuts.repeats(self._start)],
                "queue": self._queue(),
                "routine": _is_routine(self._start.prompt),
                "likely": shortcuts.safe_reroll(self._start),
            }

    def _stack(self, stack: Stack, label: str) -> Json:
        going = set(stack.units).difference(self._leave)
        search = Search(self._start, stack, self._view, self._leave, self._order)
        routes = search.routes() if going else []
        plans = [self._plan(route) | self._shortfall(route, going) for route in routes]
        if called := self._commands(stack, going):
            # An order is not offered for what Command does with the same units.
            same = [_gist(plan) for plan in called if len(plan["units"]) == len(going)]
            plans = called + [plan for plan in plans if _gist(plan) not in same]
        plans.sort(key=lambda plan: plan["harmless"])
        for plan, told in zip(plans, numbered([plan["label"] for plan in plans]), strict=True):
            plan["label"] = told
        return {
            "area": stack.area,
            "units": list(stack.units),
            "active": stack.active,
            "label": capital(label),
            "orders": search.first_orders,
            "plans": plans,
        }

    def _shortfall(self, route: Route, going: set[int]) -> Json:
        """Who goes, if the others that were picked cannot."""
        if len(route.party) >= len(going):
            return {}
        return {"only": self._labels.places.words.several("kind", route.party.values())}

    def _commands(self, stack: Stack, going: set[int]) -> list[Json]:
        """The plans that begin by commanding a stack. The first does no more than that."""
        walk, places = self._start.commanding(going), self._labels.places
        party = {e["units"][0]: e["kinds"][0] for e in walk.events if e["event"] == "command"}
        if not party:
            return []
        command = _("Command {units}")
        alone = self._plan(Route(walk, (stack.area,), party, True, deed=0))
        label = command.format(units=places.stack(party.values(), self._names[stack.area]))
        plans = [alone | {"label": label, "commands": True}]
        before = {action["id"] for action in self._start.actions}
        called = Stack(stack.area, party, active=True, commanded=True)
        for route in Search(walk, called, self._view, {*self._leave} - {*party}, None).routes():
            action = route.walk.steps[route.deed].action
            if "area" in action or action["id"] not in before:
                plan = self._plan(route)
                units = places.words.several("kind", party.values())
                deed = plan["label"][:1].lower() + plan["label"][1:]
                plans.append(plan | {"label": labelled(command.format(units=units), deed)})
        return plans

    def _plan(self, route: Route) -> Json:
        walk, places = route.walk, self._labels.places
        step = walk.steps[route.deed]
        action, last = step.action, walk.steps[-1]
        target = route.aim or action.get("area", route.areas[-1])
        if last.prompt["id"] in walk.walker.gestures.details and "count" in last.action:
            count = action["count"] + last.action["count"] * (last.action["verb"] not in DECLINING)
            action = {**action, "count": count}
        is_attack = "attack" in action and "area" in action
        struck = list(victims(action, self._view, walk.walker.seat)) if is_attack else []
        harmless = is_attack and not struck
        targets = struck or [target]
        names = {area: places.seen_from(area, route.areas[:1]) for area in targets}
        # The risks of steps are listed apart, each with its area.
        copied = ("verb", "area") if action["verb"] in STEPPING else COPIED
        plan = {
            **{key: action[key] for key in copied if key in action},
            "steps": walk.sure_steps,
            "stops": walk.firm is not None and walk.firm <= route.deed,
            "label": self._labels.action(action, step.prompt, names),
            "route": route.areas,
            "targets": self._hexes[route.site] if route.site else targets,
            "aimed": bool(route.site or route.aim or "area" in action),
            "piece": action.get("piece"),
            "thing": route.piece,
            "units": list(route.party),
            "orders": route.orders,
            "risks": [{key: risk[key] for key in COPIED if key in risk} for risk in route.risks],
            "gains": Counter(e["token"] for e in walk.events if "token" in e and "piece" in e),
            "harmless": harmless,
            "gamble": None if harmless else _gamble(route),
            "forgoes": self._forgone(route),
            "wastes_command": any(map(_wastes_command, walk.steps)),
        }
        if route.aim or (len(route.areas) > 1 and "area" not in action):
            plan["label"] += f" {names[target].where}"
        if action["verb"] == "order":
            label = _("Give the order, and command first")
            plan |= {"verb": "command", "label": label, "aimed": False}
        return plan

    def _forgone(self, route: Route) -> list[str]:
        """The answers that a plan gives in passing, before it begins."""
        labels = []
        for step in route.walk.steps[: route.deed]:
            if step.action["verb"] in (*OPENING, *STEPPING):
                break
            if step.action["verb"] in DECLINING and not _is_routine(step.prompt):
                labels.append(self._labels.action(step.action, step.prompt, {}))
        return labels

    def _ending(self) -> Json | None:
        walk = shortcuts.to_the_end(self._start)
        end = None if walk is None else walk.find("end")
        if walk is None or end is None:
            return None
        return {
            "steps": [*walk.sure_steps, end["id"]],
            "label": self._labels.action(end, walk.prompt, {}),
            "unplayed": walk.prompt.get("orders", 0) if walk.find(*OPENING) else 0,
        }

    def _repeat(self, walk: Walk) -> Json:
        actions = [step.action for step in walk.steps]
        area, places = actions[0]["area"], self._labels.places
        name = places.apart(action["area"] for action in self._start.actions)[area]
        stack = places.stack((action["kind"] for action in actions), name)
        label = _("Place {units}").format(units=stack)
        return {"steps": walk.sure_steps, "label": label, "area": area, "kind": actions[0]["kind"]}

    def _queue(self) -> Json | None:
        queued = shortcuts.queue(self._start)
        if len(queued) < 2:
            return None
        goods = self._labels.places.words.goods(Counter(action["token"] for action in queued))
        label = _("Load all that fits: {goods}").format(goods=goods)
        return {"actions": [action["id"] for action in queued], "label": label}


def _is_routine(prompt: Json) -> bool:
    return prompt["id"] in ROUTINE and "commands" not in prompt


def _wastes_command(step: Step) -> bool:
    """Whether a step ends an activation in which a hero could still command."""
    return step.action["verb"] in DECLINING and "commands" in step.prompt


def _gist(plan: Json) -> tuple[str, list[str]]:
    return plan["verb"], plan["targets"]


def _gamble(route: Route) -> Json | None:
    """How to ask for the odds of a plan's deed, if it rolls and nothing uncertain comes first."""
    steps, deed = route.walk.sure_steps, route.deed
    if deed >= len(steps) or not {"attack", "risk"} & route.walk.steps[deed].action.keys():
        return None
    return {"after": steps[:deed], "action": steps[deed]}
