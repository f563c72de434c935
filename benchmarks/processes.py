"""Measuring whole processes. A child's peak memory starts from its parent's, so parents import no NumPy."""

import os
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from typing import NamedTuple

import click

HSDECODE = Path(sysconfig.get_path("scripts"), "hsdecode")


class Run(NamedTuple):
    wall_seconds: float
    cpu_seconds: float  # user and system
    peak_megabytes: float
    lines: list[bytes]  # of stdout


def run(*command: object, repeats: int = 1) -> Run:
    """The run with the median wall time."""
    return sorted(_run_once(list(map(str, command))) for _ in range(repeats))[repeats // 2]


def _run_once(command: list[str]) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, env={**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    )
    lines = list(process.stdout or ())
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise click.ClickException(f"exit status {process.returncode} from {' '.join(command)}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6, lines)
