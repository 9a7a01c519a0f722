"""Which of this machine's files a program needs, so that a sandbox can show those and no others."""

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

_OF_A_PREFIX = ("bin", "lib", "lib64", "libexec", "ssl", "pyvenv.cfg")
_OF_A_NODE_PROJECT = ("node_modules", "package.json")
_QUESTION = """
import sys
del sys.path[0]
import importlib.util, json
specs = filter(None, map(importlib.util.find_spec, sys.argv[1:]))
homes = [home for spec in specs for home in spec.submodule_search_locations or [spec.origin]]
print(json.dumps([sys.executable, [sys.prefix, sys.base_prefix], sys.path, homes]))
"""


@dataclass(frozen=True)
class Python:
    executable: Path
    installed: tuple[Path, ...]
    own: tuple[Path, ...]  # what is on its path by PYTHONPATH or an editable install

    @classmethod
    async def ask(cls, command: str, *modules: str) -> "Python":
        """Also where those top-level modules are. None is imported."""
        try:
            asked = await asyncio.create_subprocess_exec(
                command,
                "-c",
                _QUESTION,
                *modules,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
            executable, prefixes, path, homes = json.loads((await asked.communicate())[0].splitlines()[-1])
        except (OSError, ValueError, IndexError):
            raise BadInput(f"{command} is not a Python that can be run") from None
        installed = [Path(prefix, part) for prefix in prefixes for part in _OF_A_PREFIX]
        installed += [Path(entry) for entry in path if entry.endswith("-packages")]
        others = [Path(entry) for entry in path if not any(map(Path(entry).is_relative_to, installed))]
        own = [found for folder in others for found in _importable_in(folder)]
        return cls(Path(executable), (Path(executable), *installed), (*own, *map(Path, homes)))

    @property
    def environment(self) -> dict[str, str]:
        """A version manager's stand-in for it may not work in a sandbox, so its own folder goes first."""
        path = os.pathsep.join([str(self.executable.parent), os.environ.get("PATH", os.defpath)])
        given = {"PYTHONPATH": os.environ.get("PYTHONPATH"), "PYTHONUSERBASE": os.environ.get("PYTHONUSERBASE")}
        usual = {"PATH": path, "PYTHONUNBUFFERED": "1", "PYTHONUSERBASE": os.path.expanduser("~/.local")}
        return usual | {name: value for name, value in given.items() if value}

    def guest(self, module: str, *arguments: str) -> tuple[str, ...]:
        return str(self.executable), str(GUEST / "start.py"), module, *arguments


def installation_of(program: Path) -> Iterator[Path]:
    """A program that is on the PATH, its libraries, and its interpreter's."""
    yield program
    real = program.resolve()
    if modules := [folder for folder in real.parents if folder.name == "node_modules"]:
        yield modules[-1]
    elif real.parent.name == "bin":
        yield from (real.parent.with_name(part) for part in _OF_A_PREFIX if part != "bin")
    if (interpreter := interpreter_of(real)) and interpreter.resolve() != real:
        yield from installation_of(interpreter)


def interpreter_of(script: Path) -> Path | None:
    try:
        with script.open("rb") as file:
            line = os.fsdecode(file.readline(256))
    except OSError:
        return None
    words = [word for word in line[2:].split() if not word.endswith("/env") and word[0] != "-" and "=" not in word]
    found = shutil.which(words[0]) if line.startswith("#!") and words else None
    return Path(found) if found else None


def with_companions(file: Path) -> set[Path]:
    """A user's file, and the code beside it that it needs."""
    found, home = {file}, file.resolve().parent
    if file.suffix in (".js", ".mjs", ".cjs", ".ts"):
        found |= {folder / name for folder in (home, *home.parents) for name in _OF_A_NODE_PROJECT}
        return found | {path for path in home.iterdir() if path.suffix in (".js", ".mjs", ".cjs", ".ts")}
    waiting = [file]
    while waiting:
        for module in modules_beside(home, _imports_of(waiting.pop())) - found:
            found.add(module)
            waiting += module.rglob("*.py") if module.is_dir() else [module]
    return found


def modules_beside(home: Path, names: set[str]) -> set[Path]:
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
    """And not the data beside it, among which there may be case files."""
    packages = [path.parent for path in folder.glob("*/__init__.py")]
    return [*packages, *folder.glob("*.py"), *folder.glob("*.so"), *folder.glob("*.dist-info")]
