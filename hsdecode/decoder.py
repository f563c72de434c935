"""The decoder: one grammar, model and search, ready for any number of recordings."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from hsdecode import confidence
from hsdecode.audio import stream_audio
from hsdecode.errors import HsdecodeError
from hsdecode.grammar.files import DEFAULT_GRAMMAR
from hsdecode.listener import Audio, Heard, Listener
from hsdecode.results import Alternative, Result
from hsdecode.search import DEFAULT_STRATEGY, strategy
from hsdecode.search.interface import Hypothesis, check_length
from hsdecode.search.options import SearchOptions
from hsdecode.stream import Stream
from hsdecode.task import load_task
from hsdecode.transcription import transcribe

WIDENINGS = (1, 2, 3, 4, 16, math.inf)  # close at first: a long list costs about the square of its beam
RESCORED = 20  # sentences that a language model chooses among when only the best is wanted
LONG_SECONDS = 20  # a recording this long that matches nothing is likely to hold several utterances

OVERFLOWED = "the search ran out of slots, work or memory; lower -n or --beam, or raise --slots or --work-cap"
NOTHING_FITS = "no sentence of the grammar fits the length of the recording"
ALL_PRUNED = "no whole sentence survived the pruning; widen --beam or the limits"


class Decoder:
    """Turns recordings into sentences of a grammar. Threads may share one.

    grammar: a YAML or JSGF file, or a built-in name.
    model: a model's folder; None is the embedded English model.
    search: a name in `hsdecode.search.STRATEGIES`.
    n: the length of N-best lists.
    reject, threshold: whether, and under what confidence, a sentence is taken not to have been said.
    retry: whether a search that finds too few sentences runs again with a wider beam.
    rescore: an ARPA language model that reorders N-best lists, its log probabilities times `rescore_weight`.
    lattice: whether `decode` adds a word lattice to its result; the search must be `progressive`.
    Other keywords, such as `beam` and `slots`, are the fields of `SearchOptions`.

    Raises HsdecodeError for a wrong grammar, model or setting.
    """

    def __init__(
        self,
        grammar: str | Path = DEFAULT_GRAMMAR,
        model: str | Path | None = None,
        search: str = DEFAULT_STRATEGY,
        *,
        n: int = 1,
        reject: bool = True,
        threshold: float = confidence.THRESHOLD,
        retry: bool = True,
        rescore: str | Path | None = None,
        rescore_weight: float = 1.0,
        lattice: bool = False,
        **options: Any,
    ) -> None:
        check_length(n)
        if unknown := options.keys() - vars(SearchOptions()).keys():
            raise HsdecodeError(f"there is no setting '{min(unknown)}'")
        if not (0 <= threshold <= 1 and 0 <= rescore_weight <= 1000):
            raise HsdecodeError("the threshold must be from 0 to 1, and the rescoring weight from 0 to 1000")
        if lattice and search != "progressive":
            raise HsdecodeError("only the progressive search makes lattices; choose it with -s progressive")
        self.wants_lattice = lattice
        self.n, self.threshold = n, threshold if reject else 0.0
        make_search = partial(strategy(search), options=SearchOptions(**options))
        task = load_task(grammar, model)
        self.grammar, self.network, self.listener = task.grammar, task.network, Listener(task.model)
        self.search = make_search(self.network)
        widenings = WIDENINGS if retry and self.search.prunes else (1,)
        self.beams = sorted({widening * self.search.beam for widening in widenings})  # to try in turn
        self.warnings = task.warnings
        self.language_model, self.rescore_weight = None, rescore_weight
        if rescore is not None:
            from hsdecode.ngram import read_arpa

            self.language_model = read_arpa(Path(rescore))
            if not self.language_model.knows_any(self.grammar.places):
                self.warnings.append(f"{rescore}: has none of the grammar's words, so it ranks by length")

    def decode(self, audio: Audio, rate: float | None = None) -> Result:
        """One utterance, from a file or from samples at `rate` Hz. Raises AudioError if it cannot be read."""
        heard = self.listener.hear(audio, rate)
        result = self._recognise(heard)
        if self.wants_lattice and result.nbest:
            result = replace(result, lattice=self._lattice(heard, result.id))
        if result.status in ("rejected", "no-path", "overflow") and result.end > LONG_SECONDS:
            result = replace(result, reason=f"{result.reason}; if it holds several utterances, use --segment")
        return result

    def segments(self, path: str | Path) -> Iterator[Result]:
        """Each utterance of a file or WAV pipe of any length, as soon as it has ended."""
        stream = Stream(self.listener, self._recognise, self.listener.rate, str(path))
        for block in stream_audio(Path(path), self.listener.rate):
            yield from stream.push(block)
        yield from stream.finish()

    def stream(self, rate: float) -> Stream:
        """For audio at `rate` Hz that arrives in chunks. Each source of audio needs its own stream."""
        return Stream(self.listener, self._recognise, rate)

    def _recognise(self, heard: Heard) -> Result:
        if not heard.has_speech:
            return heard.no_speech()
        ranked = self._search(heard)
        if ranked is None:
            return heard.result("overflow", reason=OVERFLOWED)
        if not ranked:
            is_exhaustive = not self.search.prunes or (
                self.beams[-1] == math.inf and not self.search.options.has_limits
            )
            return heard.result("no-path", reason=NOTHING_FITS if is_exhaustive else ALL_PRUNED)

        nbest = tuple(self._alternative(hypothesis) for hypothesis in ranked[: self.n])
        words, sureness = transcribe(self.network, heard, ranked)
        if sureness < self.threshold:
            return heard.result(
                "rejected", confidence=sureness, nbest=nbest, reason=self._why_rejected(sureness)
            )
        if not words:
            return heard.result("no-speech", nbest=nbest, reason="no word of the grammar was heard")
        meaning = {"text": nbest[0].text, "intent": nbest[0].intent, "slots": nbest[0].slots}
        return heard.result("ok", confidence=sureness, words=words, nbest=nbest, **meaning)

    def _search(self, heard: Heard) -> list[Hypothesis] | None:
        """Best first, with a rival to the best if one came close; None after an overflow."""
        wanted = RESCORED if self.language_model and self.n == 1 else self.n
        found: tuple[Hypothesis, ...] = ()
        for beam in self.beams:
            outcome = self.search.run(heard.scores, max(wanted, 2), beam)
            if outcome.overflowed and wanted == 1:  # a budget is for the answer; the rival can be spared
                outcome = self.search.run(heard.scores, 1, beam)
            if outcome.overflowed and not found:
                return None
            found = outcome.hypotheses or found
            if outcome.overflowed or len(found) >= self.n:
                break
        return sorted(map(self._rescored, found), key=lambda hypothesis: -hypothesis.score)

    def _lattice(self, heard: Heard, name: str) -> str | None:
        from hsdecode.search.two_pass.progressive import Progressive
        from hsdecode.search.two_pass.slf import slf_text

        lattices = (cast(Progressive, self.search).lattice(heard.scores, beam) for beam in self.beams)
        lattice = next(filter(None, lattices), None)
        return slf_text(lattice, self.network.words, heard.model.frame_seconds, name) if lattice else None

    def _rescored(self, hypothesis: Hypothesis) -> Hypothesis:
        if self.language_model is None:
            return hypothesis
        log_probability = self.language_model.log_probability(hypothesis.words(self.network))
        return replace(hypothesis, score=hypothesis.score + self.rescore_weight * log_probability)

    def _alternative(self, hypothesis: Hypothesis) -> Alternative:
        words = hypothesis.words(self.network)
        intent, slots = self.grammar.interpret(words) or (None, {})
        return Alternative(" ".join(words), hypothesis.score, intent, slots)

    def _why_rejected(self, sureness: float) -> str:
        reason = (
            f"no sentence of the grammar matched well (confidence {sureness:.2f}, under {self.threshold:g})"
        )
        if self.grammar.name == DEFAULT_GRAMMAR:
            return f"{reason}; only digits were listened for, so name another grammar with -g"
        return reason
