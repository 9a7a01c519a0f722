"""Converting a diagnosis, in netdrill's format or NetOpsBench's, to the arguments of `submit`."""

import re

from netdrill.benchmark.simulator.models import Diagnosis, Location, NetOpsBenchDiagnosis
from netdrill.core.tools.tool import Workbench

# NetOpsBench's names to netdrill's.
_FAULTS = {"link_flapping": "link_flap", "packet_corruption": "link_high_packet_corruption"}


def arguments_of(diagnosis: Diagnosis | NetOpsBenchDiagnosis, bench: Workbench) -> dict[str, object] | None:
    """The arguments of `submit` for a diagnosis, or None if it is inconclusive.

    A NetOpsBench fault that netdrill doesn't have is dropped, so it counts as a missed cause.
    """
    network = bench.network
    if isinstance(diagnosis, Diagnosis):
        return diagnosis.model_dump()
    if diagnosis.verdict == "inconclusive":
        return None
    spelled = {_loosely(node.name): node.name for node in network.nodes}
    location, fault = diagnosis.location or Location(), diagnosis.fault_type
    device = location.device
    if device and not any(node.name == device for node in network.nodes):
        device = spelled.get(_loosely(device), device)
    causes = [cause] if fault and (cause := _FAULTS.get(fault, fault)) in bench.problems else []
    findings = [{"resource": f"{device}:{location.interface}", "cause": cause} for cause in causes]
    return {
        "is_anomaly": diagnosis.verdict == "fault_detected",
        "faulty_devices": [device] if device else [],
        "root_cause_name": causes,
        "findings": findings if device and location.interface else [],
        "diagnosis_text": "\n".join(filter(None, (diagnosis.reasoning, *diagnosis.evidence))),
    }


def _loosely(name: str) -> str:
    return re.sub("[-_]", "", name).lower()
