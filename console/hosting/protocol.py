"""What a console's process is started with, and what passes between it and its screen."""

import getpass
import math
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from netdrill.core import settings
from netdrill.core.errors import BadInput

if TYPE_CHECKING:
    from netdrill.core.case import Case
    from netdrill.core.lifecycle.deployment import SessionOptions
    from netdrill.core.production import Realism
    from netdrill.core.store.entry import Entry

# An operator can do everything, and a viewer only watches. A trainee sees nothing but one drill, without its truth. A
# facilitator is an operator who sees the truth of other people's drills.
Role = Literal["operator", "viewer", "trainee", "facilitator"]

END_OF_SCREEN = b"\0"
# These turn on the alternate screen, the mouse and bracketed paste, turn off the cursor and line wrap, and ask whether
# the terminal can draw a frame at once.
ENTER = b"\x1b[?1049h\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h\x1b[?25l\x1b[?7l\x1b[?2026$p"
LEAVE = b"\x1b[?2026l\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?1049l\x1b[?25h"

_KEPT_MINUTES = 120
_LARGEST_SCREEN = 1000  # columns or rows


@dataclass(frozen=True)
class Demo:
    case: "Case"
    session_options: "SessionOptions"


@dataclass(frozen=True)
class Drill:
    """A walkthrough to begin. With neither a seed nor a file, the console asks for an incident."""

    scenario: str | None
    seed: int | None
    session_options: "SessionOptions"
    realism: "Realism | None"
    person: str
    file: Path | None


@dataclass(frozen=True)
class Replay:
    entry: "Entry"


@dataclass(frozen=True)
class Launch:
    """How a console is to start."""

    role: Role = "operator"
    opening: Demo | Drill | Replay | None = None
    session_id: str | None = None  # the session to select
    command: str = ""  # identifies what the user typed, since typing it again resumes this console
    size: tuple[int, int] = (120, 40)
    grace: float = 0  # seconds for which it waits for another screen even if it has no work, as for a page's reload
    notice: str = ""  # to show once it has started

    @property
    def person(self) -> str:
        return self.opening.person if isinstance(self.opening, Drill) else getpass.getuser()


@dataclass(frozen=True)
class Status:
    """What a running console says of itself."""

    id: str
    role: Role
    command: str
    person: str
    work: str  # what would be lost if it ended. Empty if nothing would
    session_id: str | None  # the selected session
    detached_at: float | None  # None while it has a screen


@dataclass(frozen=True)
class Farewell:
    """Why a console has finished with a screen."""

    code: int = 0
    message: str = ""


def size_report(columns: int, rows: int) -> bytes:
    """The escape sequence by which a terminal reports its size. A cell is given as one pixel, as the mouse moves by."""
    columns, rows = (min(max(count, 1), _LARGEST_SCREEN) for count in (columns, rows))
    return f"\x1b[48;{rows};{columns};{rows};{columns}t".encode()


def kept_seconds() -> float:
    """How long a console that has work waits without a screen, before it closes."""
    given = settings.setting("RESUME_MINUTES") or str(_KEPT_MINUTES)
    try:
        if 0 <= float(given) < math.inf:
            return float(given) * 60
    except ValueError:
        pass
    raise BadInput(f"NETDRILL_RESUME_MINUTES should be a number of minutes, not {given!r}")
