"""What the bots look at in the Wild Beasts. `shipped.weights` is what they have made of it."""

from bourgade.bots.knowledge import Knowledge
from bourgade.games.beasts.senses.steps import BeastsSenses
from bourgade.games.beasts.senses.variety import vary

PART = Knowledge(BeastsSenses, vary)
