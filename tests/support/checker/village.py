"""Slow recounts for the harbour and the Wild Beasts, from the view, the scenario and the log."""

from collections import Counter

from support.checker.faults import require

from bourgade.village.rules.things import UNHELD

SIZES = {"church": 2, "big_house": 2, "mill": 0, "wooden_bridge": 0, "stone_bridge": 0}
SIZES |= {"stakes": 0, "mist": 0}
OFF_THE_MAP = {"harbour": {"reserve"}, "beasts": {"reserve", "infirmary", "stable", "lost"}}
OFF_THE_MAP["battle"] = {"reserve", "infirmary", "lost"}


def check_village(game, layout, state, view):
    by_area = {name: [] for name in view["areas"]}
    for unit in view["units"]:
        hp = layout["kinds"][unit["kind"]]["hp"]
        require(0 <= unit["wounds"] < hp, "a unit has a hit point left", unit)
        if unit["at"] in by_area:
            by_area[unit["at"]].append(unit)
        else:
            require(unit["at"] in OFF_THE_MAP[game.rules], "a unit is somewhere", unit)
            require(not unit["active"], "only a unit on the map is active", unit)
    for area in layout["areas"]:
        _check_area(
            layout,
            game.scenario.get("pieces", {}),
            area,
            view["areas"][area["id"]],
            by_area[area["id"]],
        )
    _check_masks(game, state, view)
    _check_cards(layout, state, view)


def _check_area(layout, own_pieces, shape, area, units):
    name, kinds = shape["id"], layout["kinds"]
    bystander = "burgher" if layout["rules"] == "harbour" else None
    seats = {unit["seat"] for unit in units if unit["kind"] != bystander}
    require(seats == {area["holder"]} - {None}, "an area has one holder", name, units)
    if shape["part"] == "river":
        flying = all(kinds[unit["kind"]]["type"] == "flying" for unit in units)
        require(flying, "only fliers are over the river", name)
    if shape["part"] == "bridge":
        require(area["pieces"] or not units, "nobody stands on a bridge that is not built", name)
    for piece in area["pieces"]:
        if piece["piece"] == "stakes":
            require(piece["seat"] in seats, "stakes stand only where their player holds", name)
    if layout["capacity"]:
        room = shape["spaces"] - sum(kinds[unit["kind"]]["size"] for unit in units)
        sizes = SIZES | ({"rally": 0} if layout["rules"] == "battle" else {})
        sizes |= {name: own.get("size", 1) for name, own in own_pieces.items()}
        room -= sum(sizes.get(piece["piece"], 1) for piece in area["pieces"])
        require(area["room"] == room, "the room left is as counted", name, area["room"], room)
        require(room >= 0, "no area is over capacity", name)


def has_open_homes(game):
    return game.rules != "harbour" or game.scenario.get("rulings", {}).get("homes") == "open"


def _check_masks(game, state, view):
    """The engine's caches of who is where, against each unit's own place."""
    present = [0] * game.board.size
    homes = {} if has_open_homes(game) else {side.home: side.seat for side in state.sides}
    holder = [homes.get(area, UNHELD) for area in range(game.board.size)]
    for side in state.sides:
        fielded = 0
        for slot, place in enumerate(side.where):
            if place >= 0:
                fielded |= 1 << slot
                if game.rules != "harbour" or game.roster.kind_of[slot].name != "burgher":
                    present[place] |= 1 << slot
                    holder[place] = side.seat
        require(side.fielded == fielded, "the units in play are as counted", side.seat)
        require(min(side.stock) >= 0, "no stock is negative", side.seat, side.stock)
    require(state.present == present, "the units of each area are as counted")
    require(list(state.holder) == holder, "the holder of each area is as counted")
    if view["player"] >= 0 and view["seats"][view["player"]]["eliminated"]:
        require(view["prompt"]["id"] == "assign", "an eliminated side only shares out results")


def _check_cards(layout, state, view):
    held = [card for side in state.sides for card in side.hand]
    for number, (name, card) in enumerate(layout["cards"].items()):
        found = state.deck[number] + held.count(number) + view["discards"].count(name)
        require(found == card["count"] and state.deck[number] >= 0, "no card is lost or made", name)
    played = Counter(event["seat"] for event in state.log if event["event"] == "play")
    for seat, entry in enumerate(view["seats"]):
        require(entry["played"] == played[seat], "the cards played are as counted", seat)
        over = entry["cards"] - layout["hand_size"]
        require(over <= (view["prompt"]["id"] == "discard"), "a hand keeps its limit", seat)


def pieces_on(view):
    areas = view["areas"].values()
    return Counter(p.get("civilian", p["piece"]) for area in areas for p in area["pieces"])


def pieces_of(tiles):
    """The pieces that tiles list, each tile being its areas' words."""
    return Counter(word for tile in tiles for text in tile for word in text.split()[1:])


def events_by_name(log):
    events = {}
    for event in log:
        events.setdefault(event["event"], []).append(event)
    return lambda *names: [event for name in names for event in events.get(name, ())]
