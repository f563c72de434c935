from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError
from math import inf, log

import numpy as np
import pytest
import soundfile
import soxr

from hsdecode import Aligner, AudioError, Decoder, HsdecodeError
from hsdecode.audio import read_audio
from hsdecode.search import STRATEGIES

RATE = 16000
DIGITS = "four one five nine two six eight three seven zero"


@pytest.fixture(scope="module")
def decoder():
    return Decoder()


@pytest.fixture(scope="module")
def digits(samples):
    return read_audio(samples / "digits.flac", RATE)


@pytest.fixture
def grammar(tmp_path):
    def write(*sentences, more=""):
        (tmp_path / "g.yaml").write_text("sentences:\n" + "".join(f"- {each}\n" for each in sentences) + more)
        return tmp_path / "g.yaml"

    return write


def starts(result):
    return np.array([word.start for word in result.words])


@pytest.mark.parametrize("search", STRATEGIES)
def test_a_command_gives_its_intent_slots_and_times(samples, search):
    result = Decoder("home", search=search, n=3).decode(samples / "home.flac")
    assert (result.id, result.status, result.text) == ("home", "ok", "turn on the kitchen light")
    assert (result.intent, result.slots) == ("switch", {"state": "on", "room": "kitchen", "device": "light"})
    assert [entry.intent for entry in result.nbest] == ["switch"] * 3
    assert [phone.phone for phone in result.words[-1].phones] == ["L", "AY", "T"]
    times = [time for word in result.words for phone in word.phones for time in (phone.start, phone.end)]
    assert times == sorted(times) and 0 <= times[0] < times[-1] <= result.end
    with pytest.raises(FrozenInstanceError):
        result.text = ""


def test_every_level_of_the_hierarchy_decodes(samples):
    assert Decoder("levels", reject=False).decode(samples / "home.flac").status == "ok"


def test_the_length_of_the_list_does_not_change_the_top_result(decoder, digits):
    one, five = decoder.decode(digits, RATE), Decoder(n=5).decode(digits, RATE)
    assert (one.text, one.confidence, one.words, one.nbest) == (
        five.text,
        five.confidence,
        five.words,
        five.nbest[:1],
    )
    assert len({entry.text for entry in five.nbest}) == 5
    assert all(0 <= each.confidence <= 1 for each in (one, *one.words))


@pytest.mark.parametrize("beam", [inf, None, 1.0])
def test_three_sentences_give_three_entries(samples, grammar, beam):
    path = grammar("yes", "either", "no", more="words:\n  either: [IY DH ER, AY DH ER]")
    nbest = Decoder(path, n=10, beam=beam).decode(samples / "yes.flac").nbest
    assert sorted(entry.text for entry in nbest) == ["either", "no", "yes"]
    assert nbest[0].text == "yes" and nbest[0].score > nbest[1].score > nbest[2].score


def test_halves_of_two_sentences_are_no_sentence(samples, grammar):
    sentences = {"turn on the bedroom fan", "switch off the kitchen light"}
    result = Decoder(grammar(*sentences), n=5).decode(samples / "home.flac")
    assert result.status == "rejected"
    assert {entry.text for entry in result.nbest} == sentences


def test_unrelated_speech_is_rejected_even_by_a_grammar_of_one_sentence(samples, grammar):
    result = Decoder(grammar("open the door")).decode(samples / "home.flac")
    assert (result.status, result.text, result.words, result.intent) == ("rejected", "", (), None)
    assert result.nbest[0].text == "open the door" and "-g" not in result.reason
    for lenient in (
        Decoder(grammar("open the door"), reject=False),
        Decoder(grammar("open the door"), threshold=0),
    ):
        assert lenient.decode(samples / "home.flac").text == "open the door"


def test_part_of_what_was_said_is_rejected(samples, grammar):
    assert Decoder(grammar("the kitchen light")).decode(samples / "home.flac").status == "rejected"


def test_the_default_grammar_says_what_it_listened_for(decoder, samples):
    result = decoder.decode(samples / "home.flac")
    assert result.status == "rejected" and "only digits" in result.reason and "-g" in result.reason


def test_a_short_recording_and_a_lost_path_have_different_reasons(samples, grammar):
    too_long = Decoder(grammar("supercilious{40}")).decode(samples / "yes.flac")
    lost = Decoder(grammar("yes please open the door"), beam=1, retry=False).decode(samples / "yes.flac")
    retried = Decoder(grammar("yes please open the door"), beam=1, reject=False).decode(samples / "yes.flac")
    assert (too_long.status, too_long.nbest, lost.status, lost.nbest) == ("no-path", (), "no-path", ())
    assert "length" in too_long.reason and "--beam" in lost.reason
    assert retried.text == "yes please open the door"


def test_the_slots_that_one_sentence_needs_are_enough_and_too_few_overflow(decoder, digits):
    needed = Decoder(slots=10**6).search.run(decoder.listener.hear(digits, RATE).scores).peak_slots
    assert Decoder(slots=needed + 30).decode(digits, RATE).text == DIGITS
    assert Decoder(slots=5).decode(digits, RATE).status == "overflow"


def test_results_do_not_depend_on_other_recordings_or_threads(decoder, samples):
    paths = [samples / f"{name}.flac" for name in ("digits", "home", "yes")]
    alone = [Decoder().decode(path) for path in paths]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(decoder.decode, paths * 8)) == alone * 8


