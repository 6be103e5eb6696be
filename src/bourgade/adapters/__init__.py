"""The games behind the interfaces of PettingZoo and OpenSpiel. Each needs its own extra."""

from bourgade.core.game import OVER, State


def missing_extra(extra: str, error: ImportError) -> ImportError:
    """The error for an adapter whose library is not installed."""
    return ImportError(
        f"bourgade.adapters.{extra} needs the '{extra}' extra ({error}): "
        f"run pip install '.[{extra}]' in a checkout of Bourgade",
        name=error.name,
    )


def payoffs(state: State, players: int) -> list[float]:
    """Zero for all until the game is over; then the winners share 1, or all do if nobody won."""
    if state.player != OVER:
        return [0.0] * players
    winners = state.winners() or list(range(players))
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(players)]
