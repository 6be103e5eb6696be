"""The rules pages as one Markdown file for each language."""

import re

from bourgade.scenario.rulebook import pages
from bourgade.text.grammar import _
from bourgade.text.locale import speaking
from bourgade.village.words.scope import REFERENCE

FILES = {"en": "rules.md", "fr": "rules.fr.md"}

_NOTICE = "<!-- Made by `python tools/write_rules.py` from the rules pages’ sources. -->"


def document(lang: str) -> str:
    with speaking(lang):
        parts = [
            _NOTICE,
            "# " + _("Rules"),
            _(
                "The game shows these rules at `/rules`. They are also here [in "
                "French](rules.fr.md)."
            ),
        ]
    parts.append("\n".join(f"- [{page.title}](#{_anchor(page.title)})" for page in pages(lang)))
    for page in pages(lang):
        body = re.sub(r"!\[\]\(icon:[^)]*\)", "", REFERENCE.sub(r"\1", page.markdown))
        parts += [f"## {page.title}", re.sub(r"^#", "##", body, flags=re.MULTILINE)]
    return "\n\n".join(parts) + "\n"


def _anchor(title: str) -> str:
    return title.lower().replace(" ", "-")
