"""A scenario's text, or the reason why its file has none."""

import re

from bourgade.core.decoding import text_of
from bourgade.schema.limits import MAX_BYTES
from bourgade.schema.problems import ScenarioError, _, refusal


def decode(data: bytes | str) -> str:
    """The text, with Unix line ends and no byte-order mark."""
    if len(data) > MAX_BYTES:
        raise too_large()
    text = text_of(data)
    if text is None or re.search("[\0\ud800-\udfff]", text):
        raise refusal(
            _("The file is not plain text, or is cut short."),
            _("Save it from a text editor, as UTF-8."),
        )
    return text


def too_large() -> ScenarioError:
    return refusal(
        _("The file is larger than {size} KiB.").format(size=MAX_BYTES // 1024),
        _("Check that it is a scenario file."),
    )
