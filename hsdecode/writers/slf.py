"""Word lattices, which the progressive search has already put in HTK's Standard Lattice Format."""

from collections.abc import Iterable, Iterator

from hsdecode.results import Result


def render(results: Iterable[Result]) -> Iterator[str]:
    return (result.lattice for result in results if result.lattice)
