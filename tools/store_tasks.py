"""Store the fingerprints of the Gymnasium tasks, as the last step of a release.

    python tools/store_tasks.py

Until the next release, a test then fails if a task changes and its number does not. Nothing is
stored if one has changed in that way since the release before.
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support import tasks

from bourgade import __version__
from bourgade.adapters.tasks import TASKS


def main() -> None:
    earlier = {name: each for name, each in tasks.releases().items() if name != __version__}
    last = next(reversed(earlier.values()), {})
    now = {scenario: tasks.task(scenario) for scenario in TASKS.values()}
    faults = [tasks.fault(name, last[name], now[name]) for name in now if name in last]
    if any(faults):
        sys.exit("\n".join(filter(None, faults)))
    tasks.STORE.write_text(json.dumps(earlier | {__version__: now}, indent=1) + "\n")
    print(f"Stored for release {__version__}:", *TASKS, sep="\n  ")


if __name__ == "__main__":
    main()
