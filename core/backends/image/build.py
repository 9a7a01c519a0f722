"""Locating a node image in the cache, and building it there on first use."""

import asyncio
import hashlib
import os
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from netdrill.core import settings
from netdrill.core.backends.image import conda, finish, packages
from netdrill.core.lab import Prerequisite, Progress
from netdrill.core.system.files import locked

_REVISION = 2  # raise it when `finish` changes what it makes
_NOBODY = 65534


def owner() -> int:
    """The uid that labs run as."""
    return os.geteuid() or _NOBODY


@dataclass(frozen=True)
class Image:
    """A node image: the standard packages, plus the large `extras` that only some labs need."""

    extras: tuple[str, ...] = ()

    @property
    def root(self) -> Path:
        return settings.cache_dir() / f"image-{self._recipe[:12]}-{owner()}" / "root"

    def is_built(self) -> bool:
        return self.root.with_name("digest").exists()

    def digest(self) -> str:
        return self.root.with_name("digest").read_text()

    def prerequisite(self) -> Prerequisite:
        if self.is_built():
            return Prerequisite("node image", f"{self.digest()[:19]} in {self.root.parent}")
        if source := packages.source():
            return Prerequisite("node image", f"not built yet; the first lab builds it with {source}")
        remedy = "Building it needs apt-get and dpkg-deb, or Podman, or Docker; install one."
        return Prerequisite("node image", "not built", remedy, fatal=True)

    async def ensure(self, progress: Progress) -> str:
        """Build the image if it isn't in the cache, and return its digest."""
        if not self.is_built():
            settings.cache_dir().mkdir(parents=True, exist_ok=True)
            async with locked(settings.cache_dir() / f"build-{owner()}.lock"):
                if not self.is_built():
                    await self._build(lambda stage, done: progress(f"Building the node image: {stage}", done))
        return self.digest()

    async def _build(self, progress: Progress) -> None:
        home = self.root.parent
        work = home.with_name(f"build-{owner()}")
        for leftover in (work, home):  # left by a build that was killed
            await asyncio.to_thread(shutil.rmtree, leftover, ignore_errors=True)
        work.mkdir(mode=0o700)
        try:
            specs = list(filter(conda.is_spec, self.extras))
            debian = [name for name in (*packages.PACKAGES, *self.extras) if name not in specs]
            share = 0.5 if specs else 1.0
            archives = await packages.unpack(work, lambda stage, done: progress(stage, done * share), debian)
            if specs:
                archives += await conda.install(work, lambda stage, done: progress(stage, share + 0.45 * done), specs)
            versions = "\n".join(sorted(archives)) + "\n"
            progress("finishing", 0.95)
            await asyncio.to_thread(finish.finish, work / "root", owner())
            image = work / "image"
            image.mkdir(mode=0o700)
            (work / "root").rename(image / "root")
            (image / "packages").write_text(versions)
            (image / "digest").write_text("sha256:" + hashlib.sha256((self._recipe + versions).encode()).hexdigest())
            image.rename(home)
            progress("done", 1.0)
        finally:
            shutil.rmtree(work, ignore_errors=True)

    @cached_property
    def _recipe(self) -> str:
        recipe = hashlib.sha256(repr((_REVISION, packages.PACKAGES, sorted(self.extras))).encode())
        for path in finish.own_files():
            recipe.update(str(path.relative_to(finish.OWN_FILES)).encode() + path.read_bytes())
        return recipe.hexdigest()
