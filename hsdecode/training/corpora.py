"""Reading folders of transcribed speech, each in the layout that its publisher gave it."""

import csv
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hsdecode.errors import HsdecodeError, Place
from hsdecode.spelling import clean_words
from hsdecode.text_files import read_text
from hsdecode.transcripts import read_transcripts

# Lossless formats first: of two recordings that differ only in suffix, the earlier kind is used.
_AUDIO_SUFFIXES = (".flac", ".wav", ".sph", ".aiff", ".aif", ".au", ".ogg", ".opus", ".mp3")
_ADULT_AGE = 18


@dataclass(frozen=True)
class Utterance:
    path: Path
    words: tuple[str, ...]


@dataclass
class Corpus:
    """Utterances in order of path, and a message for each thing that should have been one but is not."""

    utterances: list[Utterance] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def add(self, recording: Path | None, words: Iterable[str], name: str, place: Place) -> None:
        """Take the transcript that `place` gives for `name`, whose recording is None if it was not found."""
        if recording is None:
            self.skipped.append(f"{place}: there is no recording for {name}")
        elif words := tuple(words):
            self.utterances.append(Utterance(recording, words))
        else:
            self.skipped.append(f"{place}: the transcript of {name} has no words")


class _Files:
    """The files below a folder, listed once. Hidden ones, such as macOS's `._` twins, are left out."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.others: list[Path] = []
        twins: dict[Path, list[Path]] = defaultdict(list)
        for path in _walk(folder):
            if path.suffix.lower() in _AUDIO_SUFFIXES:
                twins[path.with_suffix("")].append(path)
            else:
                self.others.append(path)
        self.recordings = [min(paths, key=_format_rank) for paths in twins.values()]
        self._by_name = dict(zip(twins, self.recordings, strict=True))
        self._by_name.update((path, path) for paths in twins.values() for path in paths)

    def named(self, *patterns: str) -> list[Path]:
        """The files other than recordings whose paths end in one of these glob patterns."""
        return [path for path in self.others if any(map(path.match, patterns))]

    def recording(self, path: Path) -> Path | None:
        """The recording at a path given with or without its suffix."""
        return self._by_name.get(path)


def read_corpus(folder: Path) -> Corpus:
    """The utterances below a folder, whichever of the known layouts it has. No audio is opened."""
    if not folder.is_dir():
        raise HsdecodeError("this is not a folder; give a folder of transcribed speech", Place(str(folder)))
    files = _Files(folder)
    for read_layout in _LAYOUTS:
        corpus = read_layout(files)
        if corpus.utterances:
            corpus.utterances.sort(key=lambda utterance: utterance.path.parts)
            return corpus
        if corpus.skipped:
            raise HsdecodeError(f"no utterance can be used; {corpus.skipped[0]}", Place(str(folder)))
    raise HsdecodeError(
        "no transcribed speech was found; add a file named `text` with a line for each recording: "
        "its path below this folder without the suffix, a space, its words",
        Place(str(folder)),
    )


def _read_speechocean(files: _Files) -> Corpus:
    """speechocean762's adults. Its children are kept for testing, so they are never returned."""
    corpus = Corpus()
    for ages_file in files.named("train/spk2age", "test/spk2age"):
        part, root = ages_file.parent, ages_file.parent.parent
        adults = _adults(ages_file)
        speakers, paths = _read_pairs(part / "utt2spk"), _read_pairs(part / "wav.scp")
        for name, words in read_transcripts(part / "text").items():
            if speakers.get(name) in adults:
                corpus.add(
                    files.recording(root / paths.get(name, name)), words, name, Place(str(part / "text"))
                )
    return corpus


def _read_kaldi_text(files: _Files) -> Corpus:
    """A `text` file whose ids are the recordings' paths below the folder."""
    text = files.folder / "text"
    return _read_id_lists(files, [text] if text in files.others else [])


def _read_librispeech(files: _Files) -> Corpus:
    """A `SPEAKER-CHAPTER.trans.txt` beside the recordings of each chapter."""
    return _read_id_lists(files, files.named("*.trans.txt"))


def _read_common_voice(files: _Files) -> Corpus:
    """`validated.tsv` beside `clips`, which also holds clips that listeners did not pass."""
    corpus = Corpus()
    for table in files.named("validated.tsv"):
        # Its fields are not quoted, and a sentence may open a quotation that it never closes.
        for place, name, text in _read_columns(table, "path", "sentence", "\t", quoted=False):
            corpus.add(files.recording(table.parent / "clips" / name), clean_words(text), name, place)
    return corpus


def _read_common_voice_1(files: _Files) -> Corpus:
    """The first release: a `cv-valid-PART.csv` beside each folder of clips that listeners passed."""
    corpus = Corpus()
    for table in files.named("cv-valid-*.csv"):
        for place, name, text in _read_columns(table, "filename", "text", ",", quoted=True):
            corpus.add(files.recording(table.parent / name), clean_words(text), name, place)
    return corpus


