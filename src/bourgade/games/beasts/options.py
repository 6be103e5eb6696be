"""The Wild Beasts seat three."""

from bourgade.schema.options import OptionsPart

PART = OptionsPart(players=lambda document: [3], blank_map=lambda document: [False, True])
