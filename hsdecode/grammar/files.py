"""Finding a grammar's file from a path or a built-in name."""

from pathlib import Path
from stat import S_ISDIR

import hsdecode.configs
from hsdecode.errors import HsdecodeError, Place
from hsdecode.yaml_tree import suggestion

JSGF_SUFFIXES = (".gram", ".jsgf", ".jsg")
BUILT_IN = ("digits", "yes-no", "letters", "home", "levels")
DEFAULT_GRAMMAR = "digits"


def find_grammar(name: str, folder: Path, place: Place | None = None) -> Path:
    """A built-in name always means the built-in grammar; `./digits` means a file."""
    if name in BUILT_IN:
        return Path(hsdecode.configs.__file__).with_name(f"{name}.yaml")
    path = folder / name
    try:
        is_folder = S_ISDIR(path.stat().st_mode)
    except (FileNotFoundError, ValueError):  # the second is for a name with a NUL
        fix = suggestion(name, BUILT_IN)
        raise HsdecodeError(f"'{path}' is neither a file nor a built-in grammar; {fix}", place) from None
    except OSError as error:
        raise HsdecodeError(f"'{path}' cannot be read: {error.strerror}", place) from None
    if is_folder:
        raise HsdecodeError(f"'{path}' is a folder; name a grammar file", place)
    return path
