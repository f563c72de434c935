"""Runs Kaldi's FasterDecoder on an hsdecode network and score matrix."""

import kaldi_decoder
import kaldifst
import numpy as np

from hsdecode.network.network import Network


class KaldiSearch:
    def __init__(self, network: Network, beam: float) -> None:
        """Kaldi's weights are costs, and its input labels count columns from 1, 0 being no frame."""
        self.network = network
        graph = kaldifst.StdVectorFst()
        for _ in range(network.size):
            graph.add_state()
        for arcs in (network.emitting, network.silent):
            labels = network.distribution[arcs.target] + 1, np.maximum(network.word[arcs.target], 0)
            columns = (each.tolist() for each in (arcs.source, *labels, -arcs.weight, arcs.target))
            for source, *arc in zip(*columns, strict=True):
                graph.add_arc(source, kaldifst.StdArc(*arc))
        graph.start = network.start
        graph.set_final(network.final, 0)
        self.graph = kaldifst.StdConstFst(graph)
        self.decoder = kaldi_decoder.FasterDecoder(
            self.graph, kaldi_decoder.FasterDecoderOptions(beam=beam, min_active=0)
        )

    def decode(self, frames: kaldi_decoder.DecodableCtc) -> None:
        self.decoder.decode(frames)

    def best(self) -> tuple[list[str], float]:
        """The words and score of the last decode."""
        _, lattice = self.decoder.get_best_path()
        _, _, words, weight = kaldifst.get_linear_symbol_sequence(lattice)
        return [self.network.words[word] for word in words], -(weight.value1 + weight.value2)
