"""Words one game for one language: its prompt line, its buttons and its log."""

import logging
from collections.abc import Sequence

from bourgade.core.game import CHANCE, Game, Json
from bourgade.text.facts import Facts, word
from bourgade.text.grammar import _, capital
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import speaking

log = logging.getLogger(__name__)


class Narrator:
    """Gives plain text, never HTML. `names` has one display name for each seat."""

    def __init__(self, game: Game, lang: str, names: Sequence[str]) -> None:
        self.lang = lang
        self.names = names
        self.words = lexicon(game)
        self._book = self.words.book.phrases

    def prompt(self, view: Json) -> str:
        """Whose decision it is and what it is. The viewer who decides is addressed directly."""
        prompt = view["prompt"]
        with speaking(self.lang):
            if prompt["seat"] == CHANCE:
                return _("Fortune decides…")
            wordings = self._book.prompts.get(prompt["id"])
            if wordings is None:
                return _unworded("prompt", prompt["id"])
            return word(wordings[prompt["seat"] != view["seat"]], self._facts(prompt, view))

    def action(self, action: Json, view: Json) -> str:
        """The label of one of the view's actions."""
        actions, verb = self._book.actions, action["verb"]
        wording = actions.get(f"{view['prompt']['id']}/{verb}") or actions.get(verb)
        if wording is None:
            return _unworded("action", action["text"])
        with speaking(self.lang):
            return word(wording, self._facts(action, view))

    def verbs(self) -> set[str]:
        """The verbs of the game's actions."""
        return {key.rpartition("/")[2] for key in self._book.actions}

    def unavailable(self, entry: Json) -> tuple[str, str]:
        """What cannot be done, and why."""
        label, reason = self._book.attempts.get(entry["verb"]), self._book.reasons.get(entry["why"])
        facts = self._facts(entry, {})
        with speaking(self.lang):
            return (
                word(label, facts) if label else _unworded("attempt", entry["verb"]),
                word(reason, facts) if reason else _unworded("reason", entry["why"]),
            )

    def event(self, event: Json) -> str | None:
        """A line of the log, or None for an event that is not worth one."""
        wording = self._book.events.get(event["event"])
        if wording is None:
            return _unworded("event", event["event"])
        if event.get("secret"):
            event = event | event["secret"]
        with speaking(self.lang):
            return word(wording, self._facts(event, {})) or None

    def speech(self, view: Json) -> str | None:
        """What a character of the game says, while a question waits for its answer."""
        with speaking(self.lang):
            return self.words.book.speech(view["prompt"])

    def _facts(self, raw: Json, view: Json) -> Facts:
        return Facts(self.words, self.names, raw, view)


def _unworded(what: str, key: str) -> str:
    """A gap in a phrasebook must not stop a game, so the engine's own name stands in."""
    log.warning("No words for the %s %r", what, key)
    return capital(key.replace("_", " "))
