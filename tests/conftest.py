import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from hsdecode import cli, data
from hsdecode.acoustic.model import load_model


@pytest.fixture(scope="session")
def speech():
    """The folder of real-speech sets, which is not part of the project."""
    if "HSDECODE_SPEECH" not in os.environ:
        pytest.skip("set HSDECODE_SPEECH to the folder of speech sets")
    return Path(os.environ["HSDECODE_SPEECH"]).resolve()


@pytest.fixture(scope="session")
def samples():
    """The folder of synthesised sample recordings."""
    return Path(data.__file__).with_name("samples")


@pytest.fixture(scope="session")
def model():
    return load_model()


@pytest.fixture
def hsdecode():
    """Runs the command line in this process, and lets any traceback fail the test."""
    return lambda *arguments, **keywords: CliRunner().invoke(
        cli.hsdecode, list(map(str, arguments)), catch_exceptions=False, **keywords
    )
