"""What the bots look at in the Princes' game. `shipped.weights` is what they have made of it."""

from random import Random

from bourgade.bots.part import FeaturesPart
from bourgade.core.game import Json
from bourgade.games.princes.features.extractor import PrincesExtractor


def vary(scenario: Json, random: Random) -> None:
    """Other seas, for training."""
    scenario["rounds"] = max(3, scenario["rounds"] + random.randint(-4, 4))
    scenario["banners"] = max(2, scenario["banners"] + random.randint(-2, 2))
    scenario["banner_reach"] = max(1, scenario["banner_reach"] + random.choice([-1, 0, 0, 0, 1]))
    scenario["movement"] = random.choice([scenario["movement"]] * 2 + [[4, 2, 1], [4, 4, 3, 2]])
    for table in ("points", "shares"):
        for key, number in scenario[table].items():
            scenario[table][key] = max(1, number + random.choice([-1, 0, 0, 1]))


PART = FeaturesPart(PrincesExtractor, vary)
