"""Word lattices in HTK's Standard Lattice Format."""

from collections.abc import Sequence

from hsdecode.network.network import PAUSE
from hsdecode.search.two_pass.lattice import NO_WORD, Lattice

NULL = "!NULL"  # HTK's word for no word


def slf_text(
    lattice: Lattice, words: Sequence[str], frame_seconds: float, utterance: str = "", offset: float = 0.0
) -> str:
    """`words` are the network's, and `offset` is the time of the first frame in the recording.

    HTK refuses different words on links into one node. So each word end is a node of its own, with a link on
    to the !NULL node where words meet. `a` is a link's whole score in natural logs, the grammar's included.
    """
    frames = lattice.frames.tolist()
    nodes = [(frame, NULL) for frame in frames]
    links: list[tuple[int, int, float]] = []
    word_ends: dict[tuple[int, int], int] = {}  # (lattice node, word): its own node
    for source, target, _, word, score in lattice.links.tolist():
        if word not in (NO_WORD, PAUSE) and (target, word) not in word_ends:
            word_ends[target, word] = len(nodes)
            links.append((len(nodes), target, 0.0))
            nodes.append((frames[target], escaped(words[word])))
        links.append((source, word_ends.get((target, word), target), score))

    lines = ["VERSION=1.0", *([f"UTTERANCE={escaped(utterance)}"] if utterance else [])]
    lines += ["start=0", f"end={lattice.final}", f"N={len(nodes)} L={len(links)}"]
    for number, (frame, name) in enumerate(nodes):
        lines.append(f"I={number} t={offset + frame * frame_seconds:.3f} W={name}")
    for number, (source, target, score) in enumerate(links):
        lines.append(f"J={number} S={source} E={target} a={score:.4f}")
    return "\n".join(lines) + "\n"


def escaped(text: str) -> str:
    """For HTK's ReadString: a backslash guards itself or an opening quote, or starts an octal byte."""
    body = "".join(map(_escaped_byte, text.encode(errors="surrogateescape")))
    return "\\" + body if body.startswith(("'", '"')) else body


def _escaped_byte(byte: int) -> str:
    if byte == ord("\\"):
        return "\\\\"
    return chr(byte) if ord("!") <= byte <= ord("~") else f"\\{byte:03o}"
