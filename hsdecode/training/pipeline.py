"""From a recipe to a model on disk."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from hsdecode.acoustic.dictionaries import cmu_lexicon, read_dictionary
from hsdecode.acoustic.lexicon import Lexicon
from hsdecode.acoustic.model import EMBEDDED, Model, load_model
from hsdecode.audio import read_audio
from hsdecode.errors import AudioError, HsdecodeError, Place
from hsdecode.features import FrontEnd
from hsdecode.recordings import find_recordings
from hsdecode.training.alignment import align_all
from hsdecode.training.corpora import Utterance, read_corpus
from hsdecode.training.examples import Example, balanced, read_examples
from hsdecode.training.gaussian import train_gaussians
from hsdecode.training.model_folder import check_destination, install_model
from hsdecode.training.progress import report
from hsdecode.training.recipe import CMUDICT, Recipe

MOST_GUESSES_SHOWN = 20


def train(recipe: Recipe, folder: Path, overwrite: bool = False) -> None:
    check_destination(folder, overwrite)
    if (recipe.net or recipe.lexicon == CMUDICT) and not find_spec("torch"):
        raise HsdecodeError("this needs PyTorch; in the checkout, run: pip install '.[neural]'")
    corpora = {corpus: _utterances(corpus) for corpus in recipe.corpora}
    start = load_model(recipe.start) if recipe.start else None
    front_end = start.front_end if start else FrontEnd.standard()
    lexicon = _lexicon(recipe)
    examples = balanced(
        [
            example
            for corpus, weight in recipe.corpora.items()
            for example in read_examples(_pronounceable(corpora[corpus], lexicon), front_end, weight)
        ]
    )
    if not examples:
        raise HsdecodeError("no recording can be used, so there is nothing to learn")
    minutes = sum(len(example.stored) for example in examples) * front_end.frame_seconds / 60
    report(f"{len(examples)} recordings, {minutes:.1f} minutes")

    if recipe.net is None:
        install_model(train_gaussians(examples, front_end, lexicon), folder, overwrite)
        return
    from hsdecode.training.neural import train_net

    noises = _noises(recipe.noise, front_end) if recipe.noise else []
    workshop = _workshop(folder, recipe, examples)
    aligner = replace(start, lexicon=lexicon) if start else _gaussians(workshop, examples, front_end, lexicon)
    alignments = align_all(aligner, examples, "aligning for the net", names_failures=True)
    install_model(
        train_net(aligner, alignments, noises, recipe.net, workshop / "net.safetensors"), folder, overwrite
    )
    shutil.rmtree(workshop)


def _utterances(folder: Path) -> list[Utterance]:
    corpus = read_corpus(folder)
    for message in corpus.skipped:
        report(f"skipped {message}")
    return corpus.utterances


def _lexicon(recipe: Recipe) -> Lexicon:
    if recipe.lexicon is None:
        return Lexicon.load(recipe.start or EMBEDDED)
    if recipe.lexicon != CMUDICT:
        return read_dictionary(Path(recipe.lexicon))
    from hsdecode.training.letter_to_sound import train_letter_to_sound

    report("learning letter-to-sound rules")
    lexicon, errors = train_letter_to_sound(cmu_lexicon())
    report(str(errors))
    return lexicon


def _pronounceable(utterances: Sequence[Utterance], lexicon: Lexicon) -> list[Utterance]:
    missing = sorted(
        word for word in {word for each in utterances for word in each.words} if not lexicon.lookup(word)
    )
    guessed = [word for word in missing if lexicon.guess(word)]
    if guessed:
        more = ", ..." if len(guessed) > MOST_GUESSES_SHOWN else ""
        report(f"guessed {len(guessed)} pronunciations: {', '.join(guessed[:MOST_GUESSES_SHOWN])}{more}")
    unknown, usable = set(missing) - set(guessed), []
    for utterance in utterances:
        if words := sorted(unknown.intersection(utterance.words)):
            report(f"skipped {utterance.path}: the lexicon lacks {', '.join(words)}")
        else:
            usable.append(utterance)
    return usable


def _noises(folder: Path, front_end: FrontEnd) -> list[np.ndarray]:
    noises = []
    for recording in find_recordings([folder]):
        try:
            noises.append(front_end.log_mel(read_audio(recording.path, front_end.rate)).astype(np.float16))
        except AudioError as error:
            report(f"skipped {error}")
    if not noises:
        raise HsdecodeError("holds no noise that can be read", Place(str(folder)))
    return noises


def _workshop(folder: Path, recipe: Recipe, examples: Sequence[Example]) -> Path:
    """The folder of checkpoints. Its name tells which training it is from, so no other resumes from it."""
    inputs = repr((recipe, [(example.path, example.words, len(example.stored)) for example in examples]))
    workshop = folder.with_name(
        f"{folder.name}.checkpoint-{hashlib.sha256(inputs.encode()).hexdigest()[:12]}"
    )
    report(f"resuming from {workshop}" if workshop.exists() else f"checkpoints go to {workshop}")
    workshop.mkdir(exist_ok=True)
    return workshop


def _gaussians(workshop: Path, examples: Sequence[Example], front_end: FrontEnd, lexicon: Lexicon) -> Model:
    """The model that aligns for a new net."""
    folder = workshop / "gaussians"
    if not folder.exists():
        install_model(train_gaussians(examples, front_end, lexicon), folder, overwrite=False)
    return load_model(folder)
