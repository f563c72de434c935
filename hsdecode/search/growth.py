"""Growing the arrays of compiled searches."""

import numpy as np
from numpy.typing import ArrayLike

MAX_BYTES = 1 << 30  # for one array. It also keeps every index within a 32-bit integer.


def enlarged(array: ArrayLike, length: int) -> np.ndarray:
    """A copy with at least `length` rows. Doubling keeps the total copying linear.

    Past MAX_BYTES it raises MemoryError, which `Search.run` reports as an overflow.
    """
    old = np.asarray(array)
    most = MAX_BYTES * len(old) // old.nbytes
    if length > most:
        raise MemoryError
    new = np.empty((min(max(length, 2 * len(old)), most), *old.shape[1:]), old.dtype)
    new[: len(old)] = old
    return new
