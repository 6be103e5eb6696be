"""Opens the owner's address in a browser.

Any user of a computer can read a command line, so the browser is given a private file that leads
to the address, and never the address with its key.
"""

import html
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from bourgade.core.files import write_private

FILE_NAME: Final = "open.html"
PAGE: Final = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0;url={url}">
<title>Bourgade</title>
<a href="{url}">Bourgade</a>
"""


@contextmanager
def opening(url: str, directory: Path) -> Iterator[None]:
    """The file lasts as long as the block."""
    path = directory.resolve() / FILE_NAME
    try:
        write_private(path, PAGE.format(url=html.escape(url)))
        target = path.as_uri()
    except OSError:  # On a full disk, the page opens without the key.
        target = url.partition("#")[0]
    # A browser that runs in the terminal does not return until it is closed.
    threading.Thread(target=webbrowser.open, args=(target,), daemon=True).start()
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()
