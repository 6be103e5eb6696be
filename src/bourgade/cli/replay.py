"""`bourgade replay`: check a record and tell its game."""

from bourgade.cli import options
from bourgade.cli.records import RecordFile, open_record
from bourgade.cli.story import Story, result
from bourgade.cli.terminal import print_json
from bourgade.text.locale import Domain

_ = Domain("cli").gettext

HELP = _("Check a record against the rules, and tell its game.")


def command(file: RecordFile, as_json: options.AsJson = False) -> None:
    match, names = open_record(file)
    if as_json:
        print_json(result(match))
    else:
        Story(match, names).conclude()
