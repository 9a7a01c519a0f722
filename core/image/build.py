"""The image's place in the cache, and building it there once."""

import asyncio
import hashlib
import os
import shutil
from functools import cache
from pathlib import Path

from netdrill.core import settings
from netdrill.core.files import locked
from netdrill.core.image import finish, packages
from netdrill.core.lab import Finding, Progress

_REVISION = 1  # raise it when `finish` changes what it makes
_NOBODY = 65534


def owner() -> int:
    """The uid that labs run as."""
    return os.geteuid() or _NOBODY


def root() -> Path:
    return settings.cache_dir() / f"image-{_recipe()[:12]}-{owner()}" / "root"


def is_built() -> bool:
    return root().with_name("digest").exists()


def digest() -> str:
    return root().with_name("digest").read_text()


def finding() -> Finding:
    if is_built():
        return Finding("node image", f"{digest()[:19]} in {root().parent}")
    if source := packages.source():
        return Finding("node image", f"not built yet; the first lab builds it with {source}")
    remedy = "Building it needs apt-get and dpkg-deb, or Podman, or Docker; install one."
    return Finding("node image", "not built", remedy, fatal=True)


async def ensure(progress: Progress) -> str:
    """The digest of the image, which is built first if need be."""
    if not is_built():
        settings.cache_dir().mkdir(parents=True, exist_ok=True)
        async with locked(settings.cache_dir() / f"build-{owner()}.lock"):
            if not is_built():
                await _build(lambda stage, done: progress(f"Building the node image: {stage}", done))
    return digest()


async def _build(progress: Progress) -> None:
    home = root().parent
    work = home.with_name(f"build-{owner()}")
    for leftover in (work, home):  # of a build that was killed
        await asyncio.to_thread(shutil.rmtree, leftover, ignore_errors=True)
    work.mkdir(mode=0o700)
    try:
        versions = "\n".join(sorted(await packages.unpack(work, progress))) + "\n"
        progress("finishing", 0.95)
        await asyncio.to_thread(finish.finish, work / "root", owner())
        image = work / "image"
        image.mkdir(mode=0o700)
        (work / "root").rename(image / "root")
        (image / "packages").write_text(versions)
        (image / "digest").write_text("sha256:" + hashlib.sha256((_recipe() + versions).encode()).hexdigest())
        image.rename(home)
        progress("done", 1.0)
    finally:
        shutil.rmtree(work, ignore_errors=True)


@cache
def _recipe() -> str:
    recipe = hashlib.sha256(repr((_REVISION, packages.PACKAGES)).encode())
    for path in finish.own_files():
        recipe.update(str(path.relative_to(finish.OWN_FILES)).encode() + path.read_bytes())
    return recipe.hexdigest()
