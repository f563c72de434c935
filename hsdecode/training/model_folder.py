"""Putting a trained model in place, whole or not at all."""

import os
import shutil
import tempfile
from pathlib import Path

from hsdecode.acoustic.model import DESCRIPTION, FILES, Model, save_model
from hsdecode.errors import HsdecodeError, Place


def check_destination(folder: Path, overwrite: bool) -> None:
    """Refuses, before any training, a place that cannot be written or holds something that would be lost."""
    place = Place(str(folder))
    try:
        contents = set(os.listdir(folder)) if folder.exists() else set()
        folder.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryDirectory(dir=folder.parent).cleanup()
    except OSError as error:
        raise HsdecodeError(f"a model's folder cannot be written here: {error.strerror}", place) from None
    if others := sorted(contents - FILES if DESCRIPTION in contents else contents):
        raise HsdecodeError(f"holds '{others[0]}', which is no part of a model; name a new folder", place)
    if contents and not overwrite:
        raise HsdecodeError("already holds a model; name a new folder, or replace it with --overwrite", place)


def install_model(model: Model, folder: Path, overwrite: bool) -> None:
    """Writes beside `folder` and renames, so that an earlier model stays until the new one is complete."""
    check_destination(folder, overwrite)
    scratch = Path(tempfile.mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
    new, old = scratch / "new", scratch / "old"
    try:
        new.mkdir()
        save_model(model, new)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(scratch)
