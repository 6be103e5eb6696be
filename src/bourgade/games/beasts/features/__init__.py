"""What the bots look at in the Wild Beasts. `shipped.weights` is what they have made of it."""

from bourgade.bots.part import FeaturesPart
from bourgade.games.beasts.features.extractor import BeastsExtractor
from bourgade.games.beasts.features.variety import vary

PART = FeaturesPart(BeastsExtractor, vary)
