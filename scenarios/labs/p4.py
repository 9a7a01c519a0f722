"""Four labs of P4 switches. Their programs are in programs/."""

from itertools import pairwise

from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.labs.p4fabric import Fabric, mac_for

_ONE_SUBNET = "All hosts share one subnet, have no gateway, and should reach each other."


def build_counter(_: Size | None) -> Network:
    fabric = Fabric("p4_counter", "l2_basic_forwarding_counter.p4", "dmac_forward", [["s1"], ["s2", "s3"], ["s4"]])
    for number, switch in enumerate(("s1", "s4", "s4"), start=1):
        fabric.host(f"pc{number}", switch, f"10.0.0.{number}")
    fabric.path("pc1", "s1", "s2", "s4", "pc2")
    fabric.path("pc1", "s1", "s3", "s4", "pc3")
    fabric.path("pc2", "s4", "pc3")
    _forward_by_mac(fabric)
    return fabric.build(
        "Four P4 switches in a diamond, which forward by MAC and count the packets of each port. pc1's traffic with "
        f"pc2 goes by s2, and with pc3 by s3. {_ONE_SUBNET}"
    )


def build_bloom_filter(_: Size | None) -> Network:
    fabric = Fabric("p4_bloom_filter", "bloom_filter.p4", "ipv4_lpm", [["switch_1", "switch_2"]])
    fabric.host("pc1", "switch_1", "10.0.0.1")
    fabric.host("pc2", "switch_2", "10.0.0.2", "server", website=Website("http://10.0.0.2/", kilobytes=150))
    fabric.path("pc1", "switch_1", "switch_2", "pc2")
    for switch, _in, out, (*_way, host) in fabric.hops():
        fabric.add_command(switch, f"table_add ipv4_lpm ipv4_forward {fabric.ip(host)}/32 => {fabric.mac(host)} {out}")
    return fabric.build(
        "Two P4 switches in a line, which count the packets of each TCP flow in a Bloom filter. By design they cut a "
        f"flow off after 1000 packets, so a long transfer stalls; pc2's page takes about 110. {_ONE_SUBNET}"
    )


def build_mpls(_: Size | None) -> Network:
    one, two, three, four, five, six, seven = (f"switch_{n + 1}" for n in range(7))
    fabric = Fabric("p4_mpls", "mpls.p4", "mpls_tbl", [[one], [two, three], [four], [five, six], [seven]])
    for host, switch, subnet in (("pc1", one, "10.1.1"), ("pc2", seven, "10.7.2"), ("pc3", seven, "10.7.3")):
        fabric.host(host, switch, f"{subnet}.2", gateway=f"{subnet}.1")
    fabric.path("pc1", one, two, four, five, seven, "pc2")
    fabric.path("pc1", one, three, four, six, seven, "pc3")
    fabric.set_core_mtu(mtu=1600)
    for switch, came_by, _out, (_source, *switches, host) in fabric.hops():
        if switch != switches[0]:
            continue
        labels = {(here, there): 100 * int(here[-1]) + int(there[-1]) for here, there in pairwise(switches)}
        pushed = " ".join(map(str, labels.values()))
        fabric.add_command(switch, f"table_add fec_to_label push_path {came_by} {fabric.ip(host)}/32 => {pushed}")
        for (here, there), label in labels.items():
            fabric.add_command(here, f"table_add mpls_tbl mpls_forward {label} => {fabric.port(here, there)}")
    for switch, port, host in fabric.edges():
        gateway = mac_for(fabric.lab[host].gateway or "")
        fabric.add_command(switch, f"table_add check_is_ingress_border set_is_ingress_border {port} {gateway} =>")
        fabric.add_command(switch, f"table_add check_is_egress_border is_egress_border {port} =>")
        fabric.add_command(switch, f"table_add ipv4_lpm ipv4_forward {fabric.ip(host)}/32 => {fabric.mac(host)} {port}")
    return fabric.build(
        "Seven P4 switches in two diamonds, which route by MPLS. A border switch pushes five labels: one for each link "
        "of the path (102 leads from switch_1 to switch_2), over the explicit null. pc1's traffic with pc2 goes by "
        "switch_2 and switch_5, and with pc3 by switch_3 and switch_6. Links between switches have an MTU of 1600. All "
        "PCs should reach each other. Their gateways answer ARP, but not ping."
    )


def build_int(_: Size | None) -> Network:
    spines, leaves = ["spine1", "spine2"], ["leaf1", "leaf2"]
    fabric = Fabric("p4_int", "int.p4", "dmac_forward", [spines, leaves])
    fabric.host("pc1", "leaf1", "10.0.0.1")
    fabric.host("pc2", "leaf2", "10.0.0.2")
    fabric.host("collector", "leaf2", "10.0.0.3", "server", database="int_bucket")
    fabric.path("pc1", "leaf1", "spine1", "leaf2", "pc2")
    fabric.path("pc1", "leaf1", "spine2", "leaf2", "collector")
    fabric.path("pc2", "leaf2", "collector")
    _forward_by_mac(fabric)
    for number, switch in enumerate([*leaves, *spines], start=1):
        fabric.add_command(switch, f"table_set_default int_transit add_hop {number}")
    for switch, port, _host in fabric.edges():
        fabric.add_command(switch, f"table_add int_source source {port} =>")
        fabric.add_command(switch, f"table_add int_sink sink {port} =>")
    collector = f"{fabric.mac('collector')} {fabric.ip('collector')}"
    for number, (leaf, onwards) in enumerate(zip(leaves, ("spine2", "collector"), strict=True), start=1):
        fabric.add_command(leaf, f"table_set_default int_report report 10.0.0.{100 + number} {collector}")
        fabric.add_command(leaf, f"mirroring_add 1 {fabric.port(leaf, onwards)}")
    return fabric.build(
        "A leaf-spine fabric of P4 switches with in-band telemetry. The leaves mark up to 20 small packets a second "
        "from each host to the other leaf, and report their hops to the collector, from 10.0.0.101 and .102. It keeps "
        "them in InfluxDB, where leaf1, leaf2, spine1 and spine2 are the switches 1 to 4. pc1's traffic with pc2 goes "
        f"by spine1, and with the collector by spine2. {_ONE_SUBNET}"
    )


def _forward_by_mac(fabric: Fabric) -> None:
    for switch, came_by, out, (*_way, host) in fabric.hops():
        fabric.add_command(switch, f"table_add dmac_forward forward {came_by} {fabric.mac(host)} => {out}")


p4_counter = Scenario("P4 switches that forward by MAC, and count", build_counter)
p4_bloom_filter = Scenario("P4 switches that cut off heavy flows", build_bloom_filter)
p4_mpls = Scenario("P4 switches that route by MPLS labels", build_mpls)
p4_int = Scenario("P4 switches with in-band telemetry, and InfluxDB", build_int)
