from math import inf

import numpy as np
import pytest
from random_networks import random_case
from reference_search import viterbi

from hsdecode.network.network import Level
from hsdecode.search.options import SearchOptions
from hsdecode.search.pooled import PooledModel, PooledPass
from hsdecode.search.viterbi_beam import BeamPruning


def test_a_phone_becomes_one_state_with_all_its_columns():
    for seed in range(30):
        network, _ = random_case(seed)
        model = PooledModel(network, SearchOptions())
        assert model.network.size == len(network.phones) + np.sum(network.level != Level.PHONE)
        for phone in range(len(network.phones)):
            (state,) = set(model.image[network.phone == phone])
            pool = model.pools[model.network.distribution[state]]
            assert set(pool) == set(network.distribution[network.phone == phone])


def test_every_sentence_scores_at_least_as_well_as_in_the_full_network():
    compared = 0
    for seed in range(60):
        network, scores = random_case(seed, most_frames=4)
        model = PooledModel(network, SearchOptions())
        bounds = viterbi(model.network, scores[:, model.pools].max(axis=2), 1000)
        for words, score in viterbi(network, scores, 1000).items():
            assert bounds[words] >= score - 1e-6
            compared += 1
        found = PooledPass(model, BeamPruning(inf)).run(scores).hypotheses
        assert [each.score for each in found] == pytest.approx(list(bounds.values())[:1])
    assert compared > 300
