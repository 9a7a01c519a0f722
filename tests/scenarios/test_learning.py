"""What is learnt from the layouts that people's own labs have, and what is refused."""

import pytest

from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import Case, build_network
from netdrill.core.checks import Blocked, DhcpOffer, Fetch, Reach
from netdrill.core.errors import BadInput, Unsupported
from netdrill.core.features.dns import zone_files
from netdrill.core.lifecycle.run import run_case
from netdrill.scenarios.imports import containerlab, kathara
from netdrill.scenarios.imports.startup import script_of
from netdrill.scenarios.imports.startup_errors import failures
from tests.support.cli import data, netdrill
from tests.support.imports import write
from tests.support.labs import booted, injected

pytestmark = pytest.mark.usefixtures("home", "nothing_learnt_before")

# A laptop gets its address by DHCP, behind a gateway with NAT that lets only web and DNS traffic out.
SHOP = {
    "lab.conf": "laptop[0]=LAN\nedge[0]=LAN\nedge[1]=WAN\nwww[0]=WAN\nnames[0]=WAN\nsniffer[0]=WAN\n",
    "laptop.startup": "dhclient eth0\n",
    "edge.startup": """\
ip address add 192.168.5.1/24 dev eth0
ip address add 172.20.0.1/24 dev eth1
iptables -t nat -A POSTROUTING -o eth1 -j MASQUERADE
iptables -A FORWARD -p icmp -j DROP
systemctl start isc-dhcp-server
""",
    "edge/etc/dhcp/dhcpd.conf": """\
subnet 192.168.5.0 netmask 255.255.255.0 {
  range 192.168.5.50 192.168.5.99;
  option routers 192.168.5.1;
  option domain-name-servers 172.20.0.53;
}
""",
    "www.startup": "ifconfig eth0 172.20.0.80/24 mtu 3000\nsystemctl start apache2\nnc -lk 99\n",
    "names.startup": "ip link set eth0 mtu 3000\nsystemctl restart networking\nsystemctl start bind9\n",
    "names/etc/network/interfaces": "auto eth0\niface eth0 inet static\n    address 172.20.0.53/24\n",
    "names/etc/bind/named.conf": (
        'options { directory "/etc/bind"; allow-query { any; }; };\n'
        'zone "example" IN { type master; file "forward"; };\n'
    ),
    "names/etc/bind/forward": (
        "$TTL 0\n@ SOA names root 1 9 9 9 0\n@ NS names\nnames A 172.20.0.53\nwww.example. 0 IN A 172.20.0.80\n"
    ),
}


def two_routers(daemon, first, second):
    """A PC behind each of two routers, which have these configurations."""
    files = {"lab.conf": "pc1[0]=L1\nr1[0]=L1\nr1[1]=X\nr2[1]=X\nr2[0]=L2\npc2[0]=L2\n"}
    for n, config in enumerate((first, second), start=1):
        files[f"pc{n}.startup"] = f"ip address add 10.{n}.0.9/24 dev eth0\nip route add default via 10.{n}.0.1\n"
        addresses = f"ip address add 10.{n}.0.1/24 dev eth0\nip address add 10.0.0.{n}/24 dev eth1\n"
        files[f"r{n}.startup"] = f"{addresses}systemctl start frr\n"
        files |= {f"r{n}/etc/frr/daemons": f"{daemon}=yes\n", f"r{n}/etc/frr/frr.conf": config}
    return files


def bgp(own, far, more=""):
    return (
        f"router bgp {own}\n no bgp ebgp-requires-policy\n neighbor 10.0.0.{far} remote-as {far}\n"
        f" neighbor 10.0.0.{far} timers connect 1\n{more}"
    )


def pairs(network, kind):
    return {(check.node, check.peer) for check in network.intent if isinstance(check, kind)}


