"""The pieces and the ending that the Wild Beasts add."""

from __future__ import annotations

from typing import Final

from bourgade.village.rules.kit import OWN_ENDINGS, Kit, Piece

GROVE: Final = 12
WELL: Final = 13
STABLE: Final = 14

BY_ELIMINATION: Final = OWN_ENDINGS

KIT: Final = Kit(
    pieces={GROVE: Piece("grove", fragile=True), WELL: Piece("well"), STABLE: Piece("stable")},
    goods=[],
    effects=[],
    endings=[("elimination", "W4")],
    aliases={"bush": "grove"},
    shelter="stable",
)
