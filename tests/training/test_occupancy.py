from itertools import product

import numpy as np

from hsdecode.training.occupancy import occupancy


def test_occupancy_equals_a_sum_over_every_path_of_each_clip():
    rng = np.random.default_rng(0)
    likelihoods, bigram = rng.uniform(0.1, 9, (9, 3)).astype("f"), rng.uniform(0.1, 1, (4, 3)).astype("f")
    likelihoods[2, 0] = 0
    expected = np.zeros((9, 3))
    for steps in ([0, 1, 2, 3], [5], [7, 8]):
        for path in product(range(3), repeat=len(steps)):
            expected[steps, path] += likelihoods[steps, path].prod() * bigram[(3, *path[:-1]), path].prod()
        expected[steps] /= expected[steps[0]].sum()
    present = np.array([1, 1, 1, 1, 0, 1, 0, 1, 1], "f")
    np.testing.assert_allclose(occupancy(likelihoods, bigram, present), expected, atol=1e-3)
