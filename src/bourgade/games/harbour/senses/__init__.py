"""What the bots look at in the harbour. `shipped.weights` is what they have made of it."""

from bourgade.bots.knowledge import Knowledge
from bourgade.games.harbour.senses.steps import HarbourSenses
from bourgade.games.harbour.senses.variety import vary

PART = Knowledge(HarbourSenses, vary)
