"""Connecting to a Ray cluster, for a batch or a simulator."""

import contextlib
import logging
import socket
from collections.abc import AsyncIterator

import ray

from netdrill.core.errors import BadInput
from netdrill.core.system.concurrency import off_loop

_TIMEOUT = 10  # seconds for a cluster to answer


@contextlib.asynccontextmanager
async def connected(address: str) -> AsyncIterator[None]:
    """Stay connected to the cluster at `address`. With `auto`, a connection that this process has already is kept."""
    if address == "auto" and ray.is_initialized():
        yield
        return
    host, _, port = address.rpartition(":")
    if address != "auto":
        if not port.isdecimal() or int(port) > 0xFFFF or "/" in host:
            raise BadInput(f"--ray takes the HOST:PORT of a cluster's head, or `auto`, and not {address!r}")
        try:  # test the address first, because Ray itself would retry for many minutes
            (await off_loop(lambda: socket.create_connection((host, int(port)), _TIMEOUT))).close()
        except OSError as error:
            raise BadInput(f"no Ray cluster answers at {address}: {error.strerror or error}") from None
    try:
        await off_loop(lambda: ray.init(address, log_to_driver=False, logging_level=logging.ERROR))
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise BadInput(f"can't join the Ray cluster at {address}: {error}") from None
    try:
        yield
    finally:
        ray.shutdown()
