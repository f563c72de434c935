import random

import pytest

from hsdecode.errors import HsdecodeError
from hsdecode.transcripts import escape_id, read_transcripts


def read(tmp_path, text):
    (tmp_path / "text").write_bytes(text.encode())
    return read_transcripts(tmp_path / "text")


def test_lines_as_editors_save_them(tmp_path):
    transcripts = read(tmp_path, "\ufeffA1\tTurn  ON.\r\n\r\n  b\r\nit's%20a yes\r\n100% no")
    assert transcripts == {"A1": ["turn", "on"], "b": [], "it's a": ["yes"], "100%": ["no"]}


def test_a_repeated_id_names_both_lines(tmp_path):
    with pytest.raises(HsdecodeError, match="text:4: the id a is already on line 1"):
        read(tmp_path, "a one\nb two\n\na three\n")


def test_any_id_survives_a_line(tmp_path):
    chance = random.Random(0)
    ids = {"".join(chance.choices("a %20\t\n\u00a0\u2028é();", k=chance.randint(1, 6))) for _ in range(2000)}
    lines = "".join(f"{escape_id(name)} yes\n" for name in ids)
    assert read(tmp_path, lines) == {name: ["yes"] for name in ids}


def test_damaged_lines_give_words_or_a_message(tmp_path):
    chance, refused = random.Random(0), 0
    pieces = [*"ab %\t\n\r\0'\u2018\u2019$-:.,/019\u00b2\u0301\u0663", "%ff", "<unk>", "1st", "9" * 30]
    for _ in range(2000):
        try:
            transcripts = read(tmp_path, "".join(chance.choices(pieces, k=chance.randint(1, 30))))
        except HsdecodeError as error:
            refused += "already on line" in str(error)
        else:
            assert all(word.split() == [word] for words in transcripts.values() for word in words)
    assert refused
