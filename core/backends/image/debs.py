"""Reading .deb files, without dpkg and without running their maintainer scripts."""

import gzip
import io
import lzma
import tarfile
from collections.abc import Callable

from netdrill.core.errors import BadInput

_MAGIC = b"!<arch>\n"
_HEADER = 60  # the bytes before each member of an `ar` archive
_DECOMPRESS: dict[str, Callable[[bytes], bytes]] = {"tar": bytes, "xz": lzma.decompress, "gz": gzip.decompress}


def read(deb: bytes, part: str, suffix: str) -> list[bytes]:
    """The content of the files whose paths end in `suffix`, in a package's `control` or `data` part."""
    with tarfile.open(fileobj=io.BytesIO(tar_of(deb, part))) as archive:
        wanted = (member for member in archive if member.isfile() and member.name.endswith(suffix))
        return [file.read() for file in map(archive.extractfile, wanted) if file]


def tar_of(deb: bytes, part: str) -> bytes:
    """The uncompressed tar archive that holds one part of a package."""
    offset = len(_MAGIC)
    while deb.startswith(_MAGIC) and (header := deb[offset : offset + _HEADER]):
        name, size, start = header[:16].decode().rstrip(" /"), int(header[48:58]), offset + _HEADER
        if name.startswith(f"{part}.tar"):
            if (compression := name.rpartition(".")[2]) not in _DECOMPRESS:
                raise BadInput(f"it is compressed with {compression}; repack it with `dpkg-deb --build -Zxz`")
            return _DECOMPRESS[compression](deb[start : start + size])
        offset = start + size + size % 2
    raise BadInput("it isn't a Debian package")
