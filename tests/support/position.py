"""Small positions for the rule tests, which depend on no built-in scenario.

    p = harbour("plain | forest tree", red="A1: 2 peasants")
    p.order("A1", "move A2", "all").roll("black shield").play("harvest tree")
    assert p.stock(RED) == {"wood": 1, "xp": 1}

The first argument is a lane of hexes, A1, A2 and so on, each next to the one before. More hexes
are keywords: B1 touches A1 and A2, B2 touches A2 and A3. A slash cuts a hex into areas, and a hex
with one area goes by its own name. H1, H3, H5 and H7 are islets for those who take no part.
Nobody has a card or a token, and the Council gives nothing, unless the test says so.
"""

import re

import tomlkit
from support import cards

from bourgade import CHANCE, OVER
from bourgade.games.beasts.rules.game import build as build_beasts
from bourgade.games.harbour.rules.game import build as build_harbour
from bourgade.scenario import game_of, read_scenario
from bourgade.village.rules.things import INFIRMARY, RESERVE

RED, BLUE, GREEN, GOLD = range(4)
VILLAGERS, GRIFFIN, COCKATRICE = range(3)
ISLETS = ["H1", "H3", "H5", "H7"]
CIVILIANS = ["merchant", "blacksmith", "soothsayer", "noble_lady", "burgher"]
HOLD = ["wheat", "wood", "stone", "sheep", "ox", "horse"]
NOT_TROOPS = ["burgher", "dogs", "dog", "sheep", "ox", "horse"]
DECLINING = ["pass", "done", "end", "gain xp"]


def river(crossing=None, banks="plain / plain"):
    """A river from north to south. At B2, bank b touches A2 and A3, and bank a C2 and C3."""
    return {"river": ["n", "s"], "crossing": crossing, "areas": banks.split(" / ")}


class Position:
    def __init__(self, game):
        self.game = game
        self.state = game.new_state()
        self.state.log = []
        self.draws = []  # The set-up draws that put the animals and civilians where they are named.
        self._whole = {tile.name for tile in game.board.tiles if len(tile.areas) == 1}

    # Playing.

    def play(self, *texts):
        """Play actions or chance outcomes by their text."""
        for text in texts:
            offered = self.offers()
            assert text in offered, f"{text!r} is not among {offered} at {self.state.prompt()}"
            self.state.apply(self.state.legal[offered.index(text)])
            self._empty_council()
        return self

    def order(self, area, *texts):
        """Put an Activation order on an area, then play on."""
        return self.play(f"order activation {area}", *texts)

    def roll(self, dice):
        """Give the next dice, as in "red kill, white shield"."""
        return self.play(*[f"roll {die}" for die in dice.split(", ")])

    def until(self, prompt, seat=None, round=None):
        """Decline everything up to a prompt."""
        self._empty_council()
        while not (
            self.prompt == prompt
            and seat in (None, self.player)
            and round in (None, self.state.round)
        ):
            text = self.state.action_text(self.state.legal[0]) if self.state.legal else None
            assert text in DECLINING, f"cannot decline {self.state.prompt()} to reach {prompt!r}"
            self.state.apply(self.state.legal[0])
            self._empty_council()
        return self

    def turn(self, seat, round=None):
        """Decline everything up to a seat's next order."""
        return self.until("order", seat, round)

    # Arranging, with no rule applied.

    def put(self, seat, forces):
        """Bring units from the reserve, as in "A1: 2 peasants, burgher; A2: wolves"."""
        side = self.state.sides[seat]
        for area, kind, count in _forces(forces):
            slots = [
                slot
                for slot, card in enumerate(self.game.roster.kind_of)
                if card.name == kind and (side.where[slot] == RESERVE or kind == "burgher")
            ]
            assert len(slots) >= count, f"seat {seat} has no {count} {kind} in reserve"
            units = sum(1 << slot for slot in slots[:count])
            self.state.relocate(side, units, self.game.board.number[self._long(area)])
        return self._ask_again()

    def give(self, seat, **goods):
        for good, amount in goods.items():
            self.state.sides[seat].stock[self.game.kit.goods.index(good)] += amount
        return self._ask_again()

    def deal(self, seat, *names):
        state = self.state
        numbers = [[card.name for card in self.game.cards].index(name) for name in names]
        state.deck = [left - numbers.count(card) for card, left in enumerate(state.deck)]
        state.sides[seat].hand = sorted(state.sides[seat].hand + numbers)
        return self._ask_again()

    def wound(self, kind, wounds):
        side, slot = self._first_on_the_map(kind)
        side.set_wounds(slot, wounds)
        return self._ask_again()

    def disrupt(self, kind):
        side, slot = self._first_on_the_map(kind)
        self.state.relocate(side, 1 << slot, INFIRMARY)
        return self._ask_again()

    # Looking, through a spectator's view.

    @property
    def prompt(self):
        return self.state.prompt()["id"]

    @property
    def player(self):
        return self.state.player

    @property
    def view(self):
        return self.state.view(None)

    def offers(self, verb=""):
        """The texts of the legal actions that start with these words."""
        texts = [self._short(self.state.action_text(action)) for action in self.state.legal]
        return [text for text in texts if text.startswith(verb)]

    def targets(self, verb):
        """The last word of each of those actions."""
        return {text.split()[-1] for text in self.offers(verb)}

    def odds(self):
        """The chance outcomes by their text."""
        return dict(zip(self.offers(), [p for _, p in self.state.chance_outcomes()], strict=True))

    def why_not(self, verb, **facts):
        """The reasons that the deciding seat is given for lacking an action."""
        return [
            entry["why"]
            for entry in self.state.view(self.player)["unavailable"]
            if entry["verb"] == verb
            and all(self._short(entry.get(key, "")) == value for key, value in facts.items())
        ]

    def dice(self, pool="attack"):
        """The colours of a pool of the combat under way, sorted."""
        return sorted(die["die"] for die in self.view["combat"][pool])

    def at(self, place, seat=None):
        """The kinds of the units in an area or a place off the map, sorted."""
        return sorted(
            unit["kind"]
            for unit in self.view["units"]
            if self._short(unit["at"]) == place and seat in (None, unit["seat"])
        )

    def wounds(self, kind):
        return sum(unit["wounds"] for unit in self.view["units"] if unit["kind"] == kind)

    def area(self, name):
        return self.view["areas"][self._long(name)]

    def pieces(self, area):
        return sorted(piece.get("civilian", piece["piece"]) for piece in self.area(area)["pieces"])

    def seat(self, seat):
        return self.view["seats"][seat]

    def stock(self, seat):
        return _some(self.seat(seat)["stock"])

    def orders(self, seat):
        return _some(self.seat(seat)["orders"])

    def points(self, seat):
        return _some(self.seat(seat)["points"])

    def hand(self, seat):
        return self.state.view(seat)["seats"][seat]["hand"]

    def _short(self, text):
        return re.sub(r"\b([A-Z]\d+)a\b", lambda m: m[1] if m[1] in self._whole else m[0], text)

    def _long(self, area):
        return area + "a" if area in self._whole else area

    def _first_on_the_map(self, kind):
        return next(
            (side, slot)
            for side in self.state.sides
            for slot, place in enumerate(side.where)
            if place >= 0 and self.game.roster.kind_of[slot].name == kind
        )

    def _ask_again(self):
        if self.player not in (CHANCE, OVER):
            self.state.begin(self.state.asked)
        return self

    def _empty_council(self):
        while (
            self.player == CHANCE
            and self.prompt == "turn_up"
            and self.game.council[0].name == "nothing"
        ):
            self.state.apply(self.state.legal[0])