def _read_text_beside_audio(files: _Files) -> Corpus:
    """`NAME.txt` beside `NAME.wav`, as in the Kathleen voice."""
    corpus = Corpus()
    texts = set(files.named("*.txt"))
    for recording in files.recordings:
        if (text := recording.with_suffix(".txt")) in texts:
            corpus.add(recording, clean_words(read_text(text)), recording.name, Place(str(text)))
    return _with_untranscribed(corpus, files)


def _read_arctic(files: _Files) -> Corpus:
    """CMU Arctic: each voice's `etc/txt.done.data`, or one `cmuarctic.data` above several voices."""
    prompts_below = {path.parent: _read_prompts(path) for path in files.named("cmuarctic.data")}
    prompts_below |= {path.parent.parent: _read_prompts(path) for path in files.named("etc/txt.done.data")}
    corpus = Corpus()
    for recording in files.recordings:
        prompts = next((prompts_below[above] for above in recording.parents if above in prompts_below), {})
        # `orig` repeats `wav` at the studio's rate, with a laryngograph on its second channel.
        if recording.stem in prompts and recording.parent.name != "orig":
            corpus.add(recording, clean_words(prompts[recording.stem]), recording.name, Place(str(recording)))
    return _with_untranscribed(corpus, files)


def _read_speech_commands(files: _Files) -> Corpus:
    """`WORD/SPEAKER_nohash_N.wav`. Folders such as `_background_noise_` hold no words."""
    corpus = Corpus()
    for recording in files.recordings:
        word = recording.absolute().parent.name
        if "_nohash_" in recording.name and not word.startswith("_"):
            corpus.add(recording, clean_words(word), recording.name, Place(str(recording)))
    return corpus


# The first layout that finds anything is the folder's. Kathleen has a `cmuarctic.data` too, so order matters.
_LAYOUTS = (
    _read_kaldi_text,
    _read_speechocean,
    _read_librispeech,
    _read_common_voice,
    _read_common_voice_1,
    _read_text_beside_audio,
    _read_arctic,
    _read_speech_commands,
)


def _read_id_lists(files: _Files, lists: list[Path]) -> Corpus:
    """Transcripts in Kaldi's form, whose ids are paths from the transcript's own folder."""
    corpus = Corpus()
    for path in lists:
        for name, words in read_transcripts(path).items():
            corpus.add(files.recording(path.parent / name), words, name, Place(str(path)))
    return _with_untranscribed(corpus, files)


def _with_untranscribed(corpus: Corpus, files: _Files) -> Corpus:
    """Name the recordings left over, for a layout in which every recording should have a transcript."""
    if corpus.utterances:
        used = {utterance.path for utterance in corpus.utterances}
        corpus.skipped += [f"{path}: it has no transcript" for path in files.recordings if path not in used]
    return corpus


def _read_columns(
    table: Path, name_column: str, text_column: str, delimiter: str, *, quoted: bool
) -> Iterator[tuple[Place, str, str]]:
    """Each row's place, recording and sentence, from a table whose first row names its columns."""
    quoting = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    rows = csv.DictReader(read_text(table).split("\n"), restval="", delimiter=delimiter, quoting=quoting)
    try:
        if not {name_column, text_column} <= set(rows.fieldnames or ()):
            message = f"the first row must name the columns `{name_column}` and `{text_column}`"
            raise HsdecodeError(message, Place(str(table), 1))
        for row in rows:
            yield Place(str(table), rows.line_num), row[name_column], row[text_column]
    except csv.Error as error:
        raise HsdecodeError(
            f"this row cannot be read: {error}", Place(str(table), rows.line_num + 1)
        ) from None


def _read_prompts(path: Path) -> dict[str, str]:
    """Festival's prompt list: `( arctic_a0001 "Author of the danger trail." )` on each line."""
    return dict(re.findall(r'^[ \t]*\([ \t]*(\S+)[ \t]+"(.*)"', read_text(path), re.MULTILINE))


def _read_pairs(path: Path) -> dict[str, str]:
    """A Kaldi table: on each line a key and its value."""
    lines = (line.split(maxsplit=1) for line in read_text(path).splitlines())
    return {fields[0]: fields[1].strip() for fields in lines if len(fields) == 2}


def _adults(ages_file: Path) -> set[str]:
    ages = _read_pairs(ages_file)
    return {speaker for speaker, age in ages.items() if age.isdecimal() and float(age) >= _ADULT_AGE}


def _format_rank(recording: Path) -> int:
    return _AUDIO_SUFFIXES.index(recording.suffix.lower())


def _walk(folder: Path) -> Iterator[Path]:
    """The visible files below a folder, in a fixed order. Links are followed, to each folder once."""
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))
