"""A small drill file, and what would give its cause away."""

from netdrill.core.sessions.session import list_sessions
from tests.support.labs import eventually

DRILL = """\
lab: simple_bgp
realism: {realism}
ticket: Nobody at pc2 can reach the other site.
change:
  - {{node: pc2, run: ip route replace default via 200.1.1.9, undo: ip route replace default via 200.1.1.1}}
answer: {{causes: [host_incorrect_gateway]}}
evidence: {{node: pc2, run: ip route, shows: default via 200.1.1.9}}
"""
GIVEAWAYS = ("host_incorrect_gateway", "200.1.1.9", "proven")
FIX = "ip route replace default via 200.1.1.1"


def drill_file(home, realism="clean"):
    (path := home / "monday.yaml").write_text(DRILL.format(realism=realism))
    return path


async def drill_session():
    async def drills():
        return [each for each in await list_sessions(everything=True) if not each.entry.twin_of]

    return (await eventually(drills))[-1]
