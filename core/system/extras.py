"""The optional dependencies, which a checkout's environment installs when they are first needed."""

import importlib.util
import subprocess
import sys
from pathlib import Path

from netdrill.core.errors import Unsupported
from netdrill.core.system.text import one_line

_MODULES = {
    "kathara": ("Kathara", "docker"),
    "netlab": ("netsim",),
    "openenv": ("openenv",),
    "ray": ("ray",),
    "web": ("textual_serve",),
}


def is_installed(extra: str) -> bool:
    return all(map(importlib.util.find_spec, _MODULES[extra]))


def can_be_added() -> bool:
    """Whether this environment was made by scripts/setup, which leaves a link to itself in it."""
    return _setup().exists()


def how_to_install(extra: str) -> str:
    return f"run `pip install '.[{extra}]'` in netdrill's clone"


def require(extra: str) -> None:
    """Install an extra from its pinned hashes if need be. Raises Unsupported if it is missing and can't be added."""
    if is_installed(extra):
        return
    if not can_be_added():
        raise Unsupported(f"netdrill's `{extra}` extra isn't installed; {how_to_install(extra)}")
    print(f"Installing netdrill's `{extra}` extra (once)", file=sys.stderr, flush=True)
    done = subprocess.run([_setup(), extra], stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Unsupported(f"the `{extra}` extra couldn't be installed: {one_line(done.stderr[-400:], 400)}")
    importlib.invalidate_caches()


def _setup() -> Path:
    return Path(sys.prefix, "setup")
