"""A grammar's sentences as a weighted graph of words: the top level of the hierarchy."""

from typing import NamedTuple


class WordArc(NamedTuple):
    word: str | None  # None: taken without saying anything
    target: int
    weight: float  # a natural log


class WordGraph(NamedTuple):
    """Sentences are the paths from node 0 to `final`; a sentence weighs as much as its best path.

    Every node lies on such a path. A wordless arc always leads to a higher node, so they form no cycle.
    """

    arcs: list[list[WordArc]]  # by source node
    final: int

    @classmethod
    def of_sentence(cls, words: list[str]) -> "WordGraph":
        return cls([*([WordArc(word, at + 1, 0.0)] for at, word in enumerate(words)), []], len(words))
