"""What a simulation counts in the Princes' game."""

from collections.abc import Mapping

from bourgade.text.gauges import Deed, Gauges
from bourgade.text.locale import N_


class PrincesGauges(Gauges):
    deeds: Mapping[str, Deed] = {
        "plant": Deed(N_("Banner planted"), "plant"),
        "explore": Deed(N_("Hex turned up"), "turn_hex"),
        "islands_joined": Deed(N_("Two islands found to be one"), "islands_joined"),
    }


PART = PrincesGauges()
