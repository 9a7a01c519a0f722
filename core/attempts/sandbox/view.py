"""Choosing the host files that a sandbox shows: an allow list, less anything that could reveal an answer or a key."""

import glob
import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import netdrill
from netdrill.core import settings
from netdrill.core.agent_contract import Program
from netdrill.core.attempts.sandbox import answer_files
from netdrill.core.attempts.sandbox.namespaces import Namespaces
from netdrill.core.backends.image.layers import owner
from netdrill.core.errors import BadInput

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib*", "/nix/store"),
    *("/etc/ld.so.*", "/etc/alternatives", "/etc/localtime", "/etc/os-release", "/etc/nsswitch.conf"),
    *("/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/mime.types", "/etc/services", "/etc/protocols"),
    *("/etc/python3*", "/etc/java*", "/etc/perl"),
)
_IN_A_CHECKOUT = (
    *("agents", "benchmark", "console", "core", "faults", "scenarios"),
    *("src", "tests", "docs", "scripts", "build", "README.md", "pyproject.toml", ".git", ".*_cache"),
)
_NEVER_SEARCHED = ("node_modules", "site-packages")
_HISTORIES = (".git", ".hg", ".svn", ".jj")  # each has a copy of every case file that was ever committed
_PRIVATE = (
    *(".env", ".envrc", ".netrc", ".git-credentials", ".npmrc", ".pypirc"),
    *(".config", ".ssh", ".gnupg", ".aws", ".azure", ".docker", ".kube"),
    *(".claude", ".claude.json", ".codex", ".gemini", ".cursor", ".mcp.json", "mcp.json"),
)
_MOST_LINKS = 40
_MEMORY_MIB, _LEAST_MEMORY_MIB = 4096, 64


def namespaces_for(program: Program, shared: Sequence[str], results: Path, ports: Sequence[int]) -> Namespaces:
    """Work out what a program's sandbox shows and hides.

    The workspace has the working folder's path, so that the paths in the agent's command keep their meaning.
    """
    system = [Path(path) for pattern in _SYSTEM for path in glob.glob(pattern)]
    secret = [path.resolve() for path in (results, settings.result_dir(), settings.state_dir(), *_netdrill())]
    secret += [found for path in answer_files.remembered() for found in _with_bytecode(path)]
    own = [path for path in (*program.own, *map(Path, shared)) if not _lies_in(path.resolve(), secret)]
    secret += [found for path in own for found in _secrets_in(path.resolve())]
    secret += [found for path in program.installed for found in _netdrill_in(path.resolve())]
    links: dict[str, str] = {}
    shown = {_followed(path.absolute(), links) for path in (*system, *program.installed, *own)}
    parts = [part for path in shown if os.path.exists(path) for part in _enterable(Path(path), secret)]
    here = Path.cwd()
    is_system = here == here.parent or any(_lies_in(path.resolve(), [here]) for path in system)
    return {
        "shown": sorted(map(str, parts)),
        "hidden": sorted(map(str, {*secret, (here / ".env").resolve()})),
        "links": links,
        "workspace": "/workspace" if is_system or _lies_in(here, map(Path, ("/proc", "/dev"))) else str(here),
        "ports": list(ports),
        "owner": owner(),
        "memory": memory_mib() << 20,
    }


def memory_mib() -> int:
    text = (settings.setting("AGENT_MEMORY") or str(_MEMORY_MIB)).strip()
    if not text.isdecimal() or len(text) > 9 or int(text) < _LEAST_MEMORY_MIB:
        raise BadInput(f"NETDRILL_AGENT_MEMORY should be a number of MiB, {_LEAST_MEMORY_MIB} or more, not {text!r}")
    return int(text)


def _enterable(path: Path, secret: list[Path]) -> Iterator[Path]:
    """Yield the paths to mount in order to show `path`.

    When root runs netdrill, the agent is another user, so a folder that is closed to others is shown entry by entry.
    """
    if os.geteuid() or not path.is_dir() or path.stat().st_mode & stat.S_IXOTH:
        yield path
    elif path not in secret:
        yield from (part for entry in path.iterdir() if not entry.is_symlink() for part in _enterable(entry, secret))


def _netdrill() -> list[Path]:
    package = Path(netdrill.__file__).parent
    checkout = (package / "core").resolve().parent
    inside = [path for name in _IN_A_CHECKOUT for path in checkout.glob(name)] if checkout != package.resolve() else []
    return [package, *package.parent.glob("netdrill[-.]*"), *inside]


def _netdrill_in(installed: Path) -> Iterator[Path]:
    """Find copies of netdrill in a Python installation. They are hidden, because the metadata lists every fault."""
    for site in (installed, *installed.glob("lib*/python*/*-packages")):
        for name in ("netdrill", "netdrill[-.]*", "__editable__*netdrill*"):
            yield from (path.resolve() for path in site.glob(name))


def _secrets_in(shown: Path) -> Iterator[Path]:
    yield from [shown] if shown.name in _HISTORIES else _answers_among([shown])
    for parent, folders, files in os.walk(shown):
        if "ground_truth.json" in files:
            folders.clear()
            yield Path(parent)
            continue
        yield from (Path(parent, name).resolve() for name in (*folders, *files) if _is_private(name))
        yield from _answers_among(Path(parent, name) for name in files)
        folders[:] = [name for name in folders if name not in _NEVER_SEARCHED and not _is_private(name)]
        if "pyvenv.cfg" in files:
            yield from _netdrill_in(Path(parent))


def _answers_among(files: Iterable[Path]) -> Iterator[Path]:
    return (found for file in files if answer_files.reveals_answer(file) for found in _with_bytecode(file.resolve()))


def _with_bytecode(file: Path) -> list[Path]:
    """A file and its compiled copies, which Python leaves beside a fault file that it has loaded."""
    return [file, *file.parent.glob(f"__pycache__/{glob.escape(file.stem)}.*.pyc")]


def _is_private(name: str) -> bool:
    return name in _PRIVATE + _HISTORIES or name.startswith(".env.") or name == "0_summary"


def _lies_in(path: Path, folders: Iterable[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def _followed(path: Path, links: dict[str, str]) -> str:
    """Resolve a path's symlinks, and add each one on the way to `links`."""
    for _ in range(_MOST_LINKS):
        if not (link := next((part for part in (*reversed(path.parents), path) if part.is_symlink()), None)):
            break
        links[os.path.normpath(link)] = os.readlink(link)
        path = link.parent / link.readlink() / path.relative_to(link)
    return os.path.normpath(path)
