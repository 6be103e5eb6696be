"""What a simulation counts in a battle, beside what its script does."""

from bourgade.village.gauges import VillageGauges

PART = VillageGauges()
