"""Print the project's dependencies, with those of the extras named, for pip to install."""

import sys
import tomllib
from pathlib import Path


def main() -> None:
    text = (Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8")
    project = tomllib.loads(text)["project"]
    extras = [project["optional-dependencies"][name] for name in sys.argv[1:]]
    print(*project["dependencies"], *(need for extra in extras for need in extra), sep="\n")


if __name__ == "__main__":
    main()
