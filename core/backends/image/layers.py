"""The layers of node images, as they are kept in the cache.

A lab uses the base, at most one layer with its own extra packages, and the monitoring layer if it is a production lab.
"""

import hashlib
import json
import os
import platform
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Self

from netdrill.core import settings
from netdrill.core.backends.image import finish
from netdrill.core.system.digests import file_digest

BASE_PACKAGES = (
    "base-files", "bash", "coreutils", "dash", "debianutils", "diffutils", "findutils", "grep", "gzip", "hostname",
    "libc-bin", "mawk", "mount", "ncurses-base", "ncurses-bin", "netbase", "procps", "sed", "tar", "util-linux",
    "jq", "less", "nano", "python3-minimal", "vim-tiny",
    "conntrack", "curl", "ethtool", "fping", "ifupdown", "iperf3", "iproute2", "iptables", "iputils-arping",
    "iputils-ping", "mtr-tiny", "net-tools", "netcat-openbsd", "nftables", "tcpdump", "traceroute",
    "apache2-utils", "bind9-dnsutils",
    "bind9", "frr", "isc-dhcp-client", "isc-dhcp-relay", "isc-dhcp-server", "nginx", "radvd",
    "wireguard-go", "wireguard-tools",
)  # fmt: skip
# `PACKAGE:/PATH` takes only that path from a package, and none of its dependencies. Whole, these would take 300 MB.
MONITORING_PACKAGES = (
    "git:/usr/bin/git", "libbz2-1.0:/usr/lib", "liblz4-1:/usr/lib", "nfdump:/usr/bin", "softflowd:/usr/sbin",
    "victoria-metrics:/usr/bin/victoria-metrics",
)  # fmt: skip
WIRESHARK_PACKAGES = ("tshark",)
MANIFEST = "layer.json"  # a running lab holds a shared lock on it, so that its layer isn't removed

_REVISION = 4  # raise it when a build changes what it makes from the same packages
_NOBODY = 65534


def owner() -> int:
    """The uid that labs run as."""
    return os.geteuid() or _NOBODY


def folder() -> Path:
    """The folder that holds the layers. Only its parent is private, since labs must read it as `owner`."""
    return settings.cache_dir() / f"images-{owner()}" / "layers"


@dataclass(frozen=True)
class Layer:
    """A layer that has been built: the content of its manifest."""

    name: str  # of its folder, from `name_for`
    extras: tuple[str, ...]  # the packages that were asked for; none for the base
    base_digest: str  # of the base that it was built over; empty for the base
    debian: str  # the point release
    packages: tuple[str, ...]  # the name and version of all that it holds
    megabytes: int

    @classmethod
    def read(cls, home: Path) -> Self | None:
        """The layer in a folder, or None if the folder has none that this release can read."""
        try:
            fields = json.loads((home / MANIFEST).read_bytes())
            return cls(**fields | {"extras": tuple(fields["extras"]), "packages": tuple(fields["packages"])})
        except (OSError, ValueError, TypeError, KeyError):
            return None

    def write(self, home: Path) -> None:
        (home / MANIFEST).write_text(json.dumps(asdict(self), indent=1))

    @property
    def root(self) -> Path:
        return folder() / self.name / "root"

    @property
    def digest(self) -> str:
        """Identifies the image of which this is the top layer, down to the version of each package."""
        return "sha256:" + hashlib.sha256("\n".join((self.name, *self.packages)).encode()).hexdigest()

    def fits(self, base: "Layer | None") -> bool:
        """Whether this release of netdrill would use the layer, on this kind of machine and with this base."""
        return self.name == name_for(self.extras, base) if base or not self.extras else False


def name_for(extras: tuple[str, ...] = (), base: Layer | None = None) -> str:
    """The name of the base layer, or of the layer that adds `extras` to `base`. It changes if the recipe does."""
    if not (extras and base):
        return f"base-{_short_hash(_REVISION, platform.machine(), BASE_PACKAGES, _own_files())}"
    contents = [file_digest(Path(name)) if name.endswith(".deb") else name for name in sorted(extras)]
    return f"extra-{_short_hash(base.digest, contents)}"


def built(*additions: tuple[str, ...]) -> list[Layer]:
    """The base, and the layer for each set of extra packages, as far as they are in the cache."""
    if not (base := Layer.read(folder() / name_for())):
        return []
    return [base, *filter(None, (Layer.read(folder() / name_for(extras, base)) for extras in additions))]


def _short_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


@cache
def _own_files() -> str:
    return _short_hash(*((str(path.relative_to(finish.OWN_FILES)), path.read_bytes()) for path in finish.own_files()))
