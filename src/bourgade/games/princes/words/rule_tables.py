"""The tables of the Princes' rules page."""

from typing import Any

from bourgade.text.grammar import _, all_of, fill, one_of
from bourgade.text.lexicon import Lexicon
from bourgade.text.rule_tables import bound, table


def page_values(words: Lexicon) -> dict[str, Any]:
    return bound(words, board_sizes, terrain_shares, movement_table)


def board_sizes(words: Lexicon) -> str:
    return one_of(
        fill(
            _("{hexes} hexes for {players}"),
            hexes=3 * board["radius"] * (board["radius"] + 1) + 1,
            players=board["players"],
        )
        for board in words.scenario["boards"]
    )


def terrain_shares(words: Lexicon) -> str:
    shares = words.scenario["shares"]
    return all_of(
        fill(
            _("{percent}% {terrain}"),
            percent=round(100 * share / sum(shares.values())),
            terrain=words.name("terrain", terrain).lower(),
        )
        for terrain, share in shares.items()
    )


def movement_table(words: Lexicon) -> str:
    movement = words.scenario["movement"]
    farthest = fill(_("{distance} or more"), distance=len(movement))
    return table([_("Distance"), *range(1, len(movement)), farthest], [[_("Points"), *movement]])
