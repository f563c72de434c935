"""Reading folders of transcribed speech, each in the layout that its publisher gave it."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal, NamedTuple

from hsdecode.errors import HsdecodeError, Place
from hsdecode.recordings import find_recordings
from hsdecode.spelling import clean_words
from hsdecode.text_files import read_text
from hsdecode.transcripts import composed, read_transcripts

_ADULT_AGE = 18


@dataclass(frozen=True)
class Utterance:
    path: Path
    words: tuple[str, ...]


@dataclass(frozen=True)
class Corpus:
    """Utterances in order of path, and a message for each thing that should have been one but is not."""

    utterances: list[Utterance]
    skipped: list[str]


class _Transcript(NamedTuple):
    audio: Path  # with or without its suffix; it may not exist
    words: list[str]
    place: Place


class _Folder:
    """The recordings below a folder, and the files that lie near them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Of recordings that differ only in suffix, FLAC is used, or else WAV.
        found = [recording.path for recording in find_recordings([path])]
        found.sort(key=lambda audio: (audio.suffix.lower() == ".flac", audio.suffix.lower() == ".wav"))
        by_stem = {audio.with_suffix(""): audio for audio in found}
        self.recordings = sorted(by_stem.values(), key=lambda audio: audio.parts)
        named = by_stem | {audio: audio for audio in found}
        self._audio = {composed(str(name)): audio for name, audio in named.items()}
        parents = {audio.parent for audio in found}
        above = {
            ancestor for parent in parents for ancestor in parent.parents if ancestor.is_relative_to(path)
        }
        self._folders = parents | above

    def audio_at(self, path: Path) -> Path | None:
        """The recording that a transcript names, with or without its suffix."""
        return self._audio.get(composed(str(path)))

    def files(self, pattern: str) -> list[Path]:
        """What a glob finds in the folders that lead to recordings, without macOS's hidden `._` twins."""
        found = (path for folder in self._folders for path in folder.glob(pattern))
        return sorted(path for path in found if not path.name.startswith(".") and path.is_file())


def read_corpus(folder: Path) -> Corpus:
    """The utterances below a folder, whichever of the known layouts it has. No audio is opened."""
    if not folder.is_dir():
        raise HsdecodeError("this is not a folder; give a folder of transcribed speech", Place(str(folder)))
    contents = _Folder(folder)
    for layout in _LAYOUTS:
        if transcripts := list(layout.read(contents)):
            corpus = _pair(transcripts, contents, layout)
            if not corpus.utterances:
                raise HsdecodeError(f"no utterance can be used; {corpus.skipped[0]}", Place(str(folder)))
            return corpus
    raise HsdecodeError(
        "no transcripts were found; add a file named `text` with a line for each recording: "
        "its path below this folder without the suffix, a space, its words",
        Place(str(folder)),
    )


def _pair(transcripts: list[_Transcript], folder: _Folder, layout: "_Layout") -> Corpus:
    """Give each transcript its recording, and name what is left over on either side."""
    utterances, skipped = [], []
    for audio, words, place in transcripts:
        if not (recording := folder.audio_at(audio)):
            skipped.append(f"{place}: there is no recording {audio}")
        elif not words:
            skipped.append(f"{place}: the transcript of {audio.name} has no words")
        else:
            utterances.append(Utterance(recording, tuple(words)))
    transcribed = {folder.audio_at(transcript.audio) for transcript in transcripts}
    for audio in folder.recordings:
        if audio not in transcribed and not fnmatchcase(audio.parent.name, layout.spare_audio):
            skipped.append(f"{audio}: it has no transcript")
    return Corpus(sorted(utterances, key=lambda utterance: utterance.path.parts), skipped)


def _read_speechocean(folder: _Folder) -> Iterator[_Transcript]:
    """speechocean762's adults. Its children are kept for testing, so they are never returned."""
    for part in (ages.parent for ages in folder.files("train/spk2age") + folder.files("test/spk2age")):
        adults = _adults(part / "spk2age")
        speakers, paths = _read_pairs(part / "utt2spk"), _read_pairs(part / "wav.scp")
        for name, words in read_transcripts(part / "text").items():
            if speakers.get(name) in adults:
                yield _Transcript(part.parent / paths.get(name, name), words, Place(str(part / "text")))


