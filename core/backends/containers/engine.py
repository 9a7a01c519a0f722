"""The few calls of Docker's API that labs need.

Docker's own client blocks, takes longer to import than a command takes to run, and can lose the start of its output.
"""

import asyncio
import contextlib
import http.client
import io
import json
import tarfile
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlencode

from netdrill.core.backends.containers import endpoint
from netdrill.core.errors import LabError
from netdrill.core.lab import CPU_PERIOD
from netdrill.core.system.concurrency import together

AT_ONCE = 8  # concurrent requests to the engine

_TIMEOUT = 300
_REMOVAL_ROUNDS = 50
_USUAL_WEIGHT, _TOP_WEIGHT = 1024, 262144


class Refused(LabError):
    """The Docker engine answered a request with an error."""


async def call(method: str, path: str, body: Mapping[str, object] | None = None, **query: object) -> Any:
    """Send a request to Docker's API, and return its JSON reply."""
    reply = await _exchange(method, path, query, io.BytesIO(json.dumps(body).encode() if body else b""))
    return json.loads(reply) if reply.strip() else None


@contextlib.asynccontextmanager
async def upgraded(path: str, body: Mapping[str, object]) -> AsyncIterator[endpoint.Stream]:
    """Send a POST that upgrades the connection, and yield the raw stream."""
    engine, content = endpoint.current(), json.dumps(body).encode()
    async with engine.connect() as (reader, writer):
        writer.write(_head("POST", path, len(content), "Upgrade\r\nUpgrade: tcp") + content)
        try:
            status = (await reader.readuntil(b"\r\n\r\n")).split(b"\r\n")[0].decode()
        except (asyncio.IncompleteReadError, OSError) as error:
            raise LabError(f"Docker at {engine.address} hung up") from error
        if " 101 " not in status and " 200 " not in status:
            raise Refused(f"Docker couldn't start a command: {status}")
        yield reader, writer


async def containers(label: str, *, stopped_too: bool = False) -> list[dict[str, Any]]:
    return list(await call("GET", "/containers/json", all=int(stopped_too), filters=_having(label)))


async def inspect(container: str) -> dict[str, Any]:
    return dict(await call("GET", f"/containers/{container}/json"))


async def is_halted(container: str) -> bool:
    return bool((await inspect(container))["State"]["Paused"])


async def limit_cpu(container: str, share: float, cores: Sequence[str]) -> None:
    """Limit a container to a share of one core, or pause it if the share is 0.

    `cores` are the cores that the engine's containers may use. A quota alone lets short requests through: a CPU hog
    that waits for busy cores spends the quota late, and a process on another core can use what is left there. So a
    limited container also gets the top scheduling weight and is pinned to one core.
    """
    period, update = round(CPU_PERIOD * 1e6), f"/containers/{container}/update"
    if await is_halted(container):
        await call("POST", f"/containers/{container}/unpause")
    if share:
        quota, weight = (round(share * period), _TOP_WEIGHT) if share < 1 else (-1, _USUAL_WEIGHT)
        await call("POST", update, {"CpuPeriod": period, "CpuQuota": quota, "CpuShares": weight})
        allowed = cores[int(container, 16) % len(cores)] if share < 1 else ",".join(cores)
        with contextlib.suppress(Refused):  # a rootless engine may be unable to pin cores
            await call("POST", update, {"CpusetCpus": allowed})
    else:
        await call("POST", f"/containers/{container}/pause")


async def has_image(name: str) -> bool:
    return bool(await call("GET", "/images/json", filters=json.dumps({"reference": [name]})))


async def import_image(roots: Sequence[Path], name: str) -> None:
    """Give Docker an image made of these folders. A later folder's files replace an earlier one's."""

    def as_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    def pack() -> None:
        # Docker refuses an archive that names a path twice.
        merged = {path.relative_to(root): path for root in roots for path in root.rglob("*")}
        with tarfile.open(fileobj=archive, mode="w") as tar:
            for inside, path in sorted(merged.items()):
                tar.add(path, inside, recursive=False, filter=as_root)

    repository, _, tag = name.partition(":")
    with tempfile.TemporaryFile() as archive:
        await asyncio.to_thread(pack)
        query = {"fromSrc": "-", "repo": repository, "tag": tag}
        news = await _exchange("POST", "/images/create", query, archive, timeout=None)
    if not await has_image(name):
        raise LabError(f"Docker didn't take the node image: {news[-300:].decode(errors='replace').strip()}")


async def remove(*labels: str) -> None:
    """Remove the containers and networks that have any of these labels. Another process may be doing the same."""
    refusal: Refused | None = None

    async def delete(path: str) -> None:
        nonlocal refusal
        try:
            await call("DELETE", path, force=1, v=1)
        except Refused as error:
            refusal = error

    for kind, listing in (("containers", "/containers/json"), ("networks", "/networks")):
        for _ in range(_REMOVAL_ROUNDS):
            found = [each for label in labels for each in await call("GET", listing, all=1, filters=_having(label))]
            if not found:
                break
            await together((delete(f"/{kind}/{each['Id']}") for each in found), limit=AT_ONCE)
            await asyncio.sleep(0.2 if refusal else 0)
        else:
            raise LabError(f"{len(found)} {kind} labelled {' or '.join(labels)} couldn't be removed. {refusal}")


def _having(label: str) -> str:
    return json.dumps({"label": [label]})


def _head(method: str, target: str, length: int, connection: str) -> bytes:
    """Build an HTTP request's header. The path has no API version, because none suits both Docker 20 and 29."""
    head = f"{method} {target} HTTP/1.1\r\nHost: docker\r\nConnection: {connection}\r\n"
    return f"{head}Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n".encode()


async def _exchange(
    method: str, path: str, query: Mapping[str, object], content: IO[bytes], timeout: float | None = _TIMEOUT
) -> bytes:
    engine = endpoint.current()
    try:
        async with engine.connect() as (reader, writer), asyncio.timeout(timeout):
            writer.write(_head(method, f"{path}?{urlencode(query)}", content.seek(0, io.SEEK_END), "close"))
            content.seek(0)
            while piece := content.read(1 << 20):
                writer.write(piece)
                await writer.drain()
            response = http.client.HTTPResponse(_Received(await reader.read()))  # type: ignore[arg-type]
        response.begin()
        reply = response.read()
    except (OSError, http.client.HTTPException) as error:
        raise LabError(f"Docker doesn't answer at {engine.address}: {str(error) or 'it timed out'}") from error
    if response.status >= 400:
        try:
            cause = json.loads(reply)["message"]
        except (ValueError, KeyError, TypeError):
            cause = reply[:200].decode(errors="replace").strip()
        raise Refused(f"Docker failed: {cause}")
    return reply


class _Received(io.BytesIO):
    """The bytes of a reply, wrapped to look like the socket that http.client expects."""

    def makefile(self, _: str) -> io.BytesIO:
        return self
