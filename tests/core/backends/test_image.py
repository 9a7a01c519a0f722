"""The real node image."""

import os
import stat

from netdrill.core.backends.image import layers
from netdrill.core.backends.image.node_image import Image
from netdrill.core.system.files import is_locked
from tests.support.cli import WITHOUT_NAMESPACES, data, netdrill
from tests.support.labs import booted


def test_the_image_belongs_to_the_labs_user_and_has_no_set_id_program():
    modes = [path.lstat() for path in Image().layers()[0].root.rglob("*")]
    assert {mode.st_uid for mode in modes} == {layers.owner()} != {0}
    assert not any(mode.st_mode & (stat.S_ISUID | stat.S_ISGID) for mode in modes)


async def test_a_node_runs_debian_13_with_the_usual_tools_at_paths_that_no_apparmor_profile_names():
    async with booted() as session:

        async def says(command, node="pc1"):
            output = await session.exec(node, command)
            assert output.code == 0, output.text
            return output.text

        assert (await says("cat /etc/debian_version")).startswith("13.")
        assert "FRRouting 10.3" in await says("vtysh -c 'show version'", "router1")
        programs = await says("readlink /proc/[0-9]*/exe; realpath $(which dhclient tcpdump named dhcpd)", "router1")
        assert set(map(os.path.dirname, programs.split())) == {"/debian/bin", "/debian/sbin", "/debian/lib/frr"}
        assert await says("echo a >f; vi -es +s/a/b/ +wq f; jq -R . f") == '"b"\n'
        target = session.network.address("pc2", "pc1")
        assert target in await says(f"mtr -rnc1 -G1 {target}")
        assert "icmp" in await says("iptables -A OUTPUT -m conntrack --ctstate NEW; ping -c1 127.0.0.1; conntrack -L")
        await says("printf 'iface eth0 inet static\\n address 192.0.2.1/24\\n' >/etc/network/interfaces; ifup eth0")
        assert "192.0.2.1/24" in await says("ip address")
        await says("printf 'interface eth0 { AdvSendAdvert on; };' >/etc/radvd.conf; radvd --configtest")
        assert await is_locked(Image().layers()[0].root.with_name(layers.MANIFEST))  # so `image prune` keeps it


def test_the_commands_list_and_build_what_a_lab_needs(home):
    base, monitoring = data("image", "build", "simple_bgp")
    assert any(package.startswith("victoria-metrics ") for package in monitoring["packages"])
    assert (base["status"], base["digest"], base in data("image", "list")) == ("current", Image().digest(), True)
    assert any(package.startswith("frr 10.3") for package in base["packages"])
    assert "did you mean 'simple_bgp'" in netdrill("image", "build", "simple_bpg", code=2).stderr


def test_with_no_way_to_build_it_doctor_says_what_to_install_and_a_case_is_unsupported(home, monkeypatch):
    monkeypatch.setenv("NETDRILL_CACHE", str(home / "empty"))
    monkeypatch.setenv("PATH", str(home))
    failed = [finding for finding in data("doctor", code=1) if finding["status"] == "FAIL"]
    assert [finding["check"] for finding in failed] == ["node image"]
    result = data("benchmark", "run", "simple_bgp", "--problem", "link_down", code=1)
    assert result["outcome"] == "unsupported"
    assert "GNU tar" in result["reason"]


def test_where_namespaces_are_barred_doctor_and_env_run_give_the_remedy(home):
    for arguments in (["doctor"], ["env", "run", "simple_bgp"]):
        assert "sysctl -w user.max_user_namespaces" in netdrill(*arguments, code=1, command=WITHOUT_NAMESPACES).stderr
