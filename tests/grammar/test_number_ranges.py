import random
from collections import Counter

import pytest
from grammar_oracle import graph_language

from hsdecode.spelling import clean_words


@pytest.fixture
def numbers(load):
    return lambda low, high: load(f"sentences: $n\nrules:\n  n:\n    range: [{low}, {high}]")


def value(grammar, words):
    meaning = grammar.interpret(words)
    return meaning and meaning.slots["n"]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("zero", 0),
        ("a hundred and five", 105),
        ("one hundred five", 105),
        ("negative forty two", -42),
        ("minus a thousand and one", -1001),
        ("nineteen hundred and eighty four", 1984),
        ("a hundred and twelve thousand three hundred", 112_300),
        ("a million", 1_000_000),
        ("a million and one", None),
        ("twenty hundred", None),
        ("minus zero", None),
        ("one thousand a hundred", None),
        ("one hundred and", None),
    ],
)
def test_spoken_variants(numbers, text, number):
    assert value(numbers(-1_000_000, 1_000_000), text.split()) == number


@pytest.mark.parametrize(
    ("low", "high"), [(0, 0), (0, 100), (-25, -3), (-7, 119), (100, 100), (95, 1234), (999_950, 1_000_120)]
)
def test_a_range_holds_its_numbers_and_no_others(numbers, low, high):
    grammar = numbers(low, high)
    chances = Counter()
    for sentence, chance in graph_language(grammar.graph).items():
        chances[value(grammar, sentence)] += chance
    assert sorted(chances) == list(range(low, high + 1))
    assert sum(chances.values()) == pytest.approx(1)
    assert max(chances.values()) < 3 * min(chances.values())


def test_large_ranges_agree_with_typed_numerals(numbers):
    rng = random.Random(8)
    for _ in range(20):
        low, high = sorted(
            rng.randrange(-(10 ** rng.randint(1, 11)), 10 ** rng.randint(1, 11)) for _ in range(2)
        )
        grammar = numbers(low, high)
        for number in (low - 1, low, *(rng.randint(low, high) for _ in range(20)), high, high + 1):
            assert value(grammar, clean_words(f"{number:,}")) == (number if low <= number <= high else None)


def test_a_million_numbers_make_a_small_graph(numbers):
    assert sum(map(len, numbers(0, 1_000_000).graph.arcs)) < 600
