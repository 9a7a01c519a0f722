"""Settings from the environment and `.env`, and the folders that they name."""

import io
import os
from pathlib import Path

from netdrill.core.errors import BadInput
from netdrill.core.text import decode

_PREFIXES = ("NETDRILL_", "NIKA_")


def setting(name: str) -> str | None:
    """NETDRILL_<name>, or else NIKA_<name>; from the environment, or else from `.env`. Empty means unset."""
    for source in (os.environ, _dotenv()):
        for prefix in _PREFIXES:
            if value := source.get(prefix + name):
                return value
    return None


def export_dotenv() -> None:
    """Put the rest of `.env`, such as API keys, where libraries look for it."""
    for name, value in _dotenv().items():
        if value and not name.startswith(_PREFIXES) and not os.environ.get(name):
            os.environ[name] = value


def state_dir() -> Path:
    """Where the session index and the sockets of running labs are."""
    return _folder("HOME", "XDG_STATE_HOME", ".local/state")


def cache_dir() -> Path:
    """Where the node image is."""
    return _folder("CACHE", "XDG_CACHE_HOME", ".cache")


def result_dir(chosen: Path | str | None = None) -> Path:
    return Path(chosen or setting("RESULT_DIR") or "results").expanduser().absolute()


def _folder(name: str, xdg: str, default: str) -> Path:
    if chosen := setting(name):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get(xdg) or Path.home() / default) / "netdrill"


def _dotenv() -> dict[str, str | None]:
    if not os.path.isfile(".env"):
        return {}
    from dotenv import dotenv_values

    try:
        return dotenv_values(stream=io.StringIO(decode(Path(".env").read_bytes())))
    except OSError as error:
        raise BadInput(f"can't read {Path('.env').absolute()}: {error.strerror}") from error
