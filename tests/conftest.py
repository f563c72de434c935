import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def speech():
    """The folder of real-speech sets, which is not part of the project."""
    if "HSDECODE_SPEECH" not in os.environ:
        pytest.skip("set HSDECODE_SPEECH to the folder of speech sets")
    return Path(os.environ["HSDECODE_SPEECH"]).resolve()
