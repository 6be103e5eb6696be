"""Battles whose scripts do much between two decisions."""

SIDE = '[[sides]]\nid = "{}"\norders = 1\nreserve = {{ men = 1 }}\nforces = [{}]\n'
CHURN = '[{ place = "mark", count = 48 }, { remove = "mark", count = 48 }]'


def battle(events: list[str], rounds: int, *, empty: bool = False, sides: int = 2) -> str:
    """An `empty` map has no units until the last round, so that nobody decides until then."""
    hexes = ", ".join(f'{{ at = "{column}1", areas = ["plain"] }}' for column in "ABCDEFGH")
    text = f'format = 2\nrules = "battle"\nname = "Busy"\nrounds = {rounds}\n'
    text += f'map.hexes = [{hexes}]\nunits.men = {{ picture = "pikemen", melee = "R" }}\n'
    text += "pieces.mark.size = 0\n"
    for number, column in enumerate("ACEG"[:sides]):
        force = "" if empty else f'{{ unit = "men", at = "{column}1a" }}'
        text += SIDE.format(f"side{number}", force)
    if empty:
        events = [*events, f'when = "round"\nround = {rounds}\ndo = {{ deploy = "men" }}']
    return text + "".join(f'[[events]]\nid = "e{n}"\n{each}\n' for n, each in enumerate(events))


def churning(events: int, rounds: int, *, empty: bool = True) -> str:
    """Each event has chance place 48 pieces and take them away, in every round."""
    return battle([f'when = "round"\ndo = {CHURN}'] * events, rounds, empty=empty)


def nested(depth: int, when: str = "round", events: int = 1) -> str:
    """Each event says a line 4 ** (depth + 1) times at its moment, with no step between."""
    effect = '{ say = "Ho", side = "any" }'
    for _ in range(depth - 1):
        effect = f'{{ side = "any", do = {effect} }}'
    event = f'when = "{when}"\nif = {{ has = "xp", at_least = 0 }}\ndo = {effect}'
    return battle([event] * events, 2, sides=4)
