"""The YAML form of a phone's HMM, which models and grammars share. docs/grammars.md describes it."""

from collections.abc import Mapping, Sequence
from typing import Any

from hsdecode.acoustic.phones import EDGE, Context, HmmState, PhoneHmm
from hsdecode.yaml_tree import Node, suggestion

EXIT = "exit"
MAX_STATES = 1000


def parse_phone(name: str, node: Node, columns: Mapping[str, int]) -> PhoneHmm:
    """`columns` gives each of the model's distributions its column in the score matrix."""
    fields = node.fields(f"phone {name}", required=["states"], optional=["enter"])
    written = fields["states"].mapping("states")
    if not 0 < len(written) <= MAX_STATES or EXIT in written:
        raise fields["states"].error(f"phone {name} needs 1 to {MAX_STATES} states, none named '{EXIT}'")
    positions = {state: position for position, state in enumerate(written)}
    enter = _probabilities(fields["enter"], "enter", positions) if "enter" in fields else {0: 1.0}

    exit_position = len(written)
    positions[EXIT] = exit_position
    states = []
    for position, state in enumerate(written.values()):
        parts = state.fields("a state", required=["distribution", "next"], optional=["contexts"])
        following = _probabilities(parts["next"], "next", positions)
        leave = following.pop(exit_position, 0.0)
        rules = parts["contexts"].mapping("contexts") if "contexts" in parts else {}
        contexts = tuple([_context(rule, target, columns) for rule, target in rules.items()])
        distribution = _column(parts["distribution"], columns)
        states.append(HmmState(distribution, enter.get(position, 0.0), following, leave, contexts))

    reached = _reached(states)
    for position, (label, state) in enumerate(written.items()):
        if position not in reached:
            raise state.error(f"nothing leads to the state '{label}'; name it under 'enter' or a 'next'")
    if not any(state.exit for state in states):
        raise node.error(f"no path leads through phone {name}; give its last state 'next: {{{EXIT}: 0.5}}'")
    return PhoneHmm(name, tuple(states))


def describe_phone(phone: PhoneHmm, distributions: Sequence[str]) -> dict[str, Any]:
    """Plain data that `parse_phone` reads back once it is dumped as YAML."""
    states = {}
    for number, state in enumerate(phone.states, 1):
        following: dict[int | str, float] = {at + 1: probability for at, probability in state.next.items()}
        states[number] = {
            "distribution": distributions[state.distribution],
            "next": following | ({EXIT: state.exit} if state.exit else {}),
        }
        if state.contexts:
            states[number]["contexts"] = {
                " ".join([*sorted(left), "_", *sorted(right)]): distributions[column]
                for left, right, column in state.contexts
            }
    enter = {number: state.enter for number, state in enumerate(phone.states, 1) if state.enter}
    return {"enter": enter, "states": states}


def _probabilities(node: Node, what: str, positions: Mapping[str, int]) -> dict[int, float]:
    probabilities = {}
    for state, value in node.mapping(what).items():
        if state not in positions:
            raise value.error(f"'{what}' names no state '{state}'; {suggestion(state, positions)}")
        probabilities[positions[state]] = value.number("a probability", 0, 1)
    return probabilities


def _context(rule: str, target: Node, columns: Mapping[str, int]) -> Context:
    left, blank, right = f" {rule} ".upper().replace(f" {EDGE.upper()} ", f" {EDGE} ").partition(" _ ")
    if not blank:
        raise target.error(f"write the context '{rule}' as left neighbours, '_', right neighbours: 'B P _ R'")
    return Context(frozenset(left.split()), frozenset(right.split()), _column(target, columns))


def _column(node: Node, columns: Mapping[str, int]) -> int:
    name = node.text("a distribution").upper()
    if name not in columns:
        raise node.error(f"the model has no distribution '{name}'; {suggestion(name, columns)}")
    return columns[name]


def _reached(states: Sequence[HmmState]) -> set[int]:
    reached: set[int] = set()
    fresh = {position for position, state in enumerate(states) if state.enter}
    while fresh:
        reached |= fresh
        fresh = {to for at in fresh for to, probability in states[at].next.items() if probability} - reached
    return reached
