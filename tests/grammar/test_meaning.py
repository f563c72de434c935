import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from hsdecode.grammar import load_grammar

GRAMMAR = """
sentences:
  switch: please? turn $state the? $room (light | lights)
  transfer: transfer from $room:origin to $room:target
  sweep: sweep $room (and $room)*
  wait: wait $duration
  greet: hello $title
rules:
  state: on | off
  room:
    - kitchen
    - {say: living room | lounge, value: living_room}
    - {say: bond's room, value: 007}
  duration: $count (minutes | hours)
  count:
    - range: [1, 60]
    - {say: a couple of, value: 2}
  title: sir?
"""


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("turn on the lounge light", "switch", {"state": "on", "room": "living_room"}),
        ("transfer from kitchen to bond's room", "transfer", {"origin": "kitchen", "target": "007"}),
        ("sweep kitchen and lounge and kitchen", "sweep", {"room": ["kitchen", "living_room", "kitchen"]}),
        ("sweep kitchen", "sweep", {"room": ["kitchen"]}),
        ("wait twenty one minutes", "wait", {"count": 21, "duration": "21 minutes"}),
        ("wait a couple of hours", "wait", {"count": 2, "duration": "2 hours"}),
        ("hello", "greet", {}),
    ],
)
def test_intents_and_slots(load, text, intent, slots):
    assert load(GRAMMAR).interpret(text.split()) == (intent, slots)


@pytest.mark.parametrize("text", ["", "turn on the", "hello sir sir", "goodbye"])
def test_other_words_have_no_meaning(load, text):
    assert load(GRAMMAR).interpret(text.split()) is None


def test_the_best_weighted_parse_wins(load):
    text = "sentences: $x\nrules:\n  x: [{say: go, value: first}, {say: go, value: second, weight: WEIGHT}]"
    assert load(text.replace("WEIGHT", "2")).interpret(["go"]).slots == {"x": "second"}
    assert load(text.replace("WEIGHT", "1")).interpret(["go"]).slots == {"x": "first"}


def test_the_empty_sentence(load):
    assert load("sentences: {idle: hello?}").interpret([]) == ("idle", {})


def test_a_long_ambiguous_sentence(load):
    grammar = load("sentences: $x+\nrules: {x: a | a a}")
    assert grammar.interpret(["a"] * 5000).slots == {"x": ["a a"] * 2500}


def test_threads_share_a_grammar():
    alone, shared, rng = load_grammar("home"), load_grammar("home"), random.Random(7)
    samples = [alone.sample(rng) for _ in range(300)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(shared.interpret, samples)) == list(map(alone.interpret, samples))
