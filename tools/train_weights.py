"""Make a rule set's shipped weights again: `python tools/train_weights.py harbour`.

Run it at the top of a checkout, with the compiled package. It uses one core.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

# For each rule set, its stages: the minutes, and the scenarios whose variants are played.
STAGES = {
    "harbour": [
        (16, ["tools/weights/harbour.toml"]),
        (12, ["harbour", "harbour", "harbour", "harbour-duel", "harbour-estuary"]),
    ],
    "beasts": [(7, ["beasts", "beasts", "beasts-river", "beasts-pasture"])],
    "battle": [(4, ["bridgehead", "vigil"]), (9, ["bridgehead", "vigil"])],
    "princes": [(2, ["princes"])],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=STAGES)
    rules = parser.parse_args().rules
    weights = Path("tests/fixtures/weights-1.1.0", f"{rules}.weights")
    with tempfile.TemporaryDirectory() as folder:
        for stage, (minutes, (game, *others)) in enumerate(STAGES[rules]):
            out = Path(folder, f"{stage}.weights")
            command = [sys.executable, "-m", "bourgade", "train", game, "--vary", "--workers=1"]
            command += [f"--also={other}" for other in others]
            command += [f"--minutes={minutes}", f"--from={weights}", f"--out={out}"]
            subprocess.run(command, check=True)
            weights = out
        shipped = Path("src/bourgade/games", rules, "features", "shipped.weights")
        shipped.write_bytes(weights.read_bytes())


if __name__ == "__main__":
    main()
