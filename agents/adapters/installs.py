"""Installing the adapters' Python environments and npm programs into the cache, on first use."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from netdrill.core.errors import Unsupported
from netdrill.core.settings import cache_dir
from netdrill.core.system.files import locked
from netdrill.core.system.redaction import without_keys
from netdrill.core.system.text import one_line

_PINS = Path(__file__).with_name("requirements")
_DONE = "installed"


async def python_with(requirements: str) -> Path:
    """Return the Python of a cached environment that has the named pinned requirements, creating it if needed."""
    pins = _PINS / f"{requirements}.txt"
    home = _home(requirements, f"{pins.read_text()}{sys.base_prefix}{sys.version}")
    python = home / "bin/python"
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--require-hashes", "--no-deps", "-r", pins)
    await _ensure(home, requirements, [(sys.executable, "-m", "venv", home), (python, "-I", *pip)])
    return python


async def npm_program(package: str, program: str) -> Path:
    """Return the path of a program from an npm package, installing the package into the cache if needed."""
    home = _home(program, package)
    await _ensure(home, package, [("npm", "install", "--no-audit", "--no-fund", "--prefix", home, package)])
    return home / "node_modules/.bin" / program


def _home(name: str, version: str) -> Path:
    return cache_dir() / "agents" / f"{name}-{hashlib.sha256(version.encode()).hexdigest()[:12]}"


async def _ensure(home: Path, what: str, commands: Sequence[Sequence[str | Path]]) -> None:
    home.parent.mkdir(parents=True, exist_ok=True)
    async with locked(home.with_suffix(".lock")):
        if (home / _DONE).exists():
            return
        print(f"Installing {what} in {home} (once)", file=sys.stderr, flush=True)
        shutil.rmtree(home, ignore_errors=True)
        for argv in commands:
            await _run(argv, what)
        (home / _DONE).touch()


async def _run(argv: Sequence[str | Path], what: str) -> None:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    process = await asyncio.create_subprocess_exec(
        *argv,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=environment,
        umask=0o022,  # when netdrill runs as root, the sandbox reads these files as another user
    )
    try:
        _, said = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        last = " ".join(without_keys(said.decode(errors="replace")).strip().split("\n")[-3:])
        raise Unsupported(f"{what} couldn't be installed: {one_line(last, 400)}")
