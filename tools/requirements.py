"""Print the project's dependencies, with those of the extras named, for pip to install.

With --lowest, those that Bourgade cannot run without are pinned to the least that they allow.
"""

import sys
import tomllib
from pathlib import Path


def main() -> None:
    text = (Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8")
    project = tomllib.loads(text)["project"]
    extras = [project["optional-dependencies"][n] for n in sys.argv[1:] if n != "--lowest"]
    needs = project["dependencies"]
    if "--lowest" in sys.argv:
        needs = [need.replace(">=", "==") for need in needs]
    print(*needs, *(need for extra in extras for need in extra), sep="\n")


if __name__ == "__main__":
    main()
