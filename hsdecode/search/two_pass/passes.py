"""What the searches with a first and a second pass share."""

from dataclasses import replace
from math import log

from hsdecode.search.interface import Outcome
from hsdecode.search.viterbi_beam import ViterbiBeam

DEFAULT_BEAM = 1.2 * ViterbiBeam.default_beam  # pooling flatters some hypotheses more than others
WIDENING = 0.12  # of the beam, each time that the list grows e-fold
FIRST_PASS_LIMIT = 1200  # phones that go on after a frame, at the default beam


def beam_for_list(beam: float, n: int) -> float:
    """The last of a long list is far behind the first, and what a first pass drops no second can find."""
    return beam * (1 + WIDENING * log(n))


def first_pass_limit(beam: float) -> float:
    """Bounds what a frame adds to the store. Where that many phones compete, good sentences abound."""
    return FIRST_PASS_LIMIT * beam / DEFAULT_BEAM


def both_passes(first: Outcome, second: Outcome) -> Outcome:
    """The second's result at the cost of the two."""
    return replace(
        second, slots=first.slots + second.slots, peak_slots=max(first.peak_slots, second.peak_slots)
    )
