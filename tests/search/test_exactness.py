from math import inf

import pytest
from random_networks import random_case
from reference_search import assert_is_nbest, brute_force, viterbi

from hsdecode.search import STRATEGIES, strategy
from hsdecode.search.options import SearchOptions


def test_the_reference_agrees_with_brute_force():
    with_a_choice = 0
    for seed in range(100):
        network, scores = random_case(seed, most_frames=4, most_nodes=3)
        every, best = brute_force(network, scores), viterbi(network, scores, 4)
        assert list(best.values()) == pytest.approx(sorted(every.values(), reverse=True)[:4])
        assert best == pytest.approx({words: every[words] for words in best})
        with_a_choice += len(every) > 4
    assert with_a_choice > 20


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("n", [1, 2, 7])
def test_an_infinite_beam_gives_the_reference_nbest(name, n):
    for seed in range(100):
        network, scores = random_case(seed)
        outcome = strategy(name)(network, SearchOptions(beam=inf)).run(scores, n)
        assert not outcome.overflowed
        assert_is_nbest(network, scores, outcome.hypotheses, n)
