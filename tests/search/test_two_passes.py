"""What forward-backward and progressive search both promise."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from random_networks import COLUMNS, random_case, random_phone
from reference_search import score_of_word_ends, viterbi

from hsdecode.grammar.word_graph import WordArc, WordGraph
from hsdecode.network.builder import build_network
from hsdecode.search import strategy
from hsdecode.search.options import SearchOptions

pytestmark = pytest.mark.parametrize("name", ["forward-backward", "progressive"])
SECOND_BEAMS = {"forward-backward": "backward_beam", "progressive": "lattice_beam"}


def long_case(frames):
    """A loop of words, and noisy scores in which a random column stands out for a few frames at a time."""
    rng = np.random.default_rng(0)
    phones = [random_phone(rng, name) for name in "ABCDEF"]
    chains = {word: [tuple(phones[at] for at in rng.integers(6, size=2))] for word in "abcdefgh"}
    vocabulary = SimpleNamespace(chains=chains.get, pause=(random_phone(rng, "SIL"),), penalty=lambda _: 0.5)
    network = build_network(WordGraph([[WordArc(word, 0, -2.0) for word in chains]], 0), vocabulary)
    scores = rng.normal(0, 0.5, (frames, COLUMNS))
    scores[np.arange(frames), rng.integers(COLUMNS, size=frames).repeat(3)[:frames]] += 3
    return network, scores.astype(np.float32)


def test_a_narrow_beam_gives_real_paths_in_order(name):
    checked = 0
    for seed in range(100):
        network, scores = random_case(seed)
        found = strategy(name)(network, SearchOptions(beam=4)).run(scores, 4).hypotheses
        assert len({tuple(each.words(network)) for each in found}) == len(found)
        assert all(one.score >= next_one.score for one, next_one in pairwise(found))
        for each in found:
            assert each.score <= score_of_word_ends(network, scores, each.ends) + 1e-6
            checked += 1
    assert checked > 100


def test_the_first_pass_spares_the_second_its_work_without_losing_the_best(name):
    network, scores = long_case(60)
    (best,) = viterbi(network, scores, 1).values()
    guided = strategy(name)(network, SearchOptions(beam=np.inf, **{SECOND_BEAMS[name]: 10})).run(scores, 20)
    unguided = strategy(name)(network, SearchOptions(beam=np.inf)).run(scores, 20)
    assert guided.hypotheses[0].score == pytest.approx(best)
    assert guided.slots.sum() < 0.9 * unguided.slots.sum()


def test_the_slots_bound_both_passes_and_what_the_first_stores(name):
    network, scores = long_case(100)
    free = strategy(name)(network, SearchOptions()).run(scores, 3)
    assert free.peak_slots > len(scores)
    overflows = []
    for slots in np.linspace(1, 2 * free.peak_slots, 40, dtype=int).tolist():
        outcome = strategy(name)(network, SearchOptions(slots=slots)).run(scores, 3)
        assert outcome.hypotheses == (() if outcome.overflowed else free.hypotheses)
        overflows.append(outcome.overflowed)
    assert overflows[0] and not overflows[-1]


def test_memory_grows_no_faster_than_the_recording(name):
    network, scores = long_case(20_000)
    search = strategy(name)(network, SearchOptions())
    short, long = search.run(scores[:2000], 5), search.run(scores, 5)
    assert long.hypotheses[0].ends[-1].frame == len(scores)
    assert long.peak_slots < 11 * short.peak_slots


def test_threads_may_share_a_search(name):
    network, scores = long_case(2000)
    search, parts = strategy(name)(network, SearchOptions()), np.split(scores, 8)
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda part: search.run(part, 5).hypotheses, parts))
    assert all(together)
    assert together == [search.run(part, 5).hypotheses for part in parts]


def test_the_first_pass_stores_a_bounded_number_of_records_a_frame(name, monkeypatch):
    network, scores = long_case(500)
    free = strategy(name)(network, SearchOptions()).run(scores)
    monkeypatch.setattr("hsdecode.search.two_pass.passes.FIRST_PASS_LIMIT", 3)
    capped = strategy(name)(network, SearchOptions()).run(scores)
    assert capped.peak_slots < 7 * len(scores) < free.peak_slots
