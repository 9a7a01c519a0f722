"""Adding programs from conda-forge to an image. It needs no conda on the machine, and leaves nothing there."""

import platform
from collections.abc import Sequence
from pathlib import Path

from netdrill.core.errors import LabError
from netdrill.core.lab import Progress
from netdrill.core.system.text import one_line

CHANNEL = "conda-forge"

_PREFIX = "usr/local"


def is_spec(package: str) -> bool:
    """Whether a package is named as one of conda-forge's, rather than Debian's."""
    return package.startswith(f"{CHANNEL}::")


async def install(root: Path, work: Path, progress: Progress, specs: Sequence[str]) -> list[str]:
    """Install conda packages into `root`, with downloads in `work`. Returns the name and version of each."""
    import rattler
    from rattler import exceptions

    glibc = rattler.GenericVirtualPackage(
        rattler.PackageName("__glibc"), rattler.Version("2.28"), rattler.BuildString("0")
    )  # no newer than the image's glibc; the host may have none
    try:
        progress(f"reading {CHANNEL}'s index", 0.0)
        records = await rattler.solve(
            [CHANNEL],
            [spec.partition("::")[2] for spec in specs],
            gateway=rattler.Gateway(cache_dir=work / "index"),
            platforms=["linux-aarch64" if platform.machine() in ("aarch64", "arm64") else "linux-64", "noarch"],
            virtual_packages=[glibc],
        )
        progress(f"downloading from {CHANNEL}", 0.3)
        await rattler.install(
            records,
            root / _PREFIX,
            cache_dir=work / "conda",
            alternative_target_prefix=f"/{_PREFIX}",
            execute_link_scripts=False,
            show_progress=False,
        )
    except (exceptions.GatewayError, exceptions.SolverError, exceptions.InstallerError) as error:
        cause = one_line(str(error), 400)
        raise LabError(
            f"{CHANNEL}'s packages couldn't be fetched: {cause}\nCheck the network, then try again."
        ) from None
    return [f"{CHANNEL}::{record.name.normalized} {record.version}-{record.build}" for record in records]
