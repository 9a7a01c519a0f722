"""Finding the files that a program needs, so that a sandbox can expose those and no others."""

import ast
import asyncio
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from netdrill.core.errors import BadInput

GUEST = Path(__file__).with_name("guest").resolve()

_PREFIX_PARTS = ("bin", "lib", "lib64", "libexec", "ssl", "pyvenv.cfg")
_NODE_PROJECT_FILES = ("node_modules", "package.json")
_PATHS_SCRIPT = """
import sys
del sys.path[0]
import importlib.util, json
specs = filter(None, map(importlib.util.find_spec, sys.argv[1:]))
homes = [home for spec in specs for home in spec.submodule_search_locations or [spec.origin]]
print(json.dumps([sys.executable, [sys.prefix, sys.base_prefix], sys.path, homes]))
"""


@dataclass(frozen=True)
class Python:
    """A Python interpreter, and the paths that it needs inside a sandbox."""

    executable: Path
    installed: tuple[Path, ...]
    own: tuple[Path, ...]  # code on its path through PYTHONPATH or an editable install

    @classmethod
    async def ask(cls, command: str, *modules: str) -> "Python":
        """Run an interpreter to learn its paths, and those of the top-level `modules`, which aren't imported."""
        try:
            asked = await asyncio.create_subprocess_exec(
                command,
                "-c",
                _PATHS_SCRIPT,
                *modules,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
            executable, prefixes, path, homes = json.loads((await asked.communicate())[0].splitlines()[-1])
        except (OSError, ValueError, IndexError):
            raise BadInput(f"{command} is not a Python that can be run") from None
        installed = [Path(prefix, part) for prefix in prefixes for part in _PREFIX_PARTS]
        installed += [Path(entry) for entry in path if entry.endswith("-packages")]
        others = [Path(entry) for entry in path if not any(map(Path(entry).is_relative_to, installed))]
        own = [found for folder in others for found in _importable_in(folder)]
        return cls(Path(executable), (Path(executable), *installed), (*own, *map(Path, homes)))

    @property
    def environment(self) -> dict[str, str]:
        """The environment in which to run it.

        Its folder leads PATH, as a version manager's shim may fail in a sandbox.
        """
        path = os.pathsep.join([str(self.executable.parent), os.environ.get("PATH", os.defpath)])
        given = {"PYTHONPATH": os.environ.get("PYTHONPATH"), "PYTHONUSERBASE": os.environ.get("PYTHONUSERBASE")}
        usual = {"PATH": path, "PYTHONUNBUFFERED": "1", "PYTHONUSERBASE": os.path.expanduser("~/.local")}
        return usual | {name: value for name, value in given.items() if value}

    def guest(self, module: str, *arguments: str) -> tuple[str, ...]:
        """Return the command that runs a module of `agents/guest` under this interpreter."""
        return str(self.executable), str(GUEST / "start.py"), module, *arguments


def installation_of(program: Path) -> Iterator[Path]:
    """Yield the paths that an installed program needs: itself, its libraries, and the same for its interpreter."""
    yield program
    real = program.resolve()
    if modules := [folder for folder in real.parents if folder.name == "node_modules"]:
        yield modules[-1]
    elif real.parent.name == "bin":
        yield from (real.parent.with_name(part) for part in _PREFIX_PARTS if part != "bin")
    if (interpreter := interpreter_of(real)) and interpreter.resolve() != real:
        yield from installation_of(interpreter)


def interpreter_of(script: Path) -> Path | None:
    """Return the interpreter in a script's `#!` line, if it has one."""
    try:
        with script.open("rb") as file:
            line = os.fsdecode(file.readline(256))
    except OSError:
        return None
    words = [word for word in line[2:].split() if not word.endswith("/env") and word[0] != "-" and "=" not in word]
    found = shutil.which(words[0]) if line.startswith("#!") and words else None
    return Path(found) if found else None


def with_companions(file: Path) -> set[Path]:
    """Return a user's script with the code beside it that it needs."""
    found, home = {file}, file.resolve().parent
    if file.suffix in (".js", ".mjs", ".cjs", ".ts"):
        found |= {folder / name for folder in (home, *home.parents) for name in _NODE_PROJECT_FILES}
        return found | {path for path in home.iterdir() if path.suffix in (".js", ".mjs", ".cjs", ".ts")}
    waiting = [file]
    while waiting:
        for module in modules_beside(home, _imports_of(waiting.pop())) - found:
            found.add(module)
            waiting += module.rglob("*.py") if module.is_dir() else [module]
    return found


def modules_beside(home: Path, names: set[str]) -> set[Path]:
    """Return the Python modules and packages in `home` that have one of the given names."""
    files = {path for name in names if (path := home / f"{name}.py").is_file()}
    return files | {home / name for name in names for code in ("*.py", "*/*.py") if any((home / name).glob(code))}


def _imports_of(file: Path) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(file.read_bytes()))) if file.stat().st_size < 1 << 20 else []
    except (OSError, SyntaxError, ValueError):
        return set()
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module and not node.level]
    return {name.partition(".")[0] for name in names}


def _importable_in(folder: Path) -> list[Path]:
    """Return the importable code in a folder. Data files are left out, since they could include case files."""
    packages = [path.parent for path in folder.glob("*/__init__.py")]
    return [*packages, *folder.glob("*.py"), *folder.glob("*.so"), *folder.glob("*.dist-info")]
