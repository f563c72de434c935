"""Tying context-dependent states with decision trees (Young, Odell and Woodland, 1994).

Each state of each phone grows a tree of questions about its neighbours. A leaf is one distribution, so
contexts that sound alike share their data, and contexts never heard still get a distribution.
"""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from hsdecode.acoustic.gaussian import observations, with_powers
from hsdecode.acoustic.model import Model
from hsdecode.acoustic.phones import Context
from hsdecode.features import FrontEnd
from hsdecode.training.alignment import Alignment, Inventory
from hsdecode.training.progress import progress

LEAST_FRAMES = 200  # in a leaf
LEAST_GAIN = 400.0  # in log likelihood, for a split


@dataclass(frozen=True)
class Tying:
    names: tuple[str, ...]  # of the distributions
    rules: dict[
        str, list[list[Context]]
    ]  # by phone and state. The first match wins, and the last matches all.

    @classmethod
    def of(cls, model: Model) -> "Tying":
        anyone: frozenset[str] = frozenset()
        rules = {
            name: [[*state.contexts, Context(anyone, anyone, state.distribution)] for state in phone.states]
            for name, phone in model.phones.items()
        }
        return cls(model.distributions, rules)

    def table(self, inventory: Inventory) -> np.ndarray:
        """The distribution of each [phone, state, left, right]."""
        everyone = len(inventory.names)
        states = max(map(len, self.rules.values()))
        table = np.zeros((len(inventory.phones), states, everyone, everyone), np.int16)
        for phone, rules_by_state in self.rules.items():
            for state, rules in enumerate(rules_by_state):
                for *sides, distribution in reversed(rules):
                    numbers = [[inventory.number[name] for name in side or inventory.names] for side in sides]
                    table[inventory.number[phone], state][np.ix_(*numbers)] = distribution
        return table


