"""Compiles the kernels: the modules that import `cython`. Everything else is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

KERNELS = [str(path) for path in Path("hsdecode").rglob("*.py") if b"\nimport cython" in path.read_bytes()]
DIRECTIVES = {
    "boundscheck": bool(os.environ.get("HSDECODE_BOUNDS_CHECKS")),
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "infer_types": True,
    "auto_pickle": False,
}

setup(ext_modules=cythonize(KERNELS, compiler_directives=DIRECTIVES, build_dir="build/cython", force=True))
