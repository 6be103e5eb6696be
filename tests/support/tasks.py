"""Fingerprints of the Gymnasium tasks, and how they compare with those of a release."""

import hashlib
import json
from pathlib import Path
from random import Random

import bourgade
from bourgade.adapters.observation import CompactEncoder, Encoder
from bourgade.adapters.tasks import version_of

STORE = Path(__file__).parent.parent / "adapters" / "released-tasks.json"
PARTS = ("map", "rules", "observation", "actions")
WORDING = ("name", "about", "picture", "say")
GAMES = 6


def releases():
    """By release, the earliest first: each scenario's number and fingerprint."""
    return json.loads(STORE.read_bytes())


def without_wording(value):
    if isinstance(value, list):
        return [without_wording(item) for item in value]
    if isinstance(value, dict):
        return {key: without_wording(item) for key, item in value.items() if key not in WORDING}
    return value


def positions(game, seed):
    """A seeded game. Each verb is as likely as another, so that the rare ones are played."""
    state, uniform = game.new_state(), Random(seed).random
    while state.player != bourgade.OVER:
        if state.player == bourgade.CHANCE:
            yield state, {}
            state.apply(state.sample(uniform()))
            continue
        verbs = {}
        for action in state.legal_actions():
            verbs.setdefault(state.describe(action)["verb"], []).append(action)
        yield state, verbs
        groups = [verbs[verb] for verb in verbs if verb not in ("end", "done")]
        if not groups or uniform() < 0.1:
            groups = list(verbs.values())
        group = groups[int(uniform() * len(groups))]
        state.apply(group[int(uniform() * len(group))])
    yield state, {}


def fingerprint(game, games=GAMES):
    """A hash of each part. Seeded games may miss a rare rule, so the revision counts too."""
    hashes = {part: hashlib.sha256() for part in PARTS}

    def add(part, *data):
        hashes[part].update(json.dumps(data, sort_keys=True).encode())

    compact, full = CompactEncoder(game), Encoder(game)
    add("map", without_wording(game.scenario), game.options())
    add("rules", game.revision)
    add("actions", game.action_count)
    add("observation", list(compact.shapes.items()), compact.low.tolist(), compact.high.tolist())
    add("observation", list(full.shapes.items()))
    for seed in range(games):
        for step, (state, verbs) in enumerate(positions(game, seed)):
            add("rules", state.player, state.chance_outcomes(), state.scores(), state.winners())
            add("actions", list(verbs.values()))
            for encoder in (compact, full) if step % 16 == 0 else (compact,):
                seen = encoder.observe(state, max(state.player, 0))
                hashes["observation"].update(seen.astype("<f4").tobytes())
    return {part: hashes[part].hexdigest()[:12] for part in PARTS}


def task(scenario):
    return {"version": version_of(scenario), **fingerprint(bourgade.load(scenario))}


def fault(scenario, released, now):
    """Why a task cannot go out under its number; None if it can."""
    changed = [part for part in PARTS if released[part] != now[part]]
    least = released["version"] + bool(changed)
    if now["version"] >= least:
        return None
    cause = f"differs from the last release in its {', '.join(changed) or 'number'}"
    return f"{scenario} {cause}: set it to {least} in RAISED, in src/bourgade/adapters/tasks.py"
