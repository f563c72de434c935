"""The settings of all strategies. Each strategy reads those that concern it."""

from dataclasses import dataclass

from hsdecode.errors import HsdecodeError

CLUSTERINGS = ("acoustics", "topology")
MAX_BRANCHING = 1024


@dataclass(frozen=True)
class SearchOptions:
    """None leaves the choice to the strategy. A limit is a count, or below 1 a fraction of those alive."""

    beam: float | None = None  # how far behind the best a hypothesis may fall, in natural logs
    slots: int | None = None  # the records that a frame-synchronous search may hold at once
    phone_limit: float | None = None  # FSVS: hypotheses in HMM states that go on after a frame
    word_limit: float | None = None  # FSVS: word ends
    sentence_limit: float | None = None  # FSVS: hypotheses at grammar nodes
    limit_frames: int | None = None  # FSVS: apply the limits only in this many first frames
    backward_beam: float | None = None  # forward-backward: the beam on forward plus backward scores
    lattice_beam: float | None = None  # progressive: how far behind the best sentence a word may stay
    shortlist: int | None = None  # stack: the words that the fast match passes on to the detailed match
    stack_size: int | None = None  # stack: the grammar nodes whose hypotheses are extended from each frame
    clustering: str = "acoustics"  # coarse-to-fine: one of CLUSTERINGS
    branching: int = 16  # coarse-to-fine: the parts that a super-state splits into, at most
    work_cap: int | None = None  # coarse-to-fine: cells and edges a frame, summed over all passes

    def __post_init__(self) -> None:
        if self.clustering not in CLUSTERINGS:
            raise HsdecodeError(f"clustering must be {' or '.join(CLUSTERINGS)}, not '{self.clustering}'")
        if not 2 <= self.branching <= MAX_BRANCHING:
            raise HsdecodeError(f"branching must be 2 to {MAX_BRANCHING}, not {self.branching}")
        for name, value in vars(self).items():
            if isinstance(value, int | float) and not value > 0:
                raise HsdecodeError(f"{name.replace('_', '-')} must be above 0, not {value:g}")

    @property
    def has_limits(self) -> bool:
        """Whether a setting asks for pruning that even an infinite beam leaves on."""
        fsvs = self.slots, self.phone_limit, self.word_limit, self.sentence_limit
        return any((*fsvs, self.backward_beam, self.lattice_beam, self.shortlist, self.stack_size))
