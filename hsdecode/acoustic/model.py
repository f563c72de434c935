"""An acoustic model, and the folder that stores it. docs/training.md describes the format."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from hsdecode.acoustic.gaussian import GaussianMixtures
from hsdecode.acoustic.lexicon import LETTER_TO_SOUND_FILE, LEXICON_FILE, NOTICE_FILE, Lexicon
from hsdecode.acoustic.neural import NeuralNet
from hsdecode.acoustic.phone_yaml import describe_phone, parse_phone
from hsdecode.acoustic.phones import SILENCE, PhoneHmm
from hsdecode.acoustic.scorer import Scorer, checked
from hsdecode.allocator import keep_freed_memory
from hsdecode.data import __file__ as data_package
from hsdecode.errors import HsdecodeError, Place
from hsdecode.features import FrontEnd, near_sound, normalise_level
from hsdecode.yaml_tree import Node, read_yaml

FORMAT = 1
DESCRIPTION = "model.yaml"
WEIGHTS = "weights.safetensors"
FILES = {DESCRIPTION, WEIGHTS, LEXICON_FILE, NOTICE_FILE, LETTER_TO_SOUND_FILE}
EMBEDDED = Path(data_package).with_name("english")
SPEECH_IN_QUIET = -10.0  # its score where there is nothing to hear; silence scores 0 there
SCORERS: dict[str, type[Scorer]] = {GaussianMixtures.kind: GaussianMixtures, NeuralNet.kind: NeuralNet}


@dataclass(frozen=True, eq=False)
class Model:
    front_end: FrontEnd
    scorer: Scorer
    distributions: tuple[str, ...]  # the names of the score matrix's columns
    phones: dict[str, PhoneHmm]
    lexicon: Lexicon
    acoustic_scale: float  # the weight of the frames' scores against the transitions and the grammar
    word_penalty: float  # taken from a sentence's score for each of its words
    common_words: tuple[str, ...] = ()  # of the training transcripts, commonest first

    @property
    def frame_seconds(self) -> float:
        """The time between two rows of scores."""
        return self.scorer.stride * self.front_end.frame_seconds

    def score(self, log_mel: np.ndarray) -> np.ndarray:
        """The matrix [frame, distribution] that searches read. Long quiet stretches skip the scorer."""
        levelled, stride = normalise_level(log_mel), self.scorer.stride
        scored = near_sound(levelled, stride)
        if scored.all():
            return self.acoustic_scale * self.scorer.score(levelled)
        scores = np.full((len(scored), len(self.distributions)), SPEECH_IN_QUIET, np.float32)
        scores[:, [state.distribution for state in self.phones[SILENCE].states]] = 0
        if scored.any():
            frames = np.repeat(scored, stride)[: len(log_mel)]
            scores[scored] = self.acoustic_scale * self.scorer.score(levelled[frames])
        return scores


def find_model(name: str | Path | None) -> Path:
    """None is the embedded model. So is `english`, unless the working directory has a model of that name."""
    if name is None or (name == EMBEDDED.name and not Path(name, DESCRIPTION).is_file()):
        return EMBEDDED
    return Path(name)


def model_files(name: str | Path | None) -> list[Path]:
    return [find_model(name) / file for file in FILES]


def load_model(folder: str | Path | None = None) -> Model:
    """The embedded English model, unless a folder is given."""
    keep_freed_memory()
    folder = find_model(folder)
    if not (folder / DESCRIPTION).is_file():
        raise HsdecodeError(
            f"not a model: that is a folder with a {DESCRIPTION}, as `hsdecode train` writes",
            Place(str(folder)),
        )
    fields = _current_fields(read_yaml(folder / DESCRIPTION))
    distributions = tuple(fields["distributions"].text("distributions").upper().split())
    columns = {name: column for column, name in enumerate(distributions)}
    phones = {
        name: parse_phone(name, node, columns) for name, node in fields["phones"].mapping("phones").items()
    }
    if SILENCE not in phones:
        raise fields["phones"].error(f"the phone {SILENCE} is missing")
    kind = fields["kind"].text("kind")
    if kind not in SCORERS:
        raise fields["kind"].error(f"kind must be {' or '.join(SCORERS)}")
    framing = _framing(fields["front_end"])
    try:
        weights = load_file(folder / WEIGHTS)
        front_end = _front_end(framing, weights)
        scorer = SCORERS[kind](front_end, weights, len(distributions))
    except (OSError, TypeError, SafetensorError, HsdecodeError) as error:
        raise HsdecodeError(
            f"damaged ({error}); copy or train the model again", Place(str(folder / WEIGHTS))
        ) from None
    scale = fields["acoustic_scale"].number("acoustic_scale", 0.001, 100)
    penalty = fields["word_penalty"].number("word_penalty", -1000, 1000)
    common_words = tuple(fields["common_words"].text("common_words").split())
    return Model(front_end, scorer, distributions, phones, Lexicon.load(folder), scale, penalty, common_words)


def _current_fields(description: Node) -> dict[str, Node]:
    version = description.mapping("a model").get("format")
    if version and version.integer("format") != FORMAT:
        raise version.error(f"this hsdecode reads model format {FORMAT}, not {version.content}; upgrade it")
    keys = ["format", "kind", "front_end", "acoustic_scale", "word_penalty", "phones"]
    return description.fields("a model", [*keys, "distributions", "common_words"])


def _framing(node: Node) -> tuple[int, int, int, float]:
    fields = node.fields("front_end", ["rate", "window_length", "hop", "preemphasis"])
    rate = fields["rate"].integer("rate", 4000, 96000)
    window_length = fields["window_length"].integer("window_length", 16, 8192)
    hop = fields["hop"].integer("hop", rate // 1000, window_length)
    return rate, window_length, hop, fields["preemphasis"].number("preemphasis", 0, 1)


def _front_end(framing: tuple[int, int, int, float], weights: dict[str, np.ndarray]) -> FrontEnd:
    filterbank = checked(weights, "filterbank", None, None)
    front_end = FrontEnd(*framing, filterbank, checked(weights, "cepstrum", filterbank.shape[1], None))
    if 2 * (len(filterbank) - 1) < front_end.window_length or filterbank.min() < 0:
        raise HsdecodeError("the filterbank does not fit the window")
    return front_end


def save_model(model: Model, folder: Path) -> None:
    """Fills an existing, empty folder."""
    front_end = model.front_end
    description = {
        "format": FORMAT,
        "kind": model.scorer.kind,
        "front_end": {
            key: getattr(front_end, key) for key in ("rate", "window_length", "hop", "preemphasis")
        },
        "acoustic_scale": model.acoustic_scale,
        "word_penalty": model.word_penalty,
        "phones": {name: describe_phone(phone, model.distributions) for name, phone in model.phones.items()},
        "distributions": " ".join(model.distributions),
        "common_words": " ".join(model.common_words),
    }
    text = yaml.safe_dump(description, sort_keys=False, allow_unicode=True, width=110)
    (folder / DESCRIPTION).write_text(text, encoding="utf-8")
    weights = {**model.scorer.weights, "filterbank": front_end.filterbank, "cepstrum": front_end.cepstrum}
    (folder / WEIGHTS).write_bytes(
        save({name: np.ascontiguousarray(array) for name, array in weights.items()})
    )
    model.lexicon.save(folder)
