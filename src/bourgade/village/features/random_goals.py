"""Made-up objectives, from which the bots learn to read any script."""

from collections.abc import Callable
from random import Random

from bourgade.core import hexes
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
            choices += [self.carry, self.bear, self.bear, self.besiege, self.besiege, self.burn]
            choices += [self.inquire, self.inquire]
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

    def bear(self) -> None:
        """A thing is picked up, and pays when it is carried somewhere."""
        load = self.scatter(self.random.randint(1, 6))
        self.add(
            "actions",
            {"bonus": True, "uses": 2, "per": "turn", "do": [{"carry": load}]}
            if self.random.random() < 0.3
            else {"do": [{"carry": load}]},
        )
        laden = {"if": [{"carries": load, "by": "this"}]}
        paid: list[Json] = [{"drop": load}, {"remove": load}, {"score": 3}]
        way = self.random.choice(["enter", "enter", "act", "store"])
        for side in self.sides:
            home = {"side": side, "in": self.zone(), **laden, "do": paid}
            if way == "enter":
                self.add("events", {"when": "enter", **home})
            elif way == "act":
                self.add("actions", home)
            else:
                self.add("actions", home | {"do": [{"drop": load}]})
                stored = {"score": 3, "for_each": {"pieces": load, "in": home["in"]}}
                self.add("events", {"when": "end", "side": side, "do": [stored]})

    def besiege(self) -> None:
        """Gates bar the way to a place, and one side can break them."""
        side, rival = self.random.sample(sorted(self.sides), 2)
        gate, keep = self.name("pieces", "gate"), self.random.choice(self.land)
        self.scenario["pieces"][gate] = {
            "size": 0,
            "hp": self.random.randint(2, 4),
            "blocks": "any",
        }
        at = hexes.parse_hex(keep["at"])
        ring = [t for t in self.land if hexes.distance(at, hexes.parse_hex(t["at"])) == 1]
        for tile in ring if ring and self.random.random() < 0.4 else [keep]:
            tile["areas"] = [f"{area} {gate}" for area in tile["areas"]]
        hit = [{"damage": gate}]
        blow = self.random.choice(
            [{"damage": gate, "by": 2}, {"roll": "RR", "kill": hit, "disrupt": hit}]
        )
        target = {"pieces": gate, "within": self.random.choice([1, 1, 2])}
        self.add("actions", {"side": side, "target": target, "do": [blow]})
        if self.random.random() < 0.5:
            self.add("events", {"when": "break", "piece": gate, "do": [{"score": 2}]})
        prize = self.random.choice([{"win": "you"}, {"score": 2}])
        held = {"when": "camp", "side": side, "if": [{"holds": keep["at"]}]}
        self.add("events", held | {"do": [prize]})
        self.add("events", {"when": "end", "side": rival, "do": [{"score": 4}]})

    def burn(self) -> None:
        """A fire spreads and harms. It pays one side, and the other can put it out."""
        side, rival = self.random.sample(sorted(self.sides), 2)
        fire = self.scatter(self.random.randint(1, 2))
        spread = {"roll": "K", "kill": [{"place": fire, "in": f"adjacent, not {fire}"}]}
        harm = {"each": fire, "side": "any", "wound": "any", "result": "fire"}
        self.add("events", {"when": "camp", "do": [harm, {"each": fire, **spread}]})
        target = {"pieces": fire, "within": 1}
        self.add("actions", {"side": rival, "target": target, "do": [{"remove": fire}]})
        if self.random.random() < 0.6:
            aim = {"in": f"not {fire}, not here", "within": 2}
            self.add(
                "actions",
                {"side": side, "uses": 1, "per": "round", "target": aim, "do": [{"place": fire}]},
            )
        if self.random.random() < 0.5:
            test = {"pieces": fire, "at_least": self.random.randint(4, 6)}
            self.add("events", {"when": "camp", "if": [test], "do": [{"win": side}]})
        else:
            self.add(
                "events",
                {"when": "end", "side": side, "do": [{"score": 1, "for_each": {"pieces": fire}}]},
            )
        self.add("events", {"when": "end", "side": rival, "do": [{"score": 3}]})

    def inquire(self) -> None:
        """One of some face-down tokens pays, the others cost, and clues tell them apart."""
        if "tokens" in self.scenario or len(self.land) < 4:
            self.hold()
            return
        side, rival = self.random.sample(sorted(self.sides), 2)
        tiles = self.random.sample(self.land, self.random.randint(4, min(7, len(self.land))))
        faces = {"culprit": {"count": 1}, "innocent": {"count": len(tiles) - 1}}
        places = ", ".join(tile["at"] + "a" for tile in tiles)
        self.scenario["tokens"] = {"suspects": {"on": places, "faces": faces}}
        target = {"in": "suspects", "within": self.random.randint(0, 1)}
        self.add("actions", {"side": side, "target": target, "do": [{"turn_up": "suspects"}]})
        clue = self.scatter(self.random.randint(2, 4))
        found = {"rule_out": "culprit", "count": self.random.randint(1, 2)}
        self.add(
            "actions", {"side": side, "target": {"pieces": clue}, "do": [{"remove": clue}, found]}
        )
        if self.random.random() < 0.5:
            scent = {"trace": "culprit", "in": "here, adjacent"}
            self.add("actions", {"side": side, "uses": 1, "per": "round", "do": [scent]})
        prize = self.random.choice([{"win": side}, {"score": 6}])
        self.add("events", {"when": "find", "face": "culprit", "do": [prize]})
        penalty = self.random.choice([{"lose": side}, {"score": 2, "side": rival}])
        self.add("events", {"when": "find", "face": "innocent", "do": [penalty]})
        self.add("events", {"when": "end", "side": rival, "do": [{"score": 2}]})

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
