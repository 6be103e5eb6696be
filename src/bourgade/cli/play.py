"""`bourgade play`: one game between bots."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from bourgade.cli import BOT_FAILED, options
from bourgade.cli.terminal import print_json, say, warn
from bourgade.core.files import write_file
from bourgade.core.game import OVER, Game
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

HELP = _("Play one game between bots, and tell it.")


def command(
    game: options.GameName,
    bots: options.Bots = "greedy",
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help=_("The same seed plays the same game; random by default.")),
    ] = None,
    players: options.Players = None,
    blank_map: options.BlankMap = None,
    difficulty: options.Difficulty = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Write the game’s record."))
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.bots.base import safe_decide
    from bourgade.bots.specs import is_built_in
    from bourgade.cli.story import Story, result
    from bourgade.match import Match, write_record
    from bourgade.workshop.seating import line_up, sit_down

    names = options.bot_names(bots)
    match = Match(options.load_for(game, names, players, blank_map, difficulty))
    seated = line_up(names, match.game)
    options.check_outputs([save], [game])
    seed = secrets.randbelow(10**9) if seed is None else seed
    deciders, dice = sit_down(match.game, seated, seed)
    shown = _seat_names(match.game, [_short(name) for name in seated])
    story = None if as_json else Story(match, shown)
    if story:
        say(_("Seed: {seed}").format(seed=seed))

    faulty = set()
    match.roll(dice)
    while (seat := match.state.player) != OVER:
        action, fault = safe_decide(deciders[seat], match.state)
        if fault and seat not in faulty:
            faulty.add(seat)
            message = _("{bot} failed, and a legal move is played whenever it does: {fault}")
            warn(message.format(bot=shown[seat], fault=fault))
        match.apply(action)
        match.roll(dice)
        if story:
            story.catch_up()

    if save:
        write_file(save, write_record(match.record() | {"names": shown}))
    if story:
        story.conclude()
    else:
        print_json(result(match))
    if any(is_built_in(seated[seat]) for seat in faulty):
        raise typer.Exit(BOT_FAILED)


def _seat_names(game: Game, bots: list[str]) -> list[str]:
    """Each bot with its side, or with its seat's number if the sides are alike."""
    from bourgade.text.lexicon import lexicon

    sides = [lexicon(game).name("side", side)[:40] for side in game.layout()["sides"]]
    if len(set(sides)) == len(bots):
        return [f"{bot} ({side})" for side, bot in zip(sides, bots, strict=True)]
    return [f"{bot} ({seat + 1})" for seat, bot in enumerate(bots)]


def _short(name: str) -> str:
    """A bot's name without its module or its budget."""
    parts = name.replace(":", ".").split(".")
    short = (parts[-1] if parts[-1].isidentifier() else parts[0])[:40]
    return short[:1].upper() + short[1:]
