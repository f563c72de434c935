import pytest

from hsdecode.errors import HsdecodeError
from hsdecode.grammar import load_grammar


@pytest.fixture
def load(tmp_path):
    """Loads a grammar from its text or bytes."""

    def load(content, name="grammar.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_grammar(path)

    return load


@pytest.fixture
def refusal(load):
    """The message with which a grammar is refused."""

    def refusal(content, name="grammar.yaml"):
        with pytest.raises(HsdecodeError) as caught:
            load(content, name)
        return str(caught.value)

    return refusal
