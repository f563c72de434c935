import random
from itertools import islice
from math import inf, log

import numpy as np
import pytest

from hsdecode import Decoder, HsdecodeError
from hsdecode.grammar import load_grammar
from hsdecode.grammar.word_graph import WordArc, WordGraph
from hsdecode.network import builder
from hsdecode.network.builder import build_network
from hsdecode.network.network import Level
from hsdecode.network.vocabulary import Vocabulary
from hsdecode.search.options import SearchOptions
from hsdecode.search.state_path import state_path
from hsdecode.search.viterbi_beam import ViterbiBeam


def choice_of(model, weights, target=1):
    arcs = [WordArc(word, target, weight) for word, weight in weights.items()]
    return build_network(WordGraph([arcs, []][: target + 1], target), Vocabulary(model))


def written(tmp_path, text):
    (tmp_path / "g.yaml").write_text(text)
    return tmp_path / "g.yaml"


def test_a_loop_is_linear_in_its_words(model):
    words = random.Random(0).sample([word for word, _ in islice(model.lexicon.entries(), 30_000)], 3000)
    small, large = (choice_of(model, dict.fromkeys(words[:count], 0.0), target=0) for count in (300, 3000))
    assert large.arc_count < 11 * small.arc_count


def test_words_share_their_opening_phones(model):
    phones = choice_of(model, {"start": 0, "starts": 0, "starting": 0}).phones
    assert phones.count("AA") == 1


def test_a_phones_states_depend_on_its_neighbours(model):
    assert (
        model.phones["AE"].between("K", "T").distributions
        != model.phones["AE"].between("M", "N").distributions
    )


def test_paying_weights_early_leaves_each_words_total_alone(model):
    weights = {"start": -3.0, "starts": -1.0, "starting": -7.0, "stop": -2.0}
    scores = np.random.default_rng(0).normal(size=(30, len(model.distributions)))

    def totals(network):
        found = ViterbiBeam(network, SearchOptions(beam=inf)).run(scores, 4).hypotheses
        return {hypothesis.words(network)[0]: hypothesis.score for hypothesis in found}

    alone = {word: totals(choice_of(model, {word: 0.0}))[word] + weight for word, weight in weights.items()}
    assert totals(choice_of(model, weights)) == pytest.approx(alone, abs=1e-4)


def test_the_commoner_homophone_wins_unless_the_grammar_says_otherwise(samples, tmp_path):
    for weight, last in ((1, "light"), (1.2, "lite")):
        rules = f"rules:\n  last:\n  - {{say: lite, weight: {weight}}}\n  - light"
        grammar = written(tmp_path, f"sentences:\n- turn on the kitchen <last>\n{rules}")
        assert Decoder(grammar).decode(samples / "home.flac").text == f"turn on the kitchen {last}"


def test_a_whole_word_hmm_keeps_its_own_topology(model, tmp_path):
    text = """
sentences: [hum]
words: {hum: HUM}
phones:
  HUM:
    states:
      a: {distribution: M_1, next: {b: 1}}
      b: {distribution: N_1, next: {a: 0.25, exit: 0.75}}
"""
    grammar = load_grammar(written(tmp_path, text))
    network = build_network(grammar.graph, Vocabulary(model, grammar))
    planted = [model.distributions.index(name) for name in ("M_1", "N_1") * 3]
    scores = np.full((6, len(model.distributions)), -50, np.float32)
    scores[range(6), planted] = 0
    (best,) = ViterbiBeam(network, SearchOptions()).run(scores).hypotheses
    assert network.distribution[state_path(network, scores, best)].tolist() == planted
    assert best.score == pytest.approx(2 * log(0.25) + log(0.75) - Vocabulary(model).penalty("hum"))
    assert set(network.level) == set(Level)


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("{distribution: M_1, next: {a: 1}}", "no path leads through"),
        (
            "{distribution: M_1, next: {exit: 1}}\n      b: {distribution: M_2, next: {a: 1}}",
            "nothing leads to",
        ),
        ("{distribution: M1, next: {exit: 1}}", "did you mean 'M_1'"),
        ("{distribution: M_1, next: {b: 1}}", "names no state 'b'"),
        ("{distribution: M_1, next: {exit: 2}}", "from 0 to 1"),
        ("{distribution: M_1, next: {exit: 1}, contexts: {AA: M_2}}", "left neighbours"),
    ],
)
def test_a_faulty_phone_is_explained(tmp_path, state, message):
    with pytest.raises(HsdecodeError, match=rf"g.yaml:\d: .*{message}"):
        Decoder(
            written(
                tmp_path, f"sentences: [hum]\nwords: {{hum: H}}\nphones:\n  H:\n    states:\n      a: {state}"
            )
        )


def test_every_unknown_word_and_phone_is_listed_with_its_line(tmp_path):
    text = "sentences:\n- call Zorblatt\n- FLURBIX on\n- ecobee\nwords:\n  ecobee: IY1 K OW0 B QQ"
    with pytest.raises(HsdecodeError) as raised:
        Decoder(written(tmp_path, text))
    for part in (
        "g.yaml:6: 'ecobee' has the unknown phone 'QQ'",
        "g.yaml:2: 'zorblatt'",
        "g.yaml:3: 'flurbix'",
    ):
        assert part in str(raised.value)
    assert len(Decoder(written(tmp_path, text.replace("QQ", "IY"))).warnings) == 2


def test_a_network_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(builder, "MAX_STATES", 50)
    with pytest.raises(HsdecodeError, match="over 50 states"):
        Decoder("home")
