import random

import pytest
from grammar_oracle import check_contract, sentences

from hsdecode.errors import HsdecodeError
from hsdecode.grammar import load_grammar
from hsdecode.grammar.files import BUILT_IN


def phones(grammar):
    return {word: [" ".join(v.phones) for v in variants] for word, variants in grammar.pronunciations.items()}


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_grammars_accept_their_samples(name):
    grammar, rng = load_grammar(name), random.Random(0)
    check_contract(grammar.graph)
    assert all(grammar.interpret(grammar.sample(rng)) for _ in range(50))


def test_nothing_shadows_a_built_in_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "digits").mkdir()
    (tmp_path / "home").write_text("sentences: mine")
    assert load_grammar("digits").interpret(["oh", "one"])
    assert sentences(load_grammar("./home")) == sentences(load_grammar(tmp_path.joinpath("home"))) == {"mine"}


@pytest.mark.parametrize(
    ("name", "message"),
    [("digit", "did you mean 'digits'"), (".", "is a folder"), ("x" * 5000, "cannot be read")],
)
def test_a_wrong_name(name, message):
    with pytest.raises(HsdecodeError, match=message):
        load_grammar(name)


def test_sentences_as_typed(load):
    text = "\ufeffsentences:\r\n\r\n  - I\u2019d like Channel 5, please.\r\n  - Stop!\t(now)\r\n"
    assert sentences(load(text)) == {"i'd like channel five please", "stop now"}


def test_a_repeat_covers_all_the_words_of_a_token(load):
    assert sentences(load("sentences: room 21?")) == {"room", "room twenty one"}


def test_scalars_stay_text(load):
    typed = ["on", "no", "yes", "off", "null", "007", "12:30"]
    listed = "".join(f"  - {word}\n" for word in typed)
    grammar = load(f"sentences:\n  no:\n{listed}words:\n" + "".join(f"  {word}: N OW\n" for word in typed))
    assert sentences(grammar) == set(typed) == set(grammar.pronunciations)
    assert grammar.interpret(["007"]).intent == "no"


def test_places_name_first_uses(load):
    grammar = load("sentences:\n- go Home\n- go $way\nrules:\n  way: left\n  unused: right")
    assert {word: place.line for word, place in grammar.places.items()} == {"go": 2, "home": 2, "left": 5}


def test_pronunciations(load):
    grammar = load(
        "sentences: a\nwords:\n  Tomato: [to? ma t ow1, T AH M EY T OW1]\n  err: er\n"
        "syllables: {to: T AH, MA: [M EY, M AA], er: ER R?}\nphones: {hum: {states: {}}}"
    )
    assert phones(grammar) == {
        "tomato": ["T AH M EY T OW1", "T AH M AA T OW1", "M EY T OW1", "M AA T OW1"],
        "err": ["ER R", "ER"],
    }
    assert grammar.pronunciations["err"][0].place.line == 4
    assert list(grammar.phones) == ["HUM"]


def test_includes(load, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/common.yaml").write_text("rules: {colour: red, size: big}\nwords: {red: R EH D}")
    (tmp_path / "lib/things.yaml").write_text("include: common.yaml\nrules: {thing: <size> <colour> hat}")
    grammar = load(
        "include: [lib/things.yaml, lib/common.yaml, digits]\nsentences: <thing>\nrules: {size: wee}"
    )
    assert sentences(grammar) == {"wee red hat"}
    assert phones(grammar) == {"red": ["R EH D"]}
    assert grammar.places["red"].file.endswith("common.yaml")


def test_a_file_without_sentences_takes_those_it_includes(load):
    grammar = load("include: [yes-no, digits]")
    assert (grammar.interpret(["yep"]).intent, grammar.interpret(["one"]).intent) == ("yes", None)


def test_two_includes_may_not_define_one_name(refusal, tmp_path):
    (tmp_path / "other.yaml").write_text("rules: {digit: nought}")
    assert "other.yaml:1: 'digit' is also defined at" in refusal("include: [digits, other.yaml]")


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("sentences:\n  - go\n  - [please] stop\n", 3, "write please? stop"),
        ("sentences:\n  - stop [right now]\n", 2, "write stop (right now)?"),
        ("sentences:\n  - [please]\n", 2, "write please?"),
        ("sentences: a\nrules:\n  - room: hall\n", 2, "must be a mapping"),
        ("sentences: a\nrule:\n  a: b\n", 2, "did you mean 'rules'"),
        ("sentences:\n  - say: a\n    wieght: 2\n", 3, "did you mean 'weight'"),
        ("sentences:\n  - say: a\n    weight: -1\n", 3, "must be from 0"),
        ("sentences:\n  - value: a\n", 2, "either 'say' or 'range'"),
        ("sentences:\n  - take a note: milk\n", 2, "remove the colon"),
        ("sentences: a\nrules:\n  a: b\n  a: c\n", 4, "already defined on line 3"),
        ("sentences: a\nwords:\n  a: EY\n  A: AH\n", 4, "already defined on line 3"),
        ("sentences: a\nwords:\n  new york: N UW\n", 3, "must be one word"),
        ("sentences: a\nwords:\n  a:\n", 3, "needs a phone"),
        ("sentences: a\nwords:\n  a: AH | EY\n", 3, "alternatives as a list"),
        ("sentences: a\nwords:\n  a: A B? C? D? E? F? G? H? I? J?\n", 3, "more than 256"),
        ("sentences: a\nsyllables:\n  A: B\n  B: A\n", 3, "A -> B -> A"),
        ("sentences:\n  - go $rom\nrules:\n  room: hall\n", 2, "did you mean 'room'"),
        ("sentences:\n  - go (left | right\n", 2, "add its ')'"),
        ("sentences:\n  - go (left | )\n", 2, "put '?' after"),
        ("sentences:\n  - go {room}\n", 2, "written $rule"),
        ("sentences:\n  - go{3,2}\n", 2, "write {2,3}"),
        ("sentences:\n  - range: [5, 1]\n", 2, "write [1, 5]"),
        ("sentences:\n  - range: 1-5\n", 2, "as in range: [0, 100]"),
        ("sentences:\n", 1, "nothing is listed"),
        ("sentences:\n\t- a\n", 2, "not tabs"),
        ("```yaml\nsentences: a\n```\n", 1, "remove the lines of ```"),
        ("sentences: a\nrules:\n  a:\u00a0b\n  c: d\n", 4, "non-breaking space"),
        ("include: grammar.yaml\n", 1, "include each other"),
        ("include: absent.yaml\n", 1, "neither a file nor a built-in"),
        ("#JSGF V1.0;\ngrammar a;\npublic <a> = b;\n", 2, "ends in .gram"),
    ],
)
def test_mistakes_get_a_line_and_a_fix(refusal, text, line, fix):
    message = refusal(text)
    assert f"grammar.yaml:{line}: " in message
    assert fix in message


def test_fuzzed_patterns_compile_or_are_refused(load):
    pieces = [*"()|?+*<>${}[],:' 5é", "a ", "b ", "a ", "b ", "<r>", "$r ", "$r:s ", "{2}", "{1,3}", "(a|b)"]
    rng, compiled = random.Random(6), 0
    for _ in range(800):
        top, rule = ("a " + "".join(rng.choices(pieces, k=rng.randint(0, 5))) for _ in range(2))
        try:
            grammar = load(f'sentences: "{top}"\nrules:\n  r: "{rule} | b"')
        except HsdecodeError as error:
            assert "grammar.yaml:" in str(error)
        else:
            compiled += 1
            check_contract(grammar.graph)
            assert grammar.interpret(grammar.sample(rng))
    assert 40 < compiled < 760
