"""Compile the rules and the bots with mypyc, where there is a C compiler.

Without one, with BOURGADE_PURE=1, or in an editable install, the same code runs uncompiled.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError

PACKAGE = Path("src/bourgade")
COMPILED = [
    *["village/rules", "village/script", "village/features", "bots"],
    *["games/*/rules", "games/*/features", "**/observation/compact.py"],
    *["village/observation/script.py", "workshop/playing.py"],
    *["adapters/episode.py", "adapters/rewards.py"],
    *[
        f"core/{name}.py"
        for name in ["board", "dice", "fog", "game", "hexes", "revisions", "sharing", "tiles"]
    ],
]
# Users subclass `Bot`, which a compiled class would not allow.
INTERPRETED = ["bots/base.py", "bots/builtin.py", "bots/specs.py"]
# Compiling these would gain nothing.
INTERPRETED += ["bots/part.py", "bots/weights.py", "**/variety.py", "**/random_goals.py"]


class ParallelBuild(build_ext):
    """Builds on all cores: the extensions, and also the C files of each."""

    def build_extensions(self) -> None:
        serial = self.compiler.compile

        def parallel(files: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                batches = pool.map(lambda file: serial([file], **options), files)
                return [built for batch in batches for built in batch]

        if os.name != "nt":
            self.compiler.compile = parallel
            self.parallel = os.cpu_count()
        try:
            super().build_extensions()
        except (CCompilerError, ExecError) as error:
            give_up(error)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def give_up(cause: object) -> None:
    print(f"bourgade: installing uncompiled ({cause})", file=sys.stderr)


def sources() -> list[str]:
    found: list[Path] = []
    for name in COMPILED:
        found += PACKAGE.glob(name if name.endswith(".py") else f"{name}/**/*.py")
    skipped = [path for name in INTERPRETED for path in PACKAGE.glob(name)]
    return sorted(str(path) for path in found if path.name != "__init__.py" and path not in skipped)


def has_compiler() -> bool:
    """Whether a trivial extension builds: that needs a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(probe)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:
            give_up(error)
            return False
    return True


def extensions() -> list[Extension]:
    building = {"bdist_wheel", "build", "build_ext", "install"} & set(sys.argv)
    if not building or os.environ.get("BOURGADE_PURE") == "1":
        return []
    if sys.implementation.name != "cpython" or not has_compiler():
        return []
    from mypyc.build import mypycify

    # The build sees none of the run-time dependencies, and the compiled modules use none.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    try:
        modules = mypycify(
            [*flags, *sources()],
            multi_file=True,
            opt_level="2",
            debug_level="0",
            group_name="bourgade.engine",
        )
    except SystemExit:
        give_up("this version of mypyc refuses the code")
        return []
    for module in modules:
        module.include_dirs = [*module.include_dirs, "build/bourgade"]
        if os.name != "nt":
            # Fused multiply-adds would round the bots' sums differently from Python's.
            # Hidden functions are called directly, and not through the linker's table.
            flags = ["-ffp-contract=off", "-fvisibility=hidden", "-w"]
            module.extra_compile_args = [*module.extra_compile_args, *flags]
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": ParallelBuild})
