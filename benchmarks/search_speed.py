"""viterbi-beam beside Kaldi's FasterDecoder: the search alone, on the same network, scores and beam."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
from kaldi_decoder import DecodableCtc
from kaldi_graph import KaldiSearch

from hsdecode import Decoder
from hsdecode.recordings import find_recordings


def cpu_seconds(search: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    """The best of three runs."""
    runs = []
    for _ in range(3):
        started = time.thread_time()
        for each in inputs:
            search(each)
        runs.append(time.thread_time() - started)
    return min(runs)


@click.command()
@click.argument("speech_folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(speech_folder: Path) -> None:
    """Time both searches on each set in SPEECH_FOLDER that has a grammar.yaml.

    hsdecode's time includes its backtrace; Kaldi's leaves out its own, and the copying of the scores.
    """
    click.echo(f"{'set':16}{'states':>10}{'hsdecode s':>12}{'Kaldi s':>10}{'ratio':>8}")
    for grammar in sorted(speech_folder.glob("*/grammar.yaml")):
        decoder = Decoder(grammar, search="viterbi-beam")
        matrices = [
            decoder.listener.hear(each.path, None).scores for each in find_recordings([grammar.parent])
        ]
        ours = cpu_seconds(decoder.search.run, matrices)
        theirs = cpu_seconds(
            KaldiSearch(decoder.network, decoder.search.beam).decode, [*map(DecodableCtc, matrices)]
        )
        click.echo(
            f"{grammar.parent.name:16}{decoder.network.size:10,}"
            f"{ours:12.3f}{theirs:10.3f}{theirs / ours:7.1f}x"
        )


if __name__ == "__main__":
    main()
