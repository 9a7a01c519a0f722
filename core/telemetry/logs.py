"""Searching the merged logs of all nodes."""

from dataclasses import dataclass

from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.telemetry import layout
from netdrill.core.telemetry.service import production_of, query
from netdrill.core.telemetry.times import Span, iso

# It prints the number of matching lines, and then the last ones. Texts come by the environment, and so stay text.
_SEARCH = r"""
function has(text, part) { return ENVIRON[part] == "" || index(tolower(text), tolower(ENVIRON[part])) }
$1 < start || $1 > end || (ENVIRON["HOST"] != "" && $2 "" != ENVIRON["HOST"]) { next }
has($3, "PROGRAM") && has($4, "TEXT") { kept[count++ % limit] = $0 }
END { print count + 0; for (n = count > limit ? count - limit : 0; n < count; n++) print kept[n % limit] }
"""


@dataclass(frozen=True)
class LogLine:
    """One line of a service's log. Its time is when the collector read it, within a second or two of its writing."""

    time: str
    host: str
    program: str
    message: str

    def __str__(self) -> str:
        return f"{self.time} {self.host} {self.program}: {self.message}"


async def search(
    lab: Lab, network: Network, span: Span, limit: int, host: str = "", program: str = "", contains: str = ""
) -> tuple[int, list[LogLine]]:
    """Return the number of lines that match, and the newest `limit` of them, oldest first.

    `program` and `contains` match any part of their field, in either case.
    """
    production_of(network)
    texts = (f"HOST={host and network.node(host).name}", f"PROGRAM={program}", f"TEXT={contains}")
    numbers = (f"-vstart={span.start}", f"-vend={span.end}", f"-vlimit={limit}")
    script = f'cat {" ".join(layout.LOGS)} 2>/dev/null | mawk -F "\t" "$@"'
    output = await query(lab, ["env", *texts, "sh", "-c", script, "sh", *numbers, _SEARCH])
    count, *lines = output.stdout.decode(errors="replace").split("\n")[:-1]
    rows = (line.split("\t", 3) for line in lines if line.count("\t") >= 3)
    return int(count), [LogLine(iso(float(moment)), *rest) for moment, *rest in rows]
