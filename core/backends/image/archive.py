"""Downloading Debian 13's packages from a mirror, and verifying that Debian signed them. It needs no apt."""

import asyncio
import contextlib
import hashlib
import lzma
import platform
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Self

import httpx2
import pysequoia

from netdrill.core.backends.image import debs, mirrors
from netdrill.core.backends.image.packages import Index, Package
from netdrill.core.errors import LabError

CODENAME = "trixie"
# The fingerprints of Debian 13's stable release key and of its archive signing key. These are all that is trusted.
SIGNERS = ("41587f7db8c774bccf131416762f67a0b2c39de4", "04b54c3cdca79751b16bc6b5225629df75b188bd")

_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}
_TRIES = 3
_LARGEST_INDEX = 100 << 20  # bytes; the limit for files whose size isn't known from a signed list


@dataclass(frozen=True)
class Archive:
    """Debian 13 on one mirror, with an index whose signature has been verified."""

    client: httpx2.AsyncClient
    url: str
    version: str  # the point release, such as 13.8
    index: Index

    @classmethod
    async def read(cls, client: httpx2.AsyncClient, url: str) -> Self:
        """Download and verify a mirror's index. Raises LabError if it isn't a mirror of Debian 13.

        A host such as Ubuntu lacks Debian's keys, so they are taken from the mirror's own `debian-archive-keyring`
        package. That is safe because only a key with a known fingerprint is used.
        """
        signed = await _get(client, f"{url}/dists/{CODENAME}/InRelease", _LARGEST_INDEX)
        path = f"main/binary-{_ARCHITECTURES.get(platform.machine(), platform.machine())}/Packages.xz"
        packed = await _get(client, f"{url}/dists/{CODENAME}/{path}", _LARGEST_INDEX)
        try:
            index = await asyncio.to_thread(lambda: Index(lzma.decompress(packed).decode()))
        except (lzma.LZMAError, UnicodeError):
            raise LabError("its index of packages can't be read") from None
        if not (keyring := index.package("debian-archive-keyring")):
            raise LabError("it isn't a Debian mirror")
        release = _verified(signed, await _get(client, f"{url}/{keyring.filename}", _LARGEST_INDEX))
        field = dict(re.findall(r"(?m)^(\w+): (.*)", release))
        if field.get("Codename") != CODENAME:
            raise LabError(f"it has another release under the name {CODENAME}")
        if not re.search(rf"(?m)^ {hashlib.sha256(packed).hexdigest()} +\d+ {re.escape(path)}$", release):
            raise LabError("its index of packages isn't the one that Debian signed")
        return cls(client, url, field["Version"], index)

    async def download(self, package: Package) -> bytes:
        """Download a package, and check it against the signed index."""
        try:
            deb = await _get(self.client, f"{self.url}/{package.filename}", package.size)
            if hashlib.sha256(deb).hexdigest() != package.sha256:
                raise LabError("it isn't the file that Debian signed")
        except LabError as error:
            mirror = mirrors.without_password(self.url)
            raise LabError(f"{package} couldn't be fetched from {mirror}: {error}") from None
        return deb


@contextlib.asynccontextmanager
async def debian() -> AsyncIterator[Archive]:
    """Open the first of the candidate mirrors that has Debian 13."""
    failures = []
    async with httpx2.AsyncClient(follow_redirects=True, timeout=httpx2.Timeout(120, connect=10)) as client:
        for url in mirrors.candidates():
            try:
                archive = await Archive.read(client, url)
            except LabError as error:
                failures.append(f"\n  {mirrors.without_password(url)}: {error}")
            else:
                yield archive
                return
    raise LabError(
        f"the node image needs a mirror of Debian 13, and none could be used:{''.join(failures)}\nSet "
        "NETDRILL_DEBIAN_MIRROR, and http_proxy or https_proxy if you need a proxy; or see `netdrill image import`."
    )


def _verified(signed: bytes, keyring_package: bytes) -> str:
    """The text of a signed Release file. Raises LabError unless one of SIGNERS signed it."""
    try:
        keyrings = debs.read(keyring_package, "data", f"-{CODENAME}-stable.pgp")
        keyrings += debs.read(keyring_package, "data", f"-{CODENAME}-automatic.pgp")
        keys = [key for keyring in keyrings for key in pysequoia.Cert.split_bytes(keyring)]
        result = pysequoia.verify(signed, lambda _: [key for key in keys if key.fingerprint in SIGNERS])
    except Exception as error:
        raise LabError("its Release file doesn't have a valid signature of Debian's") from error
    assert result.valid_sigs, "pysequoia raises an error if no signature is valid"
    return (result.bytes or b"").decode()


async def _get(client: httpx2.AsyncClient, url: str, limit: int) -> bytes:
    """Download at most `limit` bytes. It tries again after a broken transfer or an error of the server's."""
    for attempt in range(_TRIES):
        await asyncio.sleep(attempt)
        try:
            async with client.stream("GET", url) as response:
                if response.status_code == 200:
                    return await _body(response, limit)
                cause = f"HTTP {response.status_code}"
                if response.status_code < 500 and response.status_code != 429:
                    break
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            cause = str(error) or type(error).__name__
            if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.InvalidURL):
                break
    raise LabError(cause)


async def _body(response: httpx2.Response, limit: int) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > limit:
            raise LabError("it sent a file that is too large")
    return bytes(body)
