"""Forced alignment: the times of words and phones when the transcript is known."""

import math
import os
from pathlib import Path

from hsdecode.acoustic.model import load_model
from hsdecode.errors import AudioError, HsdecodeError, Place
from hsdecode.grammar.word_graph import WordGraph
from hsdecode.listener import Audio, Listener
from hsdecode.network.builder import build_network
from hsdecode.network.vocabulary import Vocabulary
from hsdecode.results import Alternative, Result
from hsdecode.search.options import SearchOptions
from hsdecode.search.viterbi_beam import ViterbiBeam
from hsdecode.spelling import clean_words
from hsdecode.transcription import transcribe

# Wider than for decoding: a transcript has few paths, and a slip in it must not lose them all.
BEAMS = (100.0, 1000.0, math.inf)


class Aligner:
    """Threads may share one. `model` is a model's folder; None is the embedded English model."""

    def __init__(self, model: str | Path | None = None) -> None:
        self.listener = Listener(load_model(model))
        self.vocabulary = Vocabulary(self.listener.model)

    def align(self, text: str, audio: Audio, rate: float | None = None) -> Result:
        """Never rejects: a low confidence marks a word or transcript that does not match the audio."""
        try:
            network = build_network(WordGraph.of_sentence(clean_words(text)), self.vocabulary)
        except HsdecodeError as error:
            place = Place(os.fspath(audio)) if isinstance(audio, str | os.PathLike) else None
            raise AudioError(f"the transcript cannot be aligned: {error}", place) from None
        heard = self.listener.hear(audio, rate)
        if not heard.has_speech:
            return heard.no_speech()
        if network.words == ("",):
            return heard.result("no-path", reason="the recording has speech, but its transcript has no words")
        search = ViterbiBeam(network, SearchOptions())
        for beam in BEAMS:
            if found := search.run(heard.scores, beam=beam).hypotheses:
                words, confidence = transcribe(network, heard, found)
                spoken = " ".join(word.word for word in words)
                return heard.result(
                    "ok",
                    text=spoken,
                    confidence=confidence,
                    words=words,
                    nbest=(Alternative(spoken, found[0].score),),
                )
        return heard.result("no-path", reason="the recording is too short for its transcript")
