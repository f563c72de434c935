"""A batch from start to exit status."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from hsdecode.batch.options import BatchOptions
from hsdecode.batch.outputs import Output, open_output
from hsdecode.batch.report import Report
from hsdecode.batch.workers import Worker, attempt, in_order, thread_pool
from hsdecode.recordings import Recording
from hsdecode.results import Result
from hsdecode.standard_streams import discard_stdout
from hsdecode.writers import FORMATS, Format

# Exit statuses. The last two are what a shell reports for SIGINT and SIGPIPE.
DONE, INCOMPLETE, INTERRUPTED, PIPE_CLOSED = 0, 1, 130, 141

# Recordings in flight: enough that one long recording does not leave the other workers idle.
WINDOW_PER_JOB = 16
CLUSTER_WINDOW = 1024
WORTH_FORKING = 16  # recordings; fewer do not win back the time that starting processes takes


def run_batch(
    recordings: Sequence[Recording],
    make_worker: Callable[[], Worker],
    options: BatchOptions,
    segmented: bool = False,
    inputs: Iterable[Path] = (),
) -> int:
    """Writes every recording's results as they come, in input order, and returns the exit status.

    `make_worker` runs once here, before any output is touched, and once in each process of a cluster, to
    which it travels pickled. `segmented` says that a recording may give several results. `inputs` are the
    command's other files, such as its grammar, which the output must not replace; they are gone through
    only if the output exists.
    """
    worker = make_worker()
    try:
        with (
            _pool(worker, make_worker, options, len(recordings), segmented) as (start, window),
            open_output(options, recordings, segmented, inputs) as output,
        ):
            rest = output.earlier.rest_of(recordings)
            results = in_order(rest, worker, start, window)
            return _write(zip(rest, results, strict=True), output, FORMATS[options.format], len(recordings))
    except KeyboardInterrupt:
        print(f"Interrupted{_advice(options)}", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        discard_stdout()
        return PIPE_CLOSED
    except OSError as error:
        if options.output is None:
            discard_stdout()
        place = f"{error.filename}: " if error.filename else ""
        print(
            f"Error: the batch stopped: {place}{error.strerror or error}{_advice(options)}", file=sys.stderr
        )
        return INCOMPLETE


@contextmanager
def _pool(
    worker: Worker, make_worker: Callable[[], Worker], options: BatchOptions, count: int, segmented: bool
) -> Iterator[tuple[Worker, int]]:
    """How to start a recording, and how many to have in flight."""
    if options.scheduler:
        from hsdecode.batch.cluster import dask_pool

        with dask_pool(make_worker, options.scheduler) as start:
            yield start, CLUSTER_WINDOW
    elif (jobs := min(options.jobs, count)) > 1:
        pool = thread_pool  # passes on each utterance as it ends, and works where forking is unsafe
        if count >= WORTH_FORKING and not segmented and sys.platform == "linux":
            from hsdecode.batch.forks import fork_pool

            pool = fork_pool
        with pool(worker, jobs) as start:
            yield start, WINDOW_PER_JOB * jobs
    else:
        yield partial(attempt, worker), 1


def _write(
    batch: Iterable[tuple[Recording, Iterable[Result]]], output: Output, form: Format, total: int
) -> int:
    is_alone = total == 1 and not output.earlier.size
    render = form.render_alone if form.render_alone and is_alone else form.render
    with closing(Report(total, len(output.earlier.done), explain_all=not form.shows_reasons)) as report:
        for name in sorted(output.earlier.failed):
            report.fail(f"{name} could not be read in the earlier run; remove its line to try it again")
        if newer := output.earlier.newer:
            report.say(
                f"recordings newer than their results: {len(newer)}, such as {min(newer)}; "
                "remove a new take's lines to have it done again"
            )
        for recording, results in batch:
            output.write(recording, render(report.watch(results)))
    return INCOMPLETE if report.failed else DONE


def _advice(options: BatchOptions) -> str:
    can_resume = options.output and (os.path.isfile(options.output) or os.path.isdir(options.output))
    return "; --resume does the rest" if can_resume else ""
