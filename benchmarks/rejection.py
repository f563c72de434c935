"""What rejection costs and what it catches, as the threshold moves."""

import json
import re
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import click
import numpy as np

from hsdecode import Aligner, Decoder, Result, confidence
from hsdecode.audio import read_audio
from hsdecode.recordings import find_recordings
from hsdecode.transcripts import read_transcripts

RATE = 16000
SMALL_GRAMMARS = ("phone-digits", "one-digit", "an4", "coffee", "coffee-noisy")
THRESHOLDS = sorted({0.01, confidence.THRESHOLD, 0.1, 0.2, 0.5, 0.8})
PHRASE = "turn on the light"
DRINKS = ("americano", "cappuccino", "espresso", "latte", "mocha", "coffee")

Judged = list[tuple[Result, bool]]  # each result, and whether it is right


def recordings(folder: Path) -> dict[str, np.ndarray]:
    return {each.id: read_audio(each.path, RATE) for each in find_recordings([folder])}


def judge(folder: Path) -> Judged:
    decoder = Decoder(folder / "grammar.yaml", reject=False)
    results = {name: decoder.decode(samples, RATE) for name, samples in recordings(folder).items()}
    if (folder / "text").exists():
        texts = read_transcripts(folder / "text")
        return [(result, result.text.split() == texts[name]) for name, result in results.items()]
    labels = json.loads((folder / "labels.json").read_bytes())
    return [
        (result, {"intent": result.intent, "slots": result.slots} == labels[name])
        for name, result in results.items()
    ]


def decoder_of(text: str) -> Decoder:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "grammar.yaml")).write_text(text)
        return Decoder(path, reject=False)


def unrelated(speech: Path) -> Iterator[tuple[str, list[Result]]]:
    sentences = recordings(speech / "read").values()
    for name, decoder in {
        "coffee": Decoder(speech / "coffee" / "grammar.yaml", reject=False),
        "yes-no": Decoder("yes-no", reject=False),
        "one phrase": decoder_of(f"sentences: [{PHRASE}]"),
        "digits": Decoder("digits", reject=False),
    }.items():
        yield f"read under {name}", [decoder.decode(samples, RATE) for samples in sentences]
    yes_no, digits = Decoder("yes-no", reject=False), Decoder("digits", reject=False)
    yield (
        "one-digit under yes-no",
        [yes_no.decode(each, RATE) for each in recordings(speech / "one-digit").values()],
    )
    yield "bursts of noise under digits", [digits.decode(burst(seed), RATE) for seed in range(100)]


def burst(seed: int) -> np.ndarray:
    """Synthesised: white or dull noise as long as a word, in a quiet room or in digital silence."""
    rng = np.random.default_rng(seed)
    signal = rng.normal(0, rng.choice([0, 0.001]), 2 * RATE)
    noise = np.convolve(rng.normal(0, 0.05, rng.integers(RATE // 8, RATE)), np.ones(rng.choice([1, 4, 16])))
    signal[RATE // 2 :][: len(noise)] += noise
    return signal


def near_misses(speech: Path) -> Iterator[tuple[str, list[Result]]]:
    """Made from the `coffee` orders, at the word times that the decoder finds in them."""
    text = (speech / "coffee" / "grammar.yaml").read_text()
    decoder, margins, halves, unknown, negated = decoder_of(text), [], [], [], []
    lacking = {drink: decoder_of(re.sub(rf"\b{drink}\b", "lemonade", text)) for drink in DRINKS}
    for samples, negation in zip(recordings(speech / "coffee").values(), cycle(negations(speech / "read"))):
        words = decoder.decode(samples, RATE).words
        drink = next(word for word in words if word.word in DRINKS)
        start, cut, end = (int(time * RATE) for time in (words[0].start, drink.start, words[-1].end))
        margins.append(decoder.decode(samples[end + RATE // 3 :], RATE))
        halves.append(decoder.decode(np.append(samples[:cut], samples[: start // 2]), RATE))
        unknown.append(lacking[drink.word].decode(samples, RATE))
        as_loud = negation * samples[start:end].std() / negation.std()
        negated.append(decoder.decode(np.concatenate([samples[:start], as_loud, samples[start:]]), RATE))
    yield "the room noise after an order", margins
    yield "an order cut before its drink", halves
    yield "a drink that the grammar lacks", unknown
    yield 'an order after "don\'t"', negated


def negations(folder: Path) -> list[np.ndarray]:
    """Each "don't" of the read sentences."""
    aligner, audio = Aligner(), recordings(folder)
    return [
        audio[name][int(word.start * RATE) : int(word.end * RATE)]
        for name, words in read_transcripts(folder / "text").items()
        if "don't" in words
        for word in aligner.align(" ".join(words), audio[name], RATE).words
        if word.word == "don't"
    ]


def show_accepted(name: str, results: list[Result], out_of: int | None = None) -> None:
    sureness = np.array([result.confidence for result in results if result.status == "ok"])
    shares = [100 * (sureness >= threshold).sum() / (out_of or len(results) or 1) for threshold in THRESHOLDS]
    click.echo(f"{name:40}{out_of or len(results):6}" + "".join(f"{share:7.1f}" for share in shares))


def show_calibration(judged: Judged) -> None:
    click.echo(f"\n{'confidence':12}{'results':>8}{'mean':>8}{'right':>8}")
    sureness, right = np.array(
        [(result.confidence, right) for result, right in judged if result.status == "ok"]
    ).T
    band = np.minimum(sureness * 5, 4).astype(int)
    for at in np.unique(band):
        own = band == at
        mean, share = sureness[own].mean(), right[own].mean()
        click.echo(f"{at / 5:.1f} to {(at + 1) / 5:.1f}  {own.sum():8}{mean:8.2f}{share:8.2f}")


@click.command()
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(speech: Path) -> None:
    """Print the percentage of each kind of recording in SPEECH that is accepted at each threshold."""
    click.echo(f"{'accepted, %':40}{'files':>6}" + "".join(f"{threshold:7}" for threshold in THRESHOLDS))
    everything: Judged = []
    for name in SMALL_GRAMMARS:
        judged = judge(speech / name)
        right = [result for result, is_right in judged if is_right]
        show_accepted(f"{name}, recognised rightly", right)
        show_accepted(f"{name}, recognised wrongly", [result for result, is_right in judged if not is_right])
        if name == "coffee":
            show_accepted("coffee, right and accepted, of all", right, len(judged))
        everything += judged
    for name, results in [*unrelated(speech), *near_misses(speech)]:
        show_accepted(name, results)
        everything += [(result, False) for result in results]
    show_calibration(everything)


if __name__ == "__main__":
    main()
