"""The Princes' game seats any number that has a board, and is played on the blank map."""

from bourgade.schema.options import OptionsPart

PART = OptionsPart(
    players=lambda document: sorted(board["players"] for board in document["boards"]),
    blank_map=lambda document: [True, False],
)
