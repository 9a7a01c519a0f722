"""Surviving the loss of the terminal, as when its window is closed or its connection drops."""

import contextlib
import errno
import io
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _HangupTolerantFile(io.FileIO):
    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            return memoryview(data).nbytes


@contextlib.contextmanager
def dropping_output_once_gone() -> Iterator[None]:
    """Discard the console's output once the terminal has gone, instead of raising an error.

    The error would kill Textual's writer thread, and the app would then block for ever with its labs still open.
    """
    real = sys.__stderr__
    assert real
    raw = _HangupTolerantFile(real.fileno(), "w", closefd=False)
    with io.TextIOWrapper(io.BufferedWriter(raw), real.encoding, real.errors) as tolerant:
        # Textual draws to this stream.
        sys.__stderr__ = tolerant  # type: ignore[misc]
        try:
            yield
        finally:
            sys.__stderr__ = real  # type: ignore[misc]
