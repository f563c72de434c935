"""Running a worker in copies of this process, which share its model and network but not its GIL."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from mmap import mmap

from hsdecode.batch.workers import Worker, attempt
from hsdecode.recordings import Recording
from hsdecode.results import Result

# Set in each copy.
_worker: Worker
_stopping: mmap


@contextmanager
def fork_pool(worker: Worker, jobs: int) -> Iterator[Worker]:
    """A function that starts a recording in one of `jobs` processes, and gives its results at the end."""
    stopping = mmap(-1, 1)  # a shared byte: an Event has a lock, which a killed copy might never release
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _begin, (worker, stopping))
    try:
        executor.submit(int)  # forks now, before a progress bar starts its thread
        yield lambda recording: _collect(executor.submit(_work, recording))
    except BrokenExecutor:
        raise ChildProcessError("a decoding process was killed; if memory ran out, lower -j") from None
    finally:
        stopping[0] = True  # skips the recordings that are already queued, which cannot be cancelled
        executor.shutdown(cancel_futures=True)


def _begin(worker: Worker, stopping: mmap) -> None:
    global _worker, _stopping
    _worker, _stopping = worker, stopping
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(recording: Recording) -> list[Result]:
    return [] if _stopping[0] else list(attempt(_worker, recording))


def _collect(task: Future[list[Result]]) -> Iterator[Result]:
    yield from task.result()
