"""Finding the commands that a person types inside vtysh, which prints no marks as the node's shell does."""

import contextlib
import re

_STARTS_VTYSH = re.compile(r"(sudo +)?(\S*/)?vtysh")
_PROMPTED = re.compile(r"[\w.-]+(\([\w-]+\))?# +(\S.*)")
_ROWS = 24  # the most rows that one wrapped command may take


def starts_vtysh(command: str) -> bool:
    return bool(_STARTS_VTYSH.fullmatch(command))


def command_in(line: bytes, columns: int) -> str | None:
    """The command in one line of vtysh's output, with its mode, as in `vtysh(config)# router bgp 1`.

    The line is played on a terminal, since it holds every backspace and recall of history that went into the command.
    """
    if b"# " not in line:
        return None
    import pyte  # slow to import, and every command that opens a session imports this module

    screen = pyte.Screen(columns, _ROWS)
    with contextlib.suppress(TypeError, ValueError, LookupError):  # pyte raises these on sequences that it misreads
        pyte.ByteStream(screen).feed(line)
    found = _PROMPTED.fullmatch("".join(screen.display).strip())
    return f"vtysh{found[1] or ''}# {found[2]}" if found else None
