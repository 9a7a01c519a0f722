"""Measures the boots of NIKA 0.2's small SDN and P4 labs, and a whole split with an agent that answers at once."""

from collections import Counter
from pathlib import Path

from benches.batch import batch
from benches.labs import ready
from benches.table import row

READY, MINUTES = 6, 20


async def measure(runs: int, cases: Path) -> None:
    for name in ("sdn_l3_clos", "p4_dc_fabric", "p4_dc_gateway"):
        row(f"`{name}` s ready", await ready(name, "s", runs), "s", READY)
    seconds, rows, _ = await batch("--config", str(cases), "-a", "always_healthy")
    outcomes = ", ".join(f"{count} {outcome}" for outcome, count in Counter(each["outcome"] for each in rows).items())
    row(f"The {len(rows)} cases of `{cases.name}`; {outcomes}", [seconds / 60], "minutes", MINUTES)
