"""Every `python` and `sh` example of the README and the docs runs as written, from the top of a checkout."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from external import needs

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(language):
    """Installing and benchmarking take minutes, so those commands are in blocks without a language."""
    found = {
        page: re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL) for page in PAGES
    }
    return [pytest.param("\n".join(blocks), id=page.name) for page, blocks in found.items() if blocks]


@pytest.fixture(autouse=True)
def checkout(samples, tmp_path, monkeypatch):
    shutil.copytree(samples, tmp_path / "data" / "samples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)


@pytest.mark.parametrize("code", pages_with("python"))
def test_python_examples(code):
    exec(code, {})


@needs("sox")
@needs("ffmpeg")
@pytest.mark.parametrize("script", pages_with("sh"))
def test_shell_examples(script):
    done = subprocess.run(["bash", "-euo", "pipefail", "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
