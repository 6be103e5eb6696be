"""Writes files so that a failure, at any moment, leaves the earlier file as it was."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO


def write_file(path: Path, content: str | bytes, *, overwrite: bool = True) -> None:
    """Write a whole file. Text is in UTF-8, with its line ends as they are."""
    with replacing(path, overwrite=overwrite) as file:
        file.buffer.write(content.encode() if isinstance(content, str) else content)


def write_private(path: Path, text: str) -> None:
    """Write a passing file that its owner alone can read. A link there is removed, not followed."""
    path.unlink(missing_ok=True)
    with open(path, "x", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
        file.write(text)


@contextmanager
def replacing(path: Path, *, overwrite: bool = True) -> Iterator[TextIO]:
    """A text file that takes the place of `path` if the block ends well, and is dropped if not.

    A link is followed and permissions are kept. A pipe or a device is written to directly.
    """
    if not overwrite and os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    if _is_stream(path):
        with open(path, "w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    draft = _draft_beside(target)
    try:
        with open(draft, "x", encoding="utf-8", newline="") as file:
            if target.exists():
                open(target, "a").close()  # A read-only file is not to be replaced.
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        if error.filename in (None, str(draft), str(target)):
            error.filename, error.filename2 = str(path), None
        raise
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def check_writable(path: Path) -> None:
    """Raise now the OSError that `replacing` would raise on opening. Nothing is changed."""
    if path.is_fifo():  # Opening it would wait for its reader, and closing it would dismiss them.
        return
    if path.exists():
        open(path, "a").close()
    if not _is_stream(path):
        draft = _draft_beside(Path(os.path.realpath(path)))
        draft.touch(exist_ok=False)
        draft.unlink()


def _is_stream(path: Path) -> bool:
    """Whether this is no ordinary file, or names an open one, as `/dev/stdout` does."""
    return path.exists() and (not path.is_file() or str(path.parent) in ("/dev", "/dev/fd"))


def _draft_beside(target: Path) -> Path:
    return target.with_name(f".bourgade-{secrets.token_hex(6)}.tmp")
