"""Options that several commands share."""

from collections.abc import Callable, Collection
from typing import TypeVar

import click

from hsdecode.acoustic.model import find_model
from hsdecode.grammar.files import BUILT_IN, DEFAULT_GRAMMAR
from hsdecode.search import WITHOUT_SLOTS
from hsdecode.search.options import CLUSTERINGS, SearchOptions

Command = TypeVar("Command", bound=Callable[..., None])

paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True)
model = click.option(
    "-m",
    "--model",
    type=click.Path(),
    callback=lambda context, option, name: name and find_model(name).resolve(),  # a cluster needs it absolute
    metavar="FOLDER",
    help="A model's folder.  [default: english, the embedded model]",
)
grammar = click.option(
    "-g",
    "--grammar",
    default=DEFAULT_GRAMMAR,
    show_default=True,
    metavar="GRAMMAR",
    help=f"A YAML or JSGF file, or a built-in grammar: {', '.join(BUILT_IN)}.",
)
nbest = click.option("-n", "n", type=int, default=1, metavar="N", help="List the N best sentences.")

# Each is named after its field of SearchOptions.
_SEARCH_SETTINGS = [
    click.option(
        "--beam",
        type=float,
        metavar="B|inf",
        help="Drop hypotheses this far behind the best. Wider is slower and surer; inf prunes nothing.",
    ),
    click.option(
        "--slots",
        type=int,
        metavar="N",
        help="The most hypotheses and backtrace records held at once; a recording that needs more overflows. "
        f"Not for {' or '.join(WITHOUT_SLOTS)}.",
    ),
    click.option(
        "--phone-limit",
        type=float,
        metavar="L",
        help="fsvs, dfsvs: hypotheses in HMM states that outlive a frame; a count, or under 1 a fraction.",
    ),
    click.option("--word-limit", type=float, metavar="L", help="The same for word ends."),
    click.option(
        "--sentence-limit", type=float, metavar="L", help="The same for hypotheses at grammar nodes."
    ),
    click.option(
        "--limit-frames", type=int, metavar="K", help="Apply those limits only in the first K frames."
    ),
    click.option(
        "--shortlist",
        type=int,
        metavar="N",
        help="stack: the words that the fast match passes on. More is slower and surer.",
    ),
    click.option(
        "--stack-size",
        type=int,
        metavar="N",
        help="stack: the grammar nodes extended from each frame. More is slower and surer.",
    ),
    click.option(
        "--clustering",
        type=click.Choice(CLUSTERINGS),
        default=SearchOptions.clustering,
        help="coarse-to-fine: what groups states.",
    ),
    click.option(
        "--branching",
        type=int,
        default=SearchOptions.branching,
        metavar="N",
        help="coarse-to-fine: the parts that a super-state splits into.",
    ),
    click.option(
        "--work-cap",
        type=int,
        metavar="N",
        help="coarse-to-fine: the states and arcs to visit for each frame before it overflows.",
    ),
    click.option(
        "--backward-beam", type=float, metavar="B", help="forward-backward: the second pass's beam."
    ),
    click.option(
        "--lattice-beam",
        type=float,
        metavar="B",
        help="progressive: how far behind the best a lattice's sentences may be.",
    ),
]


def search_settings(command: Command) -> Command:
    for option in reversed(_SEARCH_SETTINGS):
        command = option(command)
    return command


def warn_of_ignored_slots(searches: Collection[str]) -> None:
    """For a call that gave --slots."""
    if ignoring := [name for name in WITHOUT_SLOTS if name in searches]:
        click.echo(f"--slots has no effect on {' or '.join(ignoring)}", err=True)
