"""The steps that a production lab adds to a case's lifecycle. Each does nothing in a clean lab."""

import random
import time
from collections.abc import Sequence

from netdrill.core.change import Write
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.store.records import FaultRecord
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry import history, service

_NEVER_SAVED = 0.2  # the share of the faults made only in the kernel that have no entry in the history
_SAVED_EARLIER = 0.7  # the share of the edits of files that were saved days before the reload that put them into effect


async def start_telemetry(lab: Lab, network: Network) -> None:
    """Start collecting, before the nodes boot, so that their logs are complete."""
    if network.production:
        await service.start(lab, network)


async def begin_history(lab: Lab, network: Network) -> None:
    if network.production:
        await history.begin(lab, network)


async def take_sample(lab: Lab, network: Network) -> None:
    """Bring the metrics and alerts up to date. The first call also starts the background traffic."""
    if network.production:
        await service.sample(lab)


async def record_deployment(lab: Lab, network: Network, faults: Sequence[FaultRecord], moment: float = 0) -> None:
    """Follow an injection, a revert or a healthy lab's mimicked injection, after which the lab has these `faults`.

    The latest deployment in the history is dated `moment`, by default now, and gets the changes that the faults saved.
    The oddities' harmless events happen too, such as the restart of a service.
    """
    if not (production := network.production):
        return
    saved = {node for fault in faults if _is_saved(fault, production.seed) for node in fault.change.nodes}
    backdated = {
        node for fault in faults if _is_backdated(fault, faults, production.seed) for node in fault.change.nodes
    }
    await history.deploy(lab, network, saved, moment or time.time(), backdated)
    await together(lab.run(name, ["sh", "-c", script]) for name, script in production.at_deployment.items())


async def record_later_change(lab: Lab, network: Network, fault: FaultRecord) -> None:
    """Add a fault that came during an attempt to the history, whose earlier entries may have been read by now."""
    if network.production and _is_saved(fault, network.production.seed):
        await history.append(lab, network, fault.change.nodes)


def _is_saved(fault: FaultRecord, seed: int) -> bool:
    """Whether a fault's change is in the history. Cables, crashes, jobs and unsaved edits aren't."""
    if fault.change.cycle or not fault.repairable or (fault.tags and fault.tags.layer in ("physical", "system")):
        return False
    return _edits_a_file(fault) or random.Random(f"saved/{seed}/{fault.digest}").random() >= _NEVER_SAVED


def _is_backdated(fault: FaultRecord, faults: Sequence[FaultRecord], seed: int) -> bool:
    """Whether a fault's edit of a file was saved earlier in the week. That is always so if another fault followed."""
    is_drawn = random.Random(f"backdated/{seed}/{fault.digest}").random() < _SAVED_EARLIER
    return _edits_a_file(fault) and (is_drawn or fault is not faults[-1])


def _edits_a_file(fault: FaultRecord) -> bool:
    return any(isinstance(step, Write) for step in fault.change.do)
