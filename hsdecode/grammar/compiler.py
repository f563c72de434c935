"""From the syntax tree to the marked graph, whose arcs carry words, marks or nothing."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from hsdecode.grammar.survey import Recursion, survey
from hsdecode.grammar.syntax import Choice, Expression, Mark, Reference, Repeat, Series, Source

MarkedArc: TypeAlias = tuple[str | Mark | None, int, float]  # label, target, log weight (never above 0)
MarkedGraph: TypeAlias = Sequence[Sequence[MarkedArc]]  # by source node

START, FINAL = 0, 1  # no arc enters START or leaves FINAL
HALF = math.log(0.5)


def compile_source(source: Source) -> MarkedGraph:
    """The graph may have dead ends and wordless cycles."""
    compiler = _Compiler(source)
    compiler.connect(source.top.body, START, FINAL, 0.0)
    return compiler.arcs


class _Compiler:
    """An option's weight goes on its last arc, so options that begin alike can share their beginning."""

    def __init__(self, source: Source) -> None:
        self.rules = source.rules
        self.recursions = survey(source)
        self.arcs: list[list[MarkedArc]] = [[], []]
        self.shared: dict[tuple[int, Expression], int] = {}
        self.expanding: dict[str, tuple[int, int]] = {}  # a recursive rule's first and last node

    def new_node(self) -> int:
        self.arcs.append([])
        return len(self.arcs) - 1

    def skip(self, source: int, target: int, weight: float) -> None:
        self.arcs[source].append((None, target, weight))

    def connect(self, expression: Expression, source: int, target: int, weight: float) -> None:
        """Adds the expression's paths. None re-enters `source` or leaves `target`, which others share."""
        if isinstance(expression, (str, Mark)):
            self.arcs[source].append((expression, target, weight))
        elif isinstance(expression, Series):
            if not expression.parts:
                return self.skip(source, target, weight)
            for part in expression.parts[:-1]:
                source = self.after(source, part)
            self.connect(expression.parts[-1], source, target, weight)
        elif isinstance(expression, Choice):
            for option, option_weight in zip(expression.options, expression.weights, strict=True):
                self.connect(option, source, target, weight + option_weight)
        elif isinstance(expression, Repeat):
            self.repeat(expression, source, target, weight)
        elif expression.rule in self.expanding:
            self.refer_back(expression.rule, source, target, weight)
        else:
            self.skip(self.after(source, expression), target, weight)

    def after(self, source: int, expression: Expression) -> int:
        """The node that saying the expression at `source` leads to. It is built only once."""
        node = self.shared.get((source, expression))
        if node is None:
            node = self.shared[source, expression] = self.new_node()
            if not isinstance(expression, Reference) or expression.rule in self.expanding:
                self.connect(expression, source, node, 0.0)
            elif expression.rule in self.recursions:
                self.recursion(self.recursions[expression.rule], expression.rule, source, node)
            else:
                self.connect(self.rules[expression.rule].body, source, node, 0.0)
        return node

    def repeat(self, repeat: Repeat, source: int, target: int, weight: float) -> None:
        copies = max(repeat.least, 1) if repeat.most is None else repeat.most
        if copies == 0:
            return self.skip(source, target, weight)
        for count in range(copies):
            if count > 0:
                source = self.after(source, repeat.body)
            if count >= repeat.least:
                weight += HALF
                self.skip(source, target, weight)
        if repeat.most is not None:
            return self.connect(repeat.body, source, target, weight)
        first, last = self.new_node(), self.new_node()
        self.skip(source, first, weight)
        self.connect(repeat.body, first, last, 0.0)
        self.skip(last, first, HALF)
        self.skip(last, target, HALF)

    def recursion(self, recursion: Recursion, entered: str, source: int, target: int) -> None:
        """Nederhof's construction: rules that recur at their end share a last node, others a first node."""
        common = self.new_node()
        for name in recursion.rules:
            own = self.new_node()
            self.expanding[name] = (own, common) if recursion.at_end else (common, own)
        first, last = self.expanding[entered]
        self.skip(source, first, 0.0)
        self.skip(last, target, 0.0)
        for name in recursion.rules:
            self.connect(self.rules[name].body, *self.expanding[name], 0.0)
        for name in recursion.rules:
            del self.expanding[name]

    def refer_back(self, rule: str, source: int, target: int, weight: float) -> None:
        first, last = self.expanding[rule]
        if target == last:  # at the end of a rule: start this one again
            self.skip(source, first, weight)
        else:  # at the start of a rule: go on from where this one ends
            self.skip(last, target, weight)
