"""Reading the text files that users write."""

from pathlib import Path

from hsdecode.errors import HsdecodeError, Place


def read_text(path: Path) -> str:
    """A UTF-8 file's text, without a byte-order mark and with `\\n` for every kind of line end."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise HsdecodeError(f"cannot be read: {error.strerror}", Place(str(path))) from None
    except UnicodeDecodeError as error:
        place = Place(str(path), error.object.count(b"\n", 0, error.start) + 1)
        raise HsdecodeError(
            "this is not UTF-8 text; unpack it if it is compressed, or save it as UTF-8", place
        ) from None
