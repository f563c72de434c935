"""What the searches with a first and a second pass share."""

from dataclasses import replace
from math import log

from hsdecode.search.interface import Outcome

WIDENING = 0.1  # of the beam, each time that the list grows e-fold


def beam_for_list(beam: float, n: int) -> float:
    """The last of a long list is far behind the first, and what a first pass drops no second can find."""
    return beam * (1 + WIDENING * log(n))


def both_passes(first: Outcome, second: Outcome) -> Outcome:
    """The second's result at the cost of the two."""
    return replace(
        second, slots=first.slots + second.slots, peak_slots=max(first.peak_slots, second.peak_slots)
    )
