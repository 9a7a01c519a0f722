"""Reading the counters of a node's interfaces and queues, over netlink. Names follow Prometheus's node exporter."""

import struct
from collections.abc import Iterator

from netdrill.core.probes.stack_prober import GET_LINK, IFF_LOWER_UP, IFF_UP, IFLA_IFNAME, dump, records

Sample = tuple[str, dict[str, str], float]  # a metric's name, its labels and its value

GET_QDISC, ROOT = 38, 0xFFFFFFFF
IFLA_MTU, IFLA_STATS64, IFLA_CARRIER_CHANGES = 4, 23, 35
TCA_KIND, TCA_STATS2, TCA_STATS_QUEUE = 1, 7, 3
COUNTERS = [f"{way}_{what}" for what in ("packets", "bytes", "errs", "drop") for way in ("receive", "transmit")]
UNMONITORED = ("ovs-netdev", "veth")  # the starts of their names; a pod's veth has a random one
MOST_INTERFACES = 128  # so that a node can't fill the database


def of_stack(stack: str, seen: set[str]) -> Iterator[Sample]:
    """Yield the samples of the network namespace that has the path `stack`.

    Its interfaces are added to `seen`. One that was seen before and has gone counts as down.
    """
    names: dict[int, str] = {}
    for (index, flags), found in dump(stack, GET_LINK, "4xiI4x"):
        name = found[IFLA_IFNAME].rstrip(b"\0").decode(errors="replace")
        if name.startswith(UNMONITORED) or len(names) >= MOST_INTERFACES:
            continue
        names[index], labels = name, {"device": name}
        yield "node_network_enabled", labels, flags & IFF_UP
        yield "node_network_up", labels, int(bool(flags & IFF_LOWER_UP))
        if name != "lo":
            yield "node_network_mtu_bytes", labels, struct.unpack("I", found[IFLA_MTU])[0]
            yield "node_network_carrier_changes_total", labels, struct.unpack("I", found[IFLA_CARRIER_CHANGES])[0]
            for counter, value in zip(COUNTERS, struct.unpack_from("8Q", found[IFLA_STATS64]), strict=True):
                yield f"node_network_{counter}_total", labels, value
    yield from (("node_network_up", {"device": name}, 0) for name in seen.difference(names.values()))
    seen.update(list(names.values())[: max(MOST_INTERFACES - len(seen), 0)])
    for (index, parent), found in dump(stack, GET_QDISC, "4xi4xI4x"):
        kind = found[TCA_KIND].rstrip(b"\0").decode()
        if parent == ROOT and index in names and kind != "noqueue":
            parts = {struct.unpack_from("2xH", part)[0]: part[4:] for part in records(found[TCA_STATS2], "H")}
            _, backlog, drops, _, overlimits = struct.unpack_from("5I", parts[TCA_STATS_QUEUE])
            labels = {"device": names[index], "kind": kind}
            yield "node_qdisc_backlog_bytes", labels, backlog
            yield "node_qdisc_drops_total", labels, drops
            yield "node_qdisc_overlimits_total", labels, overlimits
