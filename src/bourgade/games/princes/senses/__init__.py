"""What the bots look at in the Princes' game. `shipped.weights` is what they have made of it."""

from bourgade.bots.knowledge import Knowledge
from bourgade.games.princes.senses.steps import PrincesSenses
from bourgade.games.princes.senses.variety import vary

PART = Knowledge(PrincesSenses, vary)
