"""Every `>>>` example of the source and the docs runs as shown."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def with_examples(paths):
    return [path for path in sorted(paths) if ">>> " in path.read_text("utf-8")]


MODULES = [
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for path in with_examples((ROOT / "src").rglob("*.py"))
]
PAGES = with_examples([ROOT / "README.md", *(ROOT / "docs").glob("*.md")])


@pytest.mark.uncompiled
@pytest.mark.parametrize("name", MODULES)
def test_the_examples_of_a_module(name):
    failed, attempted = doctest.testmod(import_module(name))
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_the_examples_of_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed
