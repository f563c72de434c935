"""Reading recordings."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from hsdecode.errors import AudioError, Place


def read_audio(path: Path, rate: int) -> np.ndarray:
    """Mono float32 samples at `rate` Hz, full scale being 1."""
    try:
        samples, file_rate = soundfile.read(path, dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise AudioError(str(error), Place(str(path))) from None
    return soxr.resample(samples.mean(axis=1), file_rate, rate)
