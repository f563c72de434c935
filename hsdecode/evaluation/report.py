"""A comparison as one self-contained HTML page."""

import io
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hsdecode.evaluation.comparison import Answer, Comparison, Figures
from hsdecode.evaluation.table import table_of

MOST_DISPUTES = 200
STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; margin-bottom: 1rem; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top }
.figures td + td, .figures th + th { text-align: right }
.figures td { white-space: nowrap }
img { max-width: 100% }
h3 { margin-bottom: .2rem }
"""


def render_report(
    comparison: Comparison,
    figures: Sequence[Figures],
    grammar: str,
    references: Mapping[str, list[str]] | None,
) -> str:
    disputed = comparison.disputed()
    shown = f" The first {MOST_DISPUTES} are shown." if len(disputed) > MOST_DISPUTES else ""
    disputes = "".join(_dispute(comparison, name, references or {}) for name in disputed[:MOST_DISPUTES])
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hsdecode: searches compared</title>
<style>{STYLE}</style>
<h1>Searches compared</h1>
<p>{len(comparison.exact)} recordings, {comparison.frames * comparison.frame_seconds:.0f} s of audio,
under the grammar <code>{escape(grammar)}</code>, with {comparison.n}-best lists.
Every search had the same network and scores.
A search error is a recording where it missed the best-scoring sentence.</p>
{_table(table_of(figures), "figures")}
<h2>Hypotheses a frame</h2>
{_image(_hypotheses_plot(comparison), "Hypotheses made in each frame, for each search")}
<h2>Error against time</h2>
{_image(_error_plot(figures), "Error against search time, for each search")}
<h2>Where the searches disagree</h2>
<p>In {len(disputed)} of the recordings, a search missed the best-scoring sentence.{shown}</p>
{disputes}
</html>
"""


def _table(rows: Sequence[Sequence[str]], kind: str) -> str:
    lines = (
        "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
        for row, tag in zip(rows, ["th"] + ["td"] * (len(rows) - 1), strict=True)
    )
    return f'<table class="{kind}">' + "\n".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _dispute(comparison: Comparison, recording: str, references: Mapping[str, list[str]]) -> str:
    def row(who: str, answer: Answer) -> list[str]:
        if not answer.nbest:
            return [who, "", "(overflow)" if answer.overflowed else "(no path)"]
        return [who, f"{answer.score:.1f}", answer.text]

    exact = comparison.exact[recording]
    rows = [["search", "score", "sentence"], row("exact", exact)]
    if recording in references:
        rows.insert(1, ["reference", "", " ".join(references[recording])])
    rows += [
        row(each.label, each.answers[recording])
        for each in comparison.contenders
        if each.answers[recording].misses(exact)
    ]
    return f"<h3>{escape(recording)}</h3>\n{_table(rows, 'sentences')}\n"


def _axes(x_label: str, y_label: str) -> Axes:
    axes = Figure(figsize=(9, 3.8), layout="constrained").subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return axes


def _hypotheses_plot(comparison: Comparison) -> Axes:
    """Figure 2 of Deshmukh, Picone and Kao."""
    axes = _axes(
        f"frame ({1000 * comparison.frame_seconds:.0f} ms each)", "hypotheses made, mean of recordings"
    )
    for order, each in enumerate(comparison.contenders):
        dashes = ("-", "--", "-.", ":")[order % 4]  # searches often coincide
        axes.plot(np.maximum(1, each.slots / np.maximum(1, each.searched)), dashes, label=each.label)
    axes.set_yscale("log")
    return axes


def _error_plot(figures: Sequence[Figures]) -> Axes:
    """A sweep joins each search's points into a curve."""
    has_references = figures[0].word_error is not None
    axes = _axes("search time, s", "word error, %" if has_references else "search errors")
    for order, name in enumerate(dict.fromkeys(each.search for each in figures)):
        own = [each for each in figures if each.search == name]
        errors = [each.search_errors if each.word_error is None else each.word_error for each in own]
        axes.plot(
            [max(each.search_seconds, 1e-6) for each in own], errors, marker="osD^vPX"[order % 7], label=name
        )
    axes.set_xscale("log")
    axes.set_ylim(0, 1.15 * max(1, axes.get_ylim()[1]))
    return axes


def _image(axes: Axes, description: str) -> str:
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    svg = io.BytesIO()
    axes.figure.figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return f'<img alt="{description}" src="data:image/svg+xml;base64,{b64encode(svg.getvalue()).decode()}">'
