import numpy as np
from scipy.special import logsumexp
from scipy.stats import norm

from hsdecode.acoustic.gaussian import DIMENSIONS, GaussianMixtures


def test_scores_are_the_mixtures_log_densities(model):
    rng = np.random.default_rng(0)
    shares = np.array([[0.2, 0.8, 0], [0.5, 0.25, 0.25]])
    means, variances = rng.normal(size=(2, 3, DIMENSIONS)), rng.uniform(0.5, 2, (2, 3, DIMENSIONS))
    observed = rng.normal(size=(300, DIMENSIONS)).astype(np.float32)
    mixtures = GaussianMixtures(
        model.front_end, {"shares": shares, "means": means, "variances": variances}, 2
    )
    densities = norm.logpdf(observed[:, None, None], means, np.sqrt(variances)).sum(axis=3)
    np.testing.assert_allclose(
        mixtures.log_likelihoods(observed), logsumexp(densities, axis=2, b=shares), atol=1e-3
    )
