"""Rewrites the rules in docs/. Run `python tools/write_rules.py` at the top of a checkout."""

import sys
from pathlib import Path

from bourgade.core.files import write_file
from bourgade.scenario.rulebook.document import FILES, document

if __name__ == "__main__":
    if not Path("docs").is_dir():
        sys.exit("There is no docs/ here: run this at the top of a checkout.")
    for lang, name in FILES.items():
        write_file(Path("docs", name), document(lang))
