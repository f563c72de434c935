import json

import pytest
from click.testing import CliRunner

from hsdecode.cli import hsdecode
from hsdecode.grammar import load_grammar
from hsdecode.grammar.files import BUILT_IN


def check(*arguments):
    return CliRunner().invoke(hsdecode, ["check", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_grammars_are_valid_and_need_no_guess(name):
    result = check(name)
    assert result.exit_code == 0
    assert " states, " in result.stdout
    assert "guessed" not in result.stdout and ".yaml:" not in result.stdout


def test_a_likely_slip_is_named_by_every_command(hsdecode, samples, tmp_path):
    path = tmp_path / "g.yaml"
    path.write_text("sentences:\n  yes\n  no\n")
    assert "g.yaml:2: these lines are read as one" in check(path).stdout
    for command in ("decode", "compare"):
        result = hsdecode(command, samples / "yes.flac", "-g", path)
        assert result.exit_code == 0 and "g.yaml:2: these lines are read as one" in result.stderr


def test_samples_are_all_that_stdout_holds():
    lines = check("home", "--sample", 20).stdout.splitlines()
    assert len(lines) == 20
    assert all(load_grammar("home").interpret(line.split()) for line in lines)
    assert check("home", "--sample", 20, "--seed", 1).stdout.splitlines() != lines


def test_too_many_samples_are_refused():
    result = check("home", "--sample", 10**12)
    assert (result.exit_code, result.stdout) == (2, "") and "1000000" in result.stderr


def test_a_typed_sentence():
    result = check("home", "--text", "Set the lounge lights to 40%.")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "text": "set the lounge lights to forty percent",
        "intent": "dim",
        "slots": {"room": "living_room", "level": 40},
    }


@pytest.mark.parametrize(
    ("grammar", "text", "message"),
    [
        ("home", "cancel the lights", "'lights' cannot come after 'cancel the'; expected timer"),
        ("home", "cancel", "it cannot end after 'cancel'; expected the"),
        ("yes-no", "yes yes", "expected please, or the end"),
        ("letters", "", "it cannot end at the start; expected a, b,"),
        ("letters", "word", "t, or one of 6 more words"),
    ],
)
def test_where_a_sentence_leaves_the_grammar(grammar, text, message):
    result = check(grammar, "--text", text)
    assert result.exit_code == 1
    assert message in result.stdout


def test_guesses_can_be_pasted(tmp_path):
    path = tmp_path / "g.yaml"
    path.write_text("sentences:\n- call Zorblat\n- call FLIMBERG\n")
    report = check(path).stdout
    assert "g.yaml:2: 'zorblat'" in report
    assert "g.yaml:3: 'flimberg'" in report
    path.write_text(path.read_text() + report[report.index("# Guessed") :])
    assert set(load_grammar(path).pronunciations) == {"zorblat", "flimberg"}
    assert "guessed" not in check(path).stdout


def test_unknown_words_and_an_unknown_phone_are_listed_together(tmp_path):
    path = tmp_path / "g.yaml"
    path.write_text("sentences:\n- zorblat\n- FLIMBERG ecobee\nwords:\n  ecobee: IY K QQ\n")
    result = check(path)
    assert result.exit_code == 2
    for expected in ("g.yaml:2: 'zorblat'", "g.yaml:3: 'flimberg'", "g.yaml:5: ", "'QQ'"):
        assert expected in result.stderr
