"""A terminal that may vanish, as when its window is closed or its connection drops."""

import contextlib
import errno
import io
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Forgiving(io.FileIO):
    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            return memoryview(data).nbytes


@contextlib.contextmanager
def dropping_output_once_gone() -> Iterator[None]:
    """Textual's writing thread dies of an error, and the app then blocks for ever on its queue, with its labs open."""
    real = sys.__stderr__
    assert real
    raw = _Forgiving(real.fileno(), "w", closefd=False)
    with io.TextIOWrapper(io.BufferedWriter(raw), real.encoding, real.errors) as forgiving:
        sys.__stderr__ = forgiving  # type: ignore[misc]  # where Textual draws
        try:
            yield
        finally:
            sys.__stderr__ = real  # type: ignore[misc]
