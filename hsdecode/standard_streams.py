"""Standard streams that are closed, or have failed."""

import os
import sys


def open_closed_streams() -> None:
    """Python makes None of a stream that the caller closed, as some daemons do."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


def discard_stdout() -> None:
    """Python flushes stdout as it exits, and would complain of the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
