"""A network's arcs as compiled loops read them. arc_table.pxd gives the C types."""

import cython  # noqa: F401 (setup.py compiles the modules that import it)
import numpy as np

from hsdecode.network.network import Arcs

ARC = np.dtype([("target", "i4"), ("column", "i4"), ("weight", "f4")])


class ArcTable:
    """`Arcs`, with each target's column of the scores beside it, so that following an arc is one read."""

    def __init__(self, arcs: Arcs, distribution: np.ndarray) -> None:
        packed = np.empty(len(arcs.target), ARC)
        packed["target"], packed["column"], packed["weight"] = (
            arcs.target,
            distribution[arcs.target],
            arcs.weight,
        )
        self.first = arcs.first
        self.arcs = packed
