"""Word and sentence error, counted as NIST's sclite counts them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hsdecode.evaluation.edit_distance import count_edits


@dataclass(frozen=True)
class ErrorCounts:
    words: int  # in the references
    substitutions: int
    deletions: int
    insertions: int
    sentences: int
    sentence_errors: int
    missing: tuple[str, ...]  # recordings with no hypothesis, whose words all count as deleted

    @property
    def word_errors(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def word_error(self) -> float:
        """Percent. References without a single word count as one word, so that insertions still show."""
        return 100 * self.word_errors / max(self.words, 1)

    @property
    def sentence_error(self) -> float:
        """Percent."""
        return 100 * self.sentence_errors / max(self.sentences, 1)


def count_errors(
    references: Mapping[str, Sequence[str]], hypotheses: Mapping[str, Sequence[str]]
) -> ErrorCounts:
    """Totals over the recordings of `references`. Both map an id to its words."""
    edits = [count_edits(words, hypotheses.get(name, ())) for name, words in references.items()]
    return ErrorCounts(
        words=sum(map(len, references.values())),
        substitutions=sum(substitutions for substitutions, _, _ in edits),
        deletions=sum(deletions for _, deletions, _ in edits),
        insertions=sum(insertions for _, _, insertions in edits),
        sentences=len(references),
        sentence_errors=sum(map(any, edits)),
        missing=tuple(name for name in references if name not in hypotheses),
    )
