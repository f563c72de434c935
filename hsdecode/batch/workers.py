"""Running a worker on recordings: in this thread, or ahead of time in others."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from hsdecode.errors import AudioError
from hsdecode.recordings import Recording
from hsdecode.results import Result

# Safe to call from several threads. It gives one result, or one for each utterance as it ends.
Worker = Callable[[Recording], Iterable[Result]]


def failure(recording: Recording, reason: str) -> Result:
    return Result(recording.id, str(recording.path), "error", reason=reason)


def attempt(worker: Worker, recording: Recording) -> Iterator[Result]:
    """The worker's results, which end in an `error` if the audio fails. Nothing runs until they are read."""
    try:
        yield from worker(recording)
    except AudioError as error:
        yield failure(recording, str(error))


def in_order(
    recordings: Iterable[Recording], worker: Worker, start: Worker, window: int
) -> Iterator[Iterable[Result]]:
    """Each recording's results, with up to `window` recordings handed to `start` and not yet read.

    A pipe is read in this thread when its turn comes: no other machine has it, and no other thread could be
    interrupted while it waits.
    """
    started: deque[Iterable[Result]] = deque()
    for recording in recordings:
        started.append(start(recording) if recording.is_file else attempt(worker, recording))
        if len(started) >= window:
            yield started.popleft()
    yield from started


@contextmanager
def thread_pool(worker: Worker, jobs: int) -> Iterator[Worker]:
    """A function that starts a recording on one of `jobs` threads, and gives its results as they come."""
    from concurrent.futures import Future, ThreadPoolExecutor

    stopping = threading.Event()

    def work(recording: Recording, results: SimpleQueue[Result | None]) -> None:
        try:
            for result in attempt(worker, recording):
                results.put(result)
                if stopping.is_set():
                    break
        finally:
            results.put(None)

    def collect(task: Future[None], results: SimpleQueue[Result | None]) -> Iterator[Result]:
        yield from iter(results.get, None)
        task.result()  # raises what the worker raised

    def start(recording: Recording) -> Iterator[Result]:
        results: SimpleQueue[Result | None] = SimpleQueue()
        return collect(executor.submit(work, recording, results), results)

    executor = ThreadPoolExecutor(jobs)
    try:
        yield start
    finally:
        stopping.set()
        executor.shutdown(cancel_futures=True)