@pytest.mark.full
async def test_dhcp_nat_dns_and_a_site_behind_a_filter_are_learnt_and_their_faults_fit():
    async with booted(str(write("shop", SHOP))) as session:
        network, lab = session.network, session.lab
        assert (pairs(network, Fetch), pairs(network, DhcpOffer)) == ({("laptop", "www")}, {("laptop", "edge")})
        assert ("laptop", "www") in pairs(network, Blocked)
        assert (await lab.run("www", ["pgrep", "-x", "nc"])).code == 0
        assert (await lab.run("www", ["ping", "-c1", "-M", "do", "-s", "2500", "172.20.0.53"])).code == 0
        seen = await lab.run("sniffer", ["cat", "/sys/class/net/eth0/statistics/rx_packets"])
        assert int(seen.stdout) > 100  # the checks' bursts between other nodes, which a switch would keep from it
        for fault in ("dns_record_error", "nat_rule_missing", "dhcp_service_down"):
            async with injected(session, fault):
                pass


async def test_ipv6_is_learnt_from_router_advertisements_and_is_off_unless_it_is_asked_for():
    advertised = "interface eth{0} {{ AdvSendAdvert on; prefix fd00:{0}::/64 {{}}; }};\n".format
    options = "".join(f'{pc}[ipv6]=true\n{pc}[sysctl]="net.ipv6.conf.eth0.accept_ra=2"\n' for pc in ("a", "b"))
    files = {
        "lab.conf": f"a[0]=A\nr[0]=A\nr[1]=B\nb[0]=B\nr[ipv6]=true\n{options}",
        "r.startup": "ip addr add fd00::1/64 dev eth0\nip addr add fd00:1::1/64 dev eth1\nsystemctl start radvd\n",
        "r/etc/radvd.conf": advertised(0) + advertised(1),
    }
    assert pairs(build_network(str(write("six", files))), Reach) == {("a", "b"), ("b", "a")}
    assert not kathara.read(write("four", {"lab.conf": "a[0]=A\nb[0]=A\n"})).machines["a"].ipv6


def test_a_peer_that_does_not_exist_is_named_and_hosts_that_nothing_keeps_apart_are_a_problem():
    first = bgp(1, 2, " neighbor 10.0.0.77 remote-as 77\n network 10.1.0.0/24\n")
    network = build_network(str(write("lab", two_routers("bgpd", first, bgp(2, 1)))))  # r2 doesn't announce its LAN
    assert network.notices == (
        "r1's BGP session with 10.0.0.77 never came up: no node has that address",
        "pings fail from pc1 to pc2, pc2 to pc1, and no filter or policy explains it, so the lab may be broken",
    )
    assert not pairs(network, Blocked)


@pytest.mark.full
def test_is_is_with_its_default_timers_is_waited_for_aloud():
    def isis(n):
        interfaces = "interface eth0\n ip router isis a\n isis passive\ninterface eth1\n ip router isis a\n"
        return f"{interfaces}router isis a\n net 49.0001.0000.0000.000{n}.00\n"

    printed = netdrill("env", "intent", str(write("lab", two_routers("isisd", isis(1), isis(2)))))
    assert "more for routes to settle" in printed.stderr
    assert "{kind: reach, node: pc1, peer: pc2," in printed.stdout
    assert "Routing is by IS-IS." in printed.stdout


def test_a_line_that_frr_rejects_stops_the_import():
    folder = write("lab", two_routers("bgpd", bgp(1, 2), bgp(2, 1, " neighbor 10.0.0.1 rout-map IN in\n")))
    with pytest.raises(BadInput, match=r"r2/etc/frr/frr.conf, line 5: FRR rejects `neighbor 10.0.0.1 rout-map IN in`"):
        build_network(str(folder))


def test_a_kernel_feature_that_is_missing_is_named_and_lint_foresees_it():
    folder = write("lab", {"lab.conf": "a[0]=A\nb[0]=A\n", "a.startup": "true\nip link add red type vrf table 9\n"})
    assert data("env", "lint", "lab") == [{"notice": "a.startup, line 2 needs VRFs (the module vrf) in the kernel"}]
    machine = kathara.read(folder).machines["a"]
    number = [place for _, place in script_of(machine).lines].index("a.startup, line 2") + 1
    with pytest.raises(Unsupported, match=r"a.startup, line 2 needs VRFs"):
        list(failures(machine, f"Error: Unknown device type.\n\x1e{number}\n"))


