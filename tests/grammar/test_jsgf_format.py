import itertools
import random

import pytest
from grammar_oracle import WORDS, as_jsgf, check_contract, graph_language, random_rules, sentences

from hsdecode.errors import HsdecodeError
from hsdecode.grammar import load_grammar

HEADER = "#JSGF V1.0;\ngrammar com.example.test;\n"
ORDERS = r"""
/** Orders; with <things> in a comment.
 * @example "two teas" */
# PocketSphinx passes over this line too.
public <order> = [please] <count> {count} (tea {drink=black tea} | "flat \"white\"" {drink}); // the end
public <cancel> = (/3/ cancel | /1.0f/ never mind | /0/ quit) <NULL>
    { out.done = true; out.n = {\} } | no <VOID>;
<count> = One | 2;
"""


@pytest.fixture
def jsgf(load):
    return lambda text: load(HEADER + text, "test.gram")


def test_syntax_and_weights(jsgf):
    chances = {" ".join(words): chance for words, chance in graph_language(jsgf(ORDERS).graph).items()}
    orders = itertools.product(["", "please "], ["one ", "two "], ["tea", "flat white"])
    expected = {"".join(order): 1 / 16 for order in orders} | {"cancel": 3 / 16, "never mind": 1 / 16}
    assert chances == pytest.approx(expected)


def test_public_rules_are_intents_and_tags_are_slots(jsgf):
    grammar = jsgf(ORDERS)
    assert grammar.interpret(["two", "tea"]) == ("order", {"count": "two", "drink": "black tea"})
    assert grammar.interpret(["one", "flat", "white"]) == ("order", {"count": "one", "drink": "flat white"})
    assert grammar.interpret(["cancel"]) == ("cancel", {})
    assert grammar.places["two"].line == 10


def test_tags_do_not_prevent_recursion(jsgf):
    grammar = jsgf("public <list> = (a | b) {item} [and <list> {rest}];")
    assert grammar.interpret(["a", "and", "b"]).slots == {"item": ["a", "b"]}


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("V1.0 ISO8859-1 fr", "latin-1"),
        ("v1.0 UTF-8", "utf-8"),
        ("V1.0 UTF-8", "utf-8-sig"),
        ("V1.0", "utf-8"),
    ],
)
def test_encodings(load, header, encoding):
    text = f"#JSGF {header};\r\ngrammar g;\r\npublic <a> = café;\r\n"
    assert sentences(load(text.encode(encoding), "G.JSGF")) == {"café"}


@pytest.mark.parametrize("header", [b"V1.0 UTF-8", b"V1.0 Klingon", b"V1.0"])
def test_a_wrong_encoding_is_named(refusal, header):
    assert "as UTF-8" in refusal(b"#JSGF " + header + b";\npublic <a> = caf\xe9;", "g.gram")


@pytest.fixture
def libraries(tmp_path):
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/hats.gram").write_text(
        "grammar shop.hats; import <paint.*>; public <colour> = <own>;"
        "public <hat> = <paint.colour> hat; <own> = tan;"
    )
    (tmp_path / "paint.gram").write_text("grammar paint; import <shop.hats.hat>; public <colour> = red;")


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("import <shop.hats.*>; public <a> = <hat> <colour> <own>; <own> = x;", "red hat tan x"),
        (
            "import <shop.hats.*>; import <paint.colour>; public <a> = <hats.colour> <paint.colour>;",
            "tan red",
        ),
        ("import <paint.*>; public <a> = <colour> <test.colour>; <colour> = mine;", "mine mine"),
        ("public <a> = <shop.hats.hat>;", "red hat"),
    ],
)
def test_imports(jsgf, libraries, text, sentence):
    assert sentences(jsgf(text)) == {sentence}


def test_the_search_path(load, libraries, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.setenv("JSGF_PATH", str(tmp_path))
    assert sentences(load("import <paint.*>; public <a> = <colour>;", "elsewhere/a.gram")) == {"red"}


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("public <a> = x\n<b> = y;", 4, "has no ';'"),
        ("public <a> = x", 3, "needs a ';'"),
        ("public <a> = (x | y];", 3, "add its ')'"),
        ("public <a> = x | ;", 3, "write <NULL>"),
        ("public <a> = x /2/ y;", 3, "start of an alternative"),
        ("public <a> = /-1/ x | /2/ y;", 3, "is no weight"),
        ("public <a> = x;\n/* never closed", 4, "needs its '*/'"),
        ("public <a> = <colur>;\n<colour> = x;", 3, "did you mean 'colour'"),
        ("public <a> = x;\n<a> = y;", 4, "already defined on line 3"),
        ("public <a> = x <a> y | z;", 3, "<a> -> <a>"),
        ("public <a> = " + "[" * 999 + "x" + "]" * 999 + ";", 3, "nested more than 50"),
        ("import <absent.*>;\npublic <a> = x;", 3, "absent.gram"),
        ("import <shop.hats.own>;\npublic <a> = x;", 3, "put 'public' before it"),
        ("import <shop.hats.*>; import <paint.*>;\npublic <a> = <colour>;", 4, "more than one rule"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_mistakes_get_a_line_and_a_fix(refusal, libraries, text, line, fix):
    message = refusal(HEADER + text, "test.gram")
    assert f"test.gram:{line}: " in message
    assert fix in message


def test_damaged_files_compile_or_are_refused(load):
    rng, compiled = random.Random(9), 0
    for _ in range(800):
        text = list(HEADER + ORDERS)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 4)] = rng.choices('<>()[]{}|*+/=;"\\#.\n\0 é0', k=rng.randint(0, 2))
        try:
            grammar = load("".join(text), "test.gram")
        except HsdecodeError as error:
            assert "test.gram" in str(error)
        else:
            compiled += 1
            check_contract(grammar.graph)
    assert 40 < compiled < 760


def test_pocketsphinx_accepts_the_same_sentences(load, tmp_path):
    pocketsphinx = pytest.importorskip("pocketsphinx")
    pocketsphinx.set_loglevel("FATAL")
    rng = random.Random(10)
    for _ in range(60):
        grammar = load(as_jsgf(random_rules(rng, recursive=False)), "g.gram")
        theirs = pocketsphinx.Jsgf(str(tmp_path / "g.gram"))
        peer = theirs.build_fsg(theirs.get_rule("random.r0"), pocketsphinx.LogMath(), 1.0)
        candidates = {" ".join(words) for n in (1, 2, 3) for words in itertools.product(WORDS, repeat=n)}
        assert sentences(grammar, 3) - {""} == set(filter(peer.accept, candidates))


def test_real_grammars_are_the_same_in_both_formats(speech):
    paths = sorted(speech.glob("*/grammar.gram"))
    assert paths
    for path in paths:
        from_jsgf, from_yaml = load_grammar(path), load_grammar(path.with_suffix(".yaml"))
        rng = random.Random(11)
        for words in [grammar.sample(rng) for grammar in (from_jsgf, from_yaml) for _ in range(30)]:
            expected = graph_language(from_yaml.graph, len(words), only=words)
            assert tuple(words) in expected
            found = graph_language(from_jsgf.graph, len(words), only=words)
            assert found == pytest.approx(expected, rel=1e-8, abs=0)
