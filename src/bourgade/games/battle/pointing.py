"""How a battle is played by pointing."""

from bourgade.pointing import Pointing

PART = Pointing(repeated=frozenset({"spread"}))
