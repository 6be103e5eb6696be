"""How the Princes are played by pointing."""

from bourgade.core.gestures import Gestures

PART = Gestures(strides=frozenset({"move"}))
