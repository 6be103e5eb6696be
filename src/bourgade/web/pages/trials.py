"""The editor's Simulate. The page asks again and again, and each answer has more games in it."""

import json
from typing import TYPE_CHECKING, Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game, Json
from bourgade.scenario import game_of, read_scenario
from bourgade.text.locale import Domain, language
from bourgade.web.asking import TheLobby
from bourgade.workshop.background import Background

if TYPE_CHECKING:
    from bourgade.workshop.trials import Trial

_ = Domain("workshop").gettext

MOST_GAMES = 2000
MOST_SECONDS = 20.0
KEPT = 4  # Trials that the process remembers. One that it has forgotten starts again.

router = APIRouter()
_trials: dict[str, tuple["Trial", Background]] = {}  # By request; the latest asked for is last.


class Asked(BaseModel):
    text: str
    # An import path would run code of the caller's choosing.
    bots: Literal["random", "greedy", "search:20"] = "search:20"
    games: int = Field(200, ge=1, le=MOST_GAMES)
    players: int | None = None
    blank_map: bool | None = None
    before: str | None = None  # Another version's text, to compare with.
    sweep: list[str] = Field([], max_length=4)
    titles: dict[str, Annotated[str, Field(max_length=500)]] = Field({}, max_length=4)
    seconds: float = Field(MOST_SECONDS, ge=0, le=MOST_SECONDS)  # To wait before answering.


@router.post("/api/editor/simulate")
async def simulated(body: Asked, lobby: TheLobby) -> Json:
    """The figures so far of a simulation, a comparison or a sweep, and whether it is `done`."""
    asked = body.model_dump(exclude={"seconds"})
    return await lobby.services.jobs.trials.run(advanced, asked, body.seconds)


def advanced(asked: Json, seconds: float) -> Json:
    key = json.dumps([asked, language()])
    trial, games = _trials[key] = _trials.pop(key) if key in _trials else _started(asked)
    if len(_trials) > KEPT:
        _trials.pop(next(iter(_trials)))[1].stop()
    with games.look(seconds) as done:
        return trial.told() | {"done": done}


def _started(asked: Json) -> tuple["Trial", Background]:
    from bourgade.workshop.trials import ComparisonTrial, SimulationTrial, SweepTrial

    def game_in(text: str, players: int | None) -> Game:
        return game_of(read_scenario(text), players=players, blank_map=asked["blank_map"])

    game, bots, games = game_in(asked["text"], asked["players"]), [asked["bots"]], asked["games"]
    trial: Trial
    if asked["before"] is not None:
        try:
            before = game_in(asked["before"], game.players)
        except BourgadeError as error:
            message = _("The scenario as it was opened cannot be played in this way: {reason}")
            raise BourgadeError(message.format(reason=error)) from None
        trial = ComparisonTrial(before, game, bots, games)
    elif asked["sweep"]:
        trial = SweepTrial(game, asked["sweep"], asked["titles"], bots, games)
    else:
        trial = SimulationTrial(game, bots, games)
    return trial, Background(trial.play)
