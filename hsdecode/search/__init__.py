"""Search strategies. Each is a `Search` in a module of its own, with a line in `STRATEGIES`."""

from importlib import import_module
from typing import TYPE_CHECKING

from hsdecode.errors import HsdecodeError

if TYPE_CHECKING:
    from hsdecode.search.interface import Search

# name: (module, class). A strategy is imported only when it is used.
STRATEGIES = {
    "viterbi-beam": ("viterbi_beam", "ViterbiBeam"),
    "fsvs": ("fsvs", "Fsvs"),
    "dfsvs": ("dfsvs", "Dfsvs"),
    "stack": ("stack.search", "Stack"),
    "coarse-to-fine": ("coarse_to_fine.search", "CoarseToFine"),
    "forward-backward": ("two_pass.forward_backward", "ForwardBackward"),
    "progressive": ("two_pass.progressive", "Progressive"),
}
DEFAULT_STRATEGY = "viterbi-beam"
WITHOUT_SLOTS = ("stack", "coarse-to-fine")  # they are not frame-synchronous, so they ignore that budget


def strategy(name: str) -> "type[Search]":
    if name not in STRATEGIES:
        raise HsdecodeError(f"there is no search '{name}'; choose from {', '.join(STRATEGIES)}")
    module, search = STRATEGIES[name]
    return getattr(import_module(f"{__name__}.{module}"), search)
