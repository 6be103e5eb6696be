"""How the Princes are played by pointing."""

from bourgade.pointing import Pointing

PART = Pointing(strides=frozenset({"move"}))
