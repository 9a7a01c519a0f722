"""VRRP, tunnels, routing policy and services of any program are learnt, and a lab that lacks a part is refused."""

import pytest

from netdrill.core.case import build_network
from netdrill.core.checks import Adjacency, BgpRoute, DhcpOffer, Fetch, Reach, Routes, VrrpMaster
from netdrill.core.errors import BadInput, Unsupported
from netdrill.core.features.vpn import private_key, public_key
from netdrill.scenarios.imports import containerlab, kathara
from netdrill.scenarios.imports.standins import bare_network
from netdrill.scenarios.imports.startup import script_of
from netdrill.scenarios.imports.startup_errors import failures
from tests.support.imports import write
from tests.support.labs import booted, injected

pytestmark = pytest.mark.usefixtures("home", "nothing_learnt_before")


def of_kind(network, kind):
    return [check for check in network.intent if isinstance(check, kind)]


def router(name, addresses, config, daemons="bgpd=yes\n", more=""):
    startup = "".join(f"ip address add {address} dev eth{n}\n" for n, address in enumerate(addresses))
    return {
        f"{name}.startup": f"{startup}{more}systemctl start frr\n",
        f"{name}/etc/frr/daemons": daemons,
        f"{name}/etc/frr/frr.conf": config,
    }


def bgp(asn, prefix, neighbours, more=""):
    lines = "".join(f" neighbor {ip} remote-as {far}\n neighbor {ip} timers connect 1\n" for ip, far in neighbours)
    return (
        f"bgp route-map delay-timer 1\nip route {prefix} blackhole\n"
        f"router bgp {asn}\n no bgp ebgp-requires-policy\n{lines} network {prefix}\n{more}"
    )


async def test_a_policy_is_learnt_as_a_preferred_path_a_backup_and_what_is_withheld():
    policy = (
        " neighbor 10.0.1.2 route-map OWN out\n neighbor 10.0.2.3 route-map OWN out\n"
        " neighbor 10.0.2.3 route-map PREFER in\n"
        "ip prefix-list OWN seq 10 permit 172.16.1.0/24\n"
        "route-map OWN permit 10\n match ip address prefix-list OWN\nroute-map PREFER permit 10\n"
        " set local-preference 200\n"
    )
    files = {"lab.conf": "site[0]=A\nisp2[0]=A\nsite[1]=B\nisp3[0]=B\nisp2[1]=C\nisp3[1]=C\n"}
    files |= router(
        "site", ["10.0.1.1/24", "10.0.2.1/24"], bgp(1, "172.16.1.0/24", [("10.0.1.2", 2), ("10.0.2.3", 3)], policy)
    )
    files |= router("isp2", ["10.0.1.2/24", "10.0.3.2/24"], bgp(2, "172.16.2.0/24", [("10.0.1.1", 1), ("10.0.3.3", 3)]))
    files |= router("isp3", ["10.0.2.3/24", "10.0.3.3/24"], bgp(3, "172.16.3.0/24", [("10.0.2.1", 1), ("10.0.3.2", 2)]))
    async with booted(str(write("homed", files).resolve())) as session:
        [routes] = [check.routes for check in of_kind(session.network, Routes) if check.node == "site"]
        assert routes["172.16.2.0/24"] == ("eth1",)  # by the longer path, which the policy prefers
        learnt = {(c.node, c.peer, c.prefix): not c.is_forbidden for c in of_kind(session.network, BgpRoute)}
        assert learnt["site", "isp2", "172.16.2.0/24"]
        assert not learnt["isp2", "site", "172.16.3.0/24"]
        async with injected(session, "bgp_route_leak", host_name="site", neighbor_ip="10.0.1.2") as fault:
            assert "isp2 doesn't learn 172.16.3.0/24 from site by BGP" in {each.check for each in fault.broken}


def gateway_pair(each):
    files = {"lab.conf": "pc[0]=L\ngw2[0]=L\ngw3[0]=L\n"}
    files["pc.startup"] = "ip address add 10.0.0.9/24 dev eth0\nip route add default via 10.0.0.1\n"
    return files | each("gw2", "10.0.0.2/24", 200) | each("gw3", "10.0.0.3/24", 100)


