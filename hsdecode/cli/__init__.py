"""The `hsdecode` command. Each subcommand is `command` in the module of its name."""

import gc
import importlib
import os
from typing import Any

import click

from hsdecode.errors import HsdecodeError
from hsdecode.standard_streams import discard_stdout, open_closed_streams

COMMANDS = ("decode", "compare", "align", "score", "check", "train")


class Refusal(click.ClickException):
    """A wrong call, grammar or model."""

    exit_code = 2


class Commands(click.Group):
    """Imports only the subcommand that runs, since start-up is most of a short decode."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return importlib.import_module(f"hsdecode.cli.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HsdecodeError as error:
            raise Refusal(str(error)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hsdecode")
def hsdecode() -> None:
    """Turn recordings into sentences of a grammar, offline."""


def main() -> None:
    # Files run in parallel, matrix products do not. BLAS reads these once, when NumPy is imported.
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    # Start-up makes many objects and hardly any cycles; looking for them every 700 would cost it a tenth.
    gc.set_threshold(200_000)
    open_closed_streams()
    try:
        hsdecode()
    except OSError as error:  # such as a full disk under stdout
        discard_stdout()
        raise SystemExit(f"Error: {error}") from None
    finally:
        gc.freeze()  # spares the interpreter a last collection as it exits
