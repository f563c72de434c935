"""A batch command like `decode`, whose recordings are text files that hold what was said.

A recording that holds `wait` blocks for as long as a file named `hold` lies beside it.
"""

import os
import sys
import time
from functools import partial
from pathlib import Path

import click

from hsdecode.batch import run_batch
from hsdecode.cli.batch_options import batch_options
from hsdecode.errors import AudioError, Place
from hsdecode.recordings import STDIN, find_recordings
from hsdecode.results import Result, Word


def log(path, line):
    with path.open("a") as file:
        print(line, file=file)


def make_worker(folder, segmented):
    log(folder / "built", os.getpid())

    def worker(recording):
        log(folder / "read", recording.id)
        lines = sys.stdin if recording.path == STDIN else recording.path.read_text().splitlines()
        if not lines:
            raise AudioError("is empty", Place(str(recording.path)))
        for number, text in enumerate(map(str.strip, lines), start=1):
            if text == "wait":
                log(folder / "waiting", os.getpid())
                while recording.path.with_name("hold").exists():
                    time.sleep(0.01)
            words = tuple(
                Word(word, number + at / 4, number + at / 4 + 0.2, 1) for at, word in enumerate(text.split())
            )
            segment = number if segmented else None
            yield Result(recording.id, str(recording.path), "ok", text, words=words, segment=segment)

    return worker


@click.command()
@click.argument("paths", nargs=-1)
@click.option("--segment", is_flag=True)
@batch_options
def command(paths, segment, batch):
    factory = partial(make_worker, Path.cwd(), segment)
    sys.exit(run_batch(find_recordings(paths), factory, batch, segment, inputs=[Path("grammar.yaml")]))
