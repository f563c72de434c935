import numpy as np
import pytest

from hsdecode.acoustic import neural
from hsdecode.audio import read_audio
from hsdecode.features import normalise_level


@pytest.fixture(scope="module")
def steps(model, samples):
    return neural.net_input(
        normalise_level(model.front_end.log_mel(read_audio(samples / "digits.flac", 16000)))
    )


def test_chunks_give_the_same_scores_as_one_piece(model, steps, monkeypatch):
    whole = model.scorer.log_posteriors(steps)
    monkeypatch.setattr(neural, "STEPS_AT_ONCE", 17)
    np.testing.assert_allclose(model.scorer.log_posteriors(steps), whole, atol=1e-3)


def test_numpy_equals_pytorch_for_clips_laid_end_to_end(model, steps):
    torch = pytest.importorskip("torch")
    from hsdecode.training.batches import GAP
    from hsdecode.training.net import Net

    present = np.ones((len(steps), 1), np.float32)
    present[40 : 40 + GAP] = 0
    with torch.no_grad():
        expected = Net.of(model.scorer)(torch.tensor(steps), torch.tensor(present)).numpy()
    for clip in (slice(40), slice(40 + GAP, None)):
        np.testing.assert_allclose(model.scorer.log_posteriors(steps[clip]), expected[clip], atol=1e-3)
