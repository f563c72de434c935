"""The forward-backward algorithm over a bigram of distributions."""

import cython
import numpy as np

NEGLIGIBLE = cython.declare(cython.float, 1e-4)  # a share of a step's forward probability that is dropped


def occupancy(
    likelihoods: cython.float[:, ::1], bigram: cython.float[:, ::1], present: cython.float[::1]
) -> np.ndarray:
    """[step, distribution]: the probability that a path is there, given all of its clip.

    likelihoods: [step, distribution], at any scale but not all 0 in a step.
    bigram: [from, to], all above 0; its extra last row starts a clip.
    present: [step], 0 in the gaps between clips, where the result is 0.
    """
    steps, size = likelihoods.shape[0], likelihoods.shape[1]
    if (bigram.shape[0], bigram.shape[1], present.shape[0]) != (size + 1, size, steps):
        raise ValueError("the likelihoods, bigram and steps do not fit each other")
    result = np.zeros((steps, size), np.float32)
    forward: cython.float[:, ::1] = result
    live: cython.int[:, ::1] = np.empty((steps, size), np.int32)  # the distributions not dropped
    live_count: cython.int[::1] = np.zeros(steps + 1, np.int32)
    backward: cython.double[:, ::1] = np.empty((2, size))  # by turns; times the step's own likelihood
    total: cython.double
    for step in range(steps):
        if not present[step]:
            continue
        if step == 0 or not present[step - 1]:
            forward[step, :] = bigram[size, :]
        else:
            for at in range(live_count[step - 1]):
                source = live[step - 1, at]
                share = forward[step - 1, source]
                for target in range(size):
                    forward[step, target] += share * bigram[source, target]
        total = 0
        for target in range(size):
            forward[step, target] *= likelihoods[step, target]
            total += forward[step, target]
        for target in range(size):
            if forward[step, target] > NEGLIGIBLE * total:
                forward[step, target] /= total
                live[step, live_count[step]] = target
                live_count[step] += 1
            else:
                forward[step, target] = 0
    for step in range(steps - 1, -1, -1):
        total = 0
        for at in range(live_count[step]):
            source = live[step, at]
            onward: cython.double = 0 if live_count[step + 1] else 1
            for following in range(live_count[step + 1]):
                onward += bigram[source, live[step + 1, following]] * backward[(step + 1) % 2, following]
            backward[step % 2, at] = onward
            total += onward * forward[step, source]
        for at in range(live_count[step]):
            source = live[step, at]
            backward[step % 2, at] /= total
            forward[step, source] *= backward[step % 2, at]
            backward[step % 2, at] *= likelihoods[step, source]
    return result
