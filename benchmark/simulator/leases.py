"""The environments that a served simulator holds for its clients. One whose client goes silent is closed."""

import asyncio
import contextlib
import secrets
import time
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field

from netdrill.benchmark.simulator.incidents import Environment
from netdrill.core.errors import BadInput

_CHECK_EVERY = 0.5  # seconds


class NoSuchLease(BadInput):
    """An environment was never created, has been deleted, or its lease has run out."""


@dataclass
class Lease:
    environment: Environment
    case_id: str
    seconds: float
    is_heartbeat: bool  # its client renews it all the time, so silence means that the client has died
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(32))  # the end of its MCP address
    requests: int = 0  # the number of requests in progress
    renewed: float = field(default_factory=time.monotonic)

    @contextlib.contextmanager
    def in_use(self) -> Iterator[Environment]:
        self.requests += 1
        try:
            yield self.environment
        finally:
            self.requests, self.renewed = self.requests - 1, time.monotonic()


class Leases:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._by_id: dict[str, Lease] = {}
        self._by_secret: dict[str, Lease] = {}

    def add(self, environment: Environment, case_id: str, heartbeat_seconds: float | None) -> Lease:
        lease = Lease(environment, case_id, heartbeat_seconds or self._seconds, bool(heartbeat_seconds))
        self._by_id[lease.id] = self._by_secret[lease.secret] = lease
        return lease

    def with_id(self, name: str) -> Lease:
        return self._found(self._by_id.get(name))

    def with_secret(self, secret: str) -> Lease:
        return self._found(self._by_secret.get(secret))

    async def end(self, lease: Lease, *, abandon: bool = False) -> None:
        """Close an environment. With `abandon`, an episode that is still going on doesn't count in averages."""
        self._by_id.pop(lease.id, None)
        self._by_secret.pop(lease.secret, None)
        await (lease.environment.abandon() if abandon else lease.environment.close())

    async def expire(self) -> None:
        """Close each environment whose lease runs out, until this is cancelled."""
        async with asyncio.TaskGroup() as ending:
            while True:
                await asyncio.sleep(_CHECK_EVERY)
                for lease in self._by_id.values():
                    if not lease.requests and time.monotonic() > lease.renewed + lease.seconds:
                        ending.create_task(self.end(lease, abandon=lease.is_heartbeat))

    def _found(self, lease: Lease | None) -> Lease:
        if not lease:
            raise NoSuchLease("no such environment; it has been deleted, or its lease has run out")
        return lease
