"""The boundary between a kind of acoustic model and everything else."""

from collections.abc import Mapping
from typing import ClassVar, Protocol

import numpy as np

from hsdecode.errors import HsdecodeError
from hsdecode.features import FrontEnd


class Scorer(Protocol):
    """Scores every distribution against every frame. Holds no state, so threads may share one."""

    kind: ClassVar[str]  # its name in model.yaml
    stride: ClassVar[int]  # feature frames to one frame of scores
    misfit_scale: ClassVar[float]  # brings the score that a wrong word loses to the scale of confidence.py
    weights: Mapping[str, np.ndarray]

    def __init__(self, front_end: FrontEnd, weights: Mapping[str, np.ndarray], distributions: int) -> None:
        """Raises HsdecodeError unless the weights fit the front end and the number of distributions."""

    def score(self, levelled: np.ndarray) -> np.ndarray:
        """From a log-mel spectrum as `normalise_level` leaves it.

        Float32 [ceil(frames / stride), distribution]: log likelihoods, up to a constant a frame.
        """


def checked(weights: Mapping[str, np.ndarray], name: str, *shape: int | None) -> np.ndarray:
    """The named weights as float32, if they have that shape (None is any size) and are finite."""
    if name not in weights:
        raise HsdecodeError(f"the weights '{name}' are missing")
    array = np.ascontiguousarray(weights[name], np.float32)
    fits = array.ndim == len(shape) and all(
        want in (None, have) for want, have in zip(shape, array.shape, strict=True)
    )
    if not (fits and array.size and np.isfinite(array).all()):
        raise HsdecodeError(f"the weights '{name}' have the wrong shape or are not finite")
    return array
