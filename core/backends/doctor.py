"""The checks behind `netdrill doctor`, which say whether netdrill can run on this machine."""

import os
from collections.abc import Sequence
from pathlib import Path

from netdrill.core import registry, settings
from netdrill.core.backends import kernel_features
from netdrill.core.backends.image.node_image import Image
from netdrill.core.backends.selection import choose_backend, load_backend
from netdrill.core.case import build_network
from netdrill.core.errors import LabError, some
from netdrill.core.features.kubernetes.nodes import INOTIFY_INSTANCES
from netdrill.core.lab import Prerequisite
from netdrill.core.network import Network
from netdrill.core.system.capacity import inotify_instances, inotify_watches
from netdrill.core.system.concurrency import off_loop

_WATCHES = 8192  # the default of older kernels, which an editor or a file indexer alone can use up


async def examine(backend: str | None) -> list[Prerequisite]:
    name = await choose_backend(backend)
    own = await load_backend(name).examine()
    labs = await off_loop(lambda: [build_network(lab) for lab in registry.names("scenario")])
    return [
        Prerequisite("backend", name),
        *own,
        *([] if any(prerequisite.fatal for prerequisite in own) else await _kernel_features(name, labs)),
        _inotify(labs),
        _writable("state folder", settings.state_dir(), "NETDRILL_HOME"),
        _writable("image cache", settings.cache_dir(), "NETDRILL_CACHE"),
        _writable("results folder", settings.result_dir(), "NETDRILL_RESULT_DIR"),
    ]


async def _kernel_features(backend: str, labs: Sequence[Network]) -> list[Prerequisite]:
    """One line for each missing feature that an installed lab or fault needs, and one for all the others."""
    subject = "kernel features"
    if not Image().is_built():
        return [Prerequisite(subject, "not tried yet, as that needs the node image; run `netdrill image build` first")]
    try:
        missing = await kernel_features.missing(load_backend(backend))
    except LabError as error:
        return [Prerequisite(subject, "a trial lab couldn't be made", str(error), fatal=True)]
    lines, others = [], []
    for feature in missing:
        affected = [lab.name for lab in labs if feature in kernel_features.needed_by(lab)]
        affected += filter(None, [kernel_features.FOR_FAULTS.get(feature)])
        if affected:
            remedy = f"These can't run without it: {', '.join(affected)}. Load its module, or allow access to it."
            lines.append(Prerequisite(f"kernel: {feature}", f"missing; affects {some(affected, 3)}", remedy))
        else:
            others.append(feature)
    detail = f"no {', '.join(others)}; no lab in `env list` needs them, but an imported one may"
    return [*lines, Prerequisite(subject, detail if others else "the rest are there" if lines else "all are there")]


def _inotify(labs: Sequence[Network]) -> Prerequisite:
    """Whether the limits on watching files, which all of a user's processes share, leave room for a cluster."""
    sizes = {lab.name: size for lab in labs if (size := sum(node.is_clustered for node in lab.nodes))}
    instances, watches = inotify_instances(), inotify_watches()
    if instances is None or watches is None:
        return Prerequisite("inotify", "its limits can't be read")
    detail = f"{instances} instances and {watches} watches"
    # Half of the instances are left for the user's other programs.
    short = [name for name, size in sizes.items() if instances < 2 * size * INOTIFY_INSTANCES or watches <= _WATCHES]
    remedy = (
        f"That may be too few for {some(short)}. Run: sudo sysctl -w "
        f"fs.inotify.max_user_instances={max(instances, 512)} fs.inotify.max_user_watches={max(watches, 524288)}"
    )
    return Prerequisite("inotify", detail, remedy if short else "")


def _writable(subject: str, folder: Path, variable: str) -> Prerequisite:
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return Prerequisite(subject, str(folder))
    return Prerequisite(subject, f"{folder} can't be written", f"Set {variable} to a folder that can.", fatal=True)
