"""hsdecode: an offline speech decoder for grammars."""

import os
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hsdecode.aligner import Aligner
    from hsdecode.decoder import Decoder
    from hsdecode.errors import AudioError, HsdecodeError
    from hsdecode.results import Alternative, Phone, Result, Word
    from hsdecode.stream import Stream

__all__ = [
    "Aligner",
    "Alternative",
    "AudioError",
    "Decoder",
    "HsdecodeError",
    "Phone",
    "Result",
    "Stream",
    "Word",
]

if not any(os.path.exists(os.path.join(__path__[0], "search", f"heap{end}")) for end in EXTENSION_SUFFIXES):
    raise ImportError(
        f"the search kernels in {__path__[0]} are not compiled. Run `pip install -e .` in that checkout, "
        "or leave its folder to use an installed hsdecode."
    )


def __getattr__(name: str) -> Any:
    """Imports on first use, so that the command line can set up BLAS before NumPy loads."""
    if name not in __all__:
        raise AttributeError(f"module 'hsdecode' has no attribute '{name}'")
    homes = {
        "Aligner": "aligner",
        "Decoder": "decoder",
        "Stream": "stream",
        "AudioError": "errors",
        "HsdecodeError": "errors",
    }
    return getattr(import_module(f"hsdecode.{homes.get(name, 'results')}"), name)
