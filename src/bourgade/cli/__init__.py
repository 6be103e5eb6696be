"""The `bourgade` command. Each of its commands is a module here, with a function `command`."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bourgade.cli.language import split_language, system_language
from bourgade.cli.terminal import complain, prepare_streams
from bourgade.core.errors import BourgadeError
from bourgade.text.locale import speaking

COMMANDS = (
    *("serve", "play", "replay", "review"),
    *("simulate", "compare", "sweep", "tournament", "train"),
    *("odds", "new", "check"),
)

MISTAKE = 2
BOT_FAILED = 3
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command line, and exit with its status."""
    prepare_streams()
    lang = system_language()
    try:
        with speaking(lang):
            lang, words = split_language(sys.argv[1:] if arguments is None else arguments, lang)
        with speaking(lang):
            try:
                _run(words)
            finally:
                sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone, as `head` does: there is nobody to tell.
        _drop_output()
        sys.exit(1)
    except (BourgadeError, OSError) as error:
        with speaking(lang):
            complain(error)
        if isinstance(error, OSError):
            _drop_output()
        sys.exit(MISTAKE)


def _run(words: list[str]) -> None:
    import typer

    from bourgade.cli import start

    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True, help=start.HELP)(start.command)
    for name in words[:1] if words and words[0] in COMMANDS else COMMANDS if words else ():
        module = import_module(f"{__name__}.{name}")
        app.command(
            name,
            help=getattr(module, "HELP", None),
            epilog=start.LANGUAGE_NOTE,
            context_settings=getattr(module, "SETTINGS", None),
        )(module.command)
    typer.main.get_command(app).main(words, prog_name="bourgade")


def _drop_output() -> None:
    """Keep Python from failing again when it flushes the output at exit."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
