"""The node image that a lab needs: finding it in the cache, and having it built on first use."""

import hashlib
import shutil
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from netdrill.core.backends.image import layers
from netdrill.core.backends.image.layers import Layer
from netdrill.core.errors import LabError
from netdrill.core.lab import Prerequisite, Progress
from netdrill.core.system.concurrency import preload

if TYPE_CHECKING:
    from netdrill.core.network import Network


@dataclass(frozen=True)
class Image:
    """A node image: the base layer, a layer with the `extras` that only some labs need, and optional layers."""

    extras: tuple[str, ...] = ()
    with_monitoring: bool = False
    with_wireshark: bool = False

    @classmethod
    def of(cls, network: "Network | None") -> Self:
        """The image that a network needs, or the standard one."""
        return cls(network.packages, bool(network.production), network.has_wireshark) if network else cls()

    @property
    def _additions(self) -> list[tuple[str, ...]]:
        """The packages of each layer over the base."""
        optional = {layers.MONITORING_PACKAGES: self.with_monitoring, layers.WIRESHARK_PACKAGES: self.with_wireshark}
        return [*filter(None, [self.extras]), *(packages for packages, is_wanted in optional.items() if is_wanted)]

    def is_built(self) -> bool:
        return len(layers.built(*self._additions)) > len(self._additions)

    def layers(self) -> list[Layer]:
        """The image's layers, from the base up."""
        if len(found := layers.built(*self._additions)) <= len(self._additions):
            raise LabError("the node image was removed while a lab was starting; try again")
        return found

    def digest(self) -> str:
        base, *others = (layer.digest for layer in self.layers())
        if len(others) > 1:
            return "sha256:" + hashlib.sha256("".join(others).encode()).hexdigest()
        return others[0] if others else base

    def prerequisite(self) -> Prerequisite:
        if self.is_built():
            return Prerequisite("node image", f"Debian {self.layers()[0].debian}, {self.digest()[:19]}")
        if shutil.which("tar"):
            return Prerequisite("node image", "not built yet; the first lab builds it, or `netdrill image build` does")
        return Prerequisite("node image", "not built", "Building it needs GNU tar; install that.", fatal=True)

    async def ensure(self, progress: Progress) -> str:
        """Build the layers that aren't in the cache, and return the image's digest."""
        if not self.is_built():
            await (await preload("netdrill.core.backends.image.build")).build_missing(self._additions, progress)
        return self.digest()
