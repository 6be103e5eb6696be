"""`bourgade check`: list the mistakes of a scenario file."""

from typing import Annotated

import typer

from bourgade.cli import options
from bourgade.cli.terminal import print_json, say, warn
from bourgade.text.locale import Domain, language

_ = Domain("scenario").gettext

HELP = _("List a scenario’s mistakes, with places and likely fixes.")


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_("The scenario file."))],
    as_json: options.AsJson = False,
) -> None:
    from bourgade.scenario.reading import review_file
    from bourgade.scenario.sources import read_source

    report = review_file(read_source(file))
    if as_json:
        problems = [problem.as_json() for problem in report.problems]
        print_json(
            {"problems": problems, "scenario": None if report.mistakes else report.document()}
        )
    else:
        for problem in report.problems:
            if problem.severity == "warning":
                warn(_("Warning: {problem}").format(problem=problem))
    document = report.document(file)
    if not as_json:
        message = _("{path} is ready to play: {name}.")
        say(message.format(path=file, name=document["name"][language()]))
