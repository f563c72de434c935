import gzip
import random
from math import isfinite, log

import pytest

from hsdecode.errors import HsdecodeError
from hsdecode.ngram import read_arpa

MODEL = """\\data\\
ngram 1=4
ngram 2=3
ngram 3=1

\\1-grams:
-99 <s> -0.5
-0.7 </s>
-0.4 café -0.3
-0.6 open -0.2

\\2-grams:
-0.1 <s> open -0.25
-0.2 open café -0.15
-0.3 café </s>

\\3-grams:
-0.05 <s> open café

\\end\\
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "m.arpa").write_bytes(text.encode())
        return read_arpa(tmp_path / "m.arpa")

    return read


@pytest.mark.parametrize(
    ("sentence", "log10"),
    [
        ("open café", -0.1 - 0.05 + (-0.15 - 0.3)),
        ("OPEN Cafe\u0301", -0.6),
        ("open open", -0.1 + (-0.25 - 0.2 - 0.6) + (-0.2 - 0.7)),
        ("café", (-0.5 - 0.4) - 0.3),
        ("", -0.5 - 0.7),
        ("shut", (-0.5 - 10) - 0.7),
    ],
)
def test_worked_examples(read, sentence, log10):
    assert read(MODEL).log_probability(sentence.split()) == pytest.approx(log10 * log(10))


def test_unknown_words_are_unk_where_the_model_has_it(read):
    model = read(MODEL.replace("open", "<UNK>"))
    assert model.log_probability(["shut", "café"]) == pytest.approx(-0.6 * log(10))


def test_the_likeliest_of_two_capitalisations_counts(read):
    text = MODEL.replace("1=4", "1=6").replace("-0.6 open -0.2", "-3 Open\n-0.6 open -0.2\n-inf OPEN")
    assert read(text) == read(MODEL)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + MODEL.replace("\n", "\r\n"),
        MODEL.replace(" ", "\t").replace("\n", " \n\n"),
        "Made by a toolkit, which writes \\data\\ first.\n\n" + MODEL + "Remarks.",
        MODEL.upper().replace("=", " =   ").strip(),
    ],
)
def test_files_as_they_are_saved(read, text):
    assert read(text) == read(MODEL)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\\data\\", "", "m.arpa: there is no"),
        ("\\end\\\n", "", "m.arpa:20: .*cut short"),
        ("2=3", "2=4", "m.arpa:3: this promises 4 2-grams, but 3 follow"),
        ("2=3", "2 3", "m.arpa:3: expected a count"),
        ("ngram 3=1", "", "m.arpa:17: .*add 'ngram 3=COUNT'"),
        ("\\2-grams:", "\\bigrams", "m.arpa:12: expected a heading"),
        ("-0.3 café </s>", "-0.3 café", "m.arpa:15: .*2 words"),
        ("-0.7", "-0,7", "m.arpa:8: .*not '-0,7'"),
        ("-0.25", "nan", "m.arpa:13: .*not 'nan'"),
        (MODEL, "\\data\\\n\\end\\", "no words"),
    ],
)
def test_faults_are_placed(read, old, new, message):
    with pytest.raises(HsdecodeError, match=message):
        read(MODEL.replace(old, new))


def test_a_gzipped_model(read, tmp_path, monkeypatch):
    path, packed = tmp_path / "m.arpa.gz", gzip.compress(MODEL.replace("\n", "\r\n").encode("utf-8-sig"))
    for damaged in (packed[:-20], packed[:20] + packed[30:], MODEL.encode()):
        path.write_bytes(damaged)
        with pytest.raises(HsdecodeError, match=r"m\.arpa\.gz: cannot be read as gzipped"):
            read_arpa(path)
    path.write_bytes(gzip.compress(b"\n\xff"))
    with pytest.raises(HsdecodeError, match=r"m\.arpa\.gz:2: this is not UTF-8"):
        read_arpa(path)
    path.write_bytes(packed)
    assert read_arpa(path) == read(MODEL)
    monkeypatch.setattr("hsdecode.ngram.MAX_UNPACKED", len(MODEL) - 1)
    with pytest.raises(HsdecodeError, match="unpacks to more than"):
        read_arpa(path)


def test_a_damaged_file_gives_finite_scores_or_a_message(read):
    rng, refused = random.Random(0), 0
    pieces = [
        "",
        " ",
        "\n",
        "\\",
        "=",
        "-inf",
        "inf",
        "1e308",
        "9" * 5000,
        "\0",
        "²",
        "\u00a0",
        "\\0-grams:\n",
    ]
    for _ in range(1000):
        text = MODEL
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 1, 5]) :]
        try:
            assert isfinite(read(text).log_probability(["open", "open", "café", "shut"]))
        except HsdecodeError as error:
            assert "m.arpa" in str(error)
            refused += 1
    assert 500 < refused < 980


def random_model(rng, words, order):
    """As in any estimated model, an n-gram's start and end are listed too."""
    sentences = [["<s>", *rng.choices(words, k=6), "</s>"] for _ in range(12)] + [[word] for word in words]
    counts, sections = "", ""
    for n in range(1, order + 1):
        ngrams = sorted(
            {" ".join(each[at : at + n]) for each in sentences for at in range(len(each) - n + 1)}
        )
        counts += f"ngram {n}={len(ngrams)}\n"
        sections += f"\n\\{n}-grams:\n"
        for ngram in ngrams:
            backoff = f" {-rng.random():.3f}" if n < order else ""
            sections += f"{-3 * rng.random():.3f} {ngram}{backoff}\n"
    return f"\\data\\\n{counts}{sections}\n\\end\\\n"


@pytest.mark.parametrize("order", [1, 2, 3, 4])
def test_pocketsphinx_gives_the_same_probabilities(read, tmp_path, order):
    pocketsphinx = pytest.importorskip("pocketsphinx")
    pocketsphinx.set_loglevel("FATAL")
    rng, words = random.Random(order), list("abcde")
    model = read(random_model(rng, words, order))
    peer = pocketsphinx.NGramModel.readfile(str(tmp_path / "m.arpa"))
    for _ in range(200):
        sentence = ["<s>", *rng.choices(words, k=rng.randrange(7)), "</s>"]
        theirs = sum(peer.prob(sentence[last::-1][:order]) for last in range(1, len(sentence)))
        assert model.log_probability(sentence[1:-1]) == pytest.approx(theirs * log(1.0001), abs=0.01)
