"""The settings of all strategies. Each strategy reads those that concern it."""

from dataclasses import dataclass

from hsdecode.errors import HsdecodeError


@dataclass(frozen=True)
class SearchOptions:
    """None leaves the choice to the strategy. A limit is a count, or below 1 a fraction of those alive."""

    beam: float | None = None  # how far behind the best a hypothesis may fall, in natural logs
    slots: int | None = None  # the records that a frame-synchronous search may hold at once
    phone_limit: float | None = None  # FSVS: hypotheses in HMM states that go on after a frame
    word_limit: float | None = None  # FSVS: word ends
    sentence_limit: float | None = None  # FSVS: hypotheses at grammar nodes
    limit_frames: int | None = None  # FSVS: apply the limits only in this many first frames

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, int | float) and not value > 0:
                raise HsdecodeError(f"{name.replace('_', '-')} must be above 0, not {value:g}")
