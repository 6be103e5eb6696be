"""A CSV file with a row for each game."""

import csv
from typing import TextIO

from bourgade.workshop.tally import WHOLE_WIN, Played

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Sheet:
    """Writes each game as it comes, and the header before the first."""

    def __init__(self, file: TextIO) -> None:
        self.file = file
        self.writer: csv.DictWriter[str] | None = None

    def write(self, game: Played) -> None:
        row: dict[str, str | float] = {
            "game": game.number,
            "seed": game.seed,
            "rounds": game.last_round,
            "ending": game.ending,
            "actions": game.actions,
        }
        for seat, score in enumerate(game.scores):
            facts: dict[str, str | float] = {
                "bot": game.bots[seat],
                "side": game.sides[seat],
                "order": game.places[seat],
                "start": game.starts[seat],
                "score": score,
                "win": round(game.share(seat) / WHOLE_WIN, 6),
                **{f"points_{source}": points for source, points in game.points[seat].items()},
            }
            row |= {f"seat{seat + 1}_{name}": inert(value) for name, value in facts.items()}
        if self.writer is None:
            self.writer = csv.DictWriter(self.file, list(row))
            self.writer.writeheader()
        self.writer.writerow(row)


def inert(cell: str | float) -> str | float:
    """A cell that no spreadsheet will run as a formula.

    >>> inert("=1+1"), inert("greedy"), inert(-2)
    ("'=1+1", 'greedy', -2)
    """
    risky = isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS)
    return f"'{cell}" if risky else cell
