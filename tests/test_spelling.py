import random

import pytest

from hsdecode.spelling import clean_words


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Turn ON the light.", "turn on the light"),
        ("yes,please!\tNow\u00a0\u2026", "yes please now"),
        ("I\u2019d like \u2018the boys\u2019 \u201cone\u201d", "i'd like the boys one"),
        ("say 'stop'.", "say stop"),
        ("cafe\u0301 CAF\u00c9 \ufb01ve", "café café five"),
        ("twenty-one x\u2011ray on/off a\u2014b", "twenty one x ray on off a b"),
        ("\ufeffkit\u00adchen", "kitchen"),
        ("channel 5", "channel five"),
        ("105 1,200 2000000", "one hundred five one thousand two hundred two million"),
        ("007", "zero zero seven"),
        ("12345678", "one two three four five six seven eight"),
        ("12:30 9:05 7:00", "twelve thirty nine oh five seven o'clock"),
        ("1st 5th 12th 20th 22nd 80s", "first fifth twelfth twentieth twenty second eighties"),
        ("3.5 0.25 .5 at 5.", "three point five zero point two five point five at five"),
        ("-5° 3-4 covid-19", "minus five degrees three four covid nineteen"),
        ("50% R&B $1 $20", "fifty percent r and b one dollar twenty dollars"),
        ("£3 (€1) \u22122", "three pounds one euro minus two"),
        ("mp3 5pm 7 a.m.", "mp three five pm seven a m"),
        ("1,2,3 1/2", "one two three one slash two"),
        ("i ♥ you", "i ♥ you"),
        ("नमस्ते, привет", "नमस्ते привет"),
        (" ... ' ", ""),
    ],
)
def test_typed_text(typed, clean):
    assert clean_words(typed) == clean.split()


@pytest.mark.parametrize(
    "transcript", ["HE'D GIVE 'EM THE BOYS' ROCK 'N' ROLL AT TEN O'CLOCK", "A <UNK> [NOISE] ++UM++ B"]
)
def test_clean_transcripts_change_only_in_case(transcript):
    assert clean_words(transcript) == transcript.lower().split()


def test_real_transcripts_change_only_in_case(speech):
    lines = [line for path in speech.glob("*/text") for line in path.read_text().splitlines()]
    assert lines
    for line in lines:
        text = line.partition(" ")[2]
        assert clean_words(text) == text.lower().split()


def test_kept_tokens_stay_whole():
    keep = {"007", "12:30", "wi-fi", "dr."}
    assert clean_words("Dr., Wi-Fi at 12:30, 007. 8", keep) == ["dr.", "wi-fi", "at", "12:30", "007", "eight"]


def test_cleaning_twice_changes_nothing():
    rng = random.Random(5)
    for _ in range(3000):
        words = clean_words(
            "".join(rng.choices("ab É 0159.,:-$%_/½²\u2019\u0301\u0663♥", k=rng.randint(1, 12)))
        )
        assert clean_words(" ".join(words)) == words
