from math import inf

import numpy as np
import pytest
from random_networks import random_case
from reference_search import score_of_word_ends, viterbi

from hsdecode.search.interface import WordEnd
from hsdecode.search.options import SearchOptions
from hsdecode.search.two_pass.lattice import LINK, NO_WORD, Lattice
from hsdecode.search.two_pass.lattice_pruning import pruned
from hsdecode.search.two_pass.progressive import Progressive
from hsdecode.search.two_pass.word_lives import WordLives
from hsdecode.search.viterbi_beam import TokenPassing


def paths(lattice, node=0):
    """Every way to the final node, as a list of links."""
    if node == lattice.final:
        yield []
    for link in lattice.links[lattice.links["source"] == node]:
        for rest in paths(lattice, link["target"]):
            yield [link, *rest]


def total(path):
    return sum(link["score"] for link in path)


def word_ends(lattice, path):
    spoken = (link for link in path if link["word"] != NO_WORD)
    return tuple(WordEnd(link["state"], lattice.frames[link["target"]]) for link in spoken)


def test_the_lattice_holds_real_paths_and_the_best_sentence():
    with_a_choice = 0
    for seed in range(60):
        network, scores = random_case(seed, most_frames=4)
        lattice, best = (
            Progressive(network, SearchOptions()).lattice(scores, inf),
            viterbi(network, scores, 1),
        )
        if not best:
            assert lattice is None
            continue
        every = list(paths(lattice))
        assert max(map(total, every)) == pytest.approx(*best.values())
        for path in every[:20]:
            assert total(path) <= score_of_word_ends(network, scores, word_ends(lattice, path)) + 1e-6
        assert {link.item() for path in every for link in path} == set(lattice.links.tolist())
        with_a_choice += len(every) > 3
    assert with_a_choice > 20


@pytest.mark.parametrize("beam", [1e-9, 1.5, 4, inf])
def test_pruning_keeps_just_the_links_of_good_paths(beam):
    for seed in range(50):
        rng = np.random.default_rng(seed)
        pairs = sorted([(0, 7)] + [tuple(sorted(rng.choice(8, 2, replace=False))) for _ in range(16)])
        links = np.array([(*pair, name, 1, rng.integers(-4, 2)) for name, pair in enumerate(pairs)], LINK)
        lattice = Lattice(np.arange(8, dtype=np.int32), links, 7)
        best = max(map(total, paths(lattice)))
        good = {link["state"] for path in paths(lattice) if total(path) >= best - beam for link in path}

        small = pruned(lattice, beam)
        assert set(small.links["state"]) == good
        assert small.frames[small.final] == 7
        for link in small.links:
            assert tuple(small.frames[[link["source"], link["target"]]]) == pairs[link["state"]]


def test_the_detailed_pass_keeps_to_the_lives_of_the_lattices_words():
    """Given a lattice of only the fifth best sentence, it finds that sentence's word ends and no others."""
    forced = 0
    for seed in range(100):
        network, scores = random_case(seed)
        search = Progressive(network, SearchOptions(beam=inf))
        ranked = search.run(scores, 5).hypotheses
        if len(ranked) < 5 or len({end.state for end in ranked[4].ends}) < len(ranked[4].ends):
            continue
        ends = ranked[4].ends
        links = [(at, at + 1, search.pooled.image[end.state], 1, 0) for at, end in enumerate(ends)]
        frames = np.array([0] + [end.frame for end in ends], np.int32)
        lattice = Lattice(frames, np.array(links, LINK), len(ends))
        lives = WordLives(lattice, 0, search.pooled.image, search.pooled.parent, inf)
        found = TokenPassing(search.detailed, 5, lives).run(scores).hypotheses
        score_of = {tuple(each.words(network)): each.score for each in found}
        assert score_of[tuple(ranked[4].words(network))] == pytest.approx(ranked[4].score)
        for end in (end for each in found for end in each.ends):
            at = [own.state for own in ends].index(end.state)
            assert frames[at] < end.frame <= frames[at + 1]
        forced += 1
    assert forced > 10


def test_no_lattice_comes_of_an_overflow():
    network, scores = random_case(2)
    assert Progressive(network, SearchOptions()).lattice(scores) is not None
    assert Progressive(network, SearchOptions(slots=3)).lattice(scores) is None
