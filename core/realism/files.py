"""Making each node's files differ from its siblings' in comments and in order, as files that people edit do."""

import re
from collections.abc import Mapping
from fnmatch import fnmatch

from netdrill.core.oddity import Draw

# For each kind of file, how a comment starts, and the lines whose order doesn't matter.
_SYNTAX = {
    "/etc/frr/frr.conf": ("!", r" +network "),
    "/etc/frr/daemons": ("#", r"\w+=\w+$"),
    "/etc/bind/db.*": (";", r"\S+ IN A "),
    "/etc/bind/named.conf": ("//", r"    [\w-]+ [\w{} ;]+;$"),
    "/etc/dhcp/dhcpd.conf": ("#", r"host .*}$"),
    "/etc/*/*.conf": ("#", ""),
    "/etc/nftables.conf": ("#", ""),
    "/etc/resolv.conf": ("#", ""),
    "/etc/hosts": ("#", ""),
}
_NOTES = (
    "Based on template v{n}.",
    "Reviewed under audit {n}.",
    "Copied from the old machine; see ticket {n}.",
    "Ask the network team before editing. Ticket {n}.",
    "Last checked against standard build {n}.",
)


def varied(files: Mapping[str, str], draw: Draw, *, reorder: bool) -> dict[str, str]:
    """Give each configuration file a comment of its own, and shuffle the lines whose order doesn't matter.

    Without `reorder`, only comments are added, which is safe in files that netdrill didn't write.
    """
    result = dict(files)
    for path, content in files.items():
        comment, unordered = next((syntax for name, syntax in _SYNTAX.items() if fnmatch(path, name)), ("", ""))
        if comment and not content.startswith("#!") and (reorder or path in _SYNTAX):
            notes = (note.format(n=draw.randrange(10, 9999)) for note in draw.sample(_NOTES, draw.randint(1, 2)))
            body = _shuffled(content, unordered, draw) if reorder and unordered else content
            result[path] = "".join(f"{comment} {note}\n" for note in notes) + body
    return result


def _shuffled(content: str, line: str, draw: Draw) -> str:
    def shuffle(run: re.Match[str]) -> str:
        lines = run[0].splitlines(keepends=True)
        return "".join(draw.sample(lines, len(lines)))

    return re.sub(rf"(?m)(^(?={line}).*\n)+", shuffle, content)