def harbour(lane="plain", *, players=None, homes=(), stock=None, until="order", **more):
    """A harbour game at Red's first order, the seats playing in their order.

    `red`, `blue`, `green` and `gold` are forces, `homes` the first seats' home areas, and `stock`
    Red's. Animals and civilians are named on the map. Other keywords are as for `harbour_set_up`.
    """
    forces = [more.pop(name, "") for name in ("red", "blue", "green", "gold")]
    players = players or (4 if forces[GOLD] else 3 if forces[GREEN] else 2)
    homes = [*homes, *ISLETS[len(homes) : players]]
    more.setdefault("setups", [{"dwelling": "cottage", "units": {}}] * 4)
    p = harbour_set_up(lane, players=players, starts=[home[:2] for home in homes], **more)
    while p.prompt in ("animal", "civilian"):
        draw = next(text for text in p.draws if text in p.offers())
        p.draws.remove(draw)
        p.play(draw)
    for seat in range(players):
        p.roll(shields(5 - seat))
    while p.prompt == "home":
        p.play(f"home {homes[p.player]}")
    for seat in range(players):
        p.put(seat, forces[seat])
    return p.give(RED, **stock or {}).play("draw hold 1").until(until)


def harbour_set_up(lane="plain", *, players=4, starts=ISLETS, blank_map=False, **more):
    """A harbour game before set-up. A keyword is a hex, or replaces a key of the scenario."""
    hexes = _hexes(lane, more)
    named = []
    for entry in hexes:
        entry["start"] = entry["at"] in starts
        for index, text in enumerate(entry["areas"]):
            area = entry["at"] + ("abc"[index] if len(entry["areas"]) > 1 else "")
            words = text.split()
            named += [f"place {w} {area}" for w in words if w in [*cards.ANIMALS, *CIVILIANS]]
            marks = ["animal" if w in cards.ANIMALS else w for w in words]
            entry["areas"][index] = " ".join("civilian" if w in CIVILIANS else w for w in marks)
    talk = {"safe": {"wood": 1}, "bold": {"stone": 2}, "loss": {"wheat": 2}}
    scenario = {
        **_common("harbour", 7, hexes, cards.HARBOUR_CARDS, more),
        "orders": 3,
        "holds": [HOLD] * 6,
        "holds_to_fill": 5,
        "fishing": None,
        "setups": cards.SETUPS,
        "animals": cards.ANIMALS,
        "army": {**cards.ARMY, **more.pop("army", {})},
        "reserve": {**cards.RESERVE, **more.pop("reserve", {})},
        "costs": cards.COSTS,
        "buildings": cards.BUILDINGS,
        "civilians": dict.fromkeys([*CIVILIANS, "priest"], talk),
    }
    p = Position(build_harbour(_replaced(scenario, more), players, blank_map))
    p.draws = named
    return p