def labels(table: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Each frame's distribution, from `Tying.table`."""
    visits = alignment.visits
    return alignment.by_frame(table[visits["phone"], visits["state"], visits["left"], visits["right"]])


@dataclass
class Tree:
    """A node: its contexts [n, (left, right)] and the sums of `with_powers` over each context's frames."""

    neighbours: np.ndarray
    sums: np.ndarray
    question: tuple[int, frozenset[int]] | None = None  # (side, the phones that answer yes)
    answers: "tuple[Tree, ...]" = ()  # (yes, no)

    def leaves(self, sides: tuple[frozenset[int], ...]) -> list[tuple[frozenset[int], ...]]:
        """Each leaf's neighbours, yes before no. In that order a 'no' need not be written down."""
        if self.question is None:
            return [sides]
        side, phones = self.question
        narrowed = tuple(known & phones if at == side else known for at, known in enumerate(sides))
        return self.answers[0].leaves(narrowed) + self.answers[1].leaves(sides)


def untied(inventory: Inventory, states: int) -> Tying:
    """One distribution for each state of each phone, whatever its neighbours."""
    return _tying(inventory, {key: Tree(np.empty(0), np.empty(0)) for key in _roots(inventory, states)})


def tie_states(
    alignments: Sequence[Alignment], front_end: FrontEnd, inventory: Inventory, states: int, most: int
) -> Tying:
    """Always takes the split that gains most, in any tree, until there are `most` distributions."""
    contexts, sums = _context_sums(alignments, front_end)
    trees = {}
    for phone, state in _roots(inventory, states):
        own = (contexts[:, 0] == phone) & (contexts[:, 1] == state)
        trees[phone, state] = Tree(contexts[own, 2:], sums[own])
    questions = _questions(trees, inventory, states)

    candidates: list[tuple[float, int, Tree, int, np.ndarray]] = []
    order = count()

    def consider(tree: Tree) -> None:
        for side in (0, 1):
            yes = questions[:, tree.neighbours[:, side]] @ tree.sums
            no = tree.sums.sum(axis=0) - yes
            gains = _likelihood(yes) + _likelihood(no) - _likelihood(yes + no)
            gains[np.minimum(yes[:, 0], no[:, 0]) < LEAST_FRAMES] = 0
            if gains.max() > LEAST_GAIN:
                heapq.heappush(candidates, (-gains.max(), next(order), tree, side, questions[gains.argmax()]))

    for tree in trees.values():
        consider(tree)
    leaves = len(trees)
    while candidates and leaves < most:
        _, _, tree, side, question = heapq.heappop(candidates)
        if tree.question is None:
            says_yes = question[tree.neighbours[:, side]]
            tree.question = side, frozenset(np.flatnonzero(question).tolist())
            tree.answers = tuple(
                Tree(tree.neighbours[part], tree.sums[part]) for part in (says_yes, ~says_yes)
            )
            leaves += 1
            for answer in tree.answers:
                consider(answer)
    return _tying(inventory, trees)


def _roots(inventory: Inventory, states: int) -> list[tuple[int, int]]:
    """(phone, state). Silence has no beginning, middle or end, so it has one state."""
    return [
        (phone, state)
        for phone in range(len(inventory.phones))
        for state in range(1 if phone == inventory.silence else states)
    ]


def _context_sums(alignments: Sequence[Alignment], front_end: FrontEnd) -> tuple[np.ndarray, np.ndarray]:
    """The contexts heard [n, (phone, state, left, right)], and their sums."""
    sums: dict[tuple[int, ...], np.ndarray] = {}
    for alignment in progress(alignments, "gathering contexts"):
        visits, example = alignment.visits, alignment.example
        powers = with_powers(observations(front_end, example.levelled))
        by_visit = np.add.reduceat(powers, np.cumsum(visits["frames"]) - visits["frames"]).astype(np.float64)
        for context, row in zip(
            visits[["phone", "state", "left", "right"]].tolist(), by_visit * example.weight, strict=True
        ):
            sums[context] = sums.get(context, 0) + row
    return np.array(list(sums)), np.array(list(sums.values()))


def _likelihood(sums: np.ndarray) -> np.ndarray:
    """Of frames under their own diagonal Gaussian, less a constant a frame, from their sums."""
    frames = np.maximum(sums[..., :1], 1e-6)
    mean, mean_square = np.split(sums[..., 1:] / frames, 2, axis=-1)
    return -0.5 * frames[..., 0] * np.log(np.maximum(mean_square - mean**2, 1e-3)).sum(axis=-1)


def _questions(trees: dict[tuple[int, int], Tree], inventory: Inventory, states: int) -> np.ndarray:
    """Bool [question, neighbour]: each single neighbour, and each group met in clustering phones by sound."""
    singles = np.eye(len(inventory.names), dtype=bool)
    questions = list(singles)
    for state in range(states):
        heard = [phone for (phone, at), tree in trees.items() if at == state and len(tree.sums)]
        groups = [singles[phone] for phone in heard if phone != inventory.silence]
        sums = [trees[phone, state].sums.sum(axis=0) for phone in heard if phone != inventory.silence]
        sums = [row / row[0] for row in sums]  # a rare phone counts as much as a common one
        while len(groups) > 2:
            stacked = np.array(sums)
            alone = _likelihood(stacked)
            loss = alone[:, None] + alone - _likelihood(stacked[:, None] + stacked)
            np.fill_diagonal(loss, np.inf)
            kept, joined = sorted(divmod(int(loss.argmin()), len(groups)))
            groups[kept], sums[kept] = groups[kept] | groups.pop(joined), sums[kept] + sums.pop(joined)
            questions.append(groups[kept])
    return np.array(questions)


def _tying(inventory: Inventory, trees: dict[tuple[int, int], Tree]) -> Tying:
    everyone = frozenset(range(len(inventory.names)))
    names: list[str] = []
    rules: dict[str, list[list[Context]]] = {phone: [] for phone in inventory.phones}
    for (phone, state), tree in trees.items():
        name, leaves = f"{inventory.names[phone]}_{state + 1}", tree.leaves((everyone, everyone))
        contexts = []
        for number, sides in enumerate(leaves, 1):
            left, right = (
                frozenset(inventory.names[at] for at in side if side != everyone) for side in sides
            )
            contexts.append(Context(left, right, len(names)))
            names.append(name if number == len(leaves) else f"{name}_{number}")
        rules[inventory.names[phone]].append(contexts)
    return Tying(tuple(names), rules)
