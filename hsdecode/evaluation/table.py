"""A comparison's figures as rows of text, for the terminal and the report alike."""

from collections.abc import Sequence

from hsdecode.evaluation.comparison import Figures

# field of Figures: (heading, format)
COLUMNS = {
    "search": ("search", ""),
    "setting": ("setting", ""),
    "word_error": ("word error %", ".1f"),
    "sentence_error": ("sent. error %", ".1f"),
    "oracle_error": ("oracle error %", ".1f"),
    "search_errors": ("search errors", "d"),
    "overflows": ("overflows", "d"),
    "slots_per_frame": ("slots a frame", ",.0f"),
    "peak_slots": ("peak slots", ",d"),
    "search_seconds": ("search time s", ".3f"),
}


def table_of(figures: Sequence[Figures]) -> list[list[str]]:
    """The headings, then a row for each search. Columns that do not apply are left out."""
    shown = {name: column for name, column in COLUMNS.items() if getattr(figures[0], name) is not None}
    rows = [[format(getattr(each, name), spec) for name, (_, spec) in shown.items()] for each in figures]
    return [[heading for heading, _ in shown.values()], *rows]