@pytest.mark.full
async def test_the_runbook_does_not_blame_what_was_there_when_the_lab_was_learnt():
    files = two_routers("bgpd", bgp(1, 2, " network 10.1.0.0/24\n"), bgp(2, 1, " network 10.2.0.0/24\n"))
    files["pc1.startup"] = files["pc1.startup"].replace("/24", "/25") + "ip link set eth0 mtu 1300\n"
    assert (await run_case(Case(str(write("lab", files))), await load_agent("runbook"))).solved


SWITCHED = """name: floor
topology:
  defaults: {kind: linux, image: alpine}
  nodes:
    sw: {kind: bridge}
    one: {binds: ["../notes/__clabNodeName__:/etc/motd"], exec: ["hostname __clabLabName__-__clabNodeName__"]}
    two: {exec: ["true"]}
  links:
  - endpoints: [one:eth1, sw:p1]
  - endpoints: [two:eth1, sw:p2]
"""


def test_containerlabs_bridges_path_variables_and_a_root_above_the_topology(monkeypatch):
    root = write("repo", {"labs/floor.clab.yml": SWITCHED, "notes/one": "Hello"})
    topology = root / "labs/floor.clab.yml"
    assert "as a folder that holds both" in netdrill("env", "lint", str(topology), code=2).stderr
    assert data("env", "lint", "repo") == []
    monkeypatch.setenv("NETDRILL_LAB_ROOT", "repo")
    assert data("env", "lint", str(topology)) == []
    machines = containerlab.read(topology, root).machines
    assert (machines["one"].files, machines["one"].startup[0].text) == ({"/etc/motd": "Hello"}, "hostname floor-one")
    assert "link set p2 mtu 9500 master br0" in machines["sw"].startup[0].text


def test_a_node_that_only_its_images_entry_point_would_set_up_is_refused():
    text = SWITCHED.replace("{kind: bridge}", "{image: acme/magic-switch}")
    with pytest.raises(
        BadInput, match=r"line 5: image: sw has no commands, so the entry point of the image acme/magic-switch"
    ):
        build_network(str(write("repo", {"floor.clab.yml": text}) / "floor.clab.yml"))


def test_only_primary_zones_have_files_to_read():
    configuration = 'zone "." { type hint; file "roots"; };\nzone "a.example." {\n type primary;\n file "db.a";\n};'
    assert zone_files(configuration) == {"a.example": "/var/cache/bind/db.a"}


@pytest.mark.full
def test_sites_are_learnt_at_the_address_that_a_router_balances_over_them():
    rule = "iptables -t nat -A PREROUTING -d 10.0.0.80 -p tcp --dport 80 {} -j DNAT --to-destination 10.1.0.{}\n".format
    files = {
        "lab.conf": "pc[0]=A\nlb[0]=A\nlb[1]=B\nw2[0]=B\nw3[0]=B\n"
        "tap[0]=B\ntap[bridged]=true\ntap[image]=x/wireshark\n",
        "pc.startup": "ifconfig eth0 10.0.0.2/24\n",
        "lb.startup": "ifconfig eth0 10.0.0.80/24\nifconfig eth1 10.1.0.1/24\n"
        + rule("-m statistic --mode nth --every 2 --packet 0", 2)
        + rule("", 3),
    }
    for n in (2, 3):
        files[f"w{n}.startup"] = f"ifconfig eth0 10.1.0.{n}/24\nroute add default gw 10.1.0.1\nservice apache2 start\n"
        files[f"w{n}/var/www/html/index.html"] = f"<title>Shop {n}</title>"
    fetch, *direct = (check for check in build_network(str(write("lab", files))).intent if isinstance(check, Fetch))
    assert [(check.node, check.peer) for check in direct] == [("lb", "w2"), ("lb", "w3")]
    assert (fetch.node, fetch.peer, fetch.url, fetch.text) == ("pc", "lb", "http://10.0.0.80/", "<title>Shop ")
