"""The node image that a lab needs: finding it in the cache, and having it built on first use."""

import shutil
from dataclasses import dataclass

from netdrill.core.backends.image import layers
from netdrill.core.backends.image.layers import Layer
from netdrill.core.errors import LabError
from netdrill.core.lab import Prerequisite, Progress
from netdrill.core.system.concurrency import preload


@dataclass(frozen=True)
class Image:
    """A node image: the base layer, and a layer with the `extras` that only some labs need."""

    extras: tuple[str, ...] = ()

    def is_built(self) -> bool:
        return len(layers.built(self.extras)) > bool(self.extras)

    def layers(self) -> list[Layer]:
        """The image's layers, from the base up."""
        if len(found := layers.built(self.extras)) <= bool(self.extras):
            raise LabError("the node image was removed while a lab was starting; try again")
        return found

    def digest(self) -> str:
        return self.layers()[-1].digest

    def prerequisite(self) -> Prerequisite:
        if self.is_built():
            return Prerequisite("node image", f"Debian {self.layers()[0].debian}, {self.digest()[:19]}")
        if shutil.which("tar"):
            return Prerequisite("node image", "not built yet; the first lab builds it, or `netdrill image build` does")
        return Prerequisite("node image", "not built", "Building it needs GNU tar; install that.", fatal=True)

    async def ensure(self, progress: Progress) -> str:
        """Build the layers that aren't in the cache, and return the image's digest."""
        if not self.is_built():
            await (await preload("netdrill.core.backends.image.build")).build_missing(self.extras, progress)
        return self.digest()
