"""Where a batch runs and where its results go."""

from pathlib import Path
from typing import NamedTuple


class BatchOptions(NamedTuple):
    format: str = "text"
    output: Path | None = None  # None is standard output
    overwrite: bool = False
    resume: bool = False
    jobs: int = 1
    scheduler: str | None = None  # the address of a Dask scheduler
    names_folder: bool = False  # `output` was typed with a slash at its end
