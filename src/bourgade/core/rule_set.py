"""A rule set is one folder of `games/`. Generic code asks it for the part that it needs."""

import importlib
import importlib.util
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from bourgade.core.errors import BourgadeError
from bourgade.core.gestures import Gestures

T = TypeVar("T")


@dataclass(eq=False)
class RuleSet:
    """The folder of a rule set. Its parts load on first use, so playing needs no file checker."""

    package: str
    # Each takes a checked scenario, and gives the values that an option allows, the default first.
    players: Callable[[dict[str, Any]], list[int]]
    blank_map: Callable[[dict[str, Any]], list[bool]] = lambda document: [False, True]
    gestures: Gestures = field(default_factory=Gestures)
    borrowed: Mapping[str, str] = field(default_factory=dict)  # Parts that other modules define.

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def part(self, module: str, kind: type[T]) -> T:
        """The `PART` that a module of the folder defines, such as its words."""
        path = self.borrowed.get(module, f"{self.package}.{module}")
        if importlib.util.find_spec(path) is None:
            raise BourgadeError(f"The rule set {self.name} has no module {module}.")
        found = getattr(importlib.import_module(path), "PART", None)
        if not isinstance(found, kind):
            raise BourgadeError(f"{path}.PART is not a {kind.__name__}.")
        return found

    @cached_property
    def folder(self) -> Path:
        return Path(importlib.import_module(self.package).__path__[0])

    @cached_property
    def scenarios(self) -> dict[str, Path]:
        """Its built-in scenarios, by name."""
        return self._files("scenarios")

    @cached_property
    def lessons(self) -> dict[str, Path]:
        return self._files("lessons")

    @cached_property
    def templates(self) -> dict[str, Path]:
        """What the editor offers to start from, besides the scenarios."""
        return self._files("templates")

    def _files(self, folder: str) -> dict[str, Path]:
        paths = sorted((self.folder / folder).glob("*.toml"), key=lambda path: path.stem)
        return {path.stem: path for path in paths}
