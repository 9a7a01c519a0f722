"""Building the layers of a node image from Debian 13's packages, and from conda-forge's."""

import asyncio
import lzma
from collections.abc import Collection, Sequence
from pathlib import Path

from netdrill.core.backends.image import cache, conda, debs, finish, layers
from netdrill.core.backends.image.archive import Archive, debian
from netdrill.core.backends.image.layers import Layer
from netdrill.core.backends.image.packages import Package
from netdrill.core.backends.image.tar import tar
from netdrill.core.errors import BadInput
from netdrill.core.lab import Progress
from netdrill.core.system.concurrency import together, uninterrupted

_DOWNLOADS = 8  # at once
_TAR_OPTIONS = ("--no-same-owner", "--anchored", *(f"--exclude=./{path}" for path in finish.UNWANTED))


async def build_missing(additions: Sequence[tuple[str, ...]], progress: Progress) -> None:
    """Build the base layer and a layer for each set of extra packages, unless they are in the cache."""

    def report(stage: str, done: float) -> None:
        progress(f"Building the node image: {stage}", done)

    async with cache.changing():
        if len(have := layers.built(*additions)) > len(additions):
            return  # another process has built it meanwhile
        report("reading Debian's index", 0.0)
        async with debian() as archive:
            base = have[0] if have else await _build(archive, (), None, report)
            for extras in additions:
                if len(layers.built(extras)) < 2:
                    await _build(archive, extras, base, report)
    report("done", 1.0)


async def unpack_packages(
    archive: Archive, wanted: Sequence[str], root: Path, progress: Progress, have: Collection[str] = ()
) -> list[str]:
    """Unpack packages and their dependencies into `root`, and return the name and version of each.

    `wanted` holds names of Debian's packages, parts of them as `PACKAGE:/PATH`, and paths of .deb files. The versions
    in `have` are left out.
    """
    files = dict(_read_deb(Path(name)) for name in wanted if name.endswith(".deb"))
    names = [name for name in wanted if not name.endswith(".deb")]
    parts = dict(name.split(":/", 1) for name in names if ":/" in name)
    whole = archive.index.with_dependencies((name for name in names if ":/" not in name), files)
    packages = [each for each in (*whole, *map(archive.index.require, parts)) if str(each) not in have]
    total, done, writing = sum(package.size for package in packages) or 1, 0, asyncio.Lock()

    async def unpack(package: Package) -> None:
        nonlocal done
        content = files.get(package) or await asyncio.to_thread(debs.tar_of, await archive.download(package), "data")
        async with writing:  # two tars that make the same folder can fail
            members = [f"./{parts[package.name]}"] if package.name in parts else []
            await tar("--extract", "--file=-", f"--directory={root}", *_TAR_OPTIONS, *members, stdin=content)
        done += package.size
        progress("fetching Debian's packages", done / total)

    await together(map(unpack, sorted(packages, key=lambda package: -package.size)), limit=_DOWNLOADS)
    return list(map(str, packages))


async def _build(archive: Archive, extras: tuple[str, ...], base: Layer | None, progress: Progress) -> Layer:
    specs = list(filter(conda.is_spec, extras))
    # A layer is resolved together with the base's packages, so that both make the same choices among alternatives.
    wanted = [*layers.BASE_PACKAGES, *(name for name in extras if name not in specs)]
    share = 0.3 if specs else 0.9
    async with cache.scratch() as work:
        (root := work / "layer/root").mkdir(parents=True)
        have = set(base.packages if base else ())
        held = await unpack_packages(archive, wanted, root, lambda stage, done: progress(stage, done * share), have)
        if specs:
            held += await conda.install(root, work, lambda stage, done: progress(stage, share + 0.6 * done), specs)
        progress("finishing", 0.9)
        await uninterrupted(asyncio.to_thread(finish.finish, root, base.root if base else root))
        name, size = layers.name_for(extras, base), await asyncio.to_thread(cache.megabytes_in, root)
        layer = Layer(name, extras, base.digest if base else "", archive.version, tuple(sorted(held)), size)
        layer.write(root.parent)
        await cache.add(root.parent, layer)
    return layer


def _read_deb(path: Path) -> tuple[Package, bytes]:
    """A package that the user gave as a file, and the tar archive of its files."""
    try:
        deb = path.read_bytes()
        return Package.parse(b"".join(debs.read(deb, "control", "/control")).decode()), debs.tar_of(deb, "data")
    except (OSError, ValueError, lzma.LZMAError, BadInput) as error:
        raise BadInput(f"{path} can't be added to the node image: {getattr(error, 'strerror', error)}") from None
