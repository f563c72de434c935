"""What a batch says on stderr: its progress, and what went wrong."""

import sys
from collections.abc import Iterable, Iterator

from hsdecode.results import Result


class Report:
    def __init__(self, total: int, done: int, explain_all: bool) -> None:
        """With `explain_all`, every result that is not `ok` gets a line, not only an `error`."""
        self.failed = False
        self._explain_all = explain_all
        self._bar = None
        if total > 1 and sys.stderr.isatty():
            from tqdm import tqdm

            self._bar = tqdm(total=total, initial=done, unit="file", leave=False)

    def watch(self, results: Iterable[Result]) -> Iterator[Result]:
        """Passes one recording's results through."""
        for result in results:
            if result.status == "error":
                self.fail(str(result.reason))
            elif result.status != "ok" and self._explain_all:
                self.say(f"{result.id}: {result.status}: {result.reason}")
            if self._bar and sys.stdout.isatty():
                with self._bar.external_write_mode():
                    yield result
            else:
                yield result
        if self._bar:
            self._bar.update()

    def fail(self, reason: str) -> None:
        self.failed = True
        self.say(f"Error: {reason}")

    def close(self) -> None:
        if self._bar:
            self._bar.close()

    def say(self, line: str) -> None:
        if self._bar:
            self._bar.write(line, file=sys.stderr)
        else:
            print(line, file=sys.stderr)
