"""Whether resignations have ended a game, and who has then won it."""

from bourgade.match import Match
from bourgade.web.tables.seating import Seat


def conceded_to(match: Match, seats: list[Seat]) -> list[int] | None:
    """None while there is a rival and a person left. A side that is out is no rival, nor wins."""
    sides, teams = match.state.view(None)["seats"], match.game.teams
    left = [number for number, seat in enumerate(seats) if not seat.has_resigned]
    scores = {number: sides[number]["score"] for number in left if not sides[number]["eliminated"]}
    if len({teams[n] for n in scores}) > 1 and any(seats[n].kind != "bot" for n in left):
        return None
    best = {teams[number] for number, score in scores.items() if score == max(scores.values())}
    return [number for number in scores if teams[number] in best]