def with_vrrpd(name, address, priority):
    virtual = (
        "ip link add v1 link eth0 type macvlan mode bridge\nip link set v1 address 00:00:5e:00:01:01\n"
        "ip address add 10.0.0.1/24 dev v1 metric 1024\nip link set v1 up\n"
    )
    settings = ("", " ip 10.0.0.1", f" priority {priority}", " advertisement-interval 200")
    return router(
        name, [address], "interface eth0\n" + "".join(f" vrrp 1{s}\n" for s in settings), "vrrpd=yes\n", virtual
    )


def with_keepalived(name, address, priority):
    config = (
        f"vrrp_instance lan {{\n interface eth0\n virtual_router_id 1\n priority {priority} # or 50\n"
        " advert_int 1\n virtual_ipaddress {\n  10.0.0.1/24\n }\n}\n"
    )
    startup = f"ip address add {address} dev eth0\nsystemctl start keepalived\n"
    return {f"{name}.startup": startup, f"{name}/etc/keepalived/keepalived.conf": config}


@pytest.mark.parametrize("each", [with_vrrpd, pytest.param(with_keepalived, marks=pytest.mark.full)])
async def test_the_vrrp_master_is_learnt(each):
    async with booted(str(write("pair", gateway_pair(each)).resolve())) as session:
        assert of_kind(session.network, VrrpMaster) == [VrrpMaster(node="gw2", address="10.0.0.1")]
        assert [node.ips for node in session.network.nodes[1:3]] == [["10.0.0.2"], ["10.0.0.3"]]
        async with injected(session, "link_down", host_name="gw2", intf_name="eth0") as fault:
            assert "gw2 is the VRRP master of 10.0.0.1" in {failure.check for failure in fault.broken}


async def test_an_interface_that_is_put_back_has_all_of_its_addresses_and_its_link_local_routes():
    files = {"lab.conf": "a[0]=A\nb[0]=A\na[ipv6]=true\nb[ipv6]=true\n"}
    files["a.startup"] = "".join(f"ip address add fd0{n}::1/64 dev eth0 nodad\n" for n in (0, 7))
    files["a.startup"] += "ip route add fd09::/64 via fe80::2 dev eth0\n"
    files["b.startup"] = "ip address add fd00::2/64 dev eth0 nodad\n"
    async with booted(str(write("six", files).resolve())) as session:
        async with injected(session, "link_detach", host_name="a"):
            pass
        routes = (await session.exec("a", "ip -6 route")).text
    assert "fd07::/64 dev eth0" in routes
    assert "fd09::/64 via fe80::2 dev eth0" in routes


@pytest.mark.full
def test_a_tunnel_a_lease_by_ifupdown_and_a_site_on_another_port_are_learnt():
    files = {"lab.conf": "a[0]=W\nb[0]=W\nb[1]=L\npc[0]=L\n", "pc.startup": "/etc/init.d/networking restart\n"}
    files["pc/etc/network/interfaces"] = "auto eth0\niface eth0 inet dhcp\n"
    for n, (own, far) in enumerate(("ab", "ba"), start=1):
        files[f"{own}.startup"] = f"ip address add 10.0.0.{n}/24 dev eth0\nwg-quick up wg0\n"
        files[f"{own}/etc/wireguard/wg0.conf"] = (
            f"[Interface]\nAddress = 10.9.0.{n}/24\nPrivateKey = {private_key(own)}\nListenPort = 51820\n"
            f"[Peer]\nPublicKey = {public_key(far)}\nAllowedIPs = 10.9.0.0/24\nEndpoint = 10.0.0.{3 - n}:51820\n"
        )
    files["b.startup"] += "ip address add 10.1.0.1/24 dev eth1\nsystemctl start isc-dhcp-server\nnginx -c /site.conf\n"
    files["b/site.conf"] = "user root;\nevents {}\nhttp { server { listen 8080; return 200 'The intranet'; } }\n"
    files["b/etc/dhcp/dhcpd.conf"] = (
        "subnet 10.1.0.0 netmask 255.255.255.0 { range 10.1.0.5 10.1.0.9; option routers 10.1.0.1; }\n"
    )
    network = build_network(str(write("sites", files)))
    assert Reach(node="a", peer="b", address="10.9.0.2") in network.intent
    assert [check.node for check in of_kind(network, DhcpOffer)] == ["pc"]
    assert Fetch(node="pc", peer="b", url="http://10.0.0.2:8080/", text="The intranet") in network.intent


