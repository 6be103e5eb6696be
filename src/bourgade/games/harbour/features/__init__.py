"""What the bots look at in the harbour. `shipped.weights` is what they have made of it."""

from bourgade.bots.part import FeaturesPart
from bourgade.games.harbour.features.extractor import HarbourExtractor
from bourgade.games.harbour.features.variety import vary

PART = FeaturesPart(HarbourExtractor, vary)
