"""Decodes one speech set with PocketSphinx, at the best settings found for it, and prints JSON lines.

    python benchmarks/pocketsphinx_decode.py SPEECH_FOLDER/coffee

It uses nothing of hsdecode, so that none of hsdecode's start-up is counted against it.
"""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr
from pocketsphinx import Decoder, Endpointer

RATE = 16000
WIDE = {"beam": 1e-80, "pbeam": 1e-80, "wbeam": 1e-60}
TRIM_MARGIN_SECONDS = 0.3
PAD_SECONDS = 0.2
PAD_NOISE = 10  # standard deviation, in 16-bit steps


class Tuning(NamedTuple):
    settings: dict[str, float]
    trim: bool = False
    pad: bool = False


TUNINGS = {
    "phone-digits": Tuning({**WIDE, "wip": 1e-3, "silprob": 1.0}),
    "one-digit": Tuning(WIDE, pad=True),
    "an4": Tuning({"wip": 1e-4, "silprob": 1.0}),
    "coffee": Tuning({**WIDE, "silprob": 0.3}, trim=True),
    "coffee-noisy": Tuning({**WIDE, "silprob": 0.1}, trim=True),
    "read": Tuning({"wip": 0.1, "silprob": 1.0}),
}


def read(path: Path) -> np.ndarray:
    samples, rate = soundfile.read(path, dtype="int16")
    return samples if rate == RATE else soxr.resample(samples, rate, RATE)


def trimmed(samples: np.ndarray) -> np.ndarray:
    """From a little before the first speech that the endpointer finds to a little after the last."""
    endpointer = Endpointer(vad_mode=3, sample_rate=RATE)
    size = endpointer.frame_bytes // samples.itemsize
    start, end = None, 0.0
    for at in range(0, len(samples) - size + 1, size):
        if endpointer.process(samples[at : at + size].tobytes()) is not None:
            start = endpointer.speech_start if start is None else start
            end = len(samples) / RATE if endpointer.in_speech else endpointer.speech_end
    if start is None:
        return samples
    return samples[
        max(0, int((start - TRIM_MARGIN_SECONDS) * RATE)) : int((end + TRIM_MARGIN_SECONDS) * RATE)
    ]


def padded(samples: np.ndarray) -> np.ndarray:
    """With faint noise at each end, where PocketSphinx expects silence."""
    noise = np.random.default_rng(0).normal(0, PAD_NOISE, (2, int(PAD_SECONDS * RATE))).astype(np.int16)
    return np.concatenate([noise[0], samples, noise[1]])


def main(folder: Path) -> None:
    tuning = TUNINGS[folder.name]
    decoder = Decoder(jsgf=str(folder / "grammar.gram"), bestpath=False, loglevel="FATAL", **tuning.settings)
    for path in sorted(path for path in folder.iterdir() if path.suffix in (".flac", ".wav")):
        samples = read(path)
        if tuning.trim:
            samples = trimmed(samples)
        if tuning.pad:
            samples = padded(samples)
        decoder.start_utt()
        decoder.process_raw(samples.tobytes(), full_utt=True)
        decoder.end_utt()
        hypothesis = decoder.hyp()
        print(json.dumps({"id": path.stem, "text": hypothesis.hypstr if hypothesis else ""}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
