"""Running a worker on a Dask cluster, whose machines must see the same files under the same paths."""

import logging
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from hsdecode.batch.workers import Worker, attempt, failure
from hsdecode.errors import HsdecodeError
from hsdecode.recordings import Recording
from hsdecode.results import Result

try:
    from distributed import Client, KilledWorker
except ImportError:
    raise HsdecodeError("--scheduler needs Dask: pip install 'hsdecode[dask]'") from None

CONNECT_SECONDS = 10

_building = threading.Lock()


class ClusterLost(ConnectionError):
    """The scheduler went away in the middle of a batch."""


@dataclass(frozen=True)
class _Job:
    """A batch's way to make its worker. Copies that arrive with different tasks compare equal."""

    make_worker: Callable[[], Worker] = field(compare=False)
    key: uuid.UUID = field(default_factory=uuid.uuid4)


@contextmanager
def dask_pool(make_worker: Callable[[], Worker], address: str) -> Iterator[Worker]:
    """A function that starts a recording on the cluster, and gives its results when all are there."""
    for logger in ("distributed", "distributed.client"):  # they log a lost connection with tracebacks
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HsdecodeError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    job = _Job(make_worker)

    def start(recording: Recording) -> Iterator[Result]:
        if client.status != "running":
            raise ClusterLost("the Dask scheduler went away")
        return _collect(recording, executor.submit(_work, job, recording, recording.path.absolute()))

    with client:
        executor = client.get_executor(pure=False)
        try:
            yield start
        finally:
            executor.shutdown(wait=False)


def _collect(recording: Recording, task: Future[list[Result]]) -> Iterator[Result]:
    try:
        yield from task.result()
    except KilledWorker:
        yield failure(recording, f"{recording.path}: every Dask worker that tried this recording died")
    except CancelledError:
        raise ClusterLost("the Dask scheduler went away") from None


def _work(job: _Job, recording: Recording, location: Path) -> list[Result]:
    """Runs on the cluster. It reads the absolute `location`, and reports the path as the user gave it."""
    with _building:
        worker = _worker_of(job)
    given = str(recording.path)
    return [
        replace(result, file=given, reason=result.reason and result.reason.replace(str(location), given))
        for result in attempt(worker, recording._replace(path=location))
    ]


@lru_cache(maxsize=4)  # batches that can share a process without rebuilding their workers
def _worker_of(job: _Job) -> Worker:
    return job.make_worker()
