"""Reading the text files that users write."""

import io
from pathlib import Path

from hsdecode.errors import HsdecodeError, Place


def read_text(path: Path) -> str:
    try:
        return decode_text(path.read_bytes(), str(path))
    except OSError as error:
        raise HsdecodeError(f"cannot be read: {error.strerror}", Place(str(path))) from None


def decode_text(content: bytes, source: str) -> str:
    """UTF-8 text, without a byte-order mark and with `\\n` for every kind of line end."""
    try:
        return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        place = Place(source, len(error.object[: error.start + 1].splitlines()))
        raise HsdecodeError(
            "this is not UTF-8 text; unpack it if it is compressed, or save it as UTF-8", place
        ) from None
