"""A fingerprint of what a page runs. One that sees it change has outlived an upgrade."""

from hashlib import blake2b
from typing import Final

import bourgade
from bourgade.web import CLIENT

_FILES = sorted(path for path in CLIENT.rglob("*") if path.is_file())
BUILD: Final = blake2b(
    b"".join([bourgade.__version__.encode(), *(path.read_bytes() for path in _FILES)]),
    digest_size=6,
).hexdigest()
