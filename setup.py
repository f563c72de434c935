"""Compiles the kernels: the modules that import `cython`. Everything else is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

RUNTIME = "hsdecode._cython_runtime"  # one copy of Cython's own support code, in place of one in each kernel
FLAGS = [] if os.name == "nt" else ["-g0"]
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": bool(os.environ.get("HSDECODE_BOUNDS_CHECKS")),
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,  # so in a kernel, `/` between integers drops the remainder
    "infer_types": True,
    "auto_pickle": False,
}

kernels = [
    Extension(".".join(path.with_suffix("").parts), [str(path)], extra_compile_args=FLAGS)
    for path in sorted(Path("hsdecode").rglob("*.py"))
    if b"\nimport cython" in path.read_bytes()
]
setup(
    ext_modules=cythonize(
        [*kernels, Extension(RUNTIME, [], extra_compile_args=FLAGS)],
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=RUNTIME,
        build_dir="build/cython",
        force=True,  # Cython would not notice a change of directives
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
