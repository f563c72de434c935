"""Makes the large inputs of speed.py, in a process of its own: `inputs.py SPEECH FOLDER`."""

import json
import random
import shutil
import sys
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from hsdecode.acoustic.model import load_model
from hsdecode.audio import read_audio
from hsdecode.recordings import find_recordings

RATE = 16000


def join(folder: Path, seconds: float, path: Path) -> None:
    """A set's recordings end to end. A JSON file beside the result has each one's id, start and end."""
    pieces, spans, length = [], [], 0
    for recording in cycle(find_recordings([folder])):
        pieces.append(read_audio(recording.path, RATE))
        spans.append((recording.id, length / RATE, (length + len(pieces[-1])) / RATE))
        length += len(pieces[-1])
        if length >= seconds * RATE:
            break
    soundfile.write(path, np.concatenate(pieces), RATE, "PCM_16")
    path.with_suffix(".json").write_text(json.dumps(spans))


def write_names(count: int, path: Path) -> None:
    """Random pairs of the lexicon's words, with a fifth as many first names as names."""
    words = sorted(
        {word for word, _ in load_model().lexicon.entries() if word.isalpha() and 3 < len(word) < 10}
    )
    rng = random.Random(0)
    first_names = rng.sample(words, count // 5)
    names = "".join(f"  - {rng.choice(first_names)} {rng.choice(words)}\n" for _ in range(count))
    path.write_text(f"sentences: [call? $name]\nrules:\n  name:\n{names}")


def copy_ten_times(folder: Path, copies: Path) -> None:
    for number in range(10):
        shutil.copytree(folder, copies / str(number), copy_function=shutil.copyfile)
        (copies / str(number)).chmod(0o755)


if __name__ == "__main__":
    speech, scratch = map(Path, sys.argv[1:])
    join(speech / "coffee", 3600, scratch / "hour.wav")
    join(speech / "coffee", 360, scratch / "minutes.wav")
    for seconds in (60, 600):
        join(speech / "phone-digits", seconds, scratch / f"digits-{seconds}.wav")
    for count in (2000, 20_000):
        write_names(count, scratch / f"names-{count}.yaml")
    for name in ("phone-digits", "one-digit", "an4", "coffee", "read"):
        copy_ten_times(speech / name, scratch / f"ten-{name}")
