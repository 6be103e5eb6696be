"""How the Wild Beasts are played by pointing."""

from bourgade.core.gestures import Gestures

PART = Gestures(things={"stable": "stable", "burn": "grove"})
