"""Scenarios in which random play soon reaches each way that a game can end."""

import tomlkit
from support.former import former

ENDINGS = [
    ("harbour", "rounds"),
    ("harbour", "holds"),
    ("beasts", "rounds"),
    ("beasts", "elimination"),
    ("beasts", "no winner"),
    ("princes", "rounds"),
    ("princes", "tie"),
]


def scenario_file(folder, rules, ending="rounds"):
    """The path of a changed copy of a scenario."""
    document = former(rules)
    document["rounds"] = 2
    if ending == "holds":
        document |= {"rounds": 7, "holds_to_fill": 1, "holds": [["wood"], ["wood"]]}
    elif ending in ("elimination", "no winner"):
        document["rounds"] = 20
        villagers = document["sides"]["villagers"]
        villagers["forces"] = [villagers["forces"][0] | {"count": 1}]
        for beast in ("griffin", "cockatrice"):
            document["units"][beast] |= {"hp": 1, "defence": ""}
        if ending == "no winner":  # Whoever falls in a melee takes the attacker with them.
            deadly = {"melee": "RRRRRR", "defence": "RRRR", "traits": ["retaliation", "leap 8"]}
            for kind in ("griffin", "cockatrice", villagers["forces"][0]["unit"]):
                document["units"][kind] |= deadly
    elif ending == "tie":
        document["points"] = dict.fromkeys(document["points"], 1)
    path = folder / f"{rules}.toml"
    path.write_text(tomlkit.dumps(document), "utf-8")
    return str(path)


def ended_by(state, ending):
    if ending == "tie":
        return len(state.winners()) > 1
    if not state.winners():
        return ending == "no winner"
    return state.outcome()["ending"] == ending


def expected_payoffs(state):
    seats = range(len(state.scores()))
    paid = state.winners() or seats
    return [1 / len(paid) if seat in paid else 0 for seat in seats]
