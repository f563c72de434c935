import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from hsdecode.acoustic.lexicon import Lexicon
from hsdecode.errors import HsdecodeError


def random_word(rng):
    return "".join(rng.choices("ab'z中", k=rng.randint(1, 6)))


def test_look_ups_from_threads_equal_a_dictionary_s(tmp_path):
    rng = random.Random(0)
    words = {random_word(rng): [("P", f"V{n}") for n in range(rng.randint(1, 4))] for _ in range(4000)}
    words["ba"] = [(f"V{n}",) for n in range(1000)]  # spans several blocks
    Lexicon.from_words(words).save(tmp_path)
    lexicon = Lexicon.load(tmp_path)
    queries = [*words, *(random_word(rng) for _ in range(2000)), "", "!", "龍", "\ud800", f"{min(words)} P"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lexicon.lookup, queries)) == [words.get(word, []) for word in queries]
    assert lexicon.phones() == sorted({phone for entry in words.values() for way in entry for phone in way})


def test_accents_are_folded_only_when_the_exact_spelling_is_absent():
    lexicon = Lexicon.from_words(
        {"resume": [("A",)], "résumé": [("B",)], "strasse": [("C",)], "oeuvre": [("D",)]}
    )
    typed = ["résumé", "re\u0301sume\u0301", "resumé", "straße", "œuvre"]
    assert [lexicon.lookup(word) for word in typed] == [[(phone,)] for phone in "BBACD"]


def test_there_is_no_guess_without_a_letter_to_sound_model():
    assert Lexicon.from_words({"a": [("AH",)]}).guess("ab") is None


def test_the_notice_travels_with_its_lexicon_and_no_other(tmp_path):
    Lexicon.from_words({"a": [("AH",)]}, notice="Copyright").save(tmp_path / "first")
    Lexicon.load(tmp_path / "first").save(tmp_path / "second")
    assert (tmp_path / "second/lexicon-notice.txt").read_text() == "Copyright"
    Lexicon.from_words({"b": [("B",)]}).save(tmp_path / "second")
    assert [path.name for path in (tmp_path / "second").iterdir()] == ["lexicon.txt"]


def test_an_open_lexicon_survives_being_saved_over(tmp_path):
    Lexicon.from_words({f"w{n}": [("W",)] for n in range(5000)}).save(tmp_path)
    opened = Lexicon.load(tmp_path)
    Lexicon.from_words({"a": [("AH",)]}).save(tmp_path)
    assert opened.lookup("w999") == [("W",)]


def test_windows_line_ends_change_nothing(tmp_path):
    (tmp_path / "lexicon.txt").write_bytes(b"a AH\r\na EY\r\nb B IY\r\n")
    assert Lexicon.load(tmp_path).lookup("a") == [("AH",), ("EY",)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot be read"),
        (b"", "empty or cut short"),
        (b"a AH\nb B I", "empty or cut short"),
        (b"a \xff\n", "not UTF-8"),
        (b"a \n", "has no phones"),
        (b"z Z\n" * 1000 + b"a AH\n" * 1000, "not sorted"),
    ],
    ids=["absent", "empty", "cut", "binary", "no phones", "unsorted"],
)
def test_damage_is_named(tmp_path, content, message):
    if content is not None:
        (tmp_path / "lexicon.txt").write_bytes(content)
    with pytest.raises(HsdecodeError, match=f"lexicon.txt: .*{message}"):
        Lexicon.load(tmp_path).lookup("a")
