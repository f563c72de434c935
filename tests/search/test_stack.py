from concurrent.futures import ThreadPoolExecutor
from math import inf

import numpy as np
import pytest
from random_networks import random_case
from reference_search import assert_is_nbest, score_of_word_ends, viterbi
from spelled_networks import LETTERS, spelled_network, spoken

from hsdecode.search.options import SearchOptions
from hsdecode.search.stack import search as stack
from hsdecode.search.stack.search import Stack


def sentences(network, scores, n=1, **options):
    outcome = Stack(network, SearchOptions(**options)).run(scores, n)
    return [" ".join(each.words(network)) for each in outcome.hypotheses]


@pytest.fixture
def garden_path():
    """The word "a" fits the start better than "b", but only "b" may be followed by what comes next."""
    scores = spoken("ad")
    scores[:2, 4:6] = -1
    return spelled_network([[("a", 1), ("b", 2)], [("c", 3)], [("d", 3)], []]), scores


def test_the_top_of_a_stack_may_have_the_worse_future(garden_path):
    assert sentences(*garden_path) == ["b d"]


def test_the_stack_size_keeps_the_best_nodes_even_under_an_infinite_beam(garden_path):
    assert sentences(*garden_path, stack_size=1, beam=inf) == ["a c"]


def test_the_beam_is_measured_from_the_best_path_of_the_same_length(garden_path):
    behind = 2 + np.log(2)  # two frames, and the way out of the word
    assert sentences(*garden_path, beam=behind - 0.1) == ["a c"]
    assert sentences(*garden_path, beam=behind + 0.1) == ["b d"]


def test_the_fast_match_lists_the_likeliest_words():
    network = spelled_network([[(word, 1) for word in ("ee", "ae", "ab", "dd", "cc")], []])
    scores = spoken("ab")
    assert len(sentences(network, scores, 5, beam=inf)) == 5
    assert sentences(network, scores, 5, beam=inf, shortlist=1) == ["ab"]
    assert sentences(network, scores, 5, beam=inf, shortlist=2) == ["ab", "ae"]


def test_the_fast_match_does_not_hear_the_order_of_a_phones_states():
    network = spelled_network([[("a", 1), ("b", 1)], []])
    scores = np.full((2, 2 * len(LETTERS)), -10, np.float32)
    scores[0, 3] = scores[1, 2] = 0  # "a" backwards
    scores[0, 4] = scores[1, 5] = -1  # "b", less well
    assert sentences(network, scores, beam=inf) == ["b"]
    assert sentences(network, scores, beam=inf, shortlist=1) == ["a"]


@pytest.mark.parametrize("span", [1, 3])
def test_words_that_cross_horizons_stay_exact(monkeypatch, span):
    monkeypatch.setattr(stack, "SPAN", span)
    for seed in range(40):
        network, scores = random_case(seed)
        outcome = Stack(network, SearchOptions(beam=inf)).run(scores, 3)
        assert_is_nbest(network, scores, outcome.hypotheses, 3)


def test_a_pruned_search_returns_only_real_paths():
    missed = 0
    for seed in range(60):
        network, scores = random_case(seed, most_frames=50)
        found = Stack(network, SearchOptions(beam=4, shortlist=2, stack_size=2)).run(scores, 2).hypotheses
        for hypothesis in found:
            assert hypothesis.score <= score_of_word_ends(network, scores, hypothesis.ends) + 1e-3
        missed += bool(found) and found[0].score < max(viterbi(network, scores, 1).values()) - 1e-3
    assert missed


def test_a_long_pause_takes_linear_work_and_constant_memory():
    network = spelled_network([[("ab", 1)], [("cd", 2)], []])
    search = Stack(network, SearchOptions(beam=inf))
    short, long = (search.run(spoken("ab" + "_" * pause + "cd")) for pause in (200, 2000))
    assert [end.frame for end in long.hypotheses[0].ends] == [4, 4004, 4008]
    assert long.slots.sum() < 11 * short.slots.sum()
    assert long.peak_slots < 2 * short.peak_slots


def test_threads_can_share_a_search():
    network = spelled_network([[(word, 0) for word in ("ab", "cd", "ace", "e", "bad")]])
    search = Stack(network, SearchOptions(shortlist=3))
    recordings = np.random.default_rng(0).normal(0, 2, (16, 300, 2 * len(LETTERS)))
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda scores: search.run(scores, 2).hypotheses, recordings))
    assert all(together)
    assert together == [search.run(scores, 2).hypotheses for scores in recordings]
