"""Changing the cache of image layers: adding, removing, exporting and importing them."""

import asyncio
import contextlib
import os
import shutil
from collections.abc import AsyncIterator
from pathlib import Path

from netdrill.core.backends.image import finish, layers
from netdrill.core.backends.image.layers import MANIFEST, Layer
from netdrill.core.backends.image.tar import tar
from netdrill.core.errors import BadInput, LabError
from netdrill.core.system.concurrency import uninterrupted
from netdrill.core.system.files import locked


def contents() -> list[Layer]:
    """Every layer in the cache, with the bases first."""
    return _layers_in(layers.folder())


def is_current(layer: Layer) -> bool:
    """Whether a lab that boots now could use the layer."""
    return layer.fits(next(iter(layers.built()), None))


@contextlib.asynccontextmanager
async def changing() -> AsyncIterator[None]:
    """Hold the lock that lets one process at a time change the cache."""
    layers.folder().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    layers.folder().mkdir(exist_ok=True)
    layers.folder().chmod(0o755)
    async with locked(layers.folder().with_name("lock")):
        yield


@contextlib.asynccontextmanager
async def scratch() -> AsyncIterator[Path]:
    """An empty folder on the cache's file system, for the holder of `changing`."""
    work = layers.folder().with_name("work")
    await _delete(work)  # left by a process that was killed
    work.mkdir()
    try:
        yield work
    finally:
        await uninterrupted(_delete(work))


async def add(home: Path, layer: Layer) -> None:
    """Move a complete layer from the scratch folder into the cache, in place of any that has its name."""
    await uninterrupted(asyncio.to_thread(finish.give_to, home / "root", layers.owner()))
    home.chmod(0o755)
    if (place := layers.folder() / layer.name).exists() and not await _remove(place):
        raise LabError(f"a running lab uses the image layer {layer.name}; see `netdrill session ps`")
    home.rename(place)


async def prune(*, everything: bool) -> dict[Layer, bool]:
    """Remove the outdated layers, or all. Returns each, and whether it was removed; one in use by a lab isn't."""
    async with changing():
        unwanted = [layer for layer in contents() if everything or not is_current(layer)]
        return {layer: await _remove(layer.root.parent) for layer in unwanted}


async def export_to(path: Path) -> list[Layer]:
    """Write the current layers to a tar archive, which is compressed if its name ends in .gz, .xz or .zst."""
    async with changing():
        if not (current := list(filter(is_current, contents()))):
            raise BadInput("there is no image to export; run `netdrill image build` first")
        draft = path.absolute().with_name(f".{os.getpid()}-{path.name}")
        try:
            options = ("--create", "--auto-compress", f"--file={draft}", "--owner=0", "--group=0", "--numeric-owner")
            await tar(*options, f"--directory={layers.folder()}", *(layer.name for layer in current))
            draft.replace(path)
        except LabError as error:
            raise BadInput(f"{path} couldn't be written: {error}") from None
        finally:
            draft.unlink(missing_ok=True)
        return current


async def import_from(path: Path) -> list[Layer]:
    """Add the layers of an exported archive. They replace the cache's own builds, so that all machines match."""
    async with changing(), scratch() as work:
        try:
            await tar("--extract", f"--file={path.absolute()}", f"--directory={work}", "--no-same-owner")
        except LabError as error:
            raise BadInput(f"{path} couldn't be read: {error}") from None
        if not (found := _layers_in(work)):
            raise BadInput(f"{path} wasn't written by `netdrill image export`")
        if not all(layer.fits(found[0]) for layer in found):
            raise BadInput(f"{path} is from another release of netdrill or another CPU architecture; export it again")
        for layer in (layer for layer in found if layer not in contents()):
            await add(work / layer.name, layer)
        return found


def megabytes_in(root: Path) -> int:
    """The disk space that a folder takes."""
    entries = (os.lstat(name, dir_fd=fd) for _, folders, files, fd in os.fwalk(root) for name in (*folders, *files))
    return round(sum({entry.st_ino: entry.st_blocks for entry in entries}.values()) * 512 / 1e6)


def _layers_in(folder: Path) -> list[Layer]:
    """The layers in a folder. One that is reached through a symlink doesn't count, as its files are elsewhere."""
    roots = (root for root in sorted(folder.glob("*/root")) if not (root.is_symlink() or root.parent.is_symlink()))
    return [layer for root in roots if (layer := Layer.read(root.parent)) and layer.name == root.parent.name]


async def _remove(home: Path) -> bool:
    """Remove a layer's folder, unless a running lab uses it."""
    try:
        async with locked(home / MANIFEST, timeout=0):
            (home / MANIFEST).unlink()  # first, so that a half-removed layer is never taken for a whole one
            await uninterrupted(_delete(home))
    except BlockingIOError:
        return False
    return True


async def _delete(folder: Path) -> None:
    await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)
