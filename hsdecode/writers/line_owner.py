"""What a line of earlier output says about the recording that it belongs to."""

from typing import NamedTuple


class LineOwner(NamedTuple):
    id: str
    is_last: bool = False  # no more lines of this recording can follow
    failed: bool = False
