"""`bourgade review`: the winning chances through a game, and its luck and errors."""

from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.records import RecordFile, open_record
from bourgade.cli.terminal import print_json, print_table, say
from bourgade.core.game import Json
from bourgade.text.locale import Domain, language
from bourgade.workshop.wording import decimal, percent

_ = Domain("cli").gettext

HELP = _("Show who was winning when, the turning points, and each player’s luck and errors.")


def command(
    file: RecordFile,
    playouts: Annotated[
        int,
        typer.Option(min=8, max=100_000, metavar="N", help=_("How hard to look at each decision.")),
    ] = 24,
    as_json: options.AsJson = False,
) -> None:
    from bourgade.text.narrator import Narrator
    from bourgade.workshop.review import Review, worded

    match, names = open_record(file)
    review = worded(Review(match, playouts).run(), match, Narrator(match.game, language(), names))
    if as_json:
        print_json(review)
        return
    opening = dict(zip(review["rounds"][::-1], review["chances"][::-1], strict=True))
    rows = [
        [number, *(percent(share, 0) for share in opening[number])] for number in sorted(opening)
    ]
    if rows:
        rows.append([_("Last"), *(percent(share, 0) for share in review["chances"][-1])])
    print_table(_("Winning chance, by round"), names, rows)
    for swing in review["turning_points"]:
        line = _("Round {round}, a turning point: {name} goes from {before} to {after}.")
        shares = {key: percent(swing[key], 0) for key in ("before", "after")}
        say("\n" + line.format(round=swing["round"], name=names[swing["seat"]], **shares))
        for event in swing["events"]:
            say("    " + event)
    seats = list(zip(names, review["seats"], strict=True))
    print_table(
        _("In points of winning chance"),
        [_("Luck"), _("Errors")],
        [[name, _luck(seat), decimal(100 * seat["errors"], 0)] for name, seat in seats],
    )
    for name, seat in seats:
        _print_errors(name, seat["worst"])


def _luck(seat: Json) -> str:
    luck, margin = decimal(100 * seat["luck"], 0, "+"), round(100 * seat["luck_margin"])
    return f"{luck} ± {margin}" if margin else luck


def _print_errors(name: str, verdicts: list[Json]) -> None:
    for verdict in verdicts:
        line = _("{name}, round {round}: an error that cost {loss} in winning chance.")
        if not verdict["round"]:
            line = _("{name}, at set-up: an error that cost {loss} in winning chance.")
        say("\n" + line.format(name=name, round=verdict["round"], loss=percent(-verdict["gain"])))
        say("    " + _("Played: {plan}").format(plan=verdict["plan"]))
        say("    " + _("Better: {plan}").format(plan=verdict["rival"]))
