"""How the Wild Beasts are played by pointing."""

from bourgade.pointing import Pointing

PART = Pointing(things={"stable": "stable", "burn": "grove"})
