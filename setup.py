"""Compile the rules and the bots with mypyc, where there is a C compiler.

Without one, with BOURGADE_PURE=1, or in an editable install, the same code runs uncompiled.
"""

import gc
import os
import re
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

# These passes of GCC take a third of its time, and do not make mypyc's code any faster.
IDLE_PASSES = ["code-hoisting", "expensive-optimizations", "gcse", "ipa-icf", "ipa-modref"]
IDLE_PASSES += ["rerun-cse-after-loop", "schedule-insns2", "tree-pre", "tree-pta"]
BATCHES = 12
# The C function that runs a module's body, once.
MODULE_BODY = re.compile(r"^(?=char CPyDef_\w+__top_level__\(void\) \{)", re.MULTILINE)
UNOPTIMISED = """
#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#else
#define RUNS_ONCE
#endif
"""
# Python runs signal handlers while it multiplies numbers of over 30 bits, and mypyc's runtime takes
# any exception there, such as Ctrl-C's, for a lack of memory and aborts. So this goes before the
# runtime's arithmetic: it finishes the product, and has the interpreter raise the exception next.
ARITHMETIC = "int_ops.c"
INTERRUPTIBLE = """
#include <Python.h>

static PyObject *held_type, *held_value, *held_traceback;

static int raise_held(void *unused) {
    PyErr_Restore(held_type, held_value, held_traceback);
    held_type = NULL;
    return -1;
}

static PyObject *multiply(PyObject *left, PyObject *right) {
    PyObject *product;
    while (!(product = PyNumber_Multiply(left, right))) {
        if (PyErr_ExceptionMatches(PyExc_MemoryError)) break;
        if (PyErr_ExceptionMatches(PyExc_OverflowError)) break;
        if (held_type || Py_AddPendingCall(raise_held, NULL) < 0) PyErr_Clear();
        else PyErr_Fetch(&held_type, &held_value, &held_traceback);
    }
    return product;
}

#define PyNumber_Multiply multiply
"""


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


def compiler_error(flags: list[str]) -> Exception | None:
    """Why a trivial extension does not build: that needs a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        module = Extension("probe", [str(probe)], extra_compile_args=flags)
        command = build_ext(Distribution({"ext_modules": [module]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:
            return error
    return None


def c_flags() -> list[str]:
    if os.name == "nt":
        return []
    shortcuts = [f"-fno-{name}" for name in IDLE_PASSES]
    # Fused multiply-adds would round the bots' sums differently from Python's.
    # Hidden functions are called directly, and not through the linker's table.
    needed = ["-ffp-contract=off", "-fvisibility=hidden", "-w"]
    return needed if compiler_error(shortcuts) else needed + shortcuts


def batched(files: list[str]) -> list[str]:
    """Join the modules' C files into a few, since each has the same long headers to read."""
    modules = sorted(file for file in files if Path(file).name.startswith("__native_bourgade"))
    batches = []
    for number in range(BATCHES):
        share = modules[len(modules) * number // BATCHES : len(modules) * (number + 1) // BATCHES]
        code = "".join(Path(file).read_text("utf-8") for file in share)
        batches.append(Path("build", f"batch_{number}.c"))
        batches[-1].write_text(UNOPTIMISED + MODULE_BODY.sub("RUNS_ONCE ", code), "utf-8")
    return [*map(str, batches), *(file for file in files if file not in modules)]


def interruptible(file: str) -> str:
    """The C file to compile in place of this one."""
    if Path(file).name != ARITHMETIC:
        return file
    guarded = Path("build", f"interruptible_{ARITHMETIC}")
    guarded.write_text(INTERRUPTIBLE + Path(file).read_text("utf-8"), "utf-8")
    return str(guarded)


def extensions() -> list[Extension]:
    building = {"bdist_wheel", "build", "build_ext", "install"} & set(sys.argv)
    if not building or os.environ.get("BOURGADE_PURE") == "1":
        return []
    if sys.implementation.name != "cpython":
        return []
    if error := compiler_error([]):
        give_up(error)
        return []
    from mypyc.build import mypycify

    # The build sees none of the run-time dependencies, and the compiled modules use none.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    gc.disable()  # mypyc keeps nearly all that it makes.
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
    modules[0].sources = [interruptible(file) for file in batched(modules[0].sources)]
    extra = c_flags()
    for module in modules:
        module.include_dirs = [*module.include_dirs, "build/bourgade"]
        module.extra_compile_args = [*module.extra_compile_args, *extra]
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": ParallelBuild})
