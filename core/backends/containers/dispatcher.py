"""A program that runs many commands at once in the prober container, over a single `docker exec`.

It runs on the node image's minimal Python. Its arguments are the output limit and the grace period in seconds.

A request is a length followed by a marshalled tuple of a request number, a command, its input and its time limit. A
tuple with only a number cancels that command. A reply is a REPLY header followed by stdout and stderr.
"""

import contextlib
import marshal
import os
import signal
import struct
import subprocess
import sys
import threading

LENGTH = struct.Struct(">I")
REPLY = struct.Struct(">IB??II")  # number, exit code, timed out, overflowed, and the sizes of the outputs

_NOT_FOUND = 127
_replying = threading.Lock()


class Job(threading.Thread):
    """One command, with the thread that waits for it and writes its reply."""

    def __init__(self, number: int, argv: list[str], stdin: bytes, timeout: float) -> None:
        super().__init__(daemon=True)
        self.number, self.timeout, self.timed_out = number, timeout, False
        self.ended = threading.Event()
        # The streams are in-memory files rather than pipes. They need no pumping, and a daemon that keeps one open
        # doesn't delay the reply.
        self.files = feed, out, err = [os.memfd_create("stream") for _ in range(3)]
        os.pwrite(feed, stdin, 0)
        self.process: subprocess.Popen[bytes] | None = None
        try:
            self.process = subprocess.Popen(argv, stdin=feed, stdout=out, stderr=err, start_new_session=True)
        except OSError as error:
            os.write(err, f"{argv[0]}: {error.strerror}\n".encode())

    def send(self, number: int) -> None:
        if self.process and not self.ended.is_set():
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, number)

    def watch(self) -> None:
        if not self.ended.wait(self.timeout):
            self.timed_out = True
            self.send(signal.SIGINT)
            self.ended.wait(float(sys.argv[2]))
            self.send(signal.SIGKILL)

    def run(self) -> None:
        threading.Thread(target=self.watch, daemon=True).start()
        code = self.process.wait() if self.process else _NOT_FOUND
        self.ended.set()
        limit, (_, out, err) = int(sys.argv[1]), self.files
        sizes = [os.fstat(file).st_size for file in (out, err)]
        stdout = os.pread(out, min(sizes[0], limit), 0)
        stderr = os.pread(err, min(sizes[1], limit - len(stdout)), 0)
        for file in self.files:
            os.close(file)
        code = 128 - code if code < 0 else code
        head = REPLY.pack(self.number, code, self.timed_out, sum(sizes) > limit, len(stdout), len(stderr))
        with _replying:
            sys.stdout.buffer.write(head + stdout + stderr)
            sys.stdout.buffer.flush()


def serve() -> None:
    jobs: dict[int, Job] = {}
    try:
        while head := sys.stdin.buffer.read(LENGTH.size):
            number, *request = marshal.loads(sys.stdin.buffer.read(LENGTH.unpack(head)[0]))
            jobs = {job.number: job for job in jobs.values() if job.is_alive()}
            if request:
                jobs[number] = Job(number, *request)
                jobs[number].start()
            elif number in jobs:
                jobs[number].send(signal.SIGKILL)
    finally:
        for job in jobs.values():
            job.send(signal.SIGKILL)


if __name__ == "__main__":
    serve()
