"""What the bots look at in the Princes' game. `shipped.weights` is what they have made of it."""

from bourgade.bots.part import FeaturesPart
from bourgade.games.princes.features.extractor import PrincesExtractor
from bourgade.games.princes.features.variety import vary

PART = FeaturesPart(PrincesExtractor, vary)
