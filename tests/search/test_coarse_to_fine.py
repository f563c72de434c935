from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from math import inf

import numpy as np
import pytest
from random_networks import random_case
from reference_search import assert_is_nbest, viterbi
from spelled_networks import LETTERS, spelled_network, spoken

from hsdecode.errors import HsdecodeError
from hsdecode.network.network import Level
from hsdecode.search.coarse_to_fine import search as coarse_to_fine
from hsdecode.search.coarse_to_fine import super_states
from hsdecode.search.coarse_to_fine.search import CoarseToFine
from hsdecode.search.coarse_to_fine.state_tree import HMM_STATES, NODES, cluster_states
from hsdecode.search.coarse_to_fine.trellis import Trellis
from hsdecode.search.options import CLUSTERINGS, SearchOptions


def states_under(tree, cluster):
    children = range(tree.first_child[cluster], tree.first_child[cluster + 1])
    return [state for child in children for state in states_under(tree, child)] or [int(tree.state[cluster])]


@pytest.fixture
def word_loop():
    words = [a + b + c for a in "abcde" for b in "abcde" for c in "abcde"]
    return spelled_network([[(word, 0) for word in words]])


@pytest.mark.parametrize("clustering", CLUSTERINGS)
@pytest.mark.parametrize("branching", [2, 3, 1024])
def test_every_tree_gives_the_reference_nbest_at_any_beam(clustering, branching):
    options = SearchOptions(beam=0.01, clustering=clustering, branching=branching)
    for seed in range(100, 130):
        network, scores = random_case(seed)
        n = 1 + seed % 4
        assert_is_nbest(network, scores, CoarseToFine(network, options).run(scores, n).hypotheses, n)


@pytest.mark.parametrize("clustering", CLUSTERINGS)
@pytest.mark.parametrize("branching", [2, 5])
def test_the_tree_holds_each_state_once(clustering, branching):
    for seed in range(20):
        network, _ = random_case(seed)
        tree = cluster_states(network, clustering, branching)
        assert sorted(states_under(tree, HMM_STATES)) == np.flatnonzero(network.level == Level.PHONE).tolist()
        assert states_under(tree, NODES) == np.flatnonzero(network.level == Level.SENTENCE).tolist()
        assert set(np.diff(tree.first_child)) <= {0, *range(2, branching + 1)}


def test_acoustic_clusters_gather_a_phone_from_all_words(word_loop):
    tree = cluster_states(word_loop, "acoustics", 8)
    speech, silence = range(tree.first_child[HMM_STATES], tree.first_child[HMM_STATES + 1])
    clusters = [*range(tree.first_child[speech], tree.first_child[speech + 1]), silence]
    names = [{word_loop.phones[word_loop.phone[state]] for state in states_under(tree, c)} for c in clusters]
    assert names == [{letter} for letter in "abcde_"]


def test_topological_clusters_are_even_runs_of_the_network(word_loop):
    tree = cluster_states(word_loop, "topology", 2)
    first, second = (states_under(tree, tree.first_child[HMM_STATES] + rank) for rank in range(2))
    assert max(first) < min(second)
    assert len(first) == len(second)


def test_the_bound_falls_pass_by_pass_to_the_best_score():
    passes = 0
    for seed in range(40):
        network, scores = random_case(seed)
        trellis = Trellis(CoarseToFine(network, SearchOptions(branching=2)).super_states, scores, inf)
        bounds = [trellis.decode()]
        while bounds[-1] > -inf and trellis.shatter_winner():
            bounds.append(trellis.decode())
        assert all(later <= earlier for earlier, later in pairwise(bounds))
        assert bounds[-1] == pytest.approx(max(viterbi(network, scores, 1).values(), default=-inf), abs=1e-3)
        passes += len(bounds)
    assert passes > 400


def test_a_pass_splits_only_the_winning_path(word_loop):
    scores = spoken("abc")
    trellis = Trellis(CoarseToFine(word_loop, SearchOptions(branching=2)).super_states, scores, inf)
    for _ in range(3):
        before = trellis.cells.size
        trellis.decode()
        assert trellis.shatter_winner()
        assert trellis.cells.size - before == 2 * len(scores)  # the one node cannot split


def test_clear_speech_leaves_most_states_unsplit(word_loop):
    scores = spoken("_abc_eda_")
    outcome = CoarseToFine(word_loop, SearchOptions()).run(scores)
    assert outcome.hypotheses[0].words(word_loop) == ["abc", "eda"]
    assert outcome.peak_slots < word_loop.size * len(scores) / 10


@pytest.mark.parametrize("cap", ["WORK_CAP", "MAX_EDGES"])
def test_a_cap_overflows_unless_the_beam_is_infinite(monkeypatch, word_loop, cap):
    monkeypatch.setattr(coarse_to_fine, cap, 20)
    search = CoarseToFine(word_loop, SearchOptions())
    capped = search.run(spoken("abc"))
    assert capped.overflowed
    assert not capped.hypotheses
    assert search.run(spoken("abc"), beam=inf).hypotheses[0].words(word_loop) == ["abc"]


def test_a_work_cap_that_was_asked_for_holds_under_an_infinite_beam(word_loop):
    assert CoarseToFine(word_loop, SearchOptions(beam=inf, work_cap=20)).run(spoken("abc")).overflowed


def test_a_network_with_too_many_super_arcs_overflows(monkeypatch, word_loop):
    monkeypatch.setattr(super_states, "MAX_ARCS", 1000)
    assert CoarseToFine(word_loop, SearchOptions()).run(spoken("abc")).overflowed


@pytest.mark.parametrize("setting", [{"clustering": "colour"}, {"branching": 1}, {"work_cap": 0}])
def test_bad_settings_are_named(setting):
    with pytest.raises(HsdecodeError, match=next(iter(setting)).replace("_", "-")):
        SearchOptions(**setting)


def test_threads_can_share_a_search(word_loop):
    search = CoarseToFine(word_loop, SearchOptions())
    recordings = np.random.default_rng(0).normal(0, 4, (8, 40, 2 * len(LETTERS)))
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda scores: search.run(scores, 2).hypotheses, recordings))
    assert all(together)
    assert together == [search.run(scores, 2).hypotheses for scores in recordings]
