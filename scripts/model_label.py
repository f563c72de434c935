"""Labels untranscribed recordings of up to 10 s with Whisper, so that `hsdecode train` can read them.

pip install ctranslate2 transformers torch
python scripts/model_label.py FOLDER > FOLDER/text
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import ctranslate2
import numpy as np
from transformers import WhisperProcessor

from hsdecode.audio import read_audio
from hsdecode.recordings import Recording, find_recordings
from hsdecode.spelling import clean_words
from hsdecode.transcripts import escape_id

MODEL = "openai/whisper-base.en"
PROMPT = ["<|startoftranscript|>", "<|notimestamps|>"]
RATE = 16000
WINDOW = 10 * RATE  # Whisper's usual 30 s takes five times as long, and is no more accurate on short clips
AT_ONCE = 8
LEAST_SCORE = -0.45  # mean log probability of a token


def labels(recordings: Sequence[Recording]) -> Iterator[tuple[str, list[str]]]:
    """The id and words of each recording that Whisper is sure enough of."""
    processor = WhisperProcessor.from_pretrained(MODEL)
    with TemporaryDirectory() as folder:
        ctranslate2.converters.TransformersConverter(MODEL).convert(folder, quantization="int8", force=True)
        whisper = ctranslate2.models.Whisper(folder, intra_threads=1)
    for first in range(0, len(recordings), AT_ONCE):
        clips = {each.id: read_audio(each.path, RATE) for each in recordings[first : first + AT_ONCE]}
        if not (clips := {name: clip for name, clip in clips.items() if len(clip) <= WINDOW}):
            continue
        features = processor.feature_extractor(list(clips.values()), sampling_rate=RATE, max_length=WINDOW)
        spectra = ctranslate2.StorageView.from_array(np.ascontiguousarray(features.input_features))
        results = whisper.generate(
            spectra, [PROMPT] * len(clips), beam_size=1, max_length=80, return_scores=True
        )
        for name, result in zip(clips, results, strict=True):
            text = processor.decode(result.sequences_ids[0])
            words = clean_words(text)
            has_figures = any(map(str.isdigit, text))  # "415" does not show how it was said
            if words and result.scores[0] > LEAST_SCORE and not has_figures and not _stutters(words):
                yield name, words


def _stutters(words: Sequence[str]) -> bool:
    """Whisper sometimes goes round in a loop, and is sure of it."""
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return len(set(triples)) < len(triples)


if __name__ == "__main__":
    for name, words in labels(find_recordings([Path(sys.argv[1])])):
        print(escape_id(name), *words, flush=True)
