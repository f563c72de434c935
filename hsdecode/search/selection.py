"""Finding the k-th best without sorting. selection.pxd gives the C types."""

import cython
import numpy as np


def select(values: np.ndarray, rank: cython.int) -> float:
    """The value that would stand at `rank` in falling order; no smaller one is left before it.

    This is Hoare's selection: quicksort that follows only the side holding `rank`, so linear on average.
    """
    low: cython.int = 0
    high: cython.int = values.shape[0] - 1
    while low < high:
        pivot: cython.double = values[(low + high) // 2]
        left, right = low, high
        while left <= right:
            while values[left] > pivot:
                left += 1
            while values[right] < pivot:
                right -= 1
            if left <= right:
                values[left], values[right] = values[right], values[left]
                left, right = left + 1, right - 1
        if right < rank:
            low = left
        if rank < left:
            high = right
    return values[rank]
