"""Every command and the Python API, on small and large inputs: wall time, CPU time and peak memory."""

import json
import sys
import tempfile
from pathlib import Path

import click
from processes import HSDECODE, Run, run

from hsdecode.writers import FORMATS

MINIMAL_POCKETSPHINX = """
import sys, wave, pocketsphinx
decoder = pocketsphinx.Decoder(jsgf=sys.argv[1], bestpath=False, loglevel="FATAL")
with wave.open(sys.argv[2]) as sound:
    decoder.start_utt()
    decoder.process_raw(sound.readframes(sound.getnframes()), full_utt=True)
    decoder.end_utt()
print(decoder.hyp() and decoder.hyp().hypstr)
"""
TO_WAV = "import sys, soundfile; soundfile.write(sys.argv[2], *soundfile.read(sys.argv[1]))"
API = """
import sys, pathlib, hsdecode
decoder = hsdecode.Decoder(sys.argv[1])
for path in sorted(pathlib.Path(sys.argv[2]).glob("*.flac")):
    decoder.decode(path)
"""
SCORING = """
import sys, pathlib, time
from hsdecode.acoustic.model import load_model
from hsdecode.audio import read_audio
model = load_model()
clips = [read_audio(path, model.front_end.rate) for path in pathlib.Path(sys.argv[1]).glob("*.flac")]
started = time.process_time()
for clip in clips:
    model.score(model.front_end.spectrum(clip))
print(sum(map(len, clips)) / model.front_end.rate / (time.process_time() - started))
"""


def show(work: str, done: Run, against: Run | None = None) -> Run:
    ratio = f"{done.wall_seconds / against.wall_seconds:8.2f}" if against else ""
    click.echo(f"{work:52}{done.wall_seconds:8.3f}{done.cpu_seconds:8.2f}{done.peak_megabytes:9.0f}{ratio}")
    return done


def decode(audio: Path, grammar: object, *options: object, repeats: int = 1) -> Run:
    return run(HSDECODE, "decode", audio, "-g", grammar, "-j", 1, "-f", "json", *options, repeats=repeats)


def single_orders(coffee: Path, scratch: Path) -> None:
    """The mean over ten orders, as WAV files so that PocketSphinx needs no other library."""
    theirs, ours = [], []
    for flac in sorted(coffee.glob("*.flac"))[::21]:
        run(sys.executable, "-c", TO_WAV, flac, wav := scratch / "order.wav")
        theirs.append(
            run(sys.executable, "-c", MINIMAL_POCKETSPHINX, coffee / "grammar.gram", wav, repeats=3)
        )
        ours.append(decode(wav, coffee / "grammar.yaml", repeats=3))
    peer, own = (
        Run(*(sum(each[at] for each in runs) / len(runs) for at in range(3)), []) for runs in (theirs, ours)
    )
    show("one order, hsdecode", own, show("one order, PocketSphinx", peer))


def batches(speech: Path) -> None:
    for name in ("phone-digits", "an4", "coffee", "read"):
        folder, grammar = speech / name, speech / name / "grammar.yaml"
        base = show(name, decode(folder, grammar, repeats=3))
        for options in ("-j 2", "-n 10", "-n 100 -s forward-backward"):
            show(f"  {options}", decode(folder, grammar, *options.split(), repeats=3), base)


def long_batches(speech: Path, scratch: Path) -> None:
    """Long enough that start-up, which a second job cannot share, hardly counts."""
    for name in ("phone-digits", "one-digit", "an4", "coffee", "read"):
        one, two = (
            decode(scratch / f"ten-{name}", speech / name / "grammar.yaml", "-j", jobs) for jobs in (1, 2)
        )
        show("  -j 2", two, show(f"ten copies of {name}", one))


def scoring(speech: Path) -> None:
    for name in ("one-digit", "an4", "coffee-noisy", "read"):
        speeds = sorted(
            float(run(sys.executable, "-P", "-c", SCORING, speech / name).lines[0]) for _ in range(5)
        )
        click.echo(f"features and net on {name}: {speeds[2]:.0f} times real time")


