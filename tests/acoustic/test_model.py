import random
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from hsdecode import Decoder, HsdecodeError
from hsdecode.acoustic.model import DESCRIPTION, EMBEDDED, FILES, WEIGHTS, load_model, save_model
from hsdecode.audio import read_audio
from hsdecode.features import normalise_level


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EMBEDDED, tmp_path / "model")


def test_the_embedded_model_is_under_ten_megabytes():
    assert sum(path.stat().st_size for path in EMBEDDED.iterdir()) < 10_000_000


def test_a_saved_model_is_the_same_byte_for_byte(model, tmp_path):
    save_model(model, tmp_path)
    for name in FILES:
        assert (tmp_path / name).read_bytes() == (EMBEDDED / name).read_bytes()


def test_a_later_format_asks_for_an_upgrade(folder):
    (folder / DESCRIPTION).write_text("format: 2\nnovelty: 1\n")
    with pytest.raises(HsdecodeError, match=r"model.yaml:1: .*format 1, not 2; upgrade"):
        load_model(folder)


@pytest.mark.parametrize("name", [DESCRIPTION, WEIGHTS, "lexicon.txt"])
@pytest.mark.parametrize("kept", [None, 0, 1001])
def test_a_missing_or_cut_file_is_named(folder, name, kept):
    content = (folder / name).read_bytes()
    (folder / name).unlink()
    if kept is not None:
        (folder / name).write_bytes(content[:kept])
    with pytest.raises(HsdecodeError, match=name):
        load_model(folder)


@pytest.mark.parametrize("name", ["filterbank", "input.weight", "blocks.1.taps", "output.bias", "log_prior"])
@pytest.mark.parametrize("damage", [lambda array: array[:-70], lambda array: array * np.nan, np.atleast_3d])
def test_weights_that_do_not_fit_are_refused(folder, name, damage):
    weights = load_file(folder / WEIGHTS)
    save_file(weights | {name: np.ascontiguousarray(damage(weights[name]))}, folder / WEIGHTS)
    with pytest.raises(HsdecodeError, match="damaged"):
        load_model(folder)


def test_a_damaged_description_is_refused_or_works(folder, samples):
    lines, rng, refused = (folder / DESCRIPTION).read_text().splitlines(), random.Random(0), 0
    for _ in range(25):
        damaged, at = lines.copy(), rng.randrange(rng.choice([20, 1000]))
        value = rng.choice(["", "0", "-1", "1e9", "nan", "[1]", "{a: b}", "AA_1"])
        damaged[at] = rng.choice(["", f"{lines[at].partition(':')[0]}: {value}"])
        (folder / DESCRIPTION).write_text("\n".join(damaged))
        try:
            Decoder("yes-no", folder).decode(samples / "yes.flac")
        except HsdecodeError:
            refused += 1
    assert 5 < refused < 25


def test_skipping_long_quiet_leaves_the_scores_of_the_speech(model, samples):
    quiet = np.random.default_rng(0).normal(0, 1e-5, 48_000).astype(np.float32)
    log_mel = model.front_end.log_mel(
        np.concatenate([quiet, read_audio(samples / "home.flac", 16000), quiet])
    )
    skipping, whole = model.score(log_mel), model.scorer.score(normalise_level(log_mel))
    assert (skipping[:80] == skipping[0]).all()
    assert (skipping.argmax(axis=1) == whole.argmax(axis=1)).mean() > 0.95
