"""Leaves a production lab running for an hour, to show whether its telemetry's memory and files keep growing."""

import asyncio

from benches.production import FILES, megabytes, queries
from benches.table import row

from netdrill.core.case import Case
from netdrill.core.lifecycle.deployment import new_session, start
from netdrill.core.telemetry import alerts

LAB, SPELLS, MINUTES = "dc_clos_service", 6, 10
PROCESSES = """
for pid in $(pgrep -x 'victoria-metric|nfcapd|tcpdump') $(pgrep -f '^python3 .*collector'); do
    cat /proc/$pid/smaps_rollup
done | awk '/^Pss_Anon:/ { sum += $2 } END { print sum }'
"""


async def measure(runs: int) -> None:
    """Print a row for each ten minutes, from a reading each minute. The alerts are listed before each reading."""
    async with new_session(Case(LAB, realism="production")) as session:
        await start(session)
        for spell in range(SPELLS):
            memory, files = [], []
            for _ in range(MINUTES):
                await asyncio.sleep(60)
                await alerts.list_alerts(session.lab, session.network)
                memory.append(await megabytes(session, PROCESSES))
                files.append(await megabytes(session, FILES))
            minutes = f"minutes {spell * MINUTES + 1} to {(spell + 1) * MINUTES}"
            row(f"Telemetry's heap and stacks, {minutes}", memory, "MB", None)
            row(f"Telemetry's files, {minutes}", files, "MB", None)
        await queries(session, "After an hour")
