"""A lesson's script, played through."""

from bourgade import CHANCE
from bourgade.match import Match
from bourgade.web.pages.lessons import LEARNER, rehearse


def decisions(name):
    """Each beat, with the table's state number there and the text of the learner's action."""
    plan = rehearse(name)
    match = Match.from_record(plan["table"]["record"])
    chance, bots = (iter(plan["table"]["script"][queue]) for queue in ("chance", "bots"))
    for beat in plan["beats"]:
        while match.state.player != LEARNER:
            match.play(next(chance if match.state.player == CHANCE else bots))
        yield beat, len(match.steps), match.state.action_text(beat["id"])
        match.apply(beat["id"])
