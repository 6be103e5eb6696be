"""Everything that a page says in the course of a game: its log, prompts, buttons and goals."""

import random
from collections import Counter

import bourgade
from bourgade.text.labels import Labels
from bourgade.text.locale import LANGUAGES
from bourgade.text.narrator import Narrator
from bourgade.village.words.glossary import glossary
from bourgade.village.words.goals import goals

NAMES = ["Alice", "Bruno", "Éloi", "Dora"]


def views(game, log, seed):
    """Play a game, and give the view of each seat that decides, then the last one.

    The players favour what they have tried least, which reaches far more rules than chance does.
    """
    rng = random.Random(seed)
    tried = Counter({"end": 50, "done": 20, "pass": 2})
    state = game.new_state()
    state.log = log
    while state.player != bourgade.OVER:
        if state.player == bourgade.CHANCE:
            state.apply(state.sample(rng.random()))
            continue
        view = state.view(state.player)
        yield view
        weights = [(1 + tried[action["text"]]) ** -2 for action in view["actions"]]
        [action] = rng.choices(view["actions"], weights)
        tried[action["text"]] += action["verb"] not in ("end", "done", "pass")
        state.apply(action["id"])
    yield state.view(None)


def played(game, seed, languages=LANGUAGES):
    """The language, the sort and the text of each sentence of one game."""
    narrators = [Narrator(game, lang, NAMES[: game.players]) for lang in languages]
    log, worded = [], Counter()
    for view in views(game, log, seed):
        # Most decisions are much like an earlier one, and wording is slower than playing.
        shape = view["prompt"]["id"], frozenset(action["verb"] for action in view["actions"])
        worded[shape] += 1
        for narrator in narrators:
            lang, labels = narrator.lang, Labels(narrator, view)
            for event in log:
                if text := narrator.event(event):
                    yield lang, "log", labels.line(text, event)
            if worded[shape] > 3:
                continue
            yield lang, "prompt", labels.prompt()
            yield lang, "prompt", Labels(narrator, view | {"seat": None}).prompt()
            if speech := narrator.speech(view):
                yield lang, "prompt", speech
            for action in labels.actions():
                yield lang, "button", action["label"]
            for entry in labels.unavailable():
                yield lang, "refusal", f"{entry['label']} — {entry['reason']}"
        log.clear()


def explained(game, languages=LANGUAGES):
    """The same for what does not depend on play: explanations and goals."""
    view = game.new_state().view(None)
    for lang in languages:
        for entries in glossary(game, lang).values():
            for entry in entries.values():
                yield lang, "explanation", f"{entry['name']} — {entry['text']}"
        for own in goals(game, view, lang):
            for goal in own:
                yield lang, "goal", " — ".join(filter(None, [goal["name"], goal["text"]]))
