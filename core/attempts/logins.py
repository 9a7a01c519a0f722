"""Keeping an attempt out of the nodes on which it has no login."""

from collections.abc import Collection, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from netdrill.core.errors import BadInput
from netdrill.core.lab import DEFAULT_TIMEOUT, UNRESPONSIVE, Lab, Output, PeriodicCommand, Terminal

_NO_LOGIN = "you have no login on"


@dataclass(frozen=True)
class RestrictedLab:
    """A lab as an attempt's tools and shells see it. netdrill's own `unseen` probes still run anywhere."""

    lab: Lab
    denied: Collection[str]

    async def run(
        self, node: str, argv: Sequence[str], *, stdin: str = "", timeout: float = DEFAULT_TIMEOUT, unseen: bool = False
    ) -> Output:
        if node in self.denied and not unseen:
            return Output(UNRESPONSIVE, b"", f"Permission denied: {_NO_LOGIN} {node}\n".encode())
        return await self.lab.run(node, argv, stdin=stdin, timeout=timeout, unseen=unseen)

    def shell(self, node: str) -> AbstractAsyncContextManager[Terminal]:
        if node in self.denied:
            raise BadInput(f"{_NO_LOGIN} {node}")
        return self.lab.shell(node)

    async def start_activity(self, name: str, node: str, commands: Sequence[PeriodicCommand]) -> None:
        await self.lab.start_activity(name, node, commands)

    async def stop_activity(self, name: str) -> None:
        await self.lab.stop_activity(name)

    async def limit_cpu(self, node: str, share: float) -> None:
        await self.lab.limit_cpu(node, share)

    async def alive(self) -> bool:
        return await self.lab.alive()

    async def detach(self) -> None:
        await self.lab.detach()

    async def close(self) -> None:
        await self.lab.close()
