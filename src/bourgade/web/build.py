"""The client's files as they were when the server started, and their fingerprint.

A browser keeps for good whatever it got under a fingerprint, so the files must not change under
one. A page that sees the fingerprint change has outlived an upgrade.
"""

from hashlib import blake2b
from typing import Final

import bourgade
from bourgade.text.locale import LANGUAGES, catalogue_path
from bourgade.web import CLIENT, DOMAINS

FILES: Final = {
    path.relative_to(CLIENT).as_posix(): path.read_bytes()
    for path in sorted(CLIENT.rglob("*"))
    if path.is_file()
}
_CATALOGUES = [catalogue_path(lang, domain) for lang in LANGUAGES for domain in DOMAINS]
_TRANSLATIONS = [path.read_bytes() for path in _CATALOGUES if path.exists()]
BUILD: Final = blake2b(
    b"\0".join([bourgade.__version__.encode(), *FILES.values(), *_TRANSLATIONS]), digest_size=6
).hexdigest()
