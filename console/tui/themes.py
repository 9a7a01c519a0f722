"""Saving and loading the user's choice of colour theme."""

from collections.abc import Container

from textual.constants import DEFAULT_THEME

from netdrill.core import settings
from netdrill.core.system.files import write_atomically


def saved(known: Container[str]) -> str:
    try:
        name = (settings.state_dir() / "theme").read_text(errors="replace").strip()
    except OSError:
        return DEFAULT_THEME
    return name if name in known else DEFAULT_THEME


def save(name: str) -> None:
    write_atomically(settings.state_dir() / "theme", name + "\n")
