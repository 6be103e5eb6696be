"""What a simulation counts in the Princes' game."""

from collections.abc import Mapping

from bourgade.gauges.report import Deed, Report
from bourgade.locale import N_


class PrincesReport(Report):
    deeds: Mapping[str, Deed] = {
        "plant": Deed(N_("Banner planted"), "plant"),
        "explore": Deed(N_("Hex turned up"), "turn_hex"),
        "islands_joined": Deed(N_("Two islands found to be one"), "islands_joined"),
    }


PART = PrincesReport()
