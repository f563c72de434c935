import re

import numpy as np
import pytest
from random_networks import random_case

from hsdecode.search.options import SearchOptions
from hsdecode.search.two_pass.lattice import LINK, NO_WORD, Lattice
from hsdecode.search.two_pass.progressive import Progressive
from hsdecode.search.two_pass.slf import escaped, slf_text


def test_a_small_lattice_in_full():
    links = [(0, 1, 9, 0, -1.0), (1, 2, 7, 1, 2.5), (0, 2, 7, 1, 1.0), (1, 2, 8, 2, -0.25)]
    lattice = Lattice(np.array([0, 3, 10, 10]), np.array([*links, (2, 3, NO_WORD, NO_WORD, -0.5)], LINK), 3)
    assert slf_text(lattice, ["", "go", "'em"], 0.03, "call 1", offset=2).splitlines() == [
        "VERSION=1.0",
        "UTTERANCE=call\\0401",
        "start=0",
        "end=3",
        "N=6 L=7",
        "I=0 t=2.000 W=!NULL",
        "I=1 t=2.090 W=!NULL",
        "I=2 t=2.300 W=!NULL",
        "I=3 t=2.300 W=!NULL",
        "I=4 t=2.300 W=go",
        "I=5 t=2.300 W=\\'em",
        "J=0 S=0 E=1 a=-1.0000",
        "J=1 S=4 E=2 a=0.0000",
        "J=2 S=1 E=4 a=2.5000",
        "J=3 S=0 E=4 a=1.0000",
        "J=4 S=5 E=2 a=0.0000",
        "J=5 S=1 E=5 a=-0.2500",
        "J=6 S=2 E=3 a=-0.5000",
    ]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("don't", "don't"),
        ('"QUOTE', '\\"QUOTE'),
        ("a\\b", "a\\\\b"),
        ("é", "\\303\\251"),
        ("a\nb", "a\\012b"),
    ],
)
def test_words_are_escaped_as_htk_writes_them(text, written):
    assert escaped(text) == written


def test_the_file_has_one_start_one_end_and_the_best_sentence():
    written = 0
    for seed in range(0, 60, 2):  # no ties
        network, scores = random_case(seed)
        search = Progressive(network, SearchOptions())
        if (lattice := search.lattice(scores)) is None:
            continue
        text = slf_text(lattice, network.words, 0.01)
        names = re.findall(r"W=(\S+)", text)
        links = [(int(s), int(e), float(a)) for s, e, a in re.findall(r"S=(\d+) E=(\d+) a=(\S+)", text)]
        assert f"N={len(names)} L={len(links)}\n" in text
        assert set(range(len(names))) - {end for _, end, _ in links} == {0}
        assert set(range(len(names))) - {start for start, _, _ in links} == {lattice.final}

        best = {0: 0.0}
        for start, end, score in links * (2 * len(scores) + network.size):
            best[end] = max(best.get(end, -np.inf), best.get(start, -np.inf) + score)
        assert best[lattice.final] == pytest.approx(search.run(scores).hypotheses[0].score, abs=0.01)
        written += 1
    assert written > 15
