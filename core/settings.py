"""Settings from the environment, `.env` and NIKA's run configuration, and the folders that they name."""

import io
import os
import re
from pathlib import Path

from netdrill.core.errors import BadInput
from netdrill.core.system.text import decode

_PREFIXES = ("NETDRILL_", "NIKA_")
_RUN_CONFIG = "config/nika.yaml"
_OLLAMA_CONTEXT = 65_536  # tokens. Ollama advises 64,000 for agents, and lowers it for a model that has fewer
_SWITCH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


def setting(name: str) -> str | None:
    """Read NETDRILL_<name>, or else NIKA_<name>, from the environment, or `.env`, or the run configuration."""
    return _variable(name) or _run_config().get(name) or None


def number(name: str) -> int | None:
    """Read a setting that is a whole number. None if it is unset or 0."""
    if not re.fullmatch(r"\d{1,9}(\.0*)?", text := (setting(name) or "0").strip()):
        raise BadInput(f"NETDRILL_{name} should be a whole number, not {text!r}")
    return int(float(text)) or None


def _run_config() -> dict[str, str]:
    if not (named := _variable("RUN_CONFIG")) and not os.path.isfile(_RUN_CONFIG):
        return {}
    from netdrill.core.run_config import read_run_config

    return read_run_config(Path(named or _RUN_CONFIG).expanduser())


def _variable(name: str) -> str | None:
    for source in (os.environ, _dotenv()):
        for prefix in _PREFIXES:
            if value := source.get(prefix + name):
                return value
    return None


def first_of(*variables: str) -> str | None:
    """The value of the first of these variables that is set. A name that starts with NETDRILL_ is read by `setting`."""
    ours = _PREFIXES[0]
    values = (setting(name.removeprefix(ours)) if name.startswith(ours) else os.environ.get(name) for name in variables)
    return next(filter(None, values), None)


def switch(name: str, *, default: bool) -> bool:
    """Read a setting that is true or false."""
    if (word := (setting(name) or str(default)).strip().lower()) not in _SWITCH:
        raise BadInput(f"NETDRILL_{name} should be true or false, not {word!r}")
    return _SWITCH[word]


def ollama_context() -> int:
    """The size of the context to ask Ollama for, in tokens."""
    given = os.environ.get("OLLAMA_CONTEXT_LENGTH", "").strip()
    if given and not (given.isdecimal() and len(given) < 10):
        raise BadInput(f"OLLAMA_CONTEXT_LENGTH should be a number of tokens, not {given!r}")
    return int(given or 0) or _OLLAMA_CONTEXT


def export_dotenv() -> None:
    """Copy the variables in `.env` that aren't netdrill's settings, such as API keys, into the environment.

    The setting BASE_URL becomes the variable from which its provider's address is read.
    """
    for name, value in _dotenv().items():
        if value and not name.startswith(_PREFIXES) and not os.environ.get(name):
            os.environ[name] = value
    if address := setting("BASE_URL"):
        os.environ.setdefault(f"{(setting('LLM_PROVIDER') or 'custom').upper()}_API_BASE", address)


def state_dir() -> Path:
    """The folder that holds the session index and the sockets of running labs."""
    return _folder("HOME", "XDG_STATE_HOME", ".local/state")


def cache_dir() -> Path:
    """The folder that holds the node images."""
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
