import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from praatio import textgrid

from hsdecode.acoustic.model import EMBEDDED
from hsdecode.search import STRATEGIES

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


@pytest.mark.parametrize(
    ("form", "change"),
    [("kaldi", ("-g", "home")), ("json", ("-g", "letters")), ("text", ("-n", 2)), ("json", ("--segment",))],
)
def test_resuming_with_other_settings_is_refused(hsdecode, samples, tmp_path, form, change):
    batch = ("decode", samples, "-f", form, "-o", tmp_path / "out")
    hsdecode(*batch)
    whole = (tmp_path / "out").read_text()
    (tmp_path / "out").write_text(whole[:-3])
    result = hsdecode(*batch, *change, "--resume")
    assert result.exit_code == 2 and "another result for 'digits'" in result.stderr
    assert (tmp_path / "out").read_text() == whole[:-3]
    assert hsdecode(*batch, "--resume").exit_code == 0
    assert (tmp_path / "out").read_text() == whole


def test_english_is_the_embedded_model_unless_a_model_here_has_that_name(
    hsdecode, samples, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "english").mkdir()
    assert hsdecode("decode", samples / "digits.flac", "-m", "english").stdout == f"{DIGITS}\n"
    (tmp_path / "english" / "model.yaml").write_text("format: 99")
    assert "not 99" in hsdecode("decode", samples / "digits.flac", "-m", "english").stderr


@pytest.mark.parametrize("search", STRATEGIES)
def test_too_few_slots_overflow_or_are_said_to_be_ignored(hsdecode, samples, search):
    result = hsdecode("decode", samples / "yes.flac", "-g", "yes-no", "-s", search, "--slots", 1)
    assert result.stderr == (f"--slots has no effect on {search}\n" if result.stdout == "yes\n" else "")


@pytest.mark.parametrize(("word", "is_named"), [("YES", False), ("oui", True)])
def test_a_language_model_without_the_grammars_words_is_named(hsdecode, samples, tmp_path, word, is_named):
    (tmp_path / "m.arpa").write_text(f"\\data\\\nngram 1=2\n\\1-grams:\n-1 </s>\n-1 {word}\n\\end\\\n")
    result = hsdecode("decode", samples / "yes.flac", "-g", "yes-no", "--rescore", tmp_path / "m.arpa")
    assert result.stdout == "yes\n"
    assert ("m.arpa: has none of the grammar's words" in result.stderr) == is_named


def test_align_writes_words_and_phones_and_names_a_missing_transcript(hsdecode, samples, tmp_path):
    (tmp_path / "text").write_text("home Turn on the kitchen light.\nyes yes\n")
    result = hsdecode(
        "align", samples, "--ref", tmp_path / "text", "-f", "textgrid", "-o", tmp_path / "grids"
    )
    assert result.exit_code == 1 and "no line for the id 'digits'" in result.stderr
    grid = textgrid.openTextgrid(tmp_path / "grids" / "yes.TextGrid", includeEmptyIntervals=False)
    assert [entry.label for entry in grid.getTier("phones").entries] == ["Y", "EH", "S"]


def test_align_matches_accents_in_either_form_and_names_what_it_cannot_say(hsdecode, samples, tmp_path):
    for name in ("Jose\u0301", "b"):
        shutil.copy(samples / "yes.flac", tmp_path / f"{name}.flac")
    (tmp_path / "text").write_text("Jos\u00e9 yes\nb <noise> yes\n", encoding="utf-8")
    result = hsdecode("align", tmp_path, "--ref", tmp_path / "text", "-f", "kaldi")
    assert result.stdout == "Jose\u0301 yes\n"
    assert "b.flac: the transcript cannot be aligned" in result.stderr and "remove it" in result.stderr


@pytest.mark.parametrize(
    ("grammar", "target"), [("a.yaml", "b.yaml"), ("a.gram", "b.gram"), ("digits", "m/weights.safetensors")]
)
def test_overwriting_spares_all_that_the_grammar_and_model_are_read_from(
    hsdecode, samples, tmp_path, monkeypatch, grammar, target
):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EMBEDDED, "m")
    Path("a.yaml").write_text("include: b.yaml")
    Path("b.yaml").write_text("sentences: yes")
    Path("a.gram").write_text("#JSGF V1.0; grammar a; import <b.*>; public <a> = <b>;")
    Path("b.gram").write_text("#JSGF V1.0; grammar b; public <b> = yes;")
    before = Path(target).read_bytes()
    result = hsdecode("decode", samples / "yes.flac", "-g", grammar, "-m", "m", "-o", target, "--overwrite")
    assert result.exit_code == 2 and "is an input" in result.stderr
    assert Path(target).read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("call", "status", "message"),
    [
        ("check yes-no >/dev/full", 1, "No space left"),
        ("decode - <&-", 1, "is empty"),
        ("decode ''", 2, "empty"),
    ],
)
def test_slips_in_a_shell_get_a_message(tmp_path, call, status, message):
    command = f"{shlex.quote(sys.executable)} -m hsdecode {call}"
    done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == status and message in done.stderr and done.stderr.count("\n") == 1
