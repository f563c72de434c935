import numpy as np
import pytest
from python_speech_features import mfcc

from hsdecode import Decoder
from hsdecode.audio import read_audio
from hsdecode.features import DECIBEL, FrontEnd, normalise_level, speech_level


@pytest.fixture(scope="module")
def spoken(samples):
    return read_audio(samples / "digits.flac", 16000)


@pytest.mark.parametrize("length", [1, 399, 400, 401, 560, 561, 60_000])
def test_mfccs_equal_those_of_python_speech_features(model, spoken, length):
    signal = np.concatenate([spoken[8000:50_000], np.zeros(2000, np.float32), spoken])[:length]
    expected = mfcc(
        signal.astype(float),
        numcep=40,
        nfilt=40,
        lowfreq=60,
        highfreq=7600,
        appendEnergy=False,
        winfunc=np.hanning,
    )
    for front_end in (FrontEnd.standard(), model.front_end):
        np.testing.assert_allclose(front_end.mfcc(front_end.log_mel(signal)), expected, atol=0.02)


def test_gain_does_not_change_the_levelled_spectrum(model, spoken):
    loud, quiet = (normalise_level(model.front_end.log_mel(spoken * gain)) for gain in (1, 0.01))
    np.testing.assert_allclose(loud, quiet, atol=0.01)


def test_the_level_survives_a_click_and_long_silence(model, spoken):
    margin = np.zeros(16000 * 60, np.float32)
    margin[8000:8016] = 1
    alone, disturbed = (
        speech_level(model.front_end.log_mel(each)) for each in (spoken / 50, np.append(margin, spoken / 50))
    )
    assert disturbed == pytest.approx(alone, abs=0.1 * DECIBEL)


@pytest.mark.parametrize("hertz", [440, 1000, 1400])
@pytest.mark.parametrize("gain", [1, 30])
def test_a_beep_changes_neither_the_level_nor_the_words(model, spoken, hertz, gain):
    beep = gain * abs(spoken).max() * np.sin(2 * np.pi * hertz * np.arange(6400) / 16000)
    disturbed = np.concatenate([np.zeros(4000), beep, np.zeros(4800), spoken], dtype=np.float32)
    alone, after_beep = (speech_level(model.front_end.spectrum(each)) for each in (spoken, disturbed))
    assert after_beep == pytest.approx(alone, abs=0.1 * DECIBEL)
    decoder = Decoder()
    assert decoder.decode(disturbed / 30, 16000).text == decoder.decode(spoken, 16000).text != ""


def test_a_tone_that_runs_into_speech_stays(model, spoken):
    humming = (spoken + 0.1 * abs(spoken).max() * np.sin(np.arange(len(spoken)) * 0.4)).astype(np.float32)
    np.testing.assert_array_equal(model.front_end.spectrum(humming), model.front_end.log_mel(humming))
