"""How a battle is played by pointing."""

from bourgade.core.gestures import Gestures

PART = Gestures(repeated=frozenset({"spread"}))
