"""Puts the engine's prompts, actions and events into English or French."""

from bourgade.words.glossary import glossary
from bourgade.words.goals import goals
from bourgade.words.narrator import Narrator

__all__ = ["Narrator", "glossary", "goals"]
