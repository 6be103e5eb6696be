"""Puts the engine's prompts, actions and events into English or French."""

from bourgade.text.glossary import glossary
from bourgade.text.goals import goals
from bourgade.text.narrator import Narrator

__all__ = ["Narrator", "glossary", "goals"]