def beasts(
    lane="plain", *, villagers="H5: peasants", griffin="H1", cockatrice="H3", until="order", **more
):
    """A game of the Wild Beasts at the villagers' first order; they may field any kind of unit."""
    hexes = _hexes(lane, more)
    whole = {entry["at"] for entry in hexes if len(entry["areas"]) == 1}
    stock = more.pop("stock", {})
    armies = {
        "villagers": villagers,
        "griffin": f"{griffin}: griffin",
        "cockatrice": f"{cockatrice}: cockatrice",
    }
    sides = {
        side: {
            "orders": 3,
            "forces": [
                {"unit": kind, "count": count, "at": area + "a" if area in whole else area}
                for area, kind, count in _forces(forces)
            ],
        }
        for side, forces in armies.items()
    }
    scenario = {
        **_common("beasts", 6, hexes, cards.BEAST_CARDS, more),
        "sides": sides,
        "costs": {"grove": {"xp": 2}, "unicorn": {"legend": 1}},
    }
    p = Position(build_beasts(_replaced(scenario, more), 3, False))
    return p.give(VILLAGERS, **stock).until(until)


def battle(lane="plain | plain | plain", *, until="order", deck=None, **more):
    """A battle at Red's first order.

    `red`, `blue` and `green` are forces, or tables that have `forces`. Other keywords are keys of
    the scenario. The lane has three hexes.
    """
    road = [f"{column}3" for column in "BCDEFG"] + ["H2"]  # `check` wants the islets in reach.
    hexes = _hexes(lane, dict.fromkeys(road, "plain"))
    hexes = [entry for entry in hexes if entry["at"] not in ISLETS[2:]]
    whole = {entry["at"] for entry in hexes if len(entry["areas"]) == 1}
    sides = []
    for name, default in (("red", "H1: peasants"), ("blue", "H3: peasants"), ("green", None)):
        if side := more.pop(name, default):
            side = {"forces": side} if isinstance(side, str) else side
            forces = [
                {"unit": kind, "count": count, "at": area + "a" if area in whole else area}
                for area, kind, count in _forces(side["forces"])
            ]
            sides.append({"id": name, "orders": 3, **side, "forces": forces})
    common = _common("battle", 3, hexes, deck or {}, more)
    troops = {kind: card for kind, card in common["units"].items() if kind not in NOT_TROOPS}
    scenario = {**common, "format": 2, "name": "Test", "units": troops, "sides": sides, **more}
    p = Position(game_of(read_scenario(tomlkit.dumps(scenario))))
    return p.until(until) if until else p


def shields(count):
    """Five black dice, of which so many show a Shield."""
    return ", ".join(["black shield"] * count + ["black disrupt"] * (5 - count))


def _common(rules, rounds, hexes, deck, more):
    legend = {"start_tokens": 0, "start_cards": 0, "hand": 3, "draw_cost": 2, "cards": deck}
    return {
        "rules": rules,
        "rounds": rounds,
        "map": {"hexes": hexes},
        "units": {**cards.UNITS, **more.pop("units", {})},
        "council": {"nothing": {"count": 5}},
        "legend": {**legend, **more.pop("legend", {})},
    }


def _replaced(scenario, changes):
    assert set(changes) <= set(scenario), f"unknown keywords {set(changes) - set(scenario)}"
    return {**scenario, **changes}


def _hexes(lane, more):
    tiles = {f"A{row}": text for row, text in enumerate(lane.split(" | "), 1)}
    tiles |= dict.fromkeys(ISLETS, "plain")
    tiles |= {name: more.pop(name) for name in list(more) if name[0].isupper()}
    return [
        {"at": name, "areas": tile.split(" / ")}
        if isinstance(tile, str)
        else {"at": name, **tile, "areas": list(tile["areas"])}
        for name, tile in tiles.items()
    ]


def _forces(text):
    for group in filter(None, text.split("; ")):
        area, units = group.split(": ")
        for unit in units.split(", "):
            *count, kind = unit.split()
            yield area, kind, int(count[0]) if count else 1


def _some(amounts):
    return {name: amount for name, amount in amounts.items() if amount}
