"""Running a program that reads a prompt and prints its events as lines of JSON."""

import contextlib
import json
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from typing import Any


@contextlib.contextmanager
def reports_of(argv: Sequence[str], prompt: str) -> Iterator[Iterator[Any]]:
    """Run a program and yield an iterator over its parsed lines.

    A line that isn't JSON is given as text. Every line is also printed, for the agent's log.
    """
    with tempfile.TemporaryFile() as given:
        given.write(prompt.encode())
        given.seek(0)
        with subprocess.Popen(argv, stdin=given, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            try:
                yield _parsed(process)
            finally:
                process.kill()


def _parsed(process: "subprocess.Popen[bytes]") -> Iterator[Any]:
    assert process.stdout
    for line in process.stdout:
        print(text := line.decode(errors="replace").strip(), flush=True)
        try:
            yield json.loads(text)
        except ValueError:
            yield from filter(None, [text])
