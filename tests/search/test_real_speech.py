from math import inf

import pytest
from kaldi_decoder import DecodableCtc
from kaldi_graph import KaldiSearch
from reference_search import assert_is_nbest, viterbi

from hsdecode import Decoder
from hsdecode.recordings import find_recordings
from hsdecode.search import STRATEGIES, strategy
from hsdecode.search.options import SearchOptions


@pytest.fixture(scope="module", params=["phone-digits", "an4", "coffee"])
def case(speech, request):
    decoder = Decoder(speech / request.param / "grammar.yaml")
    recordings = find_recordings([speech / request.param])
    return decoder.network, [decoder.listener.hear(each.path, None).scores for each in recordings[::15]]


def test_the_reference_and_the_compiled_search_agree_with_kaldi(case):
    network, matrices = case
    kaldi, ours = KaldiSearch(network, beam=1e6), strategy("viterbi-beam")(network, SearchOptions(beam=inf))
    for number, scores in enumerate(sorted(matrices, key=len)):
        kaldi.decode(DecodableCtc(scores))
        words, score = kaldi.best()
        found = {tuple(each.words(network)): each.score for each in ours.run(scores, 8).hypotheses}
        for nbest in [found] if number else [found, viterbi(network, scores, 2)]:
            assert max(nbest.values()) == pytest.approx(score, abs=0.01) == nbest[tuple(words)]


def test_every_strategy_gives_the_reference_nbest_under_an_infinite_beam(case):
    network, matrices = case
    scores = min(matrices, key=len)
    expected = viterbi(network, scores, 3)
    for name in STRATEGIES:
        outcome = strategy(name)(network, SearchOptions(beam=inf)).run(scores, 3)
        assert_is_nbest(network, scores, outcome.hypotheses, 3, expected)
