"""Scoring frees megabytes after each recording, and would spend a tenth of its time getting them again."""

import numpy as np

KEPT_BYTES = 2**24


def keep_freed_memory() -> None:
    """glibc keeps twice the largest block that it has seen freed, and hands back the rest: see mallopt(3)."""
    np.empty(KEPT_BYTES // 2, np.uint8)
