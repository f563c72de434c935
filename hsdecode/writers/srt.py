"""SubRip subtitles."""

from collections.abc import Iterable, Iterator, Sequence

from hsdecode.results import Result, Word

MAX_CUE_CHARACTERS = 42
MAX_CUE_SECONDS = 7.0


def render(results: Iterable[Result]) -> Iterator[str]:
    import html

    cues = (cue for result in results for cue in _cues(result.words))
    for number, cue in enumerate(cues, start=1):
        text = html.escape(_text(cue), quote=False)  # players read <...> as markup
        yield f"{number}\n{_timestamp(cue[0].start)} --> {_timestamp(cue[-1].end)}\n{text}\n\n"


def _cues(words: Sequence[Word]) -> Iterator[list[Word]]:
    """An utterance in pieces that fit one line of a screen."""
    cue: list[Word] = []
    for word in words:
        if cue and (
            len(_text([*cue, word])) > MAX_CUE_CHARACTERS or word.end - cue[0].start > MAX_CUE_SECONDS
        ):
            yield cue
            cue = []
        cue.append(word)
    if cue:
        yield cue


def _text(cue: Sequence[Word]) -> str:
    return " ".join(word.word for word in cue)


def _timestamp(time: float) -> str:
    seconds, milliseconds = divmod(round(time * 1000), 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},{milliseconds:03}"
