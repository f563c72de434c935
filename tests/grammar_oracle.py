"""Random grammars and their sentences by brute force, sharing no code with the compiler.

An expression is a word, or a tuple: ("series", parts), ("choice", options), ("repeat", body, least, most),
("rule", name) or ("slot", name). A rule is a list of (weight, expression).
A language maps each sentence, a tuple of words, to the probability of its likeliest derivation.
"""

import math

WORDS = ("a", "b", "c")
COUNTS = [(0, 1), (0, 1), (1, None), (0, None), (2, 2), (0, 2), (1, 3), (2, None), (0, 0)]


def random_expression(rng, depth, names):
    draw = rng.random()
    if depth == 0 or draw < 0.2:
        if names and rng.random() < 0.4:
            return (rng.choice(["rule", "rule", "slot"]), rng.choice(names))
        return rng.choice(WORDS)
    if draw < 0.45:
        return ("repeat", random_expression(rng, depth - 1, names), *rng.choice(COUNTS))
    parts = [random_expression(rng, depth - 1, names) for _ in range(rng.randint(2, 3))]
    return ("series" if draw < 0.75 else "choice", parts)


def random_rules(rng, recursive):
    """The sentences are those of `r0`."""
    names = ["r0", "r1", "r2"]
    rules = {}
    for at, name in enumerate(names):
        bodies = [random_expression(rng, 2, names[at + 1 :]) for _ in range(rng.randint(1, 2))]
        for _ in range(rng.randint(0, 2) if recursive else 0):
            back = ("rule", rng.choice(names))
            back, other = rng.choice([back, back, ("repeat", back, 0, 1)]), random_expression(rng, 1, [])
            shapes = [[other, back], [back, other]] * 3 + [[back], [back, other, back], ["a", back, "b"]]
            bodies.append(("series", rng.choice(shapes)))
        rules[name] = [(rng.randint(1, 5), body) for body in bodies]
    return rules


def as_yaml(rules):
    lines = ["sentences:", "  - <r0>", "rules:"]
    for name, options in rules.items():
        lines += [f"  {name}:", *(f"    - say: {_pattern(body)}\n      weight: {w}" for w, body in options)]
    return "\n".join(lines)


def _pattern(expression):
    match expression:
        case "series" | "choice" as kind, parts:
            return "(" + (" " if kind == "series" else " | ").join(map(_pattern, parts)) + ")"
        case "repeat", body, least, most:
            short = {(0, 1): "?", (1, None): "+", (0, None): "*", (2, 2): "{2}", (2, None): "{2,}"}
            return _pattern(body) + short.get((least, most), f"{{{least},{most}}}")
        case kind, name:
            return f"<{name}>" if kind == "rule" else f"${name}"
    return expression


def as_jsgf(rules):
    bodies = {
        name: " | ".join(f"/{w}/ {_jsgf(body)}" for w, body in options) for name, options in rules.items()
    }
    return "#JSGF V1.0;\ngrammar random;\npublic " + "".join(
        f"<{n}> = {body};\n" for n, body in bodies.items()
    )


def _jsgf(expression):
    match expression:
        case "series" | "choice" as kind, parts:
            return "(" + (" " if kind == "series" else " | ").join(map(_jsgf, parts)) + ")"
        case "repeat", body, least, most:
            body = f"({_jsgf(body)})"
            if most is None:
                return f"({body * (least - 1)}{body}{'+' if least else '*'})"
            return (
                f"({body * least}{f'[{body}' * (most - least)}{']' * (most - least)})" if most else "<NULL>"
            )
        case kind, name:
            return f"<{name}>" if kind == "rule" else f"<{name}> {{{name}}}"
    return expression


def expand(rules, longest):
    """The language of `r0` up to a length: every rule is expanded over and over, until nothing changes."""
    known = {name: {} for name in rules}
    while True:
        grown = {name: _choose(options, known, longest) for name, options in rules.items()}
        if grown == known:
            return known["r0"]
        known = grown


def _choose(options, known, longest):
    total = sum(weight for weight, _ in options)
    return _best(
        (sentence, chance * weight / total)
        for weight, body in options
        for sentence, chance in _language(body, known, longest).items()
    )


def _language(expression, known, longest):
    match expression:
        case "series", parts:
            language = {(): 1.0}
            for part in parts:
                language = _join(language, _language(part, known, longest), longest)
            return language
        case "choice", options:
            return _choose([(1, option) for option in options], known, longest)
        case "repeat", body, least, most:
            once, power, found = _language(body, known, longest), {(): 1.0}, []
            for count in range((least + longest if most is None else most) + 1):
                if count >= least:
                    tosses = count - least + (count != most)
                    found += [(sentence, chance / 2**tosses) for sentence, chance in power.items()]
                power = _join(power, once, longest)
            return _best(found)
        case _, name:
            return known[name]
    return {(expression,): 1.0}


def _join(left, right, longest):
    return _best((a + b, p * q) for a, p in left.items() for b, q in right.items() if len(a + b) <= longest)


def _best(pairs):
    best = {}
    for sentence, chance in pairs:
        best[sentence] = max(chance, best.get(sentence, 0))
    return best


def graph_language(graph, longest=12, only=None):
    """The language of a word graph up to a length. Given `only`, it follows just those words."""
    language, reached = {}, {0: {(): 0.0}}
    for length in range(longest + 1):
        following = {}
        for node, arcs in enumerate(graph.arcs):
            for word, target, step in arcs if node in reached else ():
                if word and only and word not in only[length : length + 1]:
                    continue
                into = (reached if word is None else following).setdefault(target, {})
                for sentence, weight in reached[node].items():
                    longer = sentence if word is None else (*sentence, word)
                    into[longer] = max(weight + step, into.get(longer, -math.inf))
        language |= {sentence: math.exp(weight) for sentence, weight in reached.get(graph.final, {}).items()}
        reached = following
    return language


def sentences(grammar, longest=12):
    return {" ".join(sentence) for sentence in graph_language(grammar.graph, longest)}


def check_contract(graph):
    """What `WordGraph` promises, and that no node has two arcs for one word."""
    for node, arcs in enumerate(graph.arcs):
        assert all(arc.target > node for arc in arcs if arc.word is None)
        words = [arc.word for arc in arcs if arc.word]
        assert len(words) == len(set(words))
    links = [(node, arc.target) for node, arcs in enumerate(graph.arcs) for arc in arcs]
    for reached, steps in (({0}, links), ({graph.final}, [link[::-1] for link in links[::-1]])):
        while more := {to for start, to in steps if start in reached} - reached:
            reached.update(more)
        assert len(reached) == len(graph.arcs)
