"""Cutting audio of any length into utterances at its pauses, as it arrives."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from hsdecode.errors import HsdecodeError
from hsdecode.listener import LEAST_SPEECH, Heard, Listener
from hsdecode.mono import MonoStream
from hsdecode.results import Result

# All in seconds.
PAUSE = 0.7  # ends an utterance that is a sentence of the grammar
LONG_PAUSE = 1.5  # ends any other: its speaker may only have been hesitating
LONGEST_PREFIX = 1.0  # rejected speech this short, such as "don't", stays joined to what soon follows
MARGIN = 0.3  # kept on each side of the speech
CONTEXT = 0.9  # heard again before new audio, so that the model does not meet it cold
SHORTEST_WAIT = 0.1
LONGEST_UTTERANCE = 60.0


class Stream:
    """Takes chunks of audio and returns a result for each utterance that has ended.

    The phone loop tells speech from noise. It listens only at the moments when a pause could be complete,
    which depend on the audio and not on the size of the chunks. Only the current utterance is held.
    """

    def __init__(
        self, listener: Listener, recognise: Callable[[Heard], Result], rate: float, file: str | None = None
    ) -> None:
        self._listener, self._recognise, self._file = listener, recognise, file
        self._mono = MonoStream(rate, listener.rate)
        self._chunks: list[np.ndarray] = []
        self._held_from = 0.0  # this and the times below are seconds from the start of the stream
        self._received = 0  # samples
        self._checked = 0.0
        self._next_check = PAUSE
        self._speech: list[float] = []  # when each frame of the current utterance's speech starts
        self._is_hesitating = False
        self._unmatched: Result | None = None  # the utterance as it stood at its last hesitation
        self._segments = 0
        self._is_finished = False

    def push(self, chunk: ArrayLike) -> list[Result]:
        """`chunk` holds integers or floats, shaped (n,) or (n, channels)."""
        self._require_open()
        return self._take(self._mono.push(chunk))

    def finish(self) -> list[Result]:
        """Ends the stream and its last utterance. If it never held speech, one `no-speech` result says so."""
        self._require_open()
        self._is_finished = True
        results = self._take(self._mono.finish())
        end = self._received / self._listener.rate
        self._listen_until(end)
        if self._speech:
            results += self._at_pause(is_final=True)
        if not self._segments:
            results.append(replace(self._hear(end, end).no_speech(), start=0.0, segment=1))
        return results

    def _require_open(self) -> None:
        if self._is_finished:
            raise HsdecodeError("this stream is finished; start another with Decoder.stream")

    def _take(self, samples: np.ndarray) -> list[Result]:
        self._chunks.append(samples)
        self._received += len(samples)
        results = []
        while self._next_check * self._listener.rate <= self._received:
            self._listen_until(self._next_check)
            results += self._end_utterance_if_over()
            self._schedule()
        return results

    def _listen_until(self, now: float) -> None:
        """Notes the speech since the last check, unless it is too faint a trace to be part of a word."""
        heard = self._hear(self._checked - CONTEXT, now)
        starts = heard.start + heard.model.frame_seconds * np.arange(len(heard.scores))
        fresh = (starts >= self._checked - heard.model.frame_seconds) & (heard.free.speech > 0)
        if heard.free.speech[fresh].sum() >= LEAST_SPEECH / 2:
            self._speech += starts[fresh].tolist()
            self._is_hesitating = False
        self._checked = now

    def _end_utterance_if_over(self) -> list[Result]:
        if not self._speech:
            return []
        silence = self._checked - self._speech[-1] + 1e-6
        if silence >= (LONG_PAUSE if self._is_hesitating else PAUSE):
            return self._at_pause(is_final=silence >= LONG_PAUSE)
        if self._checked - self._speech[0] >= LONGEST_UTTERANCE:
            return self._cut_at_longest_gap()
        return []

    def _at_pause(self, is_final: bool) -> list[Result]:
        result, earlier = self._utterance(), self._unmatched
        if result.status in ("ok", "no-speech"):
            return self._close(result)
        if (
            earlier
            and earlier.end < self._speech[-1]
            and earlier.end - earlier.start > LONGEST_PREFIX + 2 * MARGIN
        ):
            # It was no hesitation: what came before stays rejected, and the rest is tried alone.
            return self._close(earlier) + self._at_pause(is_final)
        if is_final:
            return self._close(result)
        self._unmatched, self._is_hesitating = result, True
        return []

    def _cut_at_longest_gap(self) -> list[Result]:
        """For speech that never pauses. The gap is sought in the later half, so that pieces stay long."""
        half = len(self._speech) // 2
        cut = half + int(np.argmax(np.diff(self._speech[half - 1 :])))
        boundary = (self._speech[cut - 1] + self._listener.model.frame_seconds + self._speech[cut]) / 2
        return self._close(self._recognise(self._hear(self._speech[0] - MARGIN, boundary)))

    def _utterance(self) -> Result:
        end = min(self._speech[-1] + MARGIN, self._checked)
        return self._recognise(self._hear(self._speech[0] - MARGIN, end))

    def _close(self, result: Result) -> list[Result]:
        self._speech = [time for time in self._speech if time > result.end]
        self._unmatched, self._is_hesitating = None, False
        self._forget_before(result.end)
        if result.status == "no-speech":
            return []
        self._segments += 1
        return [replace(result, segment=self._segments)]

    def _schedule(self) -> None:
        if self._speech:
            pause_complete = self._speech[-1] + (LONG_PAUSE if self._is_hesitating else PAUSE)
            self._next_check = max(pause_complete, self._checked + SHORTEST_WAIT)
        else:
            self._next_check = self._checked + PAUSE
            self._forget_before(self._checked - CONTEXT)

    def _hear(self, start: float, end: float) -> Heard:
        start = max(start, self._held_from)
        return self._listener.hear_stretch(
            self._held()[self._offset(start) : self._offset(end)], start, self._file
        )

    def _forget_before(self, time: float) -> None:
        dropped = max(0, self._offset(time))
        self._chunks = [self._held()[dropped:]]
        self._held_from += dropped / self._listener.rate

    def _held(self) -> np.ndarray:
        if len(self._chunks) > 1:
            self._chunks = [np.concatenate(self._chunks)]
        return self._chunks[0]

    def _offset(self, time: float) -> int:
        return round((time - self._held_from) * self._listener.rate)
