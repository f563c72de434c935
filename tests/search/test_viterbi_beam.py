"""The frame-synchronous loop and its three pruning policies."""

from dataclasses import replace
from math import inf

import numpy as np
import pytest
from random_networks import random_case

from hsdecode import Decoder, HsdecodeError
from hsdecode.network.network import Level
from hsdecode.search import strategy
from hsdecode.search.options import SearchOptions
from hsdecode.search.state_path import state_path


@pytest.fixture(scope="module")
def home(samples):
    """A network with many grammar nodes, and scores that leave many hypotheses close."""
    decoder = Decoder("home")
    return decoder.network, decoder.listener.hear(samples / "home.flac", None).scores


def run(name, case, n=1, **options):
    network, scores = case
    return strategy(name)(network, SearchOptions(**options)).run(scores, n)


def test_the_state_path_adds_up_to_the_hypothesis_score():
    checked = 0
    for seed in range(100):
        network, scores = random_case(seed)
        for hypothesis in run("viterbi-beam", (network, scores), beam=inf).hypotheses:
            path = state_path(network, scores, hypothesis)
            only_that_path = np.full((len(path), network.size), -1000, np.float32)
            only_that_path[range(len(path)), path] = scores[range(len(path)), network.distribution[path]]
            own_columns = np.where(network.level == Level.PHONE, np.arange(network.size, dtype=np.int32), -1)
            forced = replace(network, distribution=own_columns)
            (best,) = run("viterbi-beam", (forced, only_that_path), beam=inf).hypotheses
            assert best.score == pytest.approx(hypothesis.score, abs=1e-3)
            checked += 1
    assert checked > 70


def test_the_backtrace_holds_the_words_and_not_the_frames(samples):
    decoder = Decoder()
    scores = decoder.listener.hear(samples / "digits.flac", None).scores
    short, long = (decoder.search.run(np.tile(scores, (copies, 1))) for copies in (1, 50))
    assert long.hypotheses[0].words(decoder.network) == 50 * short.hypotheses[0].words(decoder.network)
    assert long.peak_slots < 2 * short.peak_slots + 3 * len(long.hypotheses[0].ends)


@pytest.mark.parametrize("name", ["viterbi-beam", "fsvs", "dfsvs"])
def test_a_budget_overflows_or_is_kept_to(home, name):
    free = run(name, home, 3)
    none, tight, ample = (run(name, home, 3, slots=slots) for slots in (1, free.peak_slots // 3, 10**6))
    assert none.overflowed and ample.hypotheses == free.hypotheses
    assert tight.slots.max() < free.slots.max()


@pytest.mark.parametrize("options", [{"phone_limit": 0.3}, {"phone_limit": 5, "limit_frames": 3}])
def test_only_a_count_in_force_narrows_the_dynamic_beam(home, options):
    static, dynamic = (run(name, home, beam=100, **options).slots for name in ("fsvs", "dfsvs"))
    assert dynamic[-20:].sum() > 0.8 * static[-20:].sum()


def test_viterbi_overflows_just_below_what_it_needs(home):
    roomy = run("viterbi-beam", home, slots=10**6)
    assert run("viterbi-beam", home, slots=roomy.peak_slots + 50).hypotheses == roomy.hypotheses
    assert run("viterbi-beam", home, slots=roomy.peak_slots - 1).overflowed


def test_dfsvs_finishes_within_a_budget_that_overflows_the_others(home):
    best = run("viterbi-beam", home, beam=inf).hypotheses
    assert run("fsvs", home, beam=100, slots=100, phone_limit=90).overflowed
    assert run("viterbi-beam", home, beam=100, slots=100).overflowed
    assert run("dfsvs", home, beam=100, slots=100, phone_limit=90).hypotheses == best


@pytest.mark.parametrize("limit", ["phone_limit", "word_limit", "sentence_limit"])
@pytest.mark.parametrize("value", [1, 0.1])
def test_each_limit_binds_on_its_own(home, limit, value):
    free = run("fsvs", home, beam=inf)
    assert run("fsvs", home, beam=inf, **{limit: value}).slots.sum() < 0.7 * free.slots.sum()
    assert run("fsvs", home, beam=inf, **{limit: 10**6}).slots.tolist() == free.slots.tolist()


def test_the_upper_limits_leave_hmm_states_alone(home):
    assert run("fsvs", home, beam=inf, word_limit=1, sentence_limit=1).slots.min() > 10


def test_limits_can_be_held_to_the_first_frames(home):
    always, at_first = (run("fsvs", home, beam=inf, phone_limit=5, limit_frames=k).slots for k in (None, 20))
    assert at_first[:20].tolist() == always[:20].tolist()
    assert at_first[-1] > 3 * always[-1]


def test_dfsvs_makes_fewer_hypotheses_than_fsvs_with_the_same_limit(home):
    static, dynamic = (run(name, home, beam=60, phone_limit=10).slots.sum() for name in ("fsvs", "dfsvs"))
    assert dynamic < 0.9 * static


def test_nothing_unchecked_reaches_the_compiled_loop(home):
    network, scores = home
    for wrong in (scores[:, :5], scores[0], scores[:0]):
        with pytest.raises(ValueError, match="scores must be"):
            run("viterbi-beam", (network, wrong))
    with pytest.raises(HsdecodeError, match="not finite"):
        run("viterbi-beam", (network, scores * np.nan))
    for n in (0, 1001):
        with pytest.raises(HsdecodeError, match="1 to 1000"):
            run("viterbi-beam", home, n)
