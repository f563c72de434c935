import itertools
import math
import random
from collections import Counter

import pytest
from grammar_oracle import (
    WORDS,
    as_jsgf,
    as_yaml,
    check_contract,
    expand,
    graph_language,
    random_rules,
    sentences,
)

from hsdecode.errors import HsdecodeError

LONGEST = 4


def check_against_expansion(grammar, rules):
    expected = expand(rules, LONGEST)
    check_contract(grammar.graph)
    assert graph_language(grammar.graph, LONGEST) == pytest.approx(expected, rel=1e-8, abs=0)
    for length in range(LONGEST):
        for words in itertools.product(WORDS, repeat=length):
            assert (grammar.interpret(words) is not None) == (words in expected)


@pytest.mark.parametrize(("write", "name"), [(as_yaml, "g.yaml"), (as_jsgf, "g.gram")])
def test_random_grammars_equal_their_expansion(load, write, name):
    rng = random.Random(1)
    for _ in range(150):
        rules = random_rules(rng, recursive=False)
        grammar = load(write(rules), name)
        check_against_expansion(grammar, rules)
        assert grammar.interpret(grammar.sample(rng)) is not None


@pytest.mark.parametrize(("write", "name"), [(as_yaml, "g.yaml"), (as_jsgf, "g.gram")])
def test_random_recursion_is_right_or_refused(load, write, name):
    rng, refused = random.Random(2), 0
    for _ in range(200):
        rules = random_rules(rng, recursive=True)
        try:
            grammar = load(write(rules), name)
        except HsdecodeError as error:
            assert "the recursion <r" in str(error)
            refused += 1
        else:
            check_against_expansion(grammar, rules)
    assert 20 < refused < 150


def test_a_loop_does_not_leak_into_its_neighbour(load):
    grammar = load("sentences: stop | one+ metres")
    assert sentences(grammar, 3) == {"stop", "one metres", "one one metres"}


def test_alternatives_do_not_cross(load):
    assert sentences(load("sentences: how are you | i am fine")) == {"how are you", "i am fine"}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("{a: <a> x | y}", {"y", "y x", "y x x"}),
        ("{a: x <a> | y}", {"y", "x y", "x x y"}),
        ("{a: x <b> | y, b: z <a>}", {"y", "x z y"}),
        ("{a: <b> x | y, b: <a> z}", {"y", "y z x"}),
        ("{a: <a> and <a> | y}", {"y", "y and y"}),
        ("{a: <a> | y}", {"y"}),
        ("{a: '(x?)+'}", {"", "x", "x x", "x x x"}),
    ],
)
def test_regular_recursion_compiles(load, rules, expected):
    assert sentences(load(f"sentences: <a>\nrules: {rules}"), 3) == expected


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("{a: x <a> y | z}", "<a> -> <a>"),
        ("{a: x <b> | z, b: <a> y}", "<b> -> <a> -> <b>"),
        ("{a: x $a | z}", "<a> -> <a>"),
        ("{a: x <a>}", "no sentence can be completed"),
    ],
)
def test_other_recursion_is_refused(refusal, rules, named):
    assert named in refusal(f"sentences: <a>\nrules: {rules}")


def names(count):
    return [
        "".join(letters) for letters in itertools.islice(itertools.product("bcdfghjklm", repeat=4), count)
    ]


def word_arcs(graph):
    return [count for arcs in graph.arcs if (count := sum(arc.word is not None for arc in arcs))]


def test_a_loop_has_each_word_once(load):
    graph = load(f"sentences: <word>+\nrules:\n  word: [{', '.join(names(3000))}]").graph
    assert word_arcs(graph) == [3000]
    assert len(graph.arcs) == 4


def test_prefixes_and_suffixes_are_shared(load):
    graph = load(
        "sentences: [turn on the light, turn off the light, <verb> up the light]\nrules: {verb: turn}"
    ).graph
    assert word_arcs(graph) == [1, 3, 1, 1]
    assert sum(map(len, graph.arcs)) == 6


def test_a_list_is_not_copied_for_each_sentence_that_uses_it(load):
    text = "sentences: [call $name, dial $name, call $name at home, dial $name at home]\n"
    assert sum(word_arcs(load(f"{text}rules:\n  name: [{', '.join(names(500))}]").graph)) == 504


def test_a_list_is_not_expanded_for_each_of_its_openings(load):
    openings = [f"{{say: {verb} $name, weight: {1 + at % 2}}}" for at, verb in enumerate(names(2000))]
    grammar = load(f"sentences: [{', '.join(openings)}]\nrules:\n  name: [{', '.join(names(2000))}]")
    assert word_arcs(grammar.graph) == [2000, 2000]
    words = names(2)[::-1]
    assert graph_language(grammar.graph, 2, only=words) == pytest.approx({tuple(words): 2 / 3000 / 2000})
    assert grammar.interpret(words).slots == {"name": words[1]}


def test_an_optional_start_is_shared_by_the_alternatives(load):
    graph = load("sentences:\n" + "".join(f"- the? {name}\n" for name in names(500))).graph
    assert sorted(word_arcs(graph)) == [1, 500]


def test_weights_are_pushed_to_the_first_word(load):
    graph = load("sentences: [{say: a b c, weight: 3}, d e (f | g)]").graph
    assert {arc.word: math.exp(arc.weight) for arc in graph.arcs[0]} == pytest.approx(
        {"a": 3 / 4, "d": 1 / 8}
    )


def test_samples_follow_the_weights(load):
    grammar, rng = load("sentences: [{say: a, weight: 3}, b c*]"), random.Random(3)
    counts = Counter(" ".join(grammar.sample(rng)) for _ in range(4000))
    assert [counts[text] / 4000 for text in ("a", "b", "b c")] == pytest.approx(
        [3 / 4, 1 / 8, 1 / 16], abs=0.02
    )


def test_samples_avoid_dead_ends_and_endless_recursion(load):
    grammar = load("public <a> = /3/ <a> and <a> | x | y <VOID>;", "g.gram")
    rng = random.Random(4)
    assert all(grammar.interpret(grammar.sample(rng)) for _ in range(30))


def chain(count, pattern):
    rules = "".join(f"  r{at}: {pattern.replace('NEXT', f'<r{at + 1}>')}\n" for at in range(count))
    return f"sentences: <r0>\nrules:\n{rules}  r{count}: end\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sentences: " + "(" * 5000 + "a" + ")" * 5000, "nested more than 50"),
        ("sentences: a" + "?" * 500_000 + " <r> | b\nrules: {r: c}", "more than 5 repeats"),
        ("sentences: a{1001}", "more than 1,000 times"),
        ("sentences: a{1000}{1000}{1000}", "more than 2,000,000 arcs"),
        (chain(40, "NEXT NEXT"), "more than 2,000,000 arcs"),
        (chain(3000, "a NEXT"), "nested more than 200"),
        ("sentences: (" + "a? " * 2000 + ")*", "too many optional parts"),
        ("sentences: [&long " + "a " * 50_000 + ", *long" * 1000 + "]", "counting what aliases repeat"),
    ],
    ids=["groups", "operators", "repeat", "repeats", "doubling", "rules", "optionals", "aliases"],
)
def test_limits(refusal, text, message):
    assert message in refusal(text)


def test_nesting_just_below_the_limit_compiles(load):
    assert sentences(load(chain(190, "NEXT"))) == {"end"}
    assert load(chain(95, "NEXT a")).interpret(["end"] + ["a"] * 95)
