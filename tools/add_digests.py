"""Store digests of seeded games in tests/fixtures/digests, as the installed release plays them.

    RELEASE/bin/python tools/add_digests.py FOLDER NAME...

FOLDER is named after the release's commit. Each built-in NAME gets a game for each of its options,
then as many more as it takes to show all that its seeded games can show. No file is rewritten.
"""

import gzip
import json
import random
import sys
from dataclasses import astuple
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.checker.players import Landmarks, Player
from support.checker.variants import Variant, variants
from support.digests import FOLDER, hashes, learn, showings

from bourgade import CHANCE, OVER, Game
from bourgade.scenario import game_of

SEEDS = range(60)


class Rich(Variant):
    """A brisk game where bridges and flour are near, and the wounded pick a rally point."""

    def game(self) -> Game:
        document = super().game().scenario
        if "holds" in document:
            document["holds"] = [hold * 2 for hold in document["holds"]]
            document["orders"] = 7
            document["costs"] |= {"wooden_bridge": {"xp": 1}, "stone_bridge": {"xp": 1}}
            document["reserve"] |= {"wooden_bridge": 9, "stone_bridge": 9}
            document["council"]["experience"]["gain"]["wheat"] = 6
        for tile in document["map"]["hexes"]:
            if "holds" not in document and tile.get("areas", [""])[0] == "plain":
                tile["areas"][0] = "plain rally"
            elif tile.get("crossing") == "mill" and self.blank_map:  # Between two stretches.
                tile |= {"river": None, "crossing": None, "areas": ["plain"], "start": True}
        return game_of(document, **super().game().options())


def play(game: Game, landmarks: Landmarks, seed: int) -> tuple[list[str], set[str]]:
    """A game's steps, and the verbs, prompts, events and endings that came up in it."""
    uniform = random.Random(seed).random
    distances = landmarks.pick(uniform)
    players = [Player(uniform, distances) for _ in range(game.players)]
    state = game.new_state()
    state.log = []
    steps, shown = [], set()
    while state.player != OVER:
        if state.player == CHANCE:
            action = state.sample(uniform())
        else:
            action = players[state.player].choose(state.offered(state.player))
        shown |= {f"verb {state.describe(action)['verb']}", f"prompt {state.prompt()['id']}"}
        steps.append(state.action_text(action))
        state.apply(action)
    shown |= {f"event {event['event']} {event['rule']}" for event in state.log}
    return steps, {f"{game.rules} {fact}" for fact in shown | {state.outcome()["ending"]}}


def store(folder: Path, variant: Variant, seed: int, steps: list[str]) -> None:
    game = variant.game()
    shown = list(showings(game, steps))
    shapes: dict[str, dict] = {"views": {}, "events": {}}
    for _, _, views, events, _ in shown:
        learn(shapes["views"], views)
        learn(shapes["events"], events)
    digest = {
        "scenario": game.scenario if variant.brisk else variant.name,
        "options": game.options(),
        "steps": steps,
        "shapes": shapes,
        "hashes": [hashes(each, shapes) for each in shown],
    }
    with (folder / f"{variant}{'-rich' * isinstance(variant, Rich)}-{seed}.json.gz").open(
        "xb"
    ) as file:
        file.write(gzip.compress(json.dumps(digest).encode(), mtime=0))
    print(f"{variant}, seed {seed}: {len(steps)} steps")


def main() -> None:
    folder = FOLDER / sys.argv[1]
    folder.mkdir(parents=True)
    games = {}
    plain = variants(sys.argv[2:])
    brisk = {each.name: each.players for each in plain if each.brisk}
    rich = [Rich(*key, True) for each in plain if (key := astuple(each)[:3])[:2] in brisk.items()]
    for variant in dict.fromkeys(plain + rich):
        game = variant.game()
        landmarks = Landmarks(game.layout(), game.new_state().view(None))
        games |= {(variant, seed): play(game, landmarks, seed) for seed in SEEDS}
    unshown = set().union(*(shown for _, shown in games.values()))
    unplayed = {variant for variant, _ in games}
    while unshown or unplayed:
        pool = [key for key in games if key[0] in unplayed] or games
        best = max(pool, key=lambda key: len(games[key][1] & unshown) - len(games[key][0]) / 2000)
        steps, shown = games.pop(best)
        store(folder, *best, steps)
        unshown -= shown
        unplayed.discard(best[0])


if __name__ == "__main__":
    main()
