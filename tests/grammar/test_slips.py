import pytest

from hsdecode.errors import HsdecodeError
from hsdecode.grammar import load_grammar

RULE = "sentences: [$r]\nrules:\n  r:"


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "g.yaml").write_text(text, encoding="utf-8")
        return load_grammar(tmp_path / "g.yaml")

    return load


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("sentences:\n  turn on\n  turn off", ":2: these lines are read as one"),
        ("sentences:\n  - turn on\n   - turn off", ":2: these lines are read as one"),
        ("sentences: |\n  turn on\n  turn off\n", ":1: these lines are read as one"),
        (f"{RULE}\n  - say:\n      hall\n      lobby", ":5: these lines are read as one"),
        ("sentences:\n  time:\n  - What's the time?", ":3: '?' makes the last word optional"),
        ("sentences:\n- light(s)? on", ":2: an ending is read as a word"),
        ("sentences:\n- call $r\u2019s phone\nrules:\n  r: john", ":2: an ending is read as a word"),
        (f"{RULE} 1-10", ":3: this is read as two numbers in a row; for a range write {range: [1, 10]}"),
        (f"{RULE} [1, 100]", ":3: this is only these two numbers; for a range write {range: [1, 100]}"),
        ("sentences:\n- press * to go on", ":2: '*' repeats the word before it"),
        (f"{RULE} hall, lobby", ":3: these words are said in a row"),
    ],
)
def test_a_valid_slip_loads_with_a_warning(load, text, warning):
    (only,) = load(text).warnings
    assert f"g.yaml{warning}" in only


@pytest.mark.parametrize(
    "text",
    [
        "sentences:\n- turn on |\n  turn off",
        'sentences:\n- "a long\n  sentence"\n- >\n  another long\n  sentence',
        "sentences:\n- stop please?\n- Please? stop now?\n- Yes, it's John's.\n- dial (s | t)",
        f"{RULE} 555-1234",
        f"{RULE} [1, 2]",
        "sentences:\n- very* good",
        f"{RULE} yes, please | no, thanks",
        f"{RULE}\n  - say: hall\n    value: Is it the hall?",
    ],
)
def test_what_is_meant_gets_no_warning(load, text):
    assert load(text).warnings == ()


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("sentences:\n- turn on\n-turn off\n", "a dash and a space"),
        ("sentences:\n  * turn on\n", "a dash and a space"),
        ("sentences:\n- {room} light\n", "not in braces"),
        ("sentences:\n- 'tis the season\n", "double quotes"),
        ('sentences:\n- "hello" world\n', "double quotes"),
        ("sentences:\n  - $r\n  rules:\n    r: hall\n", "left margin"),
        ("sentences:\n- switch:\n  - turn on\n", "directly under 'sentences'"),
        ("sentences: [<r>]\nrules:\n  <r>: hall", "bare name, as 'r:'"),
        ("sentences: [pay $5]", "'5 dollars'"),
        (f"{RULE}\n    range: [0, 1000000000000]", "to 999999999999, not"),
    ],
)
def test_a_slip_that_cannot_load_gets_its_fix(load, text, fix):
    with pytest.raises(HsdecodeError, match=fix):
        load(text)
