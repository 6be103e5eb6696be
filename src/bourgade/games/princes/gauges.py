"""What a simulation counts in the Princes' game."""

from collections.abc import Mapping

from bourgade.text.gauges import CountedDeed, Gauges
from bourgade.text.locale import N_


class PrincesGauges(Gauges):
    deeds: Mapping[str, CountedDeed] = {
        "plant": CountedDeed(N_("Banner planted"), "plant"),
        "explore": CountedDeed(N_("Hex turned up"), "turn_hex"),
        "islands_joined": CountedDeed(N_("Two islands found to be one"), "islands_joined"),
    }


PART = PrincesGauges()
