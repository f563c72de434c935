"""The options of the commands that write a result for each recording."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from hsdecode.batch import BatchOptions
from hsdecode.writers import FORMATS

MAX_JOBS = 256


def batch_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds -f, -o, --overwrite, --resume, -j and --scheduler, and passes them on as `batch: BatchOptions`."""

    @click.option(
        "-f",
        "--format",
        "form",
        type=click.Choice(list(FORMATS), case_sensitive=False),
        default="text",
        show_default=True,
        help="How results are written.",
    )
    @click.option(
        "-o",
        "--output",
        metavar="FILE",
        help="Write here, not to stdout. A folder, for textgrid, srt or slf of several recordings.",
    )
    @click.option("--overwrite", is_flag=True, help="Replace earlier results in the output.")
    @click.option("--resume", is_flag=True, help="Keep earlier results in the output, and do only the rest.")
    @click.option(
        "-j",
        "--jobs",
        type=click.IntRange(1, MAX_JOBS),
        metavar="JOBS",
        help="Recordings to work on at once.  [default: one for each core, up to 8]",
    )
    @click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
    @functools.wraps(command)
    def with_batch(
        form: str,
        output: str | None,
        overwrite: bool,
        resume: bool,
        jobs: int | None,
        scheduler: str | None,
        **others: Any,
    ) -> None:
        path = None if output is None or output == "-" else Path(output)
        if resume and overwrite:
            raise click.UsageError("--resume keeps earlier results and --overwrite replaces them; give one")
        if resume and path is None:
            raise click.UsageError("--resume needs -o, with the output to go on from")
        names_folder = output is not None and output.endswith(("/", os.sep))
        batch = BatchOptions(form, path, overwrite, resume, jobs or _default_jobs(), scheduler, names_folder)
        command(batch=batch, **others)

    return with_batch


def _default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)
