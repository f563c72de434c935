"""Other people's programs that tests check against."""

import re
import shutil
import subprocess

import pytest


def needs(program):
    return pytest.mark.skipif(shutil.which(program) is None, reason=f"{program} is not installed")


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True).stdout


def sclite_edits(*arguments):
    """NIST's substitutions, deletions and insertions for each utterance id."""
    report = run("sctk", "sclite", *arguments, "-o", "pralign", "stdout").decode()
    found = re.findall(r"id: \((\S+)\).*?Scores: \(#C #S #D #I\) \d+ (\d+) (\d+) (\d+)", report, re.DOTALL)
    return {name: tuple(map(int, counts)) for name, *counts in found}
