"""Makes stdout and stderr fail in the same way for everything that writes to them."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from frontends.common.storage.files import cause
from td_rules.errors import BadInput

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.


class _GuardedStream:
    """A reader that has gone is no error, and must not change the exit status."""

    def __init__(self, stream: TextIO, *, holds_results: bool) -> None:
        self._stream = stream
        self._holds_results = holds_results  # If stderr fails, there is nowhere to say so.

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._stream, name)
        # Some libraries write bytes to the buffer underneath.
        if name == "buffer":
            return _GuardedStream(value, holds_results=self._holds_results)
        return value

    def write(self, text: str) -> int:
        # An empty write is how a library asks whether a stream takes text, and it hides any error.
        if not text:
            with suppress(OSError):
                return self._stream.write(text)
            return 0
        try:
            return self._stream.write(text)
        except OSError as error:
            self._give_up(error)
            return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        # Python flushes the stream again as it exits, and would then print an error of its own.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._holds_results and error.errno not in _CLOSED_PIPE:
            raise BadInput(f"cannot write the results: {cause(error)}") from None


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Within the block, results that cannot be written raise `BadInput`."""
    with (
        redirect_stdout(_guarded(sys.stdout, holds_results=True)),
        redirect_stderr(_guarded(sys.stderr, holds_results=False)),
    ):
        yield


def _guarded(stream: TextIO | None, *, holds_results: bool) -> TextIO:
    if isinstance(stream, io.TextIOWrapper):
        # Windows would write a file or a pipe in its legacy code page.
        legacy = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
        stream.reconfigure(encoding="utf-8" if legacy else None, errors="backslashreplace")
    # A stream is None if the program was started with it closed.
    return cast(TextIO, _GuardedStream(stream or io.StringIO(), holds_results=holds_results))