@pytest.mark.full
def test_ipv6_sessions_and_routes_are_learnt_and_a_one_sided_session_is_not_waited_for():
    files = {"lab.conf": "r1[0]=A\nr2[0]=A\nr1[ipv6]=true\nr2[ipv6]=true\n"}
    for n in (1, 2):
        family = f" address-family ipv6 unicast\n  neighbor fd00::{3 - n} activate\n  network fd0{n}::/64\n"
        config = bgp(n, f"172.16.{n}.0/24", [(f"fd00::{3 - n}", 3 - n), *[("10.0.0.2", 2)] * (n == 1)], family)
        more = f"ip address add fd00::{n}/64 dev eth0 nodad\nip address add fd0{n}::1/64 dev lo\n"
        files |= router(f"r{n}", [f"10.0.0.{n}/24"], config, more=more)
    network = build_network(str(write("six", files)))
    assert {check.address for check in of_kind(network, Adjacency)} == {"fd00::1", "fd00::2"}
    assert "fd02::/64" in of_kind(network, Routes)[0].routes
    assert "r1's BGP session with 10.0.0.2 never came up: r2 doesn't have it as a neighbour" in network.notices


@pytest.mark.parametrize(
    ("startup", "message"),
    [
        ("apt install -y coredns\ncoredns -conf /Corefile &\n", "line [12] runs coredns, which netdrill's node image"),
        ("systemctl start ssh\n/etc/init.d/openvpn start\n", "line 2 runs openvpn, which"),
        ("ping -c 8 127.0.0.1\nsquid >log 2>&1 &\n", "line 2 runs squid, which"),
        ("true\nfi\n", "line 2 can't be run: syntax error"),
        ("systemctl start frr\nvtysh -c configure -c 'ruoter rip'\n", "line 2: FRR rejects `ruoter rip`"),
        ("ip address add fd00::1/64 dev eth0\n", r"line 1 needs IPv6.*add `a\[ipv6\]=true`"),
        ("echo nonsense >/etc/bind/named.conf\nsystemctl start named\n", "line 2 failed, .*named failed to start"),
    ],
)
def test_a_lab_that_would_run_without_one_of_its_parts_is_refused(startup, message):
    with pytest.raises(BadInput, match=f"a.startup, {message}"):
        build_network(str(write("part", {"lab.conf": "a[0]=A\nb[0]=A\n", "a.startup": startup})))


@pytest.mark.parametrize(
    ("startup", "path", "content"),
    [
        ("sh /setup.sh\n", "setup.sh", "true\nip link add link eth0 name v type vlan id 7\ntrue\n"),
        ("systemctl start networking\n", "etc/network/interfaces", "auto eth0.7\niface eth0.7 inet manual\n"),
    ],
)
def test_a_kernel_feature_is_traced_to_the_file_that_needs_it(startup, path, content):
    files = {"lab.conf": "a[0]=A\nb[0]=A\n", "a.startup": startup, f"a/{path}": content}
    with pytest.raises(Unsupported, match=f"a/{path}, line 2 needs 802.1Q"):
        list(failures(kathara.read(write("tagged", files)).machines["a"], "Error: Unknown device type.\n"))


