"""Random players, who know only the map and the actions of their view.

Uniform play rarely builds, fights or gets anywhere. So most players seldom pass, favour some
verbs, and drift toward one landmark, the same for the whole table so that they meet.
"""

DECLINING = dict.fromkeys(["pass", "done", "end", "go"], 0.03)
FIGHTING = ["melee", "shoot", "gigantic", "advance", "recruit", "devour", "contaminate", "eat"]
WORKING = [
    *["harvest", "tame", "reap", "build", "recruit", "hire", "grind", "load"],
    *["stable", "call", "burn", "eat", "heal", "all", "plant"],
]
# How much each style likes a verb; 1 unless given. The first one picks among actions, not verbs.
STYLES = [
    None,
    DECLINING,
    {**DECLINING, **dict.fromkeys(FIGHTING, 12), "harvest": 0.03},
    {**DECLINING, **dict.fromkeys(WORKING, 12), "melee": 0.2, "ambush": 0.03, "bluff": 0.02},
]
LANDMARKS = ["stable", "grove", "mill", "bush", "civilian_mark"]
DRIFT = 0.8


class Player:
    def __init__(self, uniform, distances):
        self.uniform = uniform
        self.distances = distances
        self.style = _any(STYLES, uniform)

    def choose(self, actions):
        if self.style is not None:
            verb = self._verb(list(dict.fromkeys([action["verb"] for action in actions])))
            actions = [action for action in actions if action["verb"] == verb]
            if verb == "move" and self.distances and self.uniform() < DRIFT:
                return min(actions, key=lambda action: self.distances.get(action["area"], 99))["id"]
        return _any(actions, self.uniform)["id"]

    def _verb(self, verbs):
        weights = [self.style.get(verb, 1) for verb in verbs]
        left = self.uniform() * sum(weights)
        for verb, weight in zip(verbs, weights, strict=True):
            left -= weight
            if left <= 0:
                return verb
        return verbs[-1]


class Landmarks:
    """For each landmark of the opening view, by kind, how many steps away each area lies."""

    def __init__(self, layout, view):
        areas = view["areas"]
        paths = {
            shape["id"]: shape["adjacent"]
            for shape in layout["areas"]
            if shape["part"] not in ("river", "bridge") or areas[shape["id"]]["pieces"]
        }
        kinds = [
            [_distances(paths, at) for at in paths if {"piece": piece} in areas[at]["pieces"]]
            for piece in LANDMARKS
        ]
        self.kinds = [[None], *filter(None, kinds)]

    def pick(self, uniform):
        return _any(_any(self.kinds, uniform), uniform)


def _distances(paths, goal):
    distances = {goal: 0}
    queue = [goal]
    for at in queue:
        for near in paths[at]:
            if near in paths and near not in distances:
                distances[near] = distances[at] + 1
                queue.append(near)
    return distances


def _any(items, uniform):
    return items[int(uniform() * len(items))]