def _read_kaldi_text(folder: _Folder) -> Iterator[_Transcript]:
    """A `text` file whose ids are the recordings' paths below the folder."""
    if (folder.path / "text").is_file():
        yield from _read_id_list(folder.path / "text")


def _read_librispeech(folder: _Folder) -> Iterator[_Transcript]:
    """A `SPEAKER-CHAPTER.trans.txt` beside the recordings of each chapter."""
    for chapter in folder.files("*.trans.txt"):
        yield from _read_id_list(chapter)


def _read_common_voice(folder: _Folder) -> Iterator[_Transcript]:
    """`validated.tsv` beside `clips`, which also holds clips that listeners did not pass."""
    for table in folder.files("validated.tsv"):
        # Its fields are not quoted, and a sentence may open a quotation that it never closes.
        for place, name, text in _read_columns(table, "path", "sentence", "\t", quoted=False):
            yield _Transcript(table.parent / "clips" / name, clean_words(text), place)


def _read_common_voice_1(folder: _Folder) -> Iterator[_Transcript]:
    """The first release: a `cv-valid-PART.csv` beside each folder of clips that listeners passed."""
    for table in folder.files("cv-valid-*.csv"):
        for place, name, text in _read_columns(table, "filename", "text", ",", quoted=True):
            yield _Transcript(table.parent / name, clean_words(text), place)


def _read_text_beside_audio(folder: _Folder) -> Iterator[_Transcript]:
    """`NAME.txt` beside `NAME.wav`, as in the Kathleen voice."""
    for audio in folder.recordings:
        if (text := audio.with_suffix(".txt")).is_file():
            yield _Transcript(audio, clean_words(read_text(text)), Place(str(text)))


def _read_arctic(folder: _Folder) -> Iterator[_Transcript]:
    """CMU Arctic: each voice's `etc/txt.done.data`, or one `cmuarctic.data` above several voices."""
    prompts_below = {path.parent: _read_prompts(path) for path in folder.files("cmuarctic.data")}
    prompts_below |= {path.parent.parent: _read_prompts(path) for path in folder.files("etc/txt.done.data")}
    for audio in folder.recordings:
        prompts = next((prompts_below[above] for above in audio.parents if above in prompts_below), {})
        if audio.stem in prompts and audio.parent.name != "orig":  # which repeats `wav`
            yield _Transcript(audio, clean_words(prompts[audio.stem]), Place(str(audio)))


def _read_speech_commands(folder: _Folder) -> Iterator[_Transcript]:
    """`WORD/SPEAKER_nohash_N.wav`. Folders such as `_background_noise_` hold no words."""
    for audio in folder.recordings:
        word = audio.absolute().parent.name
        if "_nohash_" in audio.name and not word.startswith("_"):
            yield _Transcript(audio, clean_words(word), Place(str(audio)))


class _Layout(NamedTuple):
    read: Callable[[_Folder], Iterator[_Transcript]]
    spare_audio: str = ""  # a glob for the names of folders where audio is expected to go unused


# The first layout that finds a transcript is the folder's.
_LAYOUTS = (
    _Layout(_read_kaldi_text),
    _Layout(_read_speechocean, spare_audio="SPEAKER*"),
    _Layout(_read_librispeech),
    _Layout(_read_common_voice, spare_audio="clips"),
    _Layout(_read_common_voice_1, spare_audio="cv-*"),
    _Layout(_read_text_beside_audio),
    _Layout(_read_arctic, spare_audio="orig"),
    _Layout(_read_speech_commands, spare_audio="_*"),
)


def _read_id_list(path: Path) -> Iterator[_Transcript]:
    """Transcripts in Kaldi's form, whose ids are paths from the list's own folder."""
    for name, words in read_transcripts(path).items():
        yield _Transcript(path.parent / name, words, Place(str(path)))


def _read_columns(
    table: Path, name_column: str, text_column: str, delimiter: str, *, quoted: bool
) -> Iterator[tuple[Place, str, str]]:
    """Each row's place, recording and sentence, from a table whose first row names its columns."""
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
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
