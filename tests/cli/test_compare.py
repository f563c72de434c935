import json
import shutil

import pytest

from hsdecode.search import STRATEGIES

DIGITS = "four one five nine two six eight three seven zero"


@pytest.fixture
def compare(hsdecode, samples, tmp_path):
    """On two copies of the digits, the second with two of its ten reference words changed."""
    for name in ("a", "<b>"):
        shutil.copy(samples / "digits.flac", tmp_path / f"{name}.flac")
    (tmp_path / "text").write_text(f"a {DIGITS}\n<b> {DIGITS.replace('one five', 'two two')}\nabsent one\n")
    return lambda *options: hsdecode("compare", tmp_path, "--ref", tmp_path / "text", *options)


def figures(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_strategy_gets_a_row(compare):
    rows = figures(compare("-f", "json"))
    assert [row["search"] for row in rows] == list(STRATEGIES)
    for row in rows:
        assert (row["word_error"], row["sentence_error"], row["search_errors"], row["overflows"]) == (
            10,
            50,
            0,
            0,
        )
        assert row["slots_per_frame"] > 0 and row["peak_slots"] > 0 and row["real_time_factor"] > 0
    assert all(name in compare().stdout for name in STRATEGIES)


def test_an_overflow_is_a_search_error_with_all_words_deleted(compare):
    tight, roomy = figures(compare("-s", "viterbi-beam", "--sweep", "slots=5,5000", "-f", "json"))
    assert (tight["setting"], tight["overflows"], tight["search_errors"], tight["word_error"]) == (
        "slots=5",
        2,
        2,
        100,
    )
    assert (roomy["overflows"], roomy["search_errors"], roomy["word_error"]) == (0, 0, 10)


def test_searches_that_ignore_slots_are_named_once(compare):
    result = compare("-s", "stack", "-s", "fsvs", "--sweep", "slots=500,5000")
    assert result.stderr == "--slots has no effect on stack\n"


def test_the_oracle_picks_the_closest_entry(hsdecode, samples, tmp_path):
    (tmp_path / "text").write_text("yes no\n")
    options = ("-g", "yes-no", "-s", "fsvs", "-n", 20, "--beam", "inf", "-f", "json")
    (row,) = figures(hsdecode("compare", samples / "yes.flac", "--ref", tmp_path / "text", *options))
    assert (row["word_error"], row["oracle_error"]) == (100, 0)


def test_the_report_stands_alone_and_keeps_names_as_text(compare, tmp_path):
    options = (
        "-s",
        "viterbi-beam",
        "-s",
        "dfsvs",
        "--sweep",
        "slots=5,5000",
        "--report",
        tmp_path / "r.html",
    )
    assert compare(*options).exit_code == 0
    page = (tmp_path / "r.html").read_text()
    assert page.count('src="data:image/svg+xml') == page.count("src=") == 2
    assert "&lt;b&gt;" in page and "<b>" not in page and "(overflow)" in page
    assert compare(*options).exit_code == 2 and compare(*options, "--overwrite").exit_code == 0


@pytest.mark.parametrize("sweep", ["beam", "bean=1", "beam=wide", "slots=1.5", "beam=0", "beam=,"])
def test_a_wrong_sweep_is_refused(compare, sweep):
    assert compare("--sweep", sweep).exit_code == 2


def test_an_unreadable_recording_is_named_and_the_rest_are_compared(compare, tmp_path):
    (tmp_path / "absent.wav").write_text("not audio")
    result = compare("-s", "fsvs", "-f", "json")
    assert result.exit_code == 1 and "absent.wav" in result.stderr
    assert figures(result)[0]["word_error"] == pytest.approx(100 * 3 / 21)
