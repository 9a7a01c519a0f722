"""Choosing the Debian mirror from which node images are built."""

import contextlib
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from netdrill.core import settings
from netdrill.core.errors import BadInput

SNAPSHOT = "https://snapshot.debian.org/archive/debian/20261122T000000Z"  # the day after Debian 13.8 was released

_LIST_SOURCES = ("apt-get", "indextargets", "--no-release-info", "--format", "$(COMPONENT) $(REPO_URI)")
_MIRROR_LIST = "mirror+file:"  # a source that names a file of mirrors, as in Debian's cloud images


def candidates() -> list[str]:
    """The URLs to try, in order: NETDRILL_DEBIAN_MIRROR alone, or else the host's apt sources and then the snapshot.

    Some of the host's sources won't be Debian mirrors. They are passed over when Debian's signature isn't found there.
    """
    if not (chosen := settings.setting("DEBIAN_MIRROR")):
        return [*sorted(_of_the_host(), key=lambda url: not url.endswith("/debian")), SNAPSHOT]
    if not _is_http(chosen):
        raise BadInput("NETDRILL_DEBIAN_MIRROR should be an http or https URL, such as https://deb.debian.org/debian")
    return [chosen.rstrip("/")]


def without_password(url: str) -> str:
    """A mirror's URL as it may be shown."""
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def _of_the_host() -> list[str]:
    urls = []
    with contextlib.suppress(OSError):  # the host has no apt
        for line in subprocess.run(_LIST_SOURCES, capture_output=True, text=True, check=False).stdout.splitlines():
            component, _, url = line.partition(" ")
            if component == "main":
                is_list = url.startswith(_MIRROR_LIST)
                urls += Path(url.removeprefix(_MIRROR_LIST)).read_text().split() if is_list else [url]
    return list(dict.fromkeys(url.rstrip("/") for url in urls if _is_http(url)))


def _is_http(url: str) -> bool:
    return url.startswith(("http://", "https://"))
