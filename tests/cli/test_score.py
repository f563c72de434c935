import pytest
from click.testing import CliRunner

from hsdecode.cli import hsdecode


def score(tmp_path, reference, hypothesis):
    (tmp_path / "ref").write_text(reference)
    (tmp_path / "hyp").write_text(hypothesis)
    return CliRunner().invoke(hsdecode, ["score", str(tmp_path / "ref"), str(tmp_path / "hyp")])


def test_counts_and_unmatched_ids(tmp_path):
    outcome = score(tmp_path, "a One, two.\nb three\nc four\n", "a one two\nb tree\nd five\n")
    assert outcome.exit_code == 0
    assert "50.00%  (2 of 4 words: 1 substitutions, 1 deletions, 0 insertions)" in outcome.stdout
    assert "66.67%  (2 of 3 sentences)" in outcome.stdout
    assert "counted as deleted: c\n" in outcome.stderr
    assert "not scored: d\n" in outcome.stderr


def test_hypotheses_from_a_pipe(tmp_path):
    from_file = score(tmp_path, "a café one\nb two\n", "a café\nb two\n")
    call = ["score", str(tmp_path / "ref"), "-"]
    piped = CliRunner().invoke(hsdecode, call, input="\ufeffa café\r\nb two\r\n".encode())
    assert (piped.exit_code, piped.output) == (0, from_file.output)
    piped = CliRunner().invoke(hsdecode, call, input="a café".encode("latin-1"))
    assert piped.exit_code == 2 and "stdin:1: this is not UTF-8" in piped.stderr


@pytest.mark.parametrize(
    ("reference", "hypothesis", "message"),
    [
        ("\n", "a one\n", "holds no transcripts"),
        ("a one\n", '{"id": "a"}\n', "-f kaldi"),
        ("a one\nb two\n", "a  one\nb  [no-speech] nothing was heard\n", "hyp:2: this is another format"),
    ],
)
def test_files_that_cannot_be_compared(tmp_path, reference, hypothesis, message):
    outcome = score(tmp_path, reference, hypothesis)
    assert outcome.exit_code == 2
    assert message in outcome.stderr


@pytest.mark.parametrize("options", ["--segment", "-n 2", "-f ctm"])
def test_times_and_scores_are_never_counted_as_words(tmp_path, samples, options):
    decoded = CliRunner().invoke(hsdecode, ["decode", str(samples), "--no-reject", *options.split()])
    outcome = score(tmp_path, (samples / "text").read_text(), decoded.stdout)
    assert outcome.exit_code == 2 and "another format" in outcome.stderr
