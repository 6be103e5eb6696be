"""Format 2 scenarios with scripts and traits drawn at random from the whole language."""

import tomllib

import tomlkit
from support.designs import design
from support.recipes import FIRST

from bourgade.scenario import ScenarioError, read_scenario
from bourgade.village.file.script_checks import MOMENT_KEYS
from bourgade.village.rules.selector import GROUPS
from bourgade.village.rules.traits import BOONS, TRAITS
from bourgade.village.script.grammar import (
    CONDITIONS,
    EFFECTS,
    MOMENTS,
    PERIODS,
    RESULTS,
    ROLLED,
    SIDE_WORDS,
)

PLACES = ["ground", "anywhere", "here", "forest", "A1a", "adjacent", "relic", "rumours"]
PLACES += [["here", "adjacent", "not flag"], ["plain", "civilians"], "not ground"]
PIECES = {
    "relic": {"size": 0},
    "monk": {"size": 0, "civilian": True},
    "gate": {"size": 0, "hp": 2, "blocks": "infantry"},
}


def scripted(rules, rng):
    """A small scenario with those of some random additions that `check` accepts."""
    document = tomllib.loads(FIRST if rules == "battle" else design(rules))
    document |= {"format": 2, "rounds": 3, "events": [], "actions": []}
    document |= {"zones": {"ground": ["A1", "A2"]}, "goods": {"gold": {}}}
    document |= {
        "counters": {"alarm": {}},
        "pieces": {"flag": {"size": rng.randrange(3)}, **PIECES},
    }
    land = [tile for tile in document["map"]["hexes"] if "river" not in tile][:3]
    for tile, pieces in zip(land, ["relic", "monk relic", "gate"], strict=False):
        tile["areas"][0] += f" {pieces}"
    faces = {"wolf": 1, "sheep": len(land) - 1}
    document["tokens"] = {"rumours": {"on": [f"{t['at']}a" for t in land], "faces": faces}}
    writer = Writer(rng, list(document["units"]))
    for number in range(10):
        kind, card = rng.choice(list(document["units"].items()))
        trait = rng.choice(list(TRAITS))
        traits = [*card.get("traits", []), trait + " 2" * TRAITS[trait].ranked]
        addition = rng.choice(
            [
                {"events": [*document["events"], writer.event(f"e{number}")]},
                {"events": [*document["events"], writer.event(f"e{number}")]},
                {"actions": [*document["actions"], writer.action(f"a{number}")]},
                {"units": document["units"] | {kind: card | {"traits": traits}}},
            ]
        )
        try:
            read_scenario(tomlkit.dumps(document | addition))
        except ScenarioError as error:
            assert all(problem.message and problem.fix for problem in error.problems)
        else:
            document |= addition
    return {"events": [], "actions": []} | read_scenario(tomlkit.dumps(document))


class Writer:
    def __init__(self, rng, kinds):
        self.rng = rng
        self.kinds = kinds

    def event(self, name):
        moment = self.rng.choice(MOMENTS)
        keys = [key for key, moments in MOMENT_KEYS.items() if moment in moments and key != "unit"]
        return {"id": name, "when": moment, **self.rule("if", "unless", "rounds", *keys)}

    def action(self, name):
        target = {"units": "any", "side": self.value("side"), "within": self.rng.randrange(3)}
        more = self.rng.choice([{}, {"target": target}, {"bonus": True, "uses": 1, "per": "turn"}])
        return {"id": name, **self.rule("if", "in", "cost"), **more}

    def rule(self, *keys):
        return {"do": self.effects(0), **self.some(keys)}

    def some(self, keys, depth=0):
        return {key: self.value(key, depth) for key in keys if self.rng.random() < 0.3}

    def effects(self, depth, least=1):
        simple = [verb for verb in EFFECTS if depth < 2 or verb not in ("do", "choose", "roll")]
        weights = [0.15 if verb in ("win", "lose", "end") else 1 for verb in simple]
        verbs = self.rng.choices(simple, weights, k=self.rng.randint(least, 2))
        return [
            {verb: self.value(verb, depth), **self.some([*EFFECTS[verb], "side"], depth)}
            | ({"with": self.value("with")} if verb == "replace" else {})
            | ({"each": self.value("each")} if self.rng.random() < 0.1 else {})
            for verb in verbs
        ]

    def condition(self):
        verb = self.rng.choice([each for each in CONDITIONS if each != "you_are"])
        return {verb: self.value(verb), **self.some(CONDITIONS[verb])} | (
            {"by": self.value("bearer")} if verb == "carries" else {}
        )

    def value(self, key, depth=0):
        rng = self.rng
        if key in ("do", "choose", "otherwise", *ROLLED):
            return self.effects(depth + 1, 2 if key == "choose" else 1)
        if key in ("if", "unless", "for_each"):
            return self.condition()
        if key in ("gain", "spend", "cost"):
            return {rng.choice(["gold", "xp", "legend", "card", "activation"]): rng.randint(1, 2)}
        choices = {
            "score": [-2, 1, 3],
            "raise lower set counter": ["alarm"],
            "deploy with": self.kinds,
            "withdraw wound heal move replace to bearer units": [
                "this",
                *GROUPS,
                *self.kinds,
                self.kinds[:2],
                "not big",
            ],
            "grant": BOONS,
            "rally activate shoot": [*GROUPS, *self.kinds],
            "extend": ["units", "range"],
            "place": ["flag", "tree", "wall", "gate", "relic", "stakes"],
            "remove pieces shift": ["flag", "tree", "stakes", "civilians", ["gate", "relic"]],
            "damage repair piece": ["gate"],
            "carry drop carries": ["relic", ["relic", "civilians"]],
            "terrain": ["forest", "plain", "field", "marsh"],
            "turn_up hidden": ["rumours", "any"],
            "rule_out shows face": ["wolf", "sheep"],
            "trace": ["wolf"],
            "result": RESULTS,
            "fate": ["destroyed", "disrupted"],
            "rounds": [[1, 3], [2]],
            "joins": ["you", "rival"],
            "roll": [*"KRYWG", "KR"],
            "say": ["<b>{seat}</b> %s"],
            "win lose side": SIDE_WORDS,
            "end all or_less together": [True],
            "in holds into each rally_point": PLACES,
            "has": ["gold", "xp", "points"],
            "until": PERIODS,
            "recover by count at_least at_most steps value": [1, 2, 3],
        }
        return rng.choice(next(values for keys, values in choices.items() if key in keys.split()))
