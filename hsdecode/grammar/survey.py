"""What must hold before a grammar is expanded: its recursion is regular, and it is within the limits."""

from typing import NamedTuple

from hsdecode.errors import HsdecodeError
from hsdecode.grammar.components import components
from hsdecode.grammar.limits import MAX_ARCS, MAX_DEPTH
from hsdecode.grammar.syntax import Choice, Expression, Reference, Repeat, Rule, Series, Source


class Recursion(NamedTuple):
    """Rules that refer to each other: always last in a rule (`at_end`), or else always first.

    A rule that refers only to itself may do both.
    """

    rules: list[str]
    at_end: bool


class _Use(NamedTuple):
    rule: str
    copies: int
    depth: int
    first: bool  # nothing can come before it in the rule that uses it
    last: bool


class _Extent(NamedTuple):
    arcs: int
    depth: int


class _Outline:
    """A rule's own size and depth, and its uses of rules."""

    def __init__(self, rule: Rule) -> None:
        self.place = rule.place
        self.arcs = self.depth = 0
        self.uses: list[_Use] = []
        self.visit(rule.body, 1, 1, first=True, last=True)

    def visit(self, expression: Expression, copies: int, depth: int, first: bool, last: bool) -> None:
        self.arcs += copies
        if depth > self.depth:
            self.depth = depth
            self.check(_Extent(self.arcs, depth))
        if isinstance(expression, Series):
            end = len(expression.parts) - 1
            for at, part in enumerate(expression.parts):
                if isinstance(part, str):
                    self.arcs += copies
                else:
                    self.visit(part, copies, depth + 1, first and at == 0, last and at == end)
            self.arcs -= copies if expression.parts else 0
        elif isinstance(expression, Choice):
            for option in expression.options:
                self.visit(option, copies, depth + 1, first, last)
        elif isinstance(expression, Repeat):
            copies *= max(expression.least, expression.most or 1)
            once = expression.most == 1
            self.arcs += copies
            self.visit(expression.body, copies, depth + 1, first and once, last and once)
        elif isinstance(expression, Reference):
            self.uses.append(_Use(expression.rule, copies, depth, first, last))

    def extent(self, known: dict[str, _Extent]) -> _Extent:
        """With the `known` rules written out."""
        uses = [(use, known[use.rule]) for use in self.uses if use.rule in known]
        return _Extent(
            self.arcs + sum(use.copies * extent.arcs for use, extent in uses),
            max([self.depth, *(use.depth + extent.depth for use, extent in uses)]),
        )

    def check(self, extent: _Extent) -> None:
        if extent.depth > MAX_DEPTH:
            raise HsdecodeError(f"rules and groups are nested more than {MAX_DEPTH} deep here", self.place)
        if extent.arcs > MAX_ARCS:
            raise HsdecodeError(
                f"with its rules and repeats written out this has more than {MAX_ARCS:,} arcs; "
                "use '+' for a long repeat, and name a large rule in fewer places",
                self.place,
            )


def survey(source: Source) -> dict[str, Recursion]:
    """The recursion that each recursive rule is part of. Rules that no sentence uses are passed over."""
    top = _Outline(source.top)
    outlines = _used_rules(top, source.rules)
    recursions: dict[str, Recursion] = {}
    extents: dict[str, _Extent] = {}
    for group in components({name: [use.rule for use in rule.uses] for name, rule in outlines.items()}):
        members = {name: outlines[name] for name in group}
        if recursion := _recursion(members):
            recursions.update(dict.fromkeys(group, recursion))
        arcs, depths = zip(*(member.extent(extents) for member in members.values()), strict=True)
        extent = _Extent(sum(arcs), max(depths))
        members[group[0]].check(extent)
        extents.update(dict.fromkeys(group, extent))
    top.check(top.extent(extents))
    return recursions


def _used_rules(top: _Outline, rules: dict[str, Rule]) -> dict[str, _Outline]:
    outlines: dict[str, _Outline] = {}
    uses = list(top.uses)
    for use in uses:  # grows as rules are found
        if use.rule not in outlines:
            outlines[use.rule] = _Outline(rules[use.rule])
            uses += outlines[use.rule].uses
    return outlines


def _recursion(members: dict[str, _Outline]) -> Recursion | None:
    uses = [(name, use) for name, member in members.items() for use in member.uses if use.rule in members]
    if not uses:
        return None
    at_end = all(use.last for _, use in uses)
    if at_end or all(use.first or (use.last and len(members) == 1) for _, use in uses):
        return Recursion(list(members), at_end)
    name, use = min(uses, key=lambda pair: (pair[1].last, pair[1].first))
    cycle = " -> ".join(f"<{rule}>" for rule in [name, *_route(use.rule, name, members)])
    raise HsdecodeError(
        f"the recursion {cycle} cannot be made a network: rules may refer back to themselves only at their "
        "start or only at their end, outside any slot, value or repeat; use '+' or '*' instead",
        members[name].place,
    )


def _route(start: str, goal: str, members: dict[str, _Outline]) -> list[str]:
    """The shortest chain of uses from one member to another, with both its ends."""
    came_from, queue = {start: start}, [start]
    for name in queue:
        for use in members[name].uses:
            if use.rule in members and use.rule not in came_from:
                came_from[use.rule] = name
                queue.append(use.rule)
    route = [goal]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]
