import json
import shutil

import pytest
from praatio import textgrid

DIGITS = "four one five nine two six eight three seven zero"


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_one_recording_prints_its_transcript(hsdecode, samples):
    result = hsdecode("decode", samples / "digits.flac")
    assert (result.exit_code, result.stdout, result.stderr) == (0, f"{DIGITS}\n", "")


def test_json_has_the_documented_fields(hsdecode, samples):
    digits, home, _ = objects(hsdecode("decode", samples, "-g", "home", "-n", 2, "-f", "json"))
    assert home.keys() >= {"id", "file", "status", "text", "confidence", "intent", "slots", "words", "nbest"}
    assert home["words"][0].keys() >= {"word", "start", "end", "confidence"}
    assert (digits["status"], digits["text"], len(digits["nbest"])) == ("rejected", "", 2)


def test_a_messy_directory_decodes_what_it_can(hsdecode, samples, tmp_path):
    for name in ("it's a.flac", "a.flac", "a.wav"):
        shutil.copy(samples / "digits.flac", tmp_path / name)
    for name, text in {"empty.wav": "", "prose.wav": "not audio", "notes.txt": "notes"}.items():
        (tmp_path / name).write_text(text)
    alone, parallel = (hsdecode("decode", tmp_path, "-f", "json", "-j", jobs) for jobs in (1, 3))
    assert alone.stdout == parallel.stdout and alone.exit_code == 1
    texts = {each["id"]: each["text"] for each in objects(alone)}
    assert texts == {"a.flac": DIGITS, "a.wav": DIGITS, "it's a": DIGITS, "empty": "", "prose": ""}
    assert "empty.wav" in alone.stderr and "prose.wav" in alone.stderr


def test_a_guessed_pronunciation_is_named_and_used(hsdecode, samples, tmp_path):
    (tmp_path / "g.yaml").write_text("sentences:\n- Turn on the kittchen light.\n- stop")
    result = hsdecode("decode", samples / "home.flac", "-g", tmp_path / "g.yaml")
    assert result.stdout == "turn on the kittchen light\n" and "g.yaml:2: 'kittchen'" in result.stderr


@pytest.mark.parametrize(
    "option",
    [
        ("-g", "digit"),
        ("-m", "nowhere"),
        ("-n", 0),
        ("-n", 10**9),
        ("--beam", 0),
        ("--slots", -3),
        ("--rescore", "none.arpa"),
    ],
)
def test_a_wrong_call_exits_with_2_and_no_results(hsdecode, samples, option):
    result = hsdecode("decode", samples, *option)
    assert (result.exit_code, result.stdout) == (2, "") and "Error" in result.stderr


def test_align_writes_words_and_phones_and_names_a_missing_transcript(hsdecode, samples, tmp_path):
    (tmp_path / "text").write_text("home Turn on the kitchen light.\nyes yes\n")
    result = hsdecode(
        "align", samples, "--ref", tmp_path / "text", "-f", "textgrid", "-o", tmp_path / "grids"
    )
    assert result.exit_code == 1 and "no line for the id 'digits'" in result.stderr
    grid = textgrid.openTextgrid(tmp_path / "grids" / "yes.TextGrid", includeEmptyIntervals=False)
    assert [entry.label for entry in grid.getTier("phones").entries] == ["Y", "EH", "S"]
