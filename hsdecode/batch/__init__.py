"""Running one piece of work over many recordings, and writing the results in input order."""

from hsdecode.batch.options import BatchOptions
from hsdecode.batch.run import run_batch
from hsdecode.batch.workers import Worker

__all__ = ["BatchOptions", "Worker", "run_batch"]
