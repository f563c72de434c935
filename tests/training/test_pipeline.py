"""`hsdecode train` on a language of tones, in which the right answer is known exactly."""

import errno
from pathlib import Path

import numpy as np
import pytest
import soundfile

from hsdecode import Aligner, Decoder
from hsdecode.acoustic.model import load_model
from hsdecode.evaluation.word_errors import count_errors
from hsdecode.transcripts import read_transcripts

RATE = 16000
HERTZ = {"LO": 400, "MID": 1200, "HI": 2600}
CHORD = (1, 1.4, 1.8, 2.2)  # one tone alone would be removed as a beep
WORDS = {"up": ["LO", "HI"], "down": ["HI", "LO"], "flat": ["MID"], "hill": ["LO", "MID", "LO"]}
TINY_NET = """
corpora: {tones: 1}
lexicon: lexicon
net: {updates: 120, batch_steps: 400, width: 32, hidden: 64, depth: 2, learning_rate: 0.01, keywords: up}
"""


def say(words, rng):
    """Samples, and when each word starts."""
    pieces, starts = [np.zeros(3200)], []
    for word in words:
        starts.append(sum(map(len, pieces)) / RATE)
        for phone in WORDS[word]:
            phase = 2 * np.pi * HERTZ[phone] / RATE * np.arange(rng.integers(2000, 3200))
            pieces.append(0.1 * np.sin(np.outer(CHORD, phase)).sum(axis=0))
        pieces.append(np.zeros(rng.integers(2400, 4000)))
    signal = np.concatenate(pieces)
    return signal + rng.normal(0, 0.003, len(signal)), starts


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root, rng = tmp_path_factory.mktemp("corpora"), np.random.default_rng(0)
    (root / "tones").mkdir()
    lines = ["absent up", "broken up", "foreign sideways", f"short {'hill ' * 40}"]
    for number in range(30):
        words = rng.choice(list(WORDS), rng.integers(1, 4))
        soundfile.write(root / "tones" / f"{number}.wav", say(words, rng)[0], RATE)
        lines.append(f"{number} {' '.join(words)}")
    for name in ("foreign", "short"):
        soundfile.write(root / "tones" / f"{name}.wav", say(["up"], rng)[0], RATE)
    (root / "tones" / "broken.wav").write_text("not audio")
    (root / "tones" / "text").write_text("\n".join(lines))
    (root / "lexicon").write_text("".join(f"{word} {' '.join(phones)}\n" for word, phones in WORDS.items()))
    (root / "grammar.yaml").write_text("sentences:\n- (up | down | flat | hill)+")
    (root / "tiny.yaml").write_text(TINY_NET)
    return root


@pytest.fixture
def train(hsdecode, root):
    return lambda *options: hsdecode("train", root / "tones", "--lexicon", root / "lexicon", *options)


def assert_understands(model, root):
    words = ["hill", "down", "flat", "up", "up"]
    signal, starts = say(words, np.random.default_rng(99))
    assert Decoder(root / "grammar.yaml", model, reject=False).decode(signal, RATE).text == " ".join(words)
    aligned = Aligner(model).align(" ".join(words), signal, RATE)
    np.testing.assert_allclose([word.start for word in aligned.words], starts, atol=0.08)


def test_gaussians_learn_from_a_flat_start_and_name_what_they_skip(train, root, tmp_path):
    result = train("-o", tmp_path / "model")
    assert result.exit_code == 0
    skipped = [line for line in result.stderr.splitlines() if line.startswith("skipped")]
    assert len(skipped) == 4
    assert all(name in "".join(skipped) for name in ("absent", "broken.wav", "sideways", "short.wav"))
    assert_understands(tmp_path / "model", root)
    noise = np.random.default_rng(0).normal(0, 0.1, 3 * RATE)
    assert Decoder(root / "grammar.yaml", tmp_path / "model").decode(noise, RATE).status == "no-speech"


def test_nothing_is_overwritten_unasked_or_left_half_written(train, tmp_path, monkeypatch):
    folder = tmp_path / "model"
    train("-o", folder)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "--overwrite" in train("-o", folder).stderr

    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full_disk)
        assert "No space left" in train("-o", folder, "--overwrite").stderr
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    assert list(tmp_path.iterdir()) == [folder]
    assert train("-o", folder, "--overwrite").exit_code == 0
    (folder / "thesis.txt").write_text("mine")
    assert "thesis.txt" in train("-o", folder, "--overwrite").stderr


def test_a_net_resumes_to_the_same_weights_and_can_be_adapted(hsdecode, root, tmp_path, monkeypatch):
    pytest.importorskip("torch")
    from hsdecode.training import net_trainer

    def train(name):
        return hsdecode("train", root, "--recipe", root / "tiny.yaml", "-o", tmp_path / name, "-j", 1)

    def interrupt(message):
        if message.startswith("update 50 "):
            raise KeyboardInterrupt

    assert train("whole").exit_code == 0
    assert_understands(tmp_path / "whole", root)
    with monkeypatch.context() as patch:
        patch.setattr(net_trainer, "CHECKPOINT_SECONDS", -1)
        patch.setattr(net_trainer, "report", interrupt)  # which follows each checkpoint
        assert train("resumed").exit_code == 1 and not (tmp_path / "resumed").exists()
    assert "from update 50" in train("resumed").stderr
    assert (
        hsdecode(
            "train", root / "tones", "--from", tmp_path / "whole", "--updates", 3, "-o", tmp_path / "adapted"
        ).exit_code
        == 0
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["adapted", "resumed", "whole"]
    whole, resumed, adapted = (
        load_model(tmp_path / name).scorer.weights["output.weight"]
        for name in ("whole", "resumed", "adapted")
    )
    np.testing.assert_array_equal(resumed, whole)
    assert 0 < abs(adapted - whole).max() < 0.01
    assert_understands(tmp_path / "adapted", root)


def test_a_model_from_an4_reaches_kaldis_monophone_figure(hsdecode, speech, tmp_path):
    """10.61% in Kaldi's egs/an4/s5/RESULTS."""
    assert hsdecode("train", speech / "an4-train", "-o", tmp_path / "model").exit_code == 0
    options = (
        "-g",
        speech / "an4" / "grammar.yaml",
        "-m",
        tmp_path / "model",
        "-f",
        "kaldi",
        "-o",
        tmp_path / "hyp",
    )
    hsdecode("decode", speech / "an4", *options)
    assert (
        count_errors(read_transcripts(speech / "an4" / "text"), read_transcripts(tmp_path / "hyp")).word_error
        <= 10.6
    )
    yes_no = Decoder("yes-no", tmp_path / "model")
    assert sum(yes_no.decode(path).status == "ok" for path in sorted(speech.glob("read/*.flac"))[::4]) <= 1
