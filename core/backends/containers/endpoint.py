"""Finding the Docker engine as the `docker` command does, and connecting to it."""

import asyncio
import contextlib
import hashlib
import json
import os
import socket
import ssl
import subprocess
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import SplitResult, urlsplit
from weakref import WeakKeyDictionary

from netdrill.core.errors import LabError
from netdrill.core.system.concurrency import first_of

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]

_DEFAULT = "unix:///var/run/docker.sock"
_CONNECT_TIME = 60
_LOGINS_AT_ONCE = 8  # by default, sshd refuses some logins once ten are in progress

_logins: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


@dataclass(frozen=True)
class Endpoint:
    """The address of a Docker engine: a Unix socket, TCP with or without TLS, or SSH."""

    address: str
    certificates: Path | None = None  # a folder with ca.pem, cert.pem and key.pem, if it speaks TLS

    @property
    def is_local(self) -> bool:
        return self.address.startswith("unix://")

    @contextlib.asynccontextmanager
    async def connect(self) -> AsyncIterator[Stream]:
        async with contextlib.AsyncExitStack() as stack:
            try:
                async with asyncio.timeout(_CONNECT_TIME):
                    reader, writer = await self._open(stack)
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or str(error) or "it timed out"
                raise LabError(f"Docker doesn't answer at {self.address}: {cause}") from error
            stack.callback(writer.transport.abort)
            yield reader, writer

    @contextlib.asynccontextmanager
    async def as_socket(self) -> AsyncIterator[str]:
        """Yield a unix:// address that leads to the engine, for a program that supports no other kind of address."""

        async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with contextlib.suppress(LabError, OSError), contextlib.closing(writer):
                async with self.connect() as (answers, requests):
                    await first_of(_copy(reader, requests), _copy(answers, writer))

        if self.is_local:
            yield self.address
            return
        with tempfile.TemporaryDirectory() as private:
            async with await asyncio.start_unix_server(relay, f"{private}/docker"):
                yield f"unix://{private}/docker"

    async def _open(self, stack: contextlib.AsyncExitStack) -> Stream:
        url = urlsplit(self.address)
        if self.is_local:
            return await asyncio.open_unix_connection(self.address.removeprefix("unix://"))
        if url.scheme == "tcp" and url.hostname:
            tls = _tls(self.certificates) if self.certificates else None
            return await asyncio.open_connection(url.hostname, url.port or (2376 if tls else 2375), ssl=tls)
        if url.scheme == "ssh" and url.hostname:
            return await stack.enter_async_context(_through_ssh(url))
        raise ValueError("the address should be like unix://PATH, tcp://HOST:PORT or ssh://USER@HOST")


def current() -> Endpoint:
    """The Docker engine that DOCKER_HOST or the current Docker context selects."""
    config = Path(os.environ.get("DOCKER_CONFIG") or Path.home() / ".docker")
    if address := os.environ.get("DOCKER_HOST"):
        folder = os.environ.get("DOCKER_CERT_PATH")
        return Endpoint(address, Path(folder or config) if folder or os.environ.get("DOCKER_TLS_VERIFY") else None)
    name = os.environ.get("DOCKER_CONTEXT")
    with contextlib.suppress(OSError, ValueError, AttributeError):
        name = name or json.loads((config / "config.json").read_bytes()).get("currentContext")
    if not name or name == "default":
        return Endpoint(_DEFAULT)
    key = hashlib.sha256(name.encode()).hexdigest()
    try:
        address = json.loads((config / f"contexts/meta/{key}/meta.json").read_bytes())["Endpoints"]["docker"]["Host"]
    except (OSError, ValueError, KeyError) as error:
        raise LabError(f"the Docker context {name!r} can't be read; see `docker context ls`") from error
    certificates = config / f"contexts/tls/{key}/docker"
    return Endpoint(address, certificates if certificates.is_dir() else None)


def _tls(folder: Path) -> ssl.SSLContext:
    authority = folder / "ca.pem"
    context = ssl.create_default_context(cafile=authority if authority.exists() else None)
    if (folder / "cert.pem").exists():
        context.load_cert_chain(folder / "cert.pem", folder / "key.pem")
    return context


@contextlib.asynccontextmanager
async def _through_ssh(url: SplitResult) -> AsyncIterator[Stream]:
    """Connect to `docker system dial-stdio` on another machine, with the user's own ssh configuration."""
    options = [*(["-l", url.username] if url.username else []), *(["-p", str(url.port)] if url.port else [])]
    argv = ["ssh", "-T", "-oBatchMode=yes", *options, "--", str(url.hostname), "docker", "system", "dial-stdio"]
    with contextlib.ExitStack() as stack:
        async with _logins.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(_LOGINS_AT_ONCE)):
            complaints = stack.enter_context(tempfile.TemporaryFile())
            near, far = socket.socketpair()
            with far:
                reader, writer = await asyncio.open_connection(sock=near)
                stack.callback(writer.transport.abort)
                ssh = subprocess.Popen(  # noqa: ASYNC220 - it is killed, so waiting for it takes no time
                    argv, stdin=far.fileno(), stdout=far.fileno(), stderr=complaints, start_new_session=True
                )
            stack.enter_context(ssh)
            stack.callback(ssh.kill)
            writer.write(b"HEAD /_ping HTTP/1.1\r\nHost: docker\r\n\r\n")
            try:
                await reader.readuntil(b"\r\n\r\n")
            except (asyncio.IncompleteReadError, ConnectionError) as error:
                complaints.seek(0)
                raise OSError(complaints.read(300).decode(errors="replace").strip() or "ssh hung up") from error
        yield reader, writer


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while data := await reader.read(1 << 16):
        writer.write(data)
        await writer.drain()
