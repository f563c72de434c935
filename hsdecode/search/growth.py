"""Growing the arrays of compiled searches."""

from typing import Any

import numpy as np

MAX_BYTES = 1 << 30  # for one array. It also keeps every index within a 32-bit integer.


def enlarged(view: Any, length: int) -> np.ndarray:
    """A copy of the array behind a memoryview, with at least `length` rows.

    Doubling keeps the total copying linear. Past MAX_BYTES it raises MemoryError, which `Search.run`
    reports as an overflow.
    """
    old = view.base  # `np.asarray` would parse the records' format, which takes longer than the copy
    most = MAX_BYTES * len(old) // old.nbytes
    if length > most:
        raise MemoryError
    new = np.empty((min(max(length, 2 * len(old)), most), *old.shape[1:]), old.dtype)
    new[: len(old)] = old
    return new