@pytest.mark.full
def test_spanning_tree_is_waited_for_and_a_page_that_changes_is_still_checked():
    files = {"lab.conf": "a[0]=A\nsw[0]=A\nsw[1]=B\nb[0]=B\n", "a.startup": "ip address add 10.0.0.1/24 dev eth0\n"}
    files["sw.startup"] = (
        "ip link add br0 up type bridge stp_state 1 forward_delay 400\n"
        "ip link set eth0 master br0\nip link set eth1 master br0\nlldpd-of-mine || true\n"
    )
    files["b.startup"] = (
        "ip address add 10.0.0.2/24 dev eth0\nip address add 10.0.0.80/24 dev eth0\nnginx -c /site.conf\n"
    )
    files["b/site.conf"] = "user root;\nevents {}\nhttp { server { listen 10.0.0.80:80; return 200 'At $msec'; } }\n"
    network = build_network(str(write("tree", files)))
    assert Reach(node="a", peer="b", address="10.0.0.2") in network.intent
    assert Fetch(node="a", peer="b", url="http://10.0.0.80/", text="") in network.intent


def test_keys_and_answers_stay_out_of_nodes_under_a_root_further_up():
    nodes = "{a: {kind: linux, image: networkboot/dhcpd, binds: ['.:/lab'], exec: ['true']}, b: {kind: linux}}"
    files = {"x/t.clab.yml": f"topology:\n  nodes: {nodes}\n  links: [{{endpoints: ['a:e1', 'b:e1']}}]\n"}
    root = write("repo", files | {f"x/{name}": "mine" for name in (".env", "results/a.json", "t.intent.yaml")})
    draft = containerlab.read(root / "x/t.clab.yml", root)
    assert list(draft.machines["a"].files) == ["/lab/t.clab.yml"]
    assert draft.notices[0].startswith("the image networkboot/dhcpd isn't run")


def test_a_command_that_is_missing_is_found_though_containerlab_runs_it_in_the_background():
    nodes = "{a: {kind: linux, cmd: traefik --api}, b: {kind: linux}}"
    topology = f"topology:\n  nodes: {nodes}\n  links: [{{endpoints: ['a:e1', 'b:e1']}}]\n"
    path = write("proxy", {"proxy.clab.yml": topology}) / "proxy.clab.yml"
    assert "traefik --api" in script_of(containerlab.read(path).machines["a"]).text
    with pytest.raises(BadInput, match=r"proxy\.clab\.yml, line 2 runs traefik"):
        build_network(str(path))


@pytest.mark.parametrize(
    "printed",
    [
        "line 2: % Unknown command[24]: \tneighbor 10.0.0.9 weight 5\n",
        "line 2: Failure to communicate[13] to bgpd, line:  neighbor 10.0.0.9 weight 5\n",
    ],
)
def test_a_line_stops_the_import_whether_vtysh_or_a_daemon_rejects_it(printed):
    files = {"lab.conf": "a[0]=A\nb[0]=A\n"} | router("a", [], "router bgp 1\n\tneighbor 10.0.0.9 weight 5\n")
    with pytest.raises(BadInput, match=r"a/etc/frr/frr\.conf, line 2: FRR rejects `neighbor 10\.0\.0\.9 weight 5`"):
        list(failures(kathara.read(write("typo", files)).machines["a"], printed))


def test_older_syntax_is_translated_and_a_daemon_that_cannot_run_is_refused_only_if_it_is_used():
    files = {"lab.conf": 'machines="a b"\na[0]=A\nb[0]=A\n', "a/etc/quagga/daemons": "bgpd=yes\nldpd=yes\n"}
    files["a/etc/quagga/bgpd.conf"] = "ip community-list 1 permit 1:120\nip as-path access-list OWN permit ^$\n"
    files["b/etc/bind/named.conf"] = "options { dnssec-validation yes; };\n"
    first, second = bare_network(kathara.read(write("old", files))).nodes
    assert "bgp community-list 1 permit 1:120\nbgp as-path access-list OWN" in first.files["/etc/frr/frr.conf"]
    assert "dnssec-validation no;" in second.files["/etc/bind/named.conf"]
    with pytest.raises(BadInput, match="a has `mpls ldp`, and FRR's ldpd can't run"):
        bare_network(kathara.read(write("old", {"a/etc/quagga/ldpd.conf": "mpls ldp\n"})))
