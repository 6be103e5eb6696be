"""What the bots look at in a battle. `shipped.weights` is what they have made of it."""

from bourgade.bots.knowledge import Knowledge
from bourgade.games.battle.senses.steps import BattleSenses
from bourgade.games.battle.senses.variety import vary

PART = Knowledge(BattleSenses, vary)
