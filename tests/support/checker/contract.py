"""The promises of Game and State, which hold for every game."""

import json
import math

from support.checker.faults import frozen, require, require_same

from bourgade import CHANCE, OVER, IllegalAction


def check_legal_list(game, state):
    """Cheap enough for every step."""
    legal = state.legal_actions()
    require(legal, "a live game offers an action")
    require(legal == sorted(set(legal)), "legal actions are sorted and distinct", legal)
    require(legal[0] >= 0 and legal[-1] < game.action_count, "actions are in range", legal)
    require(CHANCE <= state.player < game.players, "a seat or chance is to play", state.player)
    return legal


def check_texts(state):
    texts = [state.action_text(action) for action in state.legal]
    require(len({text.lower() for text in texts}) == len(texts), "texts are unique", texts)
    for action, text in zip(state.legal, texts, strict=True):
        require(state.parse_action(text) == action, "a text parses back", text)


def check_chances(state):
    outcomes = state.chance_outcomes()
    if state.player != CHANCE:
        require(outcomes == [], "only chance has outcomes")
        return
    require([action for action, _ in outcomes] == state.legal, "outcomes are the legal actions")
    chances = [p for _, p in outcomes]
    require(min(chances) > 0 and math.isclose(sum(chances), 1), "chances sum to 1", chances)
    below = 0
    for action, p in outcomes:
        require(state.sample(below + p / 2) == action, "sampling follows the chances", outcomes)
        below += p


def check_refusals(game, state, rng):
    before, events = frozen(state), len(state.log or ())
    numbers = [-1, game.action_count, rng.randrange(game.action_count)]
    numbers += [action + step for action in state.legal[:3] for step in (-1, 1)]
    for action in [*[n for n in numbers if n not in state.legal], None, True, 1.0, "pass"]:
        try:
            state.apply(action)
        except IllegalAction:
            continue
        require(False, "an illegal action is refused", action)
    require_same(before, frozen(state), "an illegal action changes nothing")
    require(len(state.log or ()) == events, "an illegal action logs nothing")


def check_view(state, seat, view):
    require(json.loads(json.dumps(view)) == view, "a view is plain JSON data")
    deciding = seat == state.player
    offered = state.offered(seat) if deciding else []
    require(view["actions"] == offered, "a view has the deciding seat's actions alone", seat)
    require(deciding or not view["unavailable"], "and so are its unavailable actions", seat)
    require(view["prompt"]["seat"] == view["player"] == state.player, "the prompt names the player")
    scores = [entry["score"] for entry in view["seats"]]
    sums = [sum(entry["points"].values()) for entry in view["seats"]]
    require(scores == sums == state.scores(), "scores add up", scores, sums, state.scores())
    standing = [n for n, entry in enumerate(view["seats"]) if not entry["eliminated"]]
    best = [n for n in standing if scores[n] == max(scores) and state.player == OVER]
    is_scripted = "events" in state.get_game().scenario  # A script may name the winners.
    require(view["winners"] == state.winners(), "the view has the winners")
    require(view["winners"] == best or is_scripted, "the best scores win", scores)
    occupied = {unit["at"] for unit in view["units"]}
    for name, area in view["areas"].items():
        if area["terrain"] is None:
            bare = not area["pieces"] and area["holder"] is None and name not in occupied
            require(bare, "a face-down hex shows nothing and holds nothing", name)


def check_fog(state, layout, view):
    """No tile is set aside for a face-down hex: each pool has as many tiles as hexes to turn."""
    hidden = {area["hex"] for area in layout["areas"] if not view["areas"][area["id"]]["terrain"]}
    pools = state.fog.pools
    drawing = [state.fog.pool_of[n] for n, at in enumerate(layout["hexes"]) if at["id"] in hidden]
    waiting = [drawing.count(pool) for pool in range(len(pools))]
    require(waiting == [sum(pool) for pool in pools], "each pool has a tile for each of its hexes")
    require(sum(waiting) == len(hidden), "the fog covers the face-down hexes", hidden)
    if not layout["blank_map"] and view["phase"] != "setup":
        require(not hidden, "only the blank map has face-down hexes", hidden)
