"""Small positions of the Princes' game, with numbers that do not follow the built-in scenario.

The board has a radius of 4 and its centre is E5. Column E runs from E1 in the north to E9.
D3 and F3 touch E3 and E4; D4 and F4 touch E4 and E5.
"""

from typing import Any

from bourgade import CHANCE, Game, State
from bourgade.games import rule_set
from bourgade.games.princes.rules.game import build

COURTS = ["E2 E3 D1 F1", "E8 E7 D8 F8", "A5 A4 A6 B5", "I5 I4 I6 H5"]


def scenario(
    *courts: str, players: int = 2, radius: int = 4, fixed: str = "", **numbers: Any
) -> dict[str, Any]:
    """A court is the Queen's hex, then the Princes'. `fixed` reads like "E4 sea, D4 plain"."""
    seated = [court.split() for court in [*courts, *COURTS[len(courts) : players]]]
    board = {
        "players": players,
        "radius": radius,
        "centre": "mountain",
        "starts": [{"queen": hexes[0], "princes": hexes[1:]} for hexes in seated],
        "fixed": dict(entry.split() for entry in fixed.split(",") if entry),
    }
    return {
        "format": 1,
        "rules": "princes",
        "name": {"en": "A test", "fr": "Un essai"},
        "rounds": 12,
        "banners": 8,
        "banner_reach": 2,
        "movement": [4, 3, 2, 1],
        "points": {"plain": 1, "mountain": 3, "island": 3},
        "shares": {"plain": 3, "mountain": 2, "sea": 5},
        "boards": [board],
        **numbers,
    }


def game(*courts: str, players: int = 2, blank_map: bool = True, **options: Any) -> Game:
    made = build(scenario(*courts, players=players, **options), players, blank_map)
    made.rule_set = rule_set("princes")
    return made


def start(*courts: str, **options: Any) -> State:
    """The first decision. A map that is not blank is all plain, but for its fixed hexes."""
    if not options.get("blank_map", True):
        options["shares"] = {"plain": 1, "mountain": 0, "sea": 0}
    state = game(*courts, **options).new_state()
    while state.player == CHANCE:
        state.apply(state.legal_actions()[0])
    state.log = []
    return state


def play(state: State, steps: str) -> None:
    """Apply steps written as "select prince E3, explore E4, reveal sea E4"."""
    for text in steps.split(","):
        state.apply(state.parse_action(text))


def pass_until(state: State, seat: int) -> None:
    """Decline everything, up to the start of this seat's next turn or the end of the game."""
    state.apply(state.legal_actions()[0])
    while state.player >= 0 and not (state.player == seat and asked(state) == "prince"):
        state.apply(state.legal_actions()[0])


def asked(state: State) -> str:
    return state.prompt()["id"]


def offered(state: State) -> set[str]:
    return {state.action_text(action) for action in state.legal_actions()}


def refused(state: State, verb: str = "move") -> dict[str, tuple[str, str]]:
    """Why, and by which rule, for each hex where the deciding seat may not do this."""
    entries = state.view(state.player)["unavailable"]
    return {e["area"]: (e["why"], e["rule"]) for e in entries if e["verb"] == verb}


def face_up(state: State) -> dict[str, str]:
    areas = state.view(None)["areas"]
    return {name: area["terrain"] for name, area in areas.items() if area["terrain"]}


def where(state: State, unit: int) -> str:
    return state.view(None)["units"][unit]["at"]


def points(state: State) -> int:
    return state.view(None)["move"]["points"]


def events(state: State, name: str) -> list[dict[str, Any]]:
    return [event for event in state.log if event["event"] == name]
