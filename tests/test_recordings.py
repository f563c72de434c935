import os
from pathlib import Path

import pytest

from hsdecode.errors import HsdecodeError
from hsdecode.recordings import Recording, find_recordings


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def touch(*names):
    for path in map(Path, names):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def ids(*paths):
    return [recording.id for recording in find_recordings(paths)]


def test_a_directory_as_users_leave_it():
    touch("d/it's a.wav", "d/a.wav", "d/a.flac", "d/B.WAV", "d/notes.txt", "d/sub/c.1.mp3", "d/memo.m4a")
    touch("d/._a.wav", "d/.trash/old.wav")
    assert ids("d") == ["B", "a.flac", "a.wav", "it's a", "memo", "sub/c.1"]


def test_files_keep_their_order_and_come_once():
    touch("d/b.wav", "d/a.wav")
    assert find_recordings(["d/b.wav", "gone.wav", "-", "d", "./d/../d/b.wav"]) == [
        Recording("b", Path("d/b.wav")),
        Recording("gone", Path("gone.wav")),
        Recording("stdin", Path("-")),
        Recording("a", Path("d/a.wav")),
    ]


def test_ids_keep_just_enough_to_differ():
    assert ids("x/1/a.wav", "y/1/a.wav", "y/2/a.wav", "y/2/b.wav") == ["x/1/a", "y/1/a", "2/a", "b"]
    assert len(set(ids("a.wav", "a.flac", "a.wav.wav", "d/a.wav", "a", "-", "stdin"))) == 7


def test_links_are_followed_but_loops_are_not():
    touch("d/a.wav", "elsewhere/b.wav")
    Path("d/loop").symlink_to(".")
    Path("d/more").symlink_to("../elsewhere")
    Path("d/self.wav").symlink_to("self.wav")
    assert ids("d") == ["a", "more/b", "self"]


def test_a_name_that_is_not_utf8_gets_a_printable_id():
    assert ids(os.fsdecode(b"caf\xe9.wav"), os.fsdecode(b"caf\xe8.wav")) == [r"caf\xe9", r"caf\xe8"]


def test_a_directory_without_audio():
    touch("d/notes.txt")
    with pytest.raises(HsdecodeError, match="d: holds no audio"):
        find_recordings(["d"])
