"""Bringing the files of an earlier format version up to date, as they are read."""

from dataclasses import asdict
from typing import Any

from netdrill.core.resource import Resource
from netdrill.core.rubric import Axis
from netdrill.core.store.records import case_id
from netdrill.core.system.digests import digest
from netdrill.core.ticket import Ticket

Data = dict[str, Any]

# The parameters that version 1 stored, but that had no effect on these faults. They aren't part of a case's id.
# The reader of NIKA's case files has a similar list. That one follows NIKA, and this one must never change.
_IGNORED_IN_1 = {
    "dhcp_service_down": ("service_name", "host_name_2"),
    "dns_lookup_latency": ("intf_name",),
    "dns_service_down": ("service_name",),
    "frr_service_down": ("service_name",),
    "incast_traffic_network_limitation": ("limit", "delay_ms"),
    "link_bandwidth_throttling": ("limit",),
    "link_fragmentation_disabled": ("intf_name",),
    "load_balancer_overload": ("duration",),
    "mpls_label_limit_exceeded": ("p4_name",),
    "p4_aggressive_detection_thresholds": ("p4_name",),
    "p4_compilation_error_parser_state": ("p4_name",),
    "p4_header_definition_error": ("p4_name",),
    "receiver_resource_contention": ("duration",),
    "sender_resource_contention": ("duration",),
    "southbound_port_mismatch": ("original_port",),
}
# The fields of a version 1 node that are now features. For a bare value, the feature's field that holds it.
_FEATURES_IN_1 = {
    **dict.fromkeys(("bgp", "ospf", "rip", "switching", "website", "tunnel", "p4", "cluster", "kubelet")),
    "static_routes": "next_hops",
    "controller": "controller",
    "zones": "zones",
    "scopes": "scopes",
    "denied_subnet_pairs": "denied",
    "nat": "outside",
    "database": "name",
}


def migrate_record(data: Data) -> Data:
    return _from_1(data) if data.get("format_version", 1) == 1 else data


def migrate_network(data: Data) -> Data:
    """Version 2 gives a node features in place of a field for each, and an interface a list of addresses."""
    if data.get("format_version", 1) > 1:
        return data
    return data | {"nodes": [_node_from_1(node) for node in data["nodes"]]}


def _node_from_1(node: Data) -> Data:
    node = node | {"denied_subnet_pairs": node.get("separates")}
    features = {
        key: {field: node[key]} if field else node[key] for key, field in _FEATURES_IN_1.items() if node.get(key)
    }
    interfaces = {
        kind: [each | {"addresses": [each["address"]] if each.get("address") else []} for each in node.get(kind, ())]
        for kind in ("interfaces", "bridges", "svis")
    }
    return node | interfaces | {"features": features}


def _from_1(record: Data) -> Data:
    """Version 2 says what produced each result. Its attempts keep the scores of version 1's rules."""
    failures = [_fault_from_1(fault) for fault in record.get("failures", ())]
    record = record | {"format_version": 2, "failures": failures}
    if source := record.get("scenario_source"):  # the lab's content wasn't hashed, so its path has to identify it
        record["lab_digest"] = digest(source)
    return record | {"attempts": [_attempt_from_1(record, attempt) for attempt in record.get("attempts", ())]}


def _fault_from_1(fault: Data) -> Data:
    resources = [[asdict(Resource.node(name)) for name in nodes] for nodes in fault["blame"]]
    return fault | {"digest": _fault_digest(fault), "resources": resources, "change": _change_from_1(fault["change"])}


def _change_from_1(change: Data) -> Data:
    steps = {
        key: [step | {"kind": "cpu_limit"} if step.get("kind") == "ration" else step for step in change[key]]
        for key in ("do", "undo")
    }
    return change | steps | {"postconditions": change.get("signs", [])}


def _fault_digest(fault: Data) -> str:
    name = fault["problem_name"]
    ignored = _IGNORED_IN_1.get(name, ())
    values = sorted(
        item for item in fault["injection_params"].items() if item[0] not in ignored and item[1] is not None
    )
    return digest(name, values, None)


def _attempt_from_1(record: Data, attempt: Data) -> Data:
    faults = [record["failures"][number - 1]["digest"] for number in attempt.get("faults", ())]
    if not faults and record.get("case_problems") and not attempt.get("checks_before"):  # they were never injected
        faults = [record.get("benchmark_fingerprint") or record["session_id"]]
    # Version 1 didn't say whether netdrill wrote a ticket's text, except that a suite's own tickets had a story.
    told = attempt.get("ticket")
    ticket = told and Ticket(**told, generated=not told.get("story") and not record.get("rubric"))
    axes = record.get("rubric") and [Axis(**axis) for axis in record["rubric"]["axes"]]
    lab, size = record.get("lab_digest") or record["scenario_name"], record["scenario_topo_size"]
    harm_was_scored = (attempt.get("eval_metrics") or {}).get("harm") is not None
    return attempt | {
        "case_id": case_id(lab, size, record["seed"], faults, ticket, axes),
        "netdrill_version": "0.1.0",
        "scoring_version": 1,
        "person": "unnamed" if attempt["agent_type"] in ("person", "human") else None,
        "overlapped": bool(attempt.get("shared")) and not harm_was_scored,
    }
