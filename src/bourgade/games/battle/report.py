"""What a simulation counts in a battle, beside what its script does."""

from bourgade.gauges.skirmish import SkirmishReport

PART = SkirmishReport()
