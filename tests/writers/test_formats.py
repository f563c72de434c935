import json
from dataclasses import replace

import numpy as np
import pytest
from external import needs, run, sclite_edits

from hsdecode.results import Alternative, Phone, Result, Word
from hsdecode.writers import FORMATS


def heard(name, text, start=0.0, **fields):
    """Each word lasts 0.4 s and has two phones, and 0.1 s of silence comes before it."""
    words = []
    for index, word in enumerate(text.split()):
        at = start + 0.1 + 0.5 * index
        phones = Phone("AH", at, at + 0.1), Phone("N", at + 0.1, at + 0.4)
        words.append(Word(word, at, at + 0.4, 0.98765, phones))
    end = words[-1].end + 0.25
    return Result(name, f"{name}.wav", "ok", text, 0.9, words=tuple(words), start=start, end=end, **fields)


NBEST = Alternative("on", np.float32(312.4), "switch", {"level": [1, 2]}), Alternative("off", -8.0)
REJECTED = Result("s_2", "s_2.wav", "rejected", reason="not in the grammar", end=1.0)
FAILED = Result("s_3", "s_3.wav", "error", reason="s_3.wav: is empty")
SEGMENTS = heard("s_1", "one two", segment=1), heard("s_1", "three", start=3661.0, segment=2)


def written(form, *results):
    return "".join(FORMATS[form].render(results))


def saved(path, form, *results):
    path.write_text(written(form, *results), encoding="utf-8")
    return path


def test_text():
    assert "".join(FORMATS["text"].render_alone([heard("a", "on", nbest=NBEST[:1])])) == "on\n"
    assert written("text", heard("a", "on", nbest=NBEST), REJECTED, SEGMENTS[1]).splitlines() == [
        "a  on",
        "    1.     312.40  on",
        "    2.      -8.00  off",
        "s_2  [rejected] not in the grammar",
        "s_1  3661.00-3661.75  three",
    ]


def test_json():
    result = heard("é\n", "on", intent="switch", slots={"state": "on"}, nbest=NBEST[:1])
    first, second = map(json.loads, written("json", result, REJECTED).splitlines())
    phones = [{"phone": "AH", "start": 0.1, "end": 0.2}, {"phone": "N", "start": 0.2, "end": 0.5}]
    assert first == {
        **{"id": "é\n", "file": "é\n.wav", "status": "ok", "text": "on", "confidence": 0.9},
        **{"intent": "switch", "slots": {"state": "on"}, "start": 0, "end": 0.75},
        "words": [{"word": "on", "start": 0.1, "end": 0.5, "confidence": 0.988, "phones": phones}],
        "nbest": [{"text": "on", "score": 312.4, "intent": "switch", "slots": {"level": [1, 2]}}],
    }
    assert (second["status"], second["text"], second["reason"]) == ("rejected", "", "not in the grammar")


def test_kaldi():
    lines = written("kaldi", heard("it's a", "yes"), REJECTED, FAILED, *SEGMENTS).splitlines()
    assert lines == ["it's%20a yes", "s_2", "s_1-00001 one two", "s_1-00002 three"]


@needs("sctk")
def test_sclite_reads_trn(tmp_path):
    hyp = saved(tmp_path / "hyp", "trn", heard("s_1 (copy)", "one too three"), REJECTED, FAILED)
    (tmp_path / "ref").write_text("one two (s_1%20%28copy%29)\nfour (s_2)\n")
    edits = sclite_edits("-r", tmp_path / "ref", "trn", "-h", hyp, "trn", "-i", "spu_id")
    assert edits == {"s_1%20%28copy%29": (1, 0, 1), "s_2": (0, 1, 0)}


@needs("sctk")
def test_sclite_places_ctm_words_by_their_times(tmp_path):
    hyp = saved(tmp_path / "hyp", "ctm", *SEGMENTS, REJECTED, heard("s_4", "six"))
    (tmp_path / "ref").write_text(
        "s_1 1 x 0 0.55 one\ns_1 1 x 0.55 2 too\ns_1 1 x 3661 3662 three\ns_4 1 x 0 1 six\n"
    )
    edits = sclite_edits("-r", tmp_path / "ref", "stm", "-h", hyp, "ctm")
    assert list(edits.values()) == [(0, 0, 0), (1, 0, 0), (0, 0, 0), (0, 0, 0)]


def test_praatio_reads_textgrid(tmp_path):
    textgrid = pytest.importorskip("praatio.textgrid")
    path = saved(tmp_path / "a.TextGrid", "textgrid", heard("a", 'café 5"x'), SEGMENTS[1])
    grid = textgrid.openTextgrid(str(path), includeEmptyIntervals=True, reportingMode="error")
    assert [tuple(entry) for entry in grid.getTier("words").entries] == [
        *[(0, 0.1, ""), (0.1, 0.5, "café"), (0.5, 0.6, ""), (0.6, 1, '5"x')],
        *[(1, 3661.1, ""), (3661.1, 3661.5, "three"), (3661.5, 3661.75, "")],
    ]
    assert [entry.label for entry in grid.getTier("phones").entries] == ["", "AH", "N"] * 3 + [""]

    saved(path, "textgrid", replace(REJECTED, end=0.0))
    assert textgrid.openTextgrid(str(path), includeEmptyIntervals=False).getTier("words").entries == ()


@needs("ffmpeg")
def test_ffmpeg_reads_srt(tmp_path):
    path = saved(tmp_path / "a.srt", "srt", heard("a", "seven " * 9), REJECTED, SEGMENTS[1])
    assert run("ffmpeg", "-i", path, "-f", "webvtt", "-").decode().strip().split("\n\n")[1:] == [
        "00:00.100 --> 00:03.500\n" + " ".join(["seven"] * 7),
        "00:03.600 --> 00:04.500\nseven seven",
        "01:01:01.100 --> 01:01:01.500\nthree",
    ]
