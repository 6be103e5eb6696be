"""Standing answers: what a player has asked the table to reply for them."""

from dataclasses import dataclass
from typing import Final, Literal

from bourgade.core.game import Game, Json, State
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import N_, Domain
from bourgade.web.tables.seating import Seat

_ = Domain("server").gettext


@dataclass(frozen=True, slots=True)
class Answer:
    """Decline; accept, if there is only one way to; or leave the choice to a bot."""

    reply: Literal["decline", "accept", "bot"]
    label: str
    trait: str = ""  # Without a unit that has it, the question never comes.


# By the prompt that they answer.
ANSWERS: Final = {
    "harvest": Answer("accept", N_("Always harvest")),
    "interrupt": Answer("decline", N_("Do not ask me to interrupt")),
    "ambush": Answer("decline", N_("Do not ask me to lay an ambush")),
    "load": Answer("decline", N_("Do not ask me to load the hold")),
    "campfire": Answer("decline", N_("Leave my campfire where it is")),
    "free_shot": Answer("decline", N_("Do not ask me about the free shot"), "free_shot"),
    "reroll": Answer("decline", N_("Do not ask me to re-roll")),
    "assign": Answer("bot", N_("Let a bot share out the hits for me")),
}
# The set-up's questions, which a quick start leaves to a bot. A player is not offered these.
SET_UP: Final = dict.fromkeys(("tie", "home", "spread"), Answer("bot", ""))


def answers_of(game: Game) -> dict[str, Answer]:
    """Those whose question the game has."""
    words = lexicon(game)
    traits = {"", *(trait for kind in words.layout["kinds"].values() for trait in kind["traits"])}
    asked = words.book.phrases.prompts
    return {key: each for key, each in ANSWERS.items() if key in asked and each.trait in traits}


def offered(game: Game, seat: Seat, round_now: int) -> list[Json]:
    """The standing answers of a game, each with how this seat has set it."""
    values = {None: "always", round_now: "round"}
    return [
        {
            "id": prompt,
            "label": _(answer.label),
            "value": values.get(seat.standing.get(prompt, -1), "off"),
        }
        for prompt, answer in answers_of(game).items()
    ]


def in_force(seat: Seat, state: State) -> Answer | None:
    """The seat's standing answer to the question that is waiting."""
    if not seat.standing:
        return None
    prompt = state.prompt()["id"]
    if prompt not in seat.standing:
        return None
    only_in = seat.standing[prompt]
    is_in_force = only_in is None or only_in == state.view(None)["round"]
    return (ANSWERS | SET_UP)[prompt] if is_in_force else None


def is_setting_up(seat: Seat, state: State) -> bool:
    """Whether a bot is answering the set-up's question, so that the player must not be asked."""
    return in_force(seat, state) in SET_UP.values()


def action_for(answer: Answer, state: State) -> int | None:
    """The action that an answer stands for; None if there is still a choice to make."""
    if answer.reply == "bot":
        return None
    declining = answer.reply == "decline"
    fitting = [a for a in state.legal if (state.describe(a)["verb"] == "pass") == declining]
    return fitting[0] if len(fitting) == 1 else None
