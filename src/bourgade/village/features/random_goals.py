"""Made-up objectives, from which the bots learn to read any script."""

from collections.abc import Callable
from random import Random

from bourgade.core.game import Json


class Quests:
    """Adds events and actions to a scenario of format 2. `sides` is empty if they have no ids."""

    def __init__(self, scenario: Json, sides: dict[str, list[str]], random: Random) -> None:
        self.scenario = scenario
        self.sides = sides  # The kinds of unit that each starts with.
        self.random = random
        self.land = [t for t in scenario["map"]["hexes"] if "river" not in t and not t.get("start")]

    def add_any(self) -> None:
        choices: list[Callable[[], None]] = [self.hold, self.hold, self.slay, self.gather]
        choices += [self.fetch, self.unlock]
        if self.sides:
            choices += [self.behead, self.escort, self.raze, self.break_through, self.storm]
            choices += [self.carry, self.carry]
        self.random.choice(choices)()

    def hold(self) -> None:
        for _ in range(self.random.choice([1, 1, 2, 3])):
            when, points = self.random.choice([("camp", 1), ("camp", 2), ("turn", 1), ("end", 4)])
            rule = {"when": when, "if": [{"holds": self.zone()}], "do": [{"score": points}]}
            self.add("events", rule | self.perhaps_for(0.2))

    def slay(self) -> None:
        self.add("events", {"when": "defeat", "do": [{"score": 1}]} | self.perhaps_for(0.2))

    def gather(self) -> None:
        chest = self.scatter(self.random.randint(2, 5))
        self.scenario.setdefault("goods", {})["gold"] = {}
        reward: Json = {"score": 2} if self.random.random() < 0.5 else {"gain": {"gold": 1}}
        target = {"pieces": chest, "within": self.random.randint(0, 1)}
        self.add("actions", {"target": target, "do": [{"remove": chest}, reward]})
        if "gain" in reward:
            self.add("events", {"when": "end", "do": [{"score": 2, "for_each": {"has": "gold"}}]})

    def fetch(self) -> None:
        """A good is taken up in one place, and pays in another."""
        source, good = self.scatter(self.random.randint(2, 4)), self.name("goods", "load")
        take: list[Json] = [{"gain": {good: 1}}]
        take += [{"remove": source}] * self.random.randint(0, 1)
        self.add("actions", {"target": {"pieces": source, "within": 0}, "do": take})
        if self.random.random() < 0.5:
            self.add("actions", {"in": self.zone(), "cost": {good: 1}, "do": [{"score": 3}]})
        else:
            paid = {"if": [{"has": good}], "do": [{"spend": {good: 1}}, {"score": 3}]}
            self.add("events", {"when": "enter", "in": self.zone(), **paid})

    def unlock(self) -> None:
        """A deed in one place lets another pay."""
        counter = self.name("counters", "lock")
        self.add("actions", {"in": self.zone(), "uses": 2, "do": [{"raise": counter}]})
        test = {"counter": counter, "at_least": self.random.randint(1, 2)}
        deed = {"in": self.zone(), "if": [test], "uses": 2, "do": [{"score": 3}]}
        if self.random.random() < 0.5:
            self.add("actions", deed)
        else:
            self.add("events", {"when": "enter", **deed})

    def carry(self) -> None:
        """A unit turns into another at a piece, and that one scores somewhere."""
        load, bearer = self.scatter(self.random.randint(2, 4)), self.name("units", "bearer")
        self.scenario["units"][bearer] = {"picture": "peasants", "defence": "W"}
        swap: list[Json] = [{"remove": load}, {"deploy": bearer, "in": "here"}]
        able = sorted({kind for kinds in self.sides.values() for kind in kinds})
        for kind in self.random.sample(able, (len(able) + 1) // 2):
            deed: list[Json] = [*swap, {"withdraw": kind, "in": "here"}]
            self.add("actions", {"by": kind, "target": {"pieces": load, "within": 0}, "do": deed})
        for side in self.scenario["sides"]:
            side.setdefault("reserve", {})[bearer] = 2
            home = {"when": "enter", "side": side["id"], "unit": bearer, "in": self.zone()}
            self.add("events", home | {"do": [{"score": 3}, {"withdraw": bearer}]})

    def behead(self) -> None:
        for side in self.random.sample(sorted(self.sides), self.random.randint(1, 2)):
            kinds = self.sides[side]
            hero = max(kinds, key=lambda kind: self.scenario["units"][kind].get("hp", 1))
            loss = self.random.choice([{"lose": "you"}, {"score": 4, "side": "rival"}])
            self.add("events", {"when": "fall", "side": side, "unit": hero, "do": [loss]})

    def escort(self) -> None:
        side = self.random.choice(sorted(self.sides))
        ward = {"side": side, "unit": self.random.choice(self.sides[side])}
        safe = [{"score": 3}, {"withdraw": ward["unit"]}]
        reward = self.random.choice([safe, safe, [{"win": "you"}]])
        self.add("events", {"when": "enter", "in": self.zone(), **ward, "do": reward})
        self.add("events", {"when": "fall", **ward, "do": [{"score": 2, "side": "rival"}]})

    def break_through(self) -> None:
        side, rival = self.random.sample(sorted(self.sides), 2)
        away = [{"score": 1}, {"withdraw": "any"}]
        self.add("events", {"when": "enter", "side": side, "in": self.zone(), "do": away})
        self.add("events", {"when": "defeat", "side": rival, "do": [{"score": 1}]})

    def raze(self) -> None:
        side, rival = self.random.sample(sorted(self.sides), 2)
        count = self.random.randint(2, 4)
        barn = self.scatter(count)
        burn: list[Json] = [{"remove": barn}, {"score": self.random.choice([0, 2])}]
        if self.random.random() < 0.5:
            burn = [{"roll": "K", "shield": burn}]
        self.add("actions", {"side": side, "target": {"pieces": barn, "within": 1}, "do": burn})
        standing = [{"score": 2, "for_each": {"pieces": barn}}]
        self.add("events", {"when": "end", "side": rival, "do": standing})
        test = {"pieces": barn, "at_most": self.random.randint(0, count - 2)}
        self.add("events", {"when": "camp", "if": [test], "do": [{"win": side}]})

    def storm(self) -> None:
        side, rival = self.random.sample(sorted(self.sides), 2)
        counter = self.name("counters", "siege")
        held = {"when": "camp", "side": side, "if": [{"holds": self.zone()}]}
        self.add("events", held | {"do": [{"raise": counter}]})
        test = {"counter": counter, "at_least": self.random.randint(1, 3)}
        self.add("events", {"when": "camp", "if": [test], "do": [{"win": side}]})
        last = self.random.choice([{"win": "you"}, {"score": 3}])
        self.add("events", {"when": "end", "side": rival, "do": [last]})

    def add(self, table: str, rule: Json) -> None:
        rules = self.scenario.setdefault(table, [])
        rules.append({"id": f"{table}_{len(rules)}", **rule})

    def perhaps_for(self, chance: float) -> Json:
        is_one_sided = self.sides and self.random.random() < chance
        return {"side": self.random.choice(sorted(self.sides))} if is_one_sided else {}

    def name(self, table: str, stem: str) -> str:
        """Add an entry to a table of the scenario, and give its id."""
        entries = self.scenario.setdefault(table, {})
        name = f"{stem}_{len(entries)}"
        entries[name] = {}
        return name

    def zone(self) -> str:
        name = self.name("zones", "zone")
        place = self.random.choice(self.land)["at"] + self.random.choice(["", "a"])
        self.scenario["zones"][name]["areas"] = [place]
        return name

    def scatter(self, count: int) -> str:
        """Put so many of a new piece on the map, and give its id."""
        name = self.name("pieces", "piece")
        self.scenario["pieces"][name]["size"] = 0
        for tile in self.random.choices(self.land, k=count):
            tile["areas"][self.random.randrange(len(tile["areas"]))] += f" {name}"
        return name


def perhaps_script(scenario: Json, random: Random) -> None:
    """Give one scenario in eight an objective on top of its rule set's own."""
    if random.random() < 0.125:
        scenario["format"] = 2
        Quests(scenario, {}, random).add_any()