def test_two_hundred_digits_keep_their_times(decoder, digits):
    once, result = decoder.decode(digits, RATE), decoder.decode(np.tile(digits, 20), RATE)
    assert result.text == " ".join([DIGITS] * 20)
    np.testing.assert_allclose(starts(result)[-10:], starts(once) + 19 * len(digits) / RATE, atol=0.1)


def test_a_long_recording_that_fails_suggests_segmenting(samples):
    orders = np.tile(read_audio(samples / "home.flac", RATE), 15)
    assert "--segment" in Decoder("home").decode(orders, RATE).reason


@pytest.mark.parametrize("length", [0, 1, 399, 400, 48_000])
@pytest.mark.parametrize("sound", ["zeros", "white", "brown", "hum", "clicks", "burst"])
def test_silence_and_noise_are_no_speech(decoder, length, sound):
    white, time = np.random.default_rng(0).normal(0, 0.05, length), np.arange(length)
    signal = {
        "zeros": 0 * white,
        "white": white,
        "brown": np.cumsum(white) / 100,
        "hum": 0.2 * np.sin(time * 2 * np.pi * 60 / RATE) + white / 100,
        "burst": white * (abs(time - 20_000) < 2500),
        "clicks": (time % 9000 == 300) * 0.9,
    }[sound]
    result = decoder.decode(signal, RATE)
    assert (result.status, result.text, result.confidence) == ("no-speech", "", 0)


def test_padding_gain_and_a_click_leave_the_transcript(decoder, digits):
    click = np.zeros(20 * RATE, np.float32)
    click[4000:4010] = 1
    padded = decoder.decode(np.concatenate([click, digits / 31.6, 0 * click]), RATE)
    assert padded.text == DIGITS
    np.testing.assert_allclose(starts(padded), starts(decoder.decode(digits, RATE)) + 20, atol=0.1)


@pytest.mark.parametrize(
    ("name", "rate", "subtype"),
    [
        ("a.wav", 8000, "ULAW"),
        ("a.WAV", 8000, "ALAW"),
        ("a.wav", 11025, "PCM_U8"),
        ("a.wav", 44100, "FLOAT"),
        ("a.flac", 48000, "PCM_24"),
        ("a.ogg", 22050, "VORBIS"),
        ("a.mp3", 44100, "MPEG_LAYER_III"),
        ("a.nist", 16000, "PCM_16"),
    ],
)
def test_any_format_with_one_channel_speaking_gives_the_same_words(
    decoder, digits, tmp_path, name, rate, subtype
):
    speaking = soxr.resample(digits, RATE, rate) * 0.8
    soundfile.write(tmp_path / name, np.column_stack([0 * speaking, speaking]), rate, subtype)
    result = decoder.decode(tmp_path / name)
    assert result.text == DIGITS
    np.testing.assert_allclose(starts(result), starts(decoder.decode(digits, RATE)), atol=0.13)


def test_a_language_model_reorders_the_list(samples, grammar, tmp_path):
    arpa = tmp_path / "lm.arpa"
    arpa.write_text("\\data\\\nngram 1=4\n\n\\1-grams:\n-1 <s>\n-1 </s>\n-90 yes\n-1 no\n\n\\end\\\n")
    plain, rescored = (
        Decoder(grammar("yes | no"), n=2, reject=False, rescore=lm).decode(samples / "yes.flac")
        for lm in (None, arpa)
    )
    assert [entry.text for entry in plain.nbest + rescored.nbest] == ["yes", "no", "no", "yes"]
    assert rescored.nbest[0].score == pytest.approx(plain.nbest[1].score - 2 * log(10))


@pytest.mark.parametrize(
    "settings",
    [
        {"search": "fast"},
        {"n": 0},
        {"n": 2.5},
        {"beem": 3},
        {"beam": -1},
        {"beam": np.nan},
        {"threshold": 2},
        {"model": "nowhere"},
    ],
)
def test_wrong_settings_are_refused(settings):
    with pytest.raises(HsdecodeError):
        Decoder(**settings)


def test_samples_need_a_rate_and_files_must_exist(decoder, digits):
    with pytest.raises(HsdecodeError, match="rate"):
        decoder.decode(digits)
    with pytest.raises(AudioError, match=r"missing\.wav"):
        decoder.decode("missing.wav")


def test_alignment_finds_words_that_were_placed_at_known_times(samples):
    yes = read_audio(samples / "yes.flac", RATE)
    loud = np.flatnonzero(abs(yes) > 0.03)
    word, signal = yes[loud[0] : loud[-1]], np.zeros(6 * RATE, np.float32)
    for second in (1, 4):
        signal[second * RATE :][: len(word)] = word
    result = Aligner().align("Yes, yes!", signal, RATE)
    np.testing.assert_allclose(starts(result), [1, 4], atol=0.1)
    np.testing.assert_allclose([each.end - each.start for each in result.words], len(word) / RATE, atol=0.15)


def test_alignment_doubts_the_word_that_was_not_said(samples):
    result = Aligner().align("turn on the bathroom light", samples / "home.flac")
    confidence = {word.word: word.confidence for word in result.words}
    assert confidence["bathroom"] < 0.5 < min(confidence["turn"], confidence["light"])


def test_speech_does_not_align_with_no_words(samples):
    assert Aligner().align("", samples / "home.flac").status == "no-path"
