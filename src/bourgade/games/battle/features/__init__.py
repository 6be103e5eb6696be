"""What the bots look at in a battle. `shipped.weights` is what they have made of it."""

from bourgade.bots.part import FeaturesPart
from bourgade.games.battle.features.extractor import BattleExtractor
from bourgade.games.battle.features.variety import vary

PART = FeaturesPart(BattleExtractor, vary)