def growth(speech: Path, scratch: Path) -> None:
    """The second of each pair is ten times the first."""
    short, long = (decode(scratch / f"digits-{seconds}.wav", "digits") for seconds in (60, 600))
    show("10 minutes of digits in one piece", long, show("1 minute of digits", short))
    few, many = (decode(folder, "digits") for folder in (speech / "one-digit", scratch / "ten-one-digit"))
    show("5,010 clips", many, show("501 clips", few))
    small, large = (
        decode(speech / "one-digit/0_george_0.flac", scratch / f"names-{count}.yaml")
        for count in (2000, 20_000)
    )
    show("20,000 names, one clip", large, show("2,000 names, one clip", small))
    show("20,000 names, all of an4 (6 minutes)", decode(speech / "an4", scratch / "names-20000.yaml"), large)


def segmenting(coffee: Path, scratch: Path) -> None:
    minutes, hour = (
        decode(scratch / f"{name}.wav", coffee / "grammar.yaml", "--segment") for name in ("minutes", "hour")
    )
    show("--segment, an hour of orders", hour, show("--segment, 6 minutes", minutes))
    labels, spans = (
        json.loads((coffee / "labels.json").read_bytes()),
        json.loads((scratch / "hour.json").read_bytes()),
    )
    accepted = [result for result in map(json.loads, hour.lines) if result["status"] == "ok"]
    found = [
        [each for each in accepted if start <= (each["start"] + each["end"]) / 2 < end]
        for _, start, end in spans
    ]
    right = sum(
        [each["slots"] for each in own] == [labels[name]["slots"]]
        for own, (name, _, _) in zip(found, spans, strict=True)
    )
    located = sum(map(bool, found))
    click.echo(f"  of {len(spans)} orders, {located} are found at their time, {right} with every slot right")
    (name, start, _), (result, *_) = next(
        pair for pair in zip(spans[::-1], found[::-1], strict=True) if pair[1]
    )
    alone = json.loads(decode(coffee / f"{name}.flac", coffee / "grammar.yaml", "--no-reject").lines[0])
    drift = result["words"][0]["start"] - start - alone["words"][0]["start"]
    click.echo(f"  the last starts {drift:+.3f} s from where it does alone")


def other_commands(speech: Path, scratch: Path) -> None:
    an4, grammar = speech / "an4", speech / "an4" / "grammar.yaml"
    base = show("an4, -f json", decode(an4, grammar))
    for form in sorted(FORMATS.keys() - {"json", "slf"}):
        show(f"  -f {form}", decode(an4, grammar, "-f", form, "-o", scratch / form), base)
    show(
        "  -f slf -s progressive",
        decode(an4, grammar, "-f", "slf", "-s", "progressive", "-o", scratch / "slf"),
        base,
    )
    show("  through the Python API", run(sys.executable, "-P", "-c", API, grammar, an4), base)
    show("align an4", run(HSDECODE, "align", an4, "--ref", an4 / "text", "-j", 1))
    show("score an4", run(HSDECODE, "score", an4 / "text", scratch / "kaldi"))
    show("compare an4", run(HSDECODE, "compare", an4, "-g", grammar, "--ref", an4 / "text"))
    show("check home", run(HSDECODE, "check", "home"))
    show("check 20,000 names", run(HSDECODE, "check", scratch / "names-20000.yaml"))
    show("train an4-train", run(HSDECODE, "train", speech / "an4-train", "-o", scratch / "model"))


@click.command()
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(speech: Path) -> None:
    """Time whole processes on the sets in SPEECH. A ratio is to the wall time of its group's first row."""
    click.echo(f"{'':52}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run(sys.executable, Path(__file__).with_name("inputs.py"), speech, scratch)
        single_orders(speech / "coffee", scratch)
        batches(speech)
        long_batches(speech, scratch)
        scoring(speech)
        growth(speech, scratch)
        segmenting(speech / "coffee", scratch)
        other_commands(speech, scratch)


if __name__ == "__main__":
    main()
