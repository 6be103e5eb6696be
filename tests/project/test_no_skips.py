"""No test can be skipped in both passes of `make test`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parents[1]


def test_a_test_or_a_module_that_skips_itself_fails(tmp_path):
    shutil.copy(TESTS / "conftest.py", tmp_path)
    (tmp_path / "test_module.py").write_text("import pytest\npytest.importorskip('nothing')\n")
    (tmp_path / "test_one.py").write_text("import pytest\n@pytest.mark.skip\ndef test_it(): ...\n")
    path = os.pathsep.join([str(TESTS), *sys.path])
    command = [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors"]
    run = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )
    assert ("2 errors" if sys.platform == "linux" else "2 skipped") in run.stdout
