from itertools import product

import numpy as np
import pytest

torch = pytest.importorskip("torch")
from hsdecode.training import criteria  # noqa: E402


def test_mmi_equals_a_sum_over_every_path(monkeypatch):
    monkeypatch.setattr(criteria, "CHUNK", 4)
    rng = np.random.default_rng(0)
    log_posteriors, log_prior = np.log(rng.dirichlet(np.ones(4), 8)), np.log(rng.dirichlet(np.ones(4)))
    bigram = rng.dirichlet(np.ones(4), 4)
    targets = np.array([[1, 1], [1, 2], [0, 0], [3, 3], [2, 2], [2, 2], [1, 1], [0, 0]])
    present = np.array([[1, 1, 0, 1, 1, 1, 1, 0]], "f").T
    right = [{1, 2}, {1, 2}, {0}, {2, 3}, {2, 3}, {1, 2}, {1, 2}, {0}]
    possible = [range(4) if there else labels for there, labels in zip(present, right, strict=True)]

    def total(steps, choices):
        return sum(
            np.exp(log_posteriors - log_prior)[steps, path].prod()
            * bigram[path[:-1], path[1:]].prod()
            * criteria.BOOST ** sum(label not in right[step] for step, label in zip(steps, path, strict=True))
            for path in product(*(choices[step] for step in steps))
        )

    expected = sum(np.log(total(steps, possible) / total(steps, right)) for steps in (range(4), range(4, 8)))
    arrays = log_posteriors.astype("f"), targets, present
    loss = criteria.MutualInformation(bigram, log_prior)(*map(torch.tensor, arrays))
    assert loss.item() == pytest.approx(expected / 6, rel=1e-4)
