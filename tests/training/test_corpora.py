from pathlib import Path

import pytest

from hsdecode.errors import HsdecodeError
from hsdecode.training.corpora import read_corpus


def write(folder, audio, texts):
    for name, text in (dict.fromkeys(audio, "") | texts).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def read(folder):
    corpus = read_corpus(folder)
    said = [(u.path.relative_to(folder).as_posix(), " ".join(u.words)) for u in corpus.utterances]
    return said, corpus.skipped


def test_kaldi_text_names_what_is_left_over_on_either_side(tmp_path):
    text = "\ufeffb/take.2\tHello, World!\r\n\r\nit's%20a yes\r\ngone no\r\nmute\r\n"
    write(tmp_path, ["b/take.2.WAV", "it's a.mp3", "mute.wav", "extra.wav"], {"text": text})
    said, skipped = read(tmp_path)
    assert said == [("b/take.2.WAV", "hello world"), ("it's a.mp3", "yes")]
    assert skipped == [
        f"{tmp_path / 'text'}: there is no recording {tmp_path / 'gone'}",
        f"{tmp_path / 'text'}: the transcript of mute has no words",
        f"{tmp_path / 'extra.wav'}: it has no transcript",
    ]


def test_ids_may_keep_the_suffix_that_tells_twins_apart(tmp_path, monkeypatch):
    write(tmp_path, ["a.wav", "a.flac"], {"text": "a.wav one\na.flac two\n"})
    monkeypatch.chdir(tmp_path)
    assert read(Path()) == ([("a.flac", "two"), ("a.wav", "one")], [])


def test_an_id_finds_a_name_whose_accents_are_stored_apart(tmp_path):
    write(tmp_path, ["Jose\u0301.wav"], {"text": "Jos\u00e9 yes\n"})
    assert read(tmp_path) == ([("Jose\u0301.wav", "yes")], [])


def test_librispeech_prefers_flac_and_ignores_hidden_twins(tmp_path):
    audio = [f"dev/19/198/{name}" for name in ("19-198-0.wav", "19-198-0.flac", "._19-198-0.flac")]
    write(tmp_path, audio, {"dev/19/198/19-198.trans.txt": "19-198-0 CHAPTER ONE\n"})
    (tmp_path / "dev/19/198/._19-198.trans.txt").write_bytes(b"\x00\x05\x16\x07\xff")
    assert read(tmp_path) == ([("dev/19/198/19-198-0.flac", "chapter one")], [])


def test_common_voice_takes_validated_clips_and_unclosed_quotes(tmp_path):
    table = 'client_id\tpath\tsentence\nx\ta.mp3\t"Stop, he said.\nx\tb.mp3\tDon\u2019t.\nx\tc.mp3\tLost\n'
    write(tmp_path, ["en/clips/a.mp3", "en/clips/b.mp3", "en/clips/failed.mp3"], {"en/validated.tsv": table})
    said, (message,) = read(tmp_path)
    assert said == [("en/clips/a.mp3", "stop he said"), ("en/clips/b.mp3", "don't")]
    assert "validated.tsv:4: there is no recording" in message


def test_common_voice_1_takes_only_the_valid_parts(tmp_path):
    tables = {
        "cv-valid-dev.csv": 'filename,text,up_votes\ncv-valid-dev/s.mp3,"well, yes",1\n',
        "cv-invalid.csv": "filename,text,up_votes\ncv-invalid/s.mp3,no,0\n",
    }
    write(tmp_path, ["cv-valid-dev/s.mp3", "cv-invalid/s.mp3"], tables)
    assert read(tmp_path) == ([("cv-valid-dev/s.mp3", "well yes")], [])


def test_arctic_prefers_a_voice_s_own_prompts(tmp_path):
    prompts = {
        "cmuarctic.data": '( arctic_a0001 "Author of the trail." )\n',
        "slt/etc/txt.done.data": '( arctic_a0001 "Author of a trail." )\n',
    }
    write(tmp_path, [f"{voice}/arctic_a0001.wav" for voice in ("bdl/wav", "slt/wav", "slt/orig")], prompts)
    assert read(tmp_path) == (
        [
            ("bdl/wav/arctic_a0001.wav", "author of the trail"),
            ("slt/wav/arctic_a0001.wav", "author of a trail"),
        ],
        [],
    )


def test_text_beside_each_recording(tmp_path):
    write(tmp_path, ["data/a.wav", "data/b.wav"], {"data/a.txt": "Two\nlines.", "notes.txt": "notes"})
    assert read(tmp_path) == (
        [("data/a.wav", "two lines")],
        [f"{tmp_path / 'data/b.wav'}: it has no transcript"],
    )


def test_speechocean_never_gives_children_or_speakers_of_unknown_age(tmp_path):
    for part, ages in {"train": {"1": "15", "2": "19"}, "test": {"3": "6", "4": "43", "5": "?"}}.items():
        tables = {
            f"{part}/spk2age": "".join(f"{s}\t{age}\n" for s, age in ages.items()),
            f"{part}/utt2spk": "".join(f"u{s} {s}\n" for s in ages),
            f"{part}/wav.scp": "".join(f"u{s}\tWAVE/SPEAKER{s}/u{s}.WAV\n" for s in ages),
            f"{part}/text": "".join(f"u{s}\tA BEAR\n" for s in ages),
        }
        write(tmp_path, [f"WAVE/SPEAKER{s}/u{s}.WAV" for s in ages], tables)
    assert read(tmp_path) == ([("WAVE/SPEAKER2/u2.WAV", "a bear"), ("WAVE/SPEAKER4/u4.WAV", "a bear")], [])


def test_speech_commands_leaves_out_noise(tmp_path):
    audio = [
        "up/0a_nohash_0.wav",
        "go/0a_nohash_1.wav",
        "_background_noise_/tap.wav",
        "_silence_/0_nohash_0.wav",
    ]
    write(tmp_path, audio, {})
    assert read(tmp_path) == ([("go/0a_nohash_1.wav", "go"), ("up/0a_nohash_0.wav", "up")], [])


def test_a_second_corpus_in_the_folder_is_not_passed_over_in_silence(tmp_path):
    write(
        tmp_path,
        ["cv/clips/a.mp3", "words/up/0_nohash_0.wav"],
        {"cv/validated.tsv": "path\tsentence\na.mp3\tHi"},
    )
    assert read(tmp_path)[1] == [f"{tmp_path / 'words/up/0_nohash_0.wav'}: it has no transcript"]


@pytest.mark.parametrize(
    ("audio", "texts", "message"),
    [
        ([], {}, "not a folder"),
        ([], {"text": "a yes"}, "no audio files"),
        (["calls/a.wav"], {}, "add a file named `text`"),
        (["calls/a.wav"], {"text": "a yes"}, "no utterance can be used.*no recording"),
        (["clips/a.mp3"], {"validated.tsv": "file\twords\n"}, "validated.tsv:1: the first row must name"),
        (["clips/a.mp3"], {"validated.tsv": "path\tsentence\na\t" + "x" * 200_000}, "tsv:2: this row cannot"),
    ],
    ids=["absent", "no audio", "no text", "wrong ids", "wrong columns", "huge field"],
)
def test_an_unusable_folder_is_refused_with_the_cause(tmp_path, audio, texts, message):
    write(tmp_path / "data", audio, texts)
    with pytest.raises(HsdecodeError, match=message):
        read_corpus(tmp_path / "data")


def test_an4_has_its_published_size(speech):
    corpus = read_corpus(speech / "an4-train")
    assert (len(corpus.utterances), corpus.skipped) == (948, [])
