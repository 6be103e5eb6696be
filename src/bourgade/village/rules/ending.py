"""The end of a game."""

from __future__ import annotations

from typing import Final

from bourgade.core.game import ARG, Step, register
from bourgade.village.rules.events import emit
from bourgade.village.rules.state import VillageState
from bourgade.village.rules.things import NOBODY


class End(Step[VillageState]):
    def run(self, s: VillageState, arg: int) -> None:
        s.game.own_hooks.on_end(s)
        s.turn = s.actor = NOBODY
        s.active = s.ready = s.charging = s.group = 0
        s.combat = None
        s.finish()
        if s.log is not None:
            why, rule = s.game.kit.endings[arg]
            facts = {"why": why, "round": s.round, "scores": s.scores(), "winners": s.winners()}
            emit(s, "end", rule, NOBODY, facts)


END: Final = register(End("end", "C6"))


def end_game(s: VillageState, why: int) -> None:
    """End the game as soon as the running step is done."""
    s.stack.append(END + ARG * why)
    s.game.hooks.before_end(s)
