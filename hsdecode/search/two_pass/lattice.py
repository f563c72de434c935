"""A word lattice: many sentences and their times, as a graph."""

from dataclasses import dataclass

import numpy as np

NO_WORD = -1  # a link that crosses the grammar without a word or pause, in no time
LINK = np.dtype(
    [("source", "i4"), ("target", "i4"), ("state", "i4"), ("word", "i4"), ("score", "f8")], align=True
)


@dataclass(frozen=True, eq=False)
class Lattice:
    """A node is a grammar node at one time. A sentence is a path from node 0 to `final`.

    A link is a word or pause (`word`, as the network numbers them) that ends in the WORD state `state`; in a
    link without one, both are NO_WORD. A path scores the sum of its links: acoustics and grammar together.
    Every link into a node comes before every link out of it.
    """

    frames: np.ndarray  # int32 [node]: how many have been emitted
    links: np.ndarray  # LINK [link]
    final: int
